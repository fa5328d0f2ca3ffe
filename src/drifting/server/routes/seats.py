"""Invites, joining, and the links that carry a seat from one device to another."""

import time
from dataclasses import replace

from fastapi import APIRouter, Request

from drifting.host.access import Access, hashed, new_id, new_token
from drifting.host.jobs import Batch, Plan
from drifting.host.limits import PastLimit
from drifting.host.live_table import LiveTable
from drifting.server.guards import AnyTable, AsOwner, AtSeat, FirstToken, TheHub, same_secret
from drifting.server.hub import Hub
from drifting.server.large_bodies import Route
from drifting.server.links import link_to
from drifting.server.models import Invite, Invited, Joining, Link, Lock, Seated
from drifting.table.campaign import seating
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Refused, Unknown

router = APIRouter(prefix="/api/tables/{table}", tags=["seats"], route_class=Route)


def check_invite(hub: Hub, access: Access, given: Invited) -> None:
    if not same_secret(given.invite, access.invite(hub.secret)):
        raise Forbidden("This invite is wrong, or has been renewed. Ask for the new one.")


def _sit(batch: Batch, seat: Seat, token: str) -> Plan:
    if len(batch.state.seats) >= batch.limits.seats:
        raise PastLimit(f"All {batch.limits.seats} seats are taken; its owner can remove one.", "seats", 409)
    return Plan(seating.sit(batch.state, seat, time.time()), batch.access.admitting(seat.id, hashed(token)))


def _human_seat(batch: Batch, seat_id: str) -> Seat:
    seat = batch.state.seats.get(seat_id)
    if seat is None:
        raise Unknown("There is no such seat at this table.")
    if seat.automatic:
        raise Forbidden("The automatic Space Man keeps his seat to himself.")
    return seat


def _seat_link(table: LiveTable, token: str, hub: Hub, request: Request, owner: bool = True) -> Link:
    return link_to(f"seat/{table.id}/{token}", hub.config, request, hub.tunnel.status.url, owner)


@router.get("/invite")
async def show_invite(owner: AsOwner, hub: TheHub, request: Request) -> Invite:
    invite = owner.table.access.invite(hub.secret)
    link = link_to(f"join/{owner.table.id}/{invite}", hub.config, request, hub.tunnel.status.url, owner=True)
    return Invite(invite=invite, locked=owner.table.access.locked, **link.model_dump())


@router.post("/invite")
async def renew_invite(owner: AsOwner, hub: TheHub, request: Request) -> Invite:
    await owner.table.submit(
        lambda batch: Plan(access=replace(batch.access, invite_seed=new_id(), claims=()))
    )
    return await show_invite(owner, hub, request)


@router.put("/lock")
async def lock_table(owner: AsOwner, lock: Lock) -> Lock:
    await owner.table.submit(lambda batch: Plan(access=replace(batch.access, locked=lock.locked)))
    return lock


@router.post("/seats", status_code=201)
async def join(table: AnyTable, hub: TheHub, joining: Joining, token: FirstToken) -> Seated:
    check_invite(hub, table.access, joining)
    seat = Seat(id=new_id(), name=joining.name, role="player")

    def sit_once(batch: Batch) -> Plan:
        if earlier := batch.access.seats.get(hashed(token)):
            return Plan(reply=earlier.encode())
        if batch.access.locked:
            raise Forbidden("This table is locked to newcomers. Ask its owner to unlock it.")
        return _sit(batch, seat, token)._replace(reply=seat.id.encode())

    return Seated(token=token, seat=(await table.submit(sit_once)).decode())


@router.get("/link")
async def show_own_link(caller: AtSeat, hub: TheHub, request: Request) -> Link:
    return _seat_link(caller.table, caller.token, hub, request, caller.seat.owner)


@router.post("/seats/{seat}/link", status_code=201)
async def reissue_seat(owner: AsOwner, seat: str, hub: TheHub, request: Request) -> Link:
    token = new_token()

    def reissue(batch: Batch) -> Plan:
        return Plan(access=batch.access.without(_human_seat(batch, seat).id).admitting(seat, hashed(token)))

    await owner.table.submit(reissue)
    return _seat_link(owner.table, token, hub, request)


@router.delete("/seats/{seat}", status_code=204)
async def remove_seat(owner: AsOwner, seat: str) -> None:
    def remove(batch: Batch) -> Plan:
        if _human_seat(batch, seat).owner:
            raise Refused("The owner's seat can't be removed. Delete the table instead.")
        return Plan(seating.unseat(batch.state, seat, time.time()), batch.access.without(seat))

    await owner.table.submit(remove)


@router.post("/watchers", status_code=201)
async def make_watcher_link(owner: AsOwner, hub: TheHub, request: Request) -> Link:
    """All televisions share one seat."""
    token = new_token()

    def admit(batch: Batch) -> Plan:
        for seat in batch.state.seats.values():
            if seat.role == "watcher":
                return Plan(access=batch.access.admitting(seat.id, hashed(token)))
        return _sit(batch, Seat(id=new_id(), name="Television", role="watcher"), token)

    await owner.table.submit(admit)
    return _seat_link(owner.table, token, hub, request)
