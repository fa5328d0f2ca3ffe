"""The limits on requests that bring no valid secret.

They are kept by address, and a whole table may share one. So they never refuse a valid key, token or invite.
"""

import asyncio
import json
import re
from collections import Counter
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from drifting.host.access import Access, hashed, load_access
from drifting.host.errors import NoTable, Unavailable
from drifting.host.limits import PastLimit
from drifting.host.rates import BURST_SECONDS
from drifting.host.screens import NO_SEAT, NO_TABLE
from drifting.server.allowances import Allowances
from drifting.server.forwarding import caller_of, mark_if_tunnelled
from drifting.server.guards import same_secret
from drifting.server.hub import Hub
from drifting.server.refusals import refusal_for

_TABLE = re.compile("/api/tables/([^/]+)(/.*)?")
_OPEN_TO_ALL = ("/api/stories",)
_TAKE_AN_INVITE = ("/preview", "/seats", "/claims")
_LARGEST_INVITED_BODY = 4096
_FAILED_GREETINGS = (1008, NO_SEAT, NO_TABLE)
_PAGE_BYTES_PER_COST = 20_000
_BURST_SPEED = 5  # times the rate: a burst that ran all at once would hold up play
_HELD_SECONDS = 1
_MOST_HELD = 32  # for each address: a quick tunnel carries only 200 requests at a time


class StrangerLimits:
    def __init__(self, app: ASGIApp, hub: Hub) -> None:
        self._app = app
        self._hub = hub
        self._host_key_hash = hashed(hub.host_key)
        self._tries = Allowances(hub.limits.stranger_rate)
        self._spacing = Allowances(_BURST_SPEED * hub.limits.stranger_rate, burst_seconds=0)
        self._pages = Allowances(hub.limits.page_rate)
        self._held: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        mark_if_tunnelled(scope, self._hub.tunnel.host_header)
        if self._is_known(scope):
            return await self._app(scope, receive, send)
        address = caller_of(scope, self._hub.config.proxies)
        if scope["type"] == "websocket":
            serve = self._socket
        elif scope["path"].startswith("/api/") and scope["path"] not in _OPEN_TO_ALL:
            serve = self._route
        else:
            serve = self._page
        return await serve(address, scope, receive, send)

    def _is_known(self, scope: Scope) -> bool:
        """From memory alone, as every command passes this way."""
        token_hash = _token_hash(scope)
        found = _TABLE.fullmatch(scope["path"])
        table = self._hub.tables.get(found[1]) if found else None
        return token_hash == self._host_key_hash or (table is not None and table.access.knows(token_hash))

    async def _route(self, address: str, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._tries.overdrawn_seconds(address):
            self._tries.spend(address)
            wait = self._spacing.overdrawn_seconds(address)
            self._spacing.spend(address)
            await asyncio.sleep(wait)
            return await self._app(scope, receive, send)
        found = _TABLE.fullmatch(scope["path"])
        if found and (access := await self._access(found[1])):
            if access.knows(_token_hash(scope)):
                return await self._app(scope, receive, send)
            if found[2] in _TAKE_AN_INVITE:
                body = await _small_body(receive)
                if same_secret(_invite_in(body), access.invite(self._hub.secret)):
                    return await self._app(scope, _replaying(body, receive), send)
        await self._hold(address)
        refusal = PastLimit(
            "Too many wrong keys, tokens or invites have come from here.", "stranger_rate", 429
        )
        return await refusal_for(refusal)(scope, receive, send)

    async def _page(self, address: str, scope: Scope, receive: Receive, send: Send) -> None:
        """Players and strangers ask for these alike, so past the rate they queue."""
        wait = self._pages.overdrawn_seconds(address)
        if wait > BURST_SECONDS:
            refusal = PastLimit("Too many pages have been asked for from here.", "page_rate", 429)
            return await refusal_for(refusal)(scope, receive, send)
        self._pages.spend(address)
        if wait:
            await asyncio.sleep(wait)

        async def send_and_count(message: Message) -> None:
            self._pages.spend(address, len(message.get("body", b"")) / _PAGE_BYTES_PER_COST)
            await send(message)

        return await self._app(scope, receive, send_and_count)

    async def _socket(self, address: str, scope: Scope, receive: Receive, send: Send) -> None:
        """Its token comes only once it is open, so past the rate it is slowed, and never refused."""
        if self._tries.overdrawn_seconds(address):
            await self._hold(address)

        async def send_and_count(message: Message) -> None:
            if message.get("code") in _FAILED_GREETINGS and not self._tries.overdrawn_seconds(address):
                self._tries.spend(address)
            await send(message)

        return await self._app(scope, receive, send_and_count)

    async def _access(self, table_id: str) -> Access | None:
        """Without loading the table."""
        if table := self._hub.tables.get(table_id):
            return table.access
        try:
            return load_access((await self._hub.heading(table_id)).access)
        except (NoTable, Unavailable):
            return None

    async def _hold(self, address: str) -> None:
        """A quick refusal only brings the next try sooner."""
        if self._held[address] >= _MOST_HELD:
            return
        self._held[address] += 1
        try:
            await asyncio.sleep(_HELD_SECONDS)
        finally:
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


def _token_hash(scope: Scope) -> str:
    return hashed(Headers(scope=scope).get("authorization", "").partition(" ")[2].strip())


async def _small_body(receive: Receive) -> bytes:
    """Nothing, if it is too large or is cut short."""
    body = b""
    with suppress(PastLimit):
        while (message := await receive())["type"] == "http.request":
            body += bytes(message.get("body", b""))
            if len(body) > _LARGEST_INVITED_BODY:
                break
            if not message.get("more_body"):
                return body
    return b""


def _invite_in(body: bytes) -> str:
    try:
        return str(json.loads(body)["invite"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return ""


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
