"""The process: uvicorn, set up for many quiet sockets and quick replies."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from drifting.server.app import create_app
from drifting.server.hub import Hub
from drifting.server.listener import prepared


def run(hub: Hub, listener: socket.socket, ready: Callable[[], None]) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            _keep_collections_short()
            ready()

    config = uvicorn.Config(
        create_app(hub),
        loop=event_loop(sys.platform),
        log_config=None,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_ping_interval=60,  # only to notice a dead socket: the beats keep proxies from closing a quiet one
        ws_max_size=4096,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    sys.setswitchinterval(0.001)  # so that a busy thread, such as an import, holds play up only briefly
    with suppress(KeyboardInterrupt):
        Server(config).run([prepared(listener)])


def event_loop(platform: str) -> str:
    """Windows' default loop closes the listening port if one caller hangs up while being accepted."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"


def _keep_collections_short() -> None:
    """A garbage collection stops every table. These settings save no CPU, and shorten the longest stop."""
    gc.freeze()  # so that none looks through the program itself: 60 ms against 150, with 20 tables in play
    gc.set_threshold(10_000, 10, 3000)
    _collect_little_and_often()


def _collect_little_and_often() -> None:
    """Python waits for a net gain in objects, and play frees about as many as it makes.

    With 40 tables in play, the longest stop is 8 ms with this and 60 to 90 ms without.
    """
    gc.collect(1)
    asyncio.get_running_loop().call_later(0.1, _collect_little_and_often)
