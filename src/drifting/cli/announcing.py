"""What `drift serve` prints as it starts, and as its tunnel comes and goes."""

import sys
from urllib.parse import quote

from drifting.cli.output import harmless, print_json, warn
from drifting.cli.qr import print_qr
from drifting.host.access import load_access
from drifting.server.cloudflared import CAVEATS
from drifting.server.database_hub import DatabaseHub
from drifting.server.links import advertised
from drifting.server.networks import room_networks
from drifting.server.tunnel import Status
from drifting.store import log

_SHORTEST_SAFE_KEY = 16


def lobby_link(hub: DatabaseHub, base: str | None = None) -> str:
    return f"{base or f'http://127.0.0.1:{hub.config.port}'}/#/host/{quote(hub.host_key, safe='')}"


def announce_start(hub: DatabaseHub, as_json: bool, sharing: bool) -> None:
    base, reach = advertised(hub.config)
    if not as_json:
        print("Drifting Through Space is adrift. Ctrl+C stops it, and loses nothing.\n")
        print(f"  Your lobby (keep this link to yourself):\n  {lobby_link(hub)}")
        if reach == "public":
            print(f"  {lobby_link(hub, base)}")
        print(f"\n  Tables are kept in {hub.storage.database.name}\n")
        if sharing:
            print("  Asking Cloudflare for an address...")
        elif reach == "machine":
            print("  Only this computer can join. For phones in the room, add --lan.")
            print("  For friends who are apart, add --share.")
        elif reach == "room":
            _print_way_in(hub, base)
            _offer_other_networks(hub.config.address)
    elif not sharing:  # then the line waits for the tunnel
        _print_addresses(hub)
    sys.stdout.flush()
    if hub.config.lan and reach == "machine":
        warn("--lan found no network. Join the Wi-Fi that the phones use; there is no need to restart.")


def announce_tunnel(hub: DatabaseHub, as_json: bool, status: Status) -> None:
    if status.problem:
        warn(f"The tunnel is down, and is being started again. {status.problem}")
    elif len(hub.host_key) < _SHORTEST_SAFE_KEY:
        warn("DRIFT_HOST_KEY is short, and anyone can now try to guess it. Use a long one, or none.")
    if as_json:
        _print_addresses(hub)
    elif status.url:
        print("\n  The server is shared.", *(f"  - {caveat}" for caveat in CAVEATS), "", sep="\n")
        _print_way_in(hub, status.url, moved=True)
    sys.stdout.flush()


def _print_addresses(hub: DatabaseHub) -> None:
    base, reach = advertised(hub.config, hub.tunnel.status.url)
    print_json({"port": hub.config.port, "lobby": lobby_link(hub), "url": base, "reach": reach})


def _print_way_in(hub: DatabaseHub, base: str, moved: bool = False) -> None:
    with hub.storage.database.reading() as connection:
        tables = log.headings(connection)
    words, link = (
        "Open a table in the lobby, and it shows its invite. Friends reach this server at",
        f"{base}/",
    )
    if tables:
        name, access = harmless(tables[0].name.decode()), load_access(tables[0].access)
        words, link = f"The invite to {name}", f"{base}/#/join/{tables[0].id}/{access.invite(hub.secret)}"
        if moved and len(set(access.seats.values())) > 1:
            words, link = f"Send this to the crew of {name}, who each tap their name", f"{link}/back"
    print(f"  {words}:\n  {link}\n")
    print_qr(link)


def _offer_other_networks(chosen: str | None) -> None:
    if others := room_networks(chosen)[1:]:
        print("\n  If phones can't reach that, choose another network on the invite, or start again with:")
        for network in others:
            print(f"    --lan --address {network.address:<15}  ({harmless(network.name)})")
