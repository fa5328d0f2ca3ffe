"""The sections for playing apart: the pace, whom the table waits for, and a seat's own orders and posts."""

from collections.abc import Hashable
from typing import Annotated

from typing_extensions import TypedDict

from drifting.table.campaign.posts import Posted
from drifting.table.core import secrecy
from drifting.table.core.records import Actor, DramaticSituation, Pace, Roll, Sheet
from drifting.table.post.nudging import Nudged
from drifting.table.post.orders import Order
from drifting.table.post.waiting import WaitKind, waits
from drifting.table.story import records as story_records
from drifting.table.view.sections import all_seats, listed, same_sight, whole
from drifting.table.view.touched import SIGHT, fields
from drifting.table.view.viewpoint import Viewpoint


class WaitView(TypedDict):
    seat: str
    kind: WaitKind
    words: str
    """They follow "waiting for Ada"."""
    deadline: float | None


class OrderView(TypedDict):
    who: str
    label: str


class NudgeView(TypedDict):
    at: float
    by: str


@whole(Pace, alike=all_seats)
def deadline_seconds(look: Viewpoint) -> float | None:
    return look.state.pace.deadline_seconds


def _knows_the_same_names(look: Viewpoint) -> Hashable:
    masked = any(each.alias for each in look.state.cast.values())
    return look.seat.id if masked else same_sight(look)


@whole(
    Pace,
    Roll,
    Sheet,
    SIGHT,
    *story_records.RECORDS,
    *fields(DramaticSituation, "order", "turn", "turn_since"),
    *fields(Actor, "owner", "hidden", "alias", "secret_numbers", "status"),
    alike=_knows_the_same_names,
)
def waiting(look: Viewpoint) -> list[WaitView]:
    return [
        WaitView(seat=each.seat, kind=each.kind, words=each.words, deadline=each.deadline)
        for each in waits(look.state, look.seat)
    ]


@listed(Order, own=[Actor])
def orders(look: Viewpoint, order: Order) -> OrderView | None:
    actor = look.state.cast.get(order.id)
    if actor is None or order.during or not (look.seat.is_space_man or order.seat == look.seat.id):
        return None
    return OrderView(who=secrecy.id_for(look.seat, actor), label=order.label)


@whole(Nudged)
def nudge(look: Viewpoint) -> NudgeView | None:
    nudged = look.state.of(Nudged).get(look.seat.id)
    return NudgeView(at=nudged.at, by=nudged.by) if nudged else None


@whole(Posted)
def correctable(look: Viewpoint) -> list[str]:
    posted = look.state.of(Posted).get(look.seat.id)
    return [entry for entry, _ in posted.latest] if posted else []


class PostSections(TypedDict):
    deadline_seconds: Annotated[float | None, deadline_seconds]
    """Null unless the table plays by post."""
    waiting: Annotated[list[WaitView], waiting]
    orders: Annotated[list[OrderView], orders]
    nudge: Annotated[NudgeView | None, nudge]
    """The latest that this seat had."""
    correctable: Annotated[list[str], correctable]
    """The log entries of this seat's latest posts."""
