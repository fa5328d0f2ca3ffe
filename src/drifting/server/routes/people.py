"""The roster, encounters, and those whom a seat has met."""

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from drifting.lab.encounters import Rating, rate
from drifting.server.guards import AsSpaceMan, AtSeat
from drifting.server.routes.lab import ask_the_lab
from drifting.table.campaign.people.encounters import find_encounter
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


@router.get("/encounters/{encounter}/rating")
async def rate_encounter(request: Request, caller: AsSpaceMan, encounter: str) -> Rating:
    state = caller.state
    found = find_encounter(state, encounter)
    return await ask_the_lab(request, caller, state.seq, lambda check: rate(state, found, check))


@router.get("/met")
async def read_met(caller: AtSeat) -> Met:
    return Met(met=met_by(caller.state, caller.seat))
