"""The address at which friends can reach this server, and links and QR codes that lead there."""

from contextlib import suppress
from ipaddress import ip_address

import segno
from fastapi import Request

from drifting.server.config import Config
from drifting.server.models import Link, LinkOnNetwork, Reach
from drifting.server.networks import Network, room_networks

_MOST_NETWORKS = 6  # each costs a QR code
_ADVICE = {
    False: "Only this computer can open this link. For friends in the room, stop the server and start it "
    "again with --lan added. The table is kept. For friends far away, share it online.",
    True: "This computer is on no network, so only it can open this link. Join the phones' Wi-Fi.",
}


def advertised(config: Config, shared: str | None = None) -> tuple[str, Reach]:
    """`shared` is the tunnel's address, while it has one."""
    # Looked up each time: a laptop that sleeps may wake on another network.
    if public := config.public_url or shared:
        return public, "public"
    if config.lan and (networks := room_networks(config.address)):
        return _base_on(networks[0], config), "room"
    return f"http://127.0.0.1:{config.port}", "machine"


def link_to(route: str, config: Config, request: Request, shared: str | None, owner: bool) -> Link:
    """The request's headers choose only what its own reply says, so they need not be true."""
    base, reach = advertised(config, shared)
    choices = []
    if reach != "public" and not _is_this_machine(request.url.hostname or "localhost"):
        scheme = "https" if request.headers.get("x-forwarded-proto") == "https" else request.url.scheme
        base = f"{scheme}://{request.url.netloc[:260]}"  # this request came by it, so it works
    elif reach == "room" and owner:
        choices = _on_each_network(route, config)
    link = f"{base}/#/{route}"
    advice = _ADVICE[config.lan] if reach == "machine" else None
    return Link(link=link, qr=_qr(link), reach=reach, advice=advice, networks=choices)


def _on_each_network(route: str, config: Config) -> list[LinkOnNetwork]:
    networks = room_networks(config.address)[:_MOST_NETWORKS]
    if len(networks) < 2:
        return []
    links = {network: f"{_base_on(network, config)}/#/{route}" for network in networks}
    return [
        LinkOnNetwork(network=network.name, address=network.address, link=link, qr=_qr(link))
        for network, link in links.items()
    ]


def _base_on(network: Network, config: Config) -> str:
    return f"http://{network.address}:{config.port}"


def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(scale=6, light="white", omitsize=True)


def _is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost"
