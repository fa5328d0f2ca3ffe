"""'I was here before': someone with the invite asks for an old seat, and the owner answers."""

import time
from dataclasses import replace

from fastapi import APIRouter

from drifting.host.access import Access, Claim, hashed, new_id
from drifting.host.jobs import Batch, Plan
from drifting.host.limits import PastLimit
from drifting.server.guards import AnyTable, AsOwner, Bearer, FirstToken, TheHub
from drifting.server.large_bodies import Route
from drifting.server.models import (
    ClaimableSeat,
    ClaimAnswer,
    Claimed,
    Claiming,
    ClaimStatus,
    Invited,
    Preview,
)
from drifting.server.routes.seats import check_invite
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Unknown
from drifting.table.core.state import State

router = APIRouter(prefix="/api/tables/{table}", tags=["seats"], route_class=Route)

_RENEWED_AFTER_SECONDS = 3  # each renewal is a write
_WORDS = ("biscuit", "comet", "gasket", "kettle", "nebula", "potato", "spanner", "teapot", "turnip", "walrus")


def _claimable(state: State) -> dict[str, Seat]:
    """People's seats, but not the owner's: the owner comes back through the lobby."""
    people = (seat for seat in state.seats.values() if seat.role != "watcher" and not seat.automatic)
    return {seat.id: seat for seat in people if not seat.owner}


def _word_for(token: str) -> str:
    number, word = divmod(int(hashed(token), 16), len(_WORDS))
    return f"{_WORDS[word]} {10 + number % 90}"


def _standing(access: Access) -> list[Claim]:
    return [claim for claim in access.claims if claim.lapses > time.time()]


def _claim_of(access: Access, token: str) -> Claim | None:
    return next((claim for claim in _standing(access) if claim.token_hash == hashed(token)), None)


def _swap(access: Access, old: Claim, new: Claim | None = None) -> Plan:
    claims = (new if each is old else each for each in access.claims)
    return Plan(access=replace(access, claims=tuple(filter(None, claims))))


def _hand_over(access: Access, claim: Claim) -> Plan:
    return Plan(access=access.without(claim.seat).admitting(claim.seat, claim.token_hash))


@router.post("/preview")
async def preview_table(table: AnyTable, hub: TheHub, invited: Invited) -> Preview:
    check_invite(hub, table.access, invited)
    seats = [ClaimableSeat(seat=seat.id, name=seat.name) for seat in _claimable(table.state).values()]
    return Preview(name=table.state.settings.name, seats=seats, locked=table.access.locked)


@router.post("/claims", status_code=201)
async def claim_seat(table: AnyTable, hub: TheHub, claiming: Claiming, token: FirstToken) -> Claimed:
    check_invite(hub, table.access, claiming)
    claim = Claim(new_id(), claiming.seat, hashed(token), _word_for(token), time.time(), claiming.attended)

    def wait(batch: Batch) -> Plan:
        if claim.seat not in _claimable(batch.state):
            raise Unknown("There is no such seat to claim.")
        if claim.token_hash in batch.access.seats or _claim_of(batch.access, token):
            return Plan()
        waiting = _standing(batch.access)
        if len(waiting) >= batch.limits.claims:
            raise PastLimit("Too many people are waiting for an answer already.", "claims", 429)
        return Plan(access=replace(batch.access, claims=(*waiting, claim)))

    await table.submit(wait)
    return Claimed(token=token, word=claim.word)


@router.get("/claim")
async def check_claim(token: Bearer, table: AnyTable) -> ClaimStatus:
    def attend(batch: Batch) -> Plan:
        claim = _claim_of(batch.access, token)
        if claim is None:
            return Plan()
        if claim.granted:
            return _hand_over(batch.access, claim)
        return _swap(batch.access, claim, replace(claim, made=time.time()))

    seen = _claim_of(table.access, token)
    if seen and seen.attended and (seen.granted or time.time() - seen.made > _RENEWED_AFTER_SECONDS):
        await table.submit(attend)
    if hashed(token) in table.access.seats:
        return ClaimStatus(status="granted")
    return ClaimStatus(status="waiting" if _claim_of(table.access, token) else "refused")


@router.delete("/claim", status_code=204)
async def withdraw_claim(token: Bearer, table: AnyTable) -> None:
    def withdraw(batch: Batch) -> Plan:
        claim = _claim_of(batch.access, token)
        return _swap(batch.access, claim) if claim else Plan()

    if _claim_of(table.access, token):
        await table.submit(withdraw)


@router.post("/claims/{claim}", status_code=204)
async def answer_claim(owner: AsOwner, claim: str, answer: ClaimAnswer) -> None:
    def settle(batch: Batch) -> Plan:
        found = next((each for each in _standing(batch.access) if each.id == claim), None)
        if found is None:
            raise Unknown("Nobody is waiting on that claim any more.")
        if not answer.grant:
            return _swap(batch.access, found)
        if found.attended:  # whoever made it may have left, and the seat's holder must not lose it for nobody
            return _swap(batch.access, found, replace(found, granted=True))
        return _hand_over(batch.access, found)

    await owner.table.submit(settle)
