"""`drift serve`."""

import logging
import os
import socket
import threading
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from drifting.cli.data import DatabaseUrl, DataFolder, opened
from drifting.cli.output import AsJson
from drifting.errors import BadInput

DEFAULT_PORT = 8642

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on the same network.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let in friends anywhere, through a Cloudflare quick tunnel.")
    ] = False,
    address: Annotated[
        str | None,
        typer.Option(metavar="IP", help="With --lan: which of this computer's addresses goes in links."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address in links, behind a tunnel or a proxy.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="A proxy, or a network of them, whose X-Forwarded-For is believed."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the lobby.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start the table, and open its lobby."""
    import webbrowser

    from drifting.cli.announcing import announce_start, announce_tunnel, lobby_link
    from drifting.host.limits import Limits
    from drifting.server.config import BUILT_CLIENT, Config
    from drifting.server.database_hub import DatabaseHub
    from drifting.server.process import run
    from drifting.server.tunnel import needed_program

    if share and public_url:
        raise BadInput("--share finds a public address, and --public-url gives one; use only one of them.")
    if share:
        needed_program()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    with _listener(port, lan) as listener:
        config = Config(
            port=listener.getsockname()[1],
            lan=lan,
            address=_checked_address(address, lan) if address else None,
            public_url=_checked_url(public_url) if public_url else None,
            proxies=tuple(map(_checked_proxy, proxy or ())),
            host_key=_chosen_host_key(),
            client=Path(os.environ.get("DRIFT_CLIENT_DIR") or BUILT_CLIENT),
            limits=Limits.from_environment(),
        )
        hub = DatabaseHub(config, opened(data, database))
        hub.tunnel.on_change = lambda status: announce_tunnel(hub, as_json, status)

        def ready() -> None:
            announce_start(hub, as_json, share)
            if share:
                hub.tunnel.start()
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(lobby_link(hub),), daemon=True).start()

        run(hub, listener, ready)


def _listener(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        raise BadInput(
            f"Port {port} can't be used ({os.strerror(error.errno or 0)}). "
            "Is drift running already? If not, choose another with --port."
        ) from None


def _checked_address(address: str, lan: bool) -> str:
    from drifting.server.networks import room_networks

    if not lan:
        raise BadInput("--address chooses among the networks that --lan opens; add --lan.")
    networks = room_networks()
    if address.strip() not in (network.address for network in networks):
        own = ", ".join(f"{network.address} ({network.name})" for network in networks) or "it has none"
        raise BadInput(f"--address is {address!r}; give one of this computer's addresses: {own}.")
    return address.strip()


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return parts.geturl().rstrip("/")
    except ValueError:
        pass
    raise BadInput(f"--public-url is {url!r}; give a whole address, such as https://example.org/drift.")


def _checked_proxy(proxy: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(proxy.strip(), strict=False)
    except ValueError:
        raise BadInput(f"--proxy is {proxy!r}; give an address or a network, such as 10.0.0.0/24.") from None


def _chosen_host_key() -> str | None:
    key = os.environ.get("DRIFT_HOST_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput("DRIFT_HOST_KEY travels in a header; use only ASCII letters, digits and punctuation.")
    return key or None
