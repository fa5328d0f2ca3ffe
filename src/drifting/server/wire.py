"""A short way out for a socket's messages. ASGI's takes a task's turn and six calls for every screen.

uvicorn still opens, reads, pings and closes the socket. A server's messages are neither masked nor, here,
compressed, so they hang on no state of uvicorn's, and whole ones can go between its own.
"""

import asyncio
from typing import Any, NewType, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from drifting.server.frames import as_json

Message = NewType("Message", bytes)


def as_message(frame: object) -> Message:
    return Message(Frame(Opcode.TEXT, as_json(frame)).serialize(mask=False))


class Wire:
    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def send(self, message: Message) -> None:
        if not self._transport.is_closing():
            self._transport.write(message)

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
