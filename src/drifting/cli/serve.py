"""`drift serve`."""

import logging
import os
import socket
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote, urlsplit

import typer

from drifting.cli.data import DatabaseUrl, DataFolder, opened
from drifting.cli.output import AsJson, harmless, print_json, warn
from drifting.errors import BadInput

if TYPE_CHECKING:
    from drifting.server.hub import Hub

DEFAULT_PORT = 8642

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on the same network.")] = False,
    address: Annotated[
        str | None,
        typer.Option(metavar="IP", help="With --lan: which of this computer's addresses goes in links."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address in links, behind a tunnel or a proxy.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the lobby.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start the table, and open its lobby."""
    from drifting.host.limits import Limits
    from drifting.server.config import BUILT_CLIENT, Config
    from drifting.server.hub import Hub
    from drifting.server.process import run

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    with _listener(port, lan) as listener:
        config = Config(
            port=listener.getsockname()[1],
            lan=lan,
            address=_checked_address(address, lan) if address else None,
            public_url=_checked_url(public_url) if public_url else None,
            host_key=_chosen_host_key(),
            client=Path(os.environ.get("DRIFT_CLIENT_DIR") or BUILT_CLIENT),
            limits=Limits.from_environment(),
        )
        hub = Hub(config, opened(data, database))
        run(hub, listener, lambda: _announce(hub, as_json, not no_browser))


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


def _chosen_host_key() -> str | None:
    key = os.environ.get("DRIFT_HOST_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput("DRIFT_HOST_KEY travels in a header; use only ASCII letters, digits and punctuation.")
    return key or None


def _way_in(hub: "Hub", base: str) -> tuple[str, str]:
    from drifting.host.access import load_access
    from drifting.store import log

    with hub.storage.database.reading() as connection:
        tables = log.headings(connection)
    if not tables:
        return "Open a table in the lobby, and it shows its invite. Friends reach this server at", f"{base}/"
    latest, invite = tables[0], load_access(tables[0].access).invite(hub.secret)
    return f"The invite to {harmless(latest.name.decode())}", f"{base}/#/join/{latest.id}/{invite}"


def _offer_other_networks(chosen: str | None) -> None:
    from drifting.server.networks import room_networks

    if others := room_networks(chosen)[1:]:
        print("\n  If phones can't reach that, choose another network on the invite, or start again with:")
        for network in others:
            print(f"    --lan --address {network.address:<15}  ({harmless(network.name)})")


def _announce(hub: "Hub", as_json: bool, open_browser: bool) -> None:
    import sys
    import threading
    import webbrowser

    from drifting.cli.qr import print_qr
    from drifting.server.links import advertised

    config = hub.config
    base, reach = advertised(config)
    route = f"/#/host/{quote(hub.host_key, safe='')}"
    lobby = f"http://127.0.0.1:{config.port}{route}"
    if as_json:
        print_json({"port": config.port, "lobby": lobby, "url": base, "reach": reach})
    else:
        print("Drifting Through Space is adrift. Ctrl+C stops it, and loses nothing.\n")
        print(f"  Your lobby (keep this link to yourself):\n  {lobby}")
        if reach == "public":
            print(f"  {base}{route}")
        print(f"\n  Tables are kept in {hub.storage.database.name}\n")
        if reach == "machine":
            print("  Only this computer can join. For phones in the room, add --lan.")
        elif reach == "room":
            words, link = _way_in(hub, base)
            print(f"  {words}:\n  {link}\n")
            print_qr(link)
            _offer_other_networks(config.address)
    sys.stdout.flush()
    if config.lan and reach == "machine":
        warn("--lan found no network. Join the Wi-Fi that the phones use; there is no need to restart.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(lobby,), daemon=True).start()
