"""uvicorn's HTTP connection, with limits on callers who send nothing, or never finish.

uvicorn itself times only the silence after a reply, and any byte stops that clock.
"""

import asyncio
import math
import time
from collections import OrderedDict
from typing import Any, Literal

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

IDLE_SECONDS = 75  # between one request and the next
_LARGEST_HEAD = 64 * 1024
_SLOWEST_BYTES_A_SECOND = 500
_BODY_PATIENCE = 6  # times that for a head: an upload from a phone may stall and recover


class Waiting:
    """The connections on which it is the caller's turn to speak, the longest silent first."""

    def __init__(self, most: int, head_seconds: int) -> None:
        self.head_seconds = head_seconds
        self._most = most
        self._deadlines: OrderedDict[Connection, float] = OrderedDict()

    def deadline(self, connection: "Connection") -> float:
        return self._deadlines.get(connection, math.inf)

    def wait_for(self, connection: "Connection", deadline: float) -> None:
        """When there are too many the stalest goes, so that a crowd of them can't keep a player out."""
        self._deadlines[connection] = deadline
        self._deadlines.move_to_end(connection)
        if len(self._deadlines) > self._most:
            self._deadlines.popitem(last=False)[0].transport.abort()

    def forget(self, connection: "Connection") -> None:
        self._deadlines.pop(connection, None)

    def keep_closing_the_overdue(self) -> None:
        now = time.monotonic()
        for connection in [each for each, deadline in self._deadlines.items() if deadline < now]:
            if connection.flow.read_paused:  # it is the server that is behind
                self.wait_for(connection, now + self.head_seconds)
            else:
                self.forget(connection)
                connection.transport.close()
        asyncio.get_running_loop().call_later(1, self.keep_closing_the_overdue)


class Connection(HttpToolsProtocol):
    def __init__(self, waiting: Waiting, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._waiting = waiting
        self._reading: Literal["head", "body"] | None = None
        self._head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._waiting.wait_for(self, time.monotonic() + self._waiting.head_seconds)

    def connection_lost(self, exc: Exception | None) -> None:
        self._waiting.forget(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._reading == "head":
            self._head_bytes += len(data)
            if self._head_bytes > _LARGEST_HEAD and not self.transport.is_closing():
                self.send_400_response("The request's headers are larger than 64 KB.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._reading, self._head_bytes = "head", 0
        self._waiting.wait_for(self, time.monotonic() + self._waiting.head_seconds)

    def on_headers_complete(self) -> None:
        self._reading = "body"
        self._waiting.wait_for(self, self._latest_for_more_body())
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        earned = self._waiting.deadline(self) + len(body) / _SLOWEST_BYTES_A_SECOND
        self._waiting.wait_for(self, min(earned, self._latest_for_more_body()))
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._reading = None
        self._waiting.forget(self)
        self._wait_if_idle()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._wait_if_idle()

    def handle_websocket_upgrade(self) -> None:
        self._waiting.forget(self)  # a socket has its own time for a greeting
        super().handle_websocket_upgrade()

    def _latest_for_more_body(self) -> float:
        return time.monotonic() + _BODY_PATIENCE * self._waiting.head_seconds

    def _wait_if_idle(self) -> None:
        answered = self.cycle is None or self.cycle.response_complete
        if answered and not self._reading and not self.transport.is_closing():
            self._waiting.wait_for(self, time.monotonic() + IDLE_SECONDS)
