"""The address at which friends can reach this server, and links and QR codes that lead there."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno
from fastapi import Request

from drifting.server.config import Config
from drifting.server.models import Link, Reach

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "tailscale", "wg")
_VIRTUAL_ON_WINDOWS = ("virtual", "hyper-v", "vmware")
_ADVICE = {
    False: "Only this computer can open this link. For friends in the room, stop the server and start it "
    "again with --lan added. The table is kept. For friends far away, use a tunnel and --public-url.",
    True: "This computer is on no network, so only it can open this link. Join the phones' Wi-Fi.",
}


def room_addresses() -> list[str]:
    """This machine's addresses, the likeliest to be the room's Wi-Fi first. It sends no packet."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback:
                homely = str(address).startswith("192.168.")
                found.append(
                    (address.is_link_local, virtual, not address.is_private, not homely, str(address))
                )
    return [ranked[-1] for ranked in sorted(found)]


def advertised(config: Config) -> tuple[str, Reach]:
    # Looked up each time: a laptop that sleeps may wake on another network.
    if config.public_url:
        return config.public_url, "public"
    if config.lan and (addresses := room_addresses()):
        return f"http://{addresses[0]}:{config.port}", "room"
    return f"http://127.0.0.1:{config.port}", "machine"


def link_to(route: str, config: Config, request: Request) -> Link:
    base, reach = advertised(config)
    if reach != "public" and not _is_this_machine(request.url.hostname or "localhost"):
        base = f"{request.url.scheme}://{request.url.netloc[:260]}"  # it has just been shown to work
    link = f"{base}/#/{route}"
    return Link(
        link=link,
        qr=segno.make_qr(link, error="m").svg_data_uri(scale=6, light="white", omitsize=True),
        reach=reach,
        advice=_ADVICE[config.lan] if reach == "machine" else None,
    )


def _is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost"
