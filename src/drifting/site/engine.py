"""Requests and sockets from the page, given to the routes as a web server would give them (ASGI)."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from fastapi import Request, Response
from starlette.routing import NoMatchFound
from starlette.types import Message, Scope

from drifting.server.assembly import assembled
from drifting.server.middleware import Middleware
from drifting.server.refusals import explain_refusals, refusal
from drifting.server.routes import (
    builds,
    characters,
    journal,
    lobby,
    people,
    play,
    ship,
    socket,
    stage,
    stories,
    voyages,
)
from drifting.site import one_phone
from drifting.site.hub import BrowserHub

# The rest need SQL, NumPy, Shapely, Pillow or other people's phones.
_ROUTES = (play, socket, lobby, characters, builds, stories, voyages, stage, people, ship, journal, one_phone)
_GOING_AWAY = 1001


async def _needs_the_server(request: Request, error: Exception) -> Response:
    return refusal(501, "That needs the full table, on a computer: see “Get the full table” in the menu.")


# Built at import, so that the worker's snapshot of its memory holds it.
_app = assembled(each.router for each in _ROUTES)
explain_refusals(_app)
_app.add_exception_handler(404, _needs_the_server)
_app.add_exception_handler(ImportError, _needs_the_server)
with suppress(NoMatchFound):
    _app.url_path_for("no such route")


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Engine:
    def __init__(self, hub: BrowserHub) -> None:
        _app.state.hub = hub
        self._app = Middleware(play.commands_first(_app), hub.config)

    async def request(
        self, method: str, address: str, headers: Iterable[tuple[str, str]], body: bytes
    ) -> Reply:
        sent: list[Message] = []
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body})

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self._app({**_scope("http", address, headers), "method": method}, incoming.get, send)
        except Exception:  # a fault is logged and answered before it is raised again
            if not sent or sent[-1].get("more_body"):
                raise
        start, *parts = sent
        named = [(name.decode("latin-1"), value.decode("latin-1")) for name, value in start["headers"]]
        return Reply(start["status"], named, b"".join(part.get("body", b"") for part in parts))

    async def socket(
        self, address: str, hear: Callable[[], Awaitable[str]], tell: Callable[[str], None]
    ) -> int:
        """`hear` gives the page's next frame, or no text once it has left. Returns the closing code."""
        first: list[Message] = [{"type": "websocket.connect"}]
        code = _GOING_AWAY

        async def receive() -> Message:
            if first:
                return first.pop()
            if text := await hear():
                return {"type": "websocket.receive", "text": text}
            return {"type": "websocket.disconnect", "code": _GOING_AWAY}

        async def send(message: Message) -> None:
            nonlocal code
            code = message.get("code", code)
            if "text" in message:
                tell(message["text"])

        await self._app(_scope("websocket", address, ()), receive, send)
        return code


def _scope(kind: str, address: str, headers: Iterable[tuple[str, str]]) -> Scope:
    path, _, query = address.partition("?")
    return {
        "type": kind,
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "path": unquote(f"/{path}"),
        "query_string": query.encode(),
        "headers": [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers],
    }
