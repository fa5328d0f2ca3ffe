"""For playing apart: the orders that a character can be left, and what a seat has missed."""

from typing import Annotated

from fastapi import APIRouter, Query

from drifting.server.guards import AtSeat
from drifting.table.combat.menu import Offer
from drifting.table.post.orders import possible_orders
from drifting.table.view.missed import Missed
from drifting.workers.threads import in_thread

router = APIRouter(prefix="/api/tables/{table}", tags=["play"])

Id = Annotated[str, Query(max_length=200)]
_MISSED_COST = 20  # in ordinary reads


@router.get("/orders")
async def show_possible_orders(caller: AtSeat, who: Id) -> list[Offer]:
    """What this character could do if their turn began now. Any choice's command can be left as an order."""
    return await in_thread(caller.table.id, possible_orders, caller.state, caller.seat, who)


@router.get("/missed")
async def show_what_was_missed(caller: AtSeat, after: Id) -> Missed:
    """The log since that entry, in a few lines."""
    caller.table.rates.spend(caller.seat, "read_rate", _MISSED_COST)
    return await caller.table.history.missed(caller.seat, caller.state.seq, after)
