"""The site's own routes, by which one phone holds every seat at a table."""

from fastapi import APIRouter
from pydantic import BaseModel

from drifting.host.access import derived, hashed, new_id
from drifting.host.jobs import Batch, Plan
from drifting.rules.character import Name
from drifting.server.guards import AnyTable, AsHost
from drifting.site.hub import HOST_KEY
from drifting.table.campaign import seating
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.story.records import MOST_CREW, panel, voyage_under_way
from drifting.table.story.voting import asides

router = APIRouter(prefix="/api/tables/{table}/holders")


class Holder(BaseModel):
    seat: str
    name: str
    token: str
    own_sheet: bool  # the one player at a table whose Space Man is across the room
    aside: bool  # a choice waits that is not for everybody's eyes
    secrets: int  # the evidence that some others lack


class Friend(BaseModel):
    name: Name


def _token(seat: Seat) -> str:
    return derived(HOST_KEY, "seat", seat.id)


def _people(state: State) -> list[Seat]:
    seats = (each for each in state.seats.values() if not each.automatic and each.role != "watcher")
    return sorted(seats, key=lambda each: not each.owner)


@router.put("")
async def hold_every_seat(_: AsHost, table: AnyTable) -> list[Holder]:
    """The owner is first."""

    def admit(batch: Batch) -> Plan:
        access = batch.access
        for seat in _people(batch.state):
            if hashed(_token(seat)) not in access.seats:
                access = access.admitting(seat.id, hashed(_token(seat)))
        return Plan(access=access)

    await table.submit(admit)
    state = table.state
    people = _people(state)
    real_table = [each.role for each in people] == ["space_man", "player"] and not voyage_under_way(state)
    return [
        Holder(
            seat=seat.id,
            name=seat.name,
            token=_token(seat),
            own_sheet=real_table and not seat.owner,
            aside=any(seat.id in prompt["seats"] for prompt in asides(state)),
            secrets=sum(seat.id in each.get("seats", ()) for each in panel(state, "evidence") or ()),
        )
        for seat in people
    ]


@router.post("", status_code=204)
async def seat_a_friend(_: AsHost, table: AnyTable, friend: Friend) -> None:
    def sit(batch: Batch) -> Plan:
        if len(_people(batch.state)) >= MOST_CREW:
            raise Refused(f"A story has room for {MOST_CREW} players.")
        return Plan(seating.sit(batch.state, Seat(id=new_id(), name=friend.name, role="player"), batch.now))

    await table.submit(sit)
