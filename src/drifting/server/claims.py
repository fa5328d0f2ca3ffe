"""'I was here before': someone with the invite asks for an old seat, and the owner answers."""

import secrets
import time
from dataclasses import replace

from fastapi import APIRouter

from drifting.server.guards import AnyTable, AsOwner, Bearer, TheHub
from drifting.server.jobs import Batch, Plan
from drifting.server.models import (
    ClaimableSeat,
    ClaimAnswer,
    Claimed,
    Claiming,
    ClaimStatus,
    Invited,
    Preview,
)
from drifting.server.seats import check_invite
from drifting.store.access import Claim, hashed, new_id, new_token
from drifting.store.limits import PastLimit
from drifting.table.records import Seat
from drifting.table.refusal import Unknown
from drifting.table.state import State

router = APIRouter(prefix="/api/tables/{table}", tags=["seats"])

_LAPSES_AFTER_SECONDS = 15 * 60
_WORDS = ("biscuit", "comet", "gasket", "kettle", "nebula", "potato", "spanner", "teapot", "turnip", "walrus")


def _claimable(state: State) -> dict[str, Seat]:
    """The owner comes back through the lobby."""
    return {seat.id: seat for seat in state.seats.values() if seat.role == "player" and not seat.owner}


@router.post("/preview")
async def preview_table(table: AnyTable, hub: TheHub, invited: Invited) -> Preview:
    check_invite(hub, table.access, invited)
    seats = [ClaimableSeat(seat=seat.id, name=seat.name) for seat in _claimable(table.state).values()]
    return Preview(name=table.state.settings.name, seats=seats)


@router.post("/claims", status_code=201)
async def claim_seat(table: AnyTable, hub: TheHub, claiming: Claiming) -> Claimed:
    check_invite(hub, table.access, claiming)
    token, word = new_token(), f"{secrets.choice(_WORDS)} {10 + secrets.randbelow(90)}"
    claim = Claim(new_id(), claiming.seat, hashed(token), word, time.time())

    def wait(batch: Batch) -> Plan:
        if claim.seat not in _claimable(batch.state):
            raise Unknown("There is no such seat to claim.")
        waiting = [each for each in batch.access.claims if each.made > claim.made - _LAPSES_AFTER_SECONDS]
        if len(waiting) >= batch.limits.claims:
            raise PastLimit("Too many people are waiting for an answer already.", "claims", 429)
        return Plan(access=replace(batch.access, claims=(*waiting, claim)))

    await table.submit(wait)
    return Claimed(token=token, word=word)


@router.get("/claim")
async def check_claim(token: Bearer, table: AnyTable) -> ClaimStatus:
    if hashed(token) in table.access.seats:
        return ClaimStatus(status="granted")
    waiting = any(claim.token_hash == hashed(token) for claim in table.access.claims)
    return ClaimStatus(status="waiting" if waiting else "refused")


@router.post("/claims/{claim}", status_code=204)
async def answer_claim(owner: AsOwner, claim: str, answer: ClaimAnswer) -> None:
    def settle(batch: Batch) -> Plan:
        access = batch.access
        found = next((each for each in access.claims if each.id == claim), None)
        if found is None:
            raise Unknown("Nobody is waiting on that claim any more.")
        if answer.grant:
            return Plan(access=access.without(found.seat).admitting(found.seat, found.token_hash))
        return Plan(access=replace(access, claims=tuple(each for each in access.claims if each is not found)))

    await owner.table.submit(settle)
