"""The odds of a character who is being built. Unlike the rest of the lab, it needs no simulator."""

from fastapi import APIRouter

from drifting.lab.build import Build, build_of
from drifting.rules.character import Character
from drifting.server.guards import AtSeat
from drifting.server.large_bodies import Route
from drifting.workers.threads import in_thread

router = APIRouter(prefix="/api/tables/{table}/lab", tags=["lab"], route_class=Route)

_COST = 10  # in ordinary reads


@router.post("/build")
async def picture_build(caller: AtSeat, draft: Character) -> Build:
    caller.table.rates.spend(caller.seat, "read_rate", _COST)
    return await in_thread(caller.table.id, build_of, draft, caller.state.settings.house)
