"""A seat's routes: commands in, and the view, the log and the offers out."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Union

from fastapi import APIRouter, FastAPI, Query, Request, Response
from pydantic import RootModel, model_validator
from starlette.types import ASGIApp, Receive, Scope, Send

from drifting.host.access import hashed
from drifting.host.frames import LogPage, Receipt, as_json
from drifting.host.jobs import seat_of
from drifting.server import worker_tasks
from drifting.server.guards import BEARER, AtSeat, Caller, bearer
from drifting.server.hub import Hub
from drifting.server.large_bodies import LARGE_BYTES, Route
from drifting.server.refusals import refusal_for
from drifting.table.catalogue import COMMANDS, parse_command
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Malformed
from drifting.table.core.state import State
from drifting.table.view.offers import offers
from drifting.table.view.rolls import preview
from drifting.table.view.shapes import Offers, RollView
from drifting.table.view.table import TableView, view
from drifting.table.workload import is_heavy, is_slow
from drifting.workers.processes import in_process
from drifting.workers.threads import in_turn

router = APIRouter(prefix="/api/tables/{table}", tags=["play"], route_class=Route)

Id = Annotated[str, Query(max_length=200)]
_COMMANDS = re.compile("/api/tables/([^/]+)/commands")
_BYTES_PER_COST = 20_000  # a bulky command counts as several against a seat's rate


class AnyCommand(RootModel[Union[COMMANDS]]):  # type: ignore[valid-type]  # noqa: UP007
    @model_validator(mode="wrap")
    @classmethod
    def _read_by_the_engine(cls, given: object, _: object) -> "AnyCommand":
        """`parse_command` says what is wrong more plainly than a union of every command can."""
        return given if isinstance(given, cls) else cls.model_construct(parse_command(given))


# `commands_first` calls `send_command` directly, so it has no parameters for FastAPI to describe.
_DESCRIBED_BY_HAND: dict[str, Any] = {
    "parameters": [{"name": "table", "in": "path", "required": True, "schema": {"type": "string"}}],
    "security": [{BEARER.scheme_name: []}],
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{AnyCommand.__name__}"}}},
    },
}


def _json(data: bytes) -> Response:
    return Response(data, media_type="application/json")


@router.post("/commands", response_model=Receipt, openapi_extra=_DESCRIBED_BY_HAND)
async def send_command(request: Request) -> Response:
    """Answered once it is durably stored. The same `id` again changes nothing, and gets the first reply."""
    hub: Hub = request.app.state.hub
    token_hash = hashed(await bearer(await BEARER(request)))
    table = await hub.table(request.path_params["table"])
    if token_hash not in table.access.seats:
        await table.refresh()
    seat = seat_of(table.state, table.access, token_hash)
    body = await request.body()
    table.rates.spend(seat, "player_rate", 1 + len(body) // _BYTES_PER_COST)
    reading = partial(worker_tasks.read_command, body)
    command = reading() if len(body) < LARGE_BYTES else await in_process(table.id, reading)
    if command.id is None:
        raise Malformed("id: give the command an id of 1 to 64 characters, so that a retry lands only once.")
    return _json(await table.send(token_hash, command))


def commands_first(app: FastAPI) -> ASGIApp:
    """Takes commands past the routers, which saves 11% of their CPU with one table, and 17% with 20."""

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _COMMANDS.fullmatch(scope["path"])
        if not found:
            return await app(scope, receive, send)
        scope.update(app=app, path_params={"table": found[1]})
        try:
            response = await send_command(Request(scope, receive))
        except Exception as error:
            response = refusal_for(error)
        return await response(scope, receive, send)

    return route


@router.get("", response_model=TableView)
async def show_table(caller: AtSeat) -> Response:
    return await _shown(caller, view)


@router.get("/log", response_model=LogPage)
async def read_log(caller: AtSeat, after: Id = "", before: Id = "") -> Response:
    if after and before:
        raise Malformed("Give after or before, not both.")
    page = await caller.table.history.page(
        caller.seat, caller.state.seq, after or before or None, bool(before)
    )
    return _json(as_json(page))


@router.get("/offers", response_model=Offers)
async def show_offers(caller: AtSeat, who: Id) -> Response:
    return await _shown(caller, lambda state, seat: offers(state, seat, who))


@router.post("/roll-preview", response_model=RollView)
async def preview_roll(caller: AtSeat, command: AnyCommand) -> Response:
    """The chances of a rolling command, with nothing rolled or stored."""
    return await _shown(caller, lambda state, seat: preview(state, seat, command.root), is_slow(command.root))


async def _shown(caller: Caller, show: Callable[[State, Seat], object], slow: bool = False) -> Response:
    def write() -> bytes:
        return as_json(show(caller.state, caller.seat))

    aside = slow or is_heavy(caller.state)
    return _json(await in_turn(caller.table.id, show.__qualname__, write) if aside else write())
