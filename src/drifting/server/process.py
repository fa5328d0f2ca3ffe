"""The process: uvicorn, set up for many quiet sockets and quick replies."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn

from drifting.server.app import create_app
from drifting.server.connections import IDLE_SECONDS, Connection, Waiting
from drifting.server.database_hub import DatabaseHub
from drifting.server.garbage import collect_between_commands
from drifting.server.listener import most_waiting, prepared


def run(hub: DatabaseHub, listener: socket.socket, ready: Callable[[], None]) -> None:
    waiting = Waiting(most_waiting(hub.limits.waiting_connections), hub.limits.request_seconds)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            collect_between_commands(
                lambda: max((each.heading.played for each in hub.tables.values()), default=0)
            )
            waiting.keep_closing_the_overdue()
            ready()

    config = uvicorn.Config(
        create_app(hub),
        loop=event_loop(sys.platform),
        http=partial(Connection, waiting),  # type: ignore[arg-type]
        proxy_headers=False,  # uvicorn would believe any caller on loopback
        log_config=None,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_ping_interval=60,  # only to notice a dead socket: the beats keep proxies from closing a quiet one
        ws_max_size=4096,
        ws_per_message_deflate=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=3,
    )
    # While a thread generates a map, others' worst wait is 51 ms with this, and 80 with Python's own 0.005.
    sys.setswitchinterval(0.001)
    with suppress(KeyboardInterrupt):
        Server(config).run([prepared(listener)])


def event_loop(platform: str) -> str:
    """Windows' default loop closes the listening port if one caller hangs up while being accepted."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"
