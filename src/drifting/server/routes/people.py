"""The roster, and those whom a seat has met."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from drifting.server.guards import AsSpaceMan, AtSeat
from drifting.table.campaign.people.roster import find_person
from drifting.table.view.people import MetView, PersonNumbers, Roster, met_by, numbers_offstage, roster_view

router = APIRouter(prefix="/api/tables/{table}", tags=["people"])


class Met(TypedDict):
    met: list[MetView]


@router.get("/people")
async def read_roster(caller: AsSpaceMan) -> Roster:
    return roster_view(caller.state)


@router.get("/people/{person}/numbers")
async def read_numbers_offstage(caller: AsSpaceMan, person: str) -> PersonNumbers:
    return numbers_offstage(caller.state, find_person(caller.state, person))


@router.get("/met")
async def read_met(caller: AtSeat) -> Met:
    return Met(met=met_by(caller.state, caller.seat))
