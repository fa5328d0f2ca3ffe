"""A short way out for a socket's messages. ASGI's takes a task's turn and six calls for every screen.

uvicorn still opens, reads, pings and closes the socket. A server's messages are neither masked nor, here,
compressed, so they hang on no state of uvicorn's, and whole ones can go between its own.
"""

import asyncio
from typing import Any, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from drifting.host.limits import Limits
from drifting.host.screens import TRY_LATER


class Wire:
    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def send(self, frame: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(Frame(Opcode.TEXT, frame).serialize(mask=False))

    def unsent_bytes(self) -> int:
        return self._transport.get_write_buffer_size()

    def cut(self) -> None:
        self._transport.abort()


class WiredSockets(WebSocketsSansIOProtocol):
    """For uvicorn's `ws` setting. It puts each connection's `Wire` in the scope's state."""

    def __init__(self, *, app_state: dict[str, Any], **given: Any) -> None:
        self._with_wire = dict(app_state)
        super().__init__(app_state=self._with_wire, **given)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._with_wire["wire"] = Wire(cast(asyncio.Transport, transport))
        super().connection_made(transport)


def wire_of(websocket: WebSocket) -> Wire:
    wire: Wire = websocket.state.wire
    return wire


class SocketScreen:
    """One socket. Putting never waits: a client that falls too far behind is dropped instead."""

    def __init__(self, wire: Wire, token_hash: str, limits: Limits) -> None:
        self.token_hash = token_hash
        self.closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._wire = wire
        self._backlog = limits.backlog_kb * 1024
        self._held: list[bytes] | None = []

    def begin(self, full_frame: bytes) -> None:
        """Whatever was put while this frame was being made goes after it."""
        held, self._held = self._held or [], None
        for frame in (full_frame, *held):
            self.put(frame)

    def put(self, frame: bytes) -> None:
        if self._held is not None:
            self._held.append(frame)
        elif self._wire.unsent_bytes() > self._backlog:
            self.close(TRY_LATER)
        elif not self.closed.done():
            self._wire.send(frame)

    def close(self, code: int) -> None:
        if not self.closed.done():
            self.closed.set_result(code)
