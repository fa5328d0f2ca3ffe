"""A WebSocket as one of a table's screens."""

import asyncio

from starlette.websockets import WebSocket

from drifting.host.limits import Limits
from drifting.host.screens import TRY_LATER


class SocketScreen:
    """Putting never waits: a client that falls too far behind is dropped instead."""

    def __init__(self, websocket: WebSocket, token_hash: str, limits: Limits) -> None:
        self.token_hash = token_hash
        self.closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._websocket = websocket
        self._most_bytes = limits.backlog_kb * 1024
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue()
        self._unsent_bytes = 0

    def put(self, frame: bytes) -> None:
        if self._unsent_bytes > self._most_bytes:
            self.close(TRY_LATER)
        elif not self.closed.done():
            self._unsent.put_nowait(frame)
            self._unsent_bytes += len(frame)

    def close(self, code: int) -> None:
        if not self.closed.done():
            self.closed.set_result(code)

    async def send_frames(self, first: bytes) -> None:
        """`first`, and then all that has been put or will be, as fast as the client reads."""
        frame = first
        while not self.closed.done():
            await self._websocket.send_text(frame.decode())
            frame = await self._unsent.get()
            self._unsent_bytes -= len(frame)
