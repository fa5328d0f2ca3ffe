"""What can be taken home from the log: the evening's recap, and a fight as a scene file."""

import json
from typing import Literal

from fastapi import APIRouter, Response
from pydantic_core import to_json
from sqlalchemy import Connection

from drifting.server.database_hub import WithDatabase
from drifting.server.file_transfers import GIVES_A_FILE, download
from drifting.server.guards import AsSpaceMan, AtSeat
from drifting.store import history
from drifting.table.core.records import ONLOOKER
from drifting.table.core.state import State, apply_all
from drifting.table.scenes.export import fight_as_scene
from drifting.table.view.recap import recap

router = APIRouter(prefix="/api/tables/{table}", tags=["play"])

_REACH = 10_000  # events: several times the busiest evening
_COST = 100  # in ordinary reads


@router.get("/recap", **GIVES_A_FILE)
async def save_recap(
    caller: AtSeat,
    hub: WithDatabase,
    format: Literal["markdown", "html", "json"] = "markdown",
    public: bool = False,
) -> Response:
    """As this seat may know it or, with `public`, as everyone may."""
    caller.table.rates.spend(caller.seat, "read_rate", _COST)
    state = caller.state

    def write(connection: Connection) -> Response:
        events = list(history.events(connection, caller.table.id, max(0, state.seq - _REACH), state.seq))
        told = recap(state, events, ONLOOKER if public else caller.seat)
        name = f"{state.settings.name} recap"
        if format == "json":
            return download(to_json(told), name, ".json", "application/json")
        if format == "html":
            return download(told.html(), name, ".html", "text/html")
        return download(told.markdown(), name, ".md", "text/markdown")

    return await hub.storage.read_aside(caller.table.id, write)


@router.get("/scene", **GIVES_A_FILE)
async def save_fight(space_man: AsSpaceMan, hub: WithDatabase, public: bool = False) -> Response:
    """The latest Dramatic Situation, for `drift replay`. With `public`, it holds no secret, or is refused."""
    space_man.table.rates.spend(space_man.seat, "read_rate", _COST)
    table, head = space_man.table.id, space_man.state.seq
    start = max(0, head - _REACH)

    def write(connection: Connection) -> str:
        before = apply_all(State(), history.events(connection, table, 0, start))
        scene = fight_as_scene(list(history.events(connection, table, start, head)), before, public)
        return json.dumps(scene, indent=1, ensure_ascii=False)

    name = f"{space_man.state.settings.name} fight"
    return download(await hub.storage.read_aside(table, write), name, ".json", "application/json")
