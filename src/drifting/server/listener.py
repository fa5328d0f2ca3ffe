"""The listening socket: how its connections behave, and how many it takes."""

import socket
import sys
from contextlib import suppress
from typing import Any

_MOST_ON_WINDOWS = 500  # `select` fails past 512 sockets there, and the event loop has a few of its own
_MOST_FILES = 10_240
_STALLED_SECONDS = 120


class CappedListener(socket.socket):
    """It hangs up on a caller while `most` connections are open.

    uvicorn's `limit_concurrency` can't do this: it acts on a request, and so keeps a silent connection.
    """

    def __init__(self, listener: socket.socket, most: int) -> None:
        super().__init__(fileno=listener.detach())
        self._most = most
        self._open: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        self._open = [each for each in self._open if each.fileno() != -1]
        if len(self._open) >= self._most:
            connection.close()
            raise ConnectionAbortedError  # as when a caller hangs up first, which asyncio passes over
        self._open.append(connection)
        return connection, address


def most_waiting(wanted: int) -> int:
    """Silent connections must not be able to fill the listener."""
    return min(wanted, _MOST_ON_WINDOWS // 2) if sys.platform == "win32" else wanted


def prepared(listener: socket.socket) -> socket.socket:
    """Connections inherit its options."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # uvicorn closes a connection only once its last bytes are sent, and a client may never read them.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_SECONDS * 1000)
    if sys.platform == "win32":
        return CappedListener(listener, _MOST_ON_WINDOWS)
    _allow_many_files()
    return listener


def _allow_many_files() -> None:
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _MOST_FILES)), hard))
