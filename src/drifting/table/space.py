"""Every question of place that the rules ask. With no map, people stand in named zones."""

from typing import TYPE_CHECKING

from drifting.rules.character import Weapon
from drifting.table.records import SPACE_MAN_ONLY, Actor, Audience, DroppedWeapon
from drifting.table.state import State

if TYPE_CHECKING:  # a draft asks this module who sees whom
    from drifting.table.draft import Draft


def witnesses(state: State, actor: Actor) -> Audience:
    """The seats that can see them, beside their owner's."""
    return SPACE_MAN_ONLY if actor.hidden else None


def item_witnesses(state: State, item: DroppedWeapon) -> Audience:
    return SPACE_MAN_ONLY if item.hidden else None


def metres_between(state: State, actor: Actor, other: Actor) -> float | None:
    """None where there is no map to measure on."""
    return None


def within_reach(state: State, actor: Actor, other: Actor) -> bool:
    return actor.zone == other.zone


def item_within_reach(state: State, actor: Actor, item: DroppedWeapon) -> bool:
    return actor.zone == item.zone


def in_line_of_fire(state: State, actor: Actor, target: Actor) -> bool:
    return True


def ledge_beside(state: State, actor: Actor) -> float | None:
    """The drop in metres, if they stand at one. With no map, the Space Man names it in the command."""
    return None


def melee_opponents(state: State, actor: Actor) -> list[Actor]:
    """In turn order."""
    if not actor.melee:
        return []
    order = state.situation.order if state.situation else ()
    opponents = (state.cast[who] for who in actor.melee)
    return sorted(opponents, key=lambda each: order.index(each.id) if each.id in order else len(order))


def push_back(draft: "Draft", who: str, away_from: str, metres: float) -> None:
    """A zone is roomy enough that a shove stays inside it."""


def drop_weapon(draft: "Draft", who: str, weapon: Weapon, metres: float) -> None:
    actor = draft.state.cast[who]
    draft.put(DroppedWeapon(id=draft.new_id(), weapon=weapon, zone=actor.zone, hidden=actor.hidden))
