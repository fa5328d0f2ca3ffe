"""Reach, distance and line of fire: measured if both sides are on a map, and otherwise by named zones."""

from dataclasses import replace

from drifting.rules.character import Weapon
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.records import Actor, DroppedWeapon
from drifting.table.core.state import State
from drifting.table.maps import placing


def _tokens(state: State, who: str, other: str) -> tuple[Token, Token] | None:
    tokens = state.of(Token)
    return (tokens[who], tokens[other]) if who in tokens and other in tokens else None


def on_a_map(state: State, actor: Actor) -> bool:
    return actor.id in state.of(Token)


def metres_between(state: State, actor: Actor, other: Actor) -> float | None:
    """None where there is no map to measure on."""
    both = _tokens(state, actor.id, other.id)
    return placing.metres(*both) if both else None


def within_reach(state: State, actor: Actor, other: Actor) -> bool:
    both = _tokens(state, actor.id, other.id)
    return placing.in_reach(state, *both) if both else actor.zone == other.zone


def item_within_reach(state: State, actor: Actor, item: DroppedWeapon) -> bool:
    token, spot = state.of(Token).get(actor.id), state.of(WeaponSpot).get(item.id)
    return placing.in_reach(state, token, spot) if token and spot else actor.zone == item.zone


def in_line_of_fire(state: State, actor: Actor, target: Actor) -> bool:
    both = _tokens(state, actor.id, target.id)
    return placing.in_sight(state, *both) if both else True


def ledge_beside(state: State, actor: Actor) -> float | None:
    """The drop in metres, if they stand at one. With no map, the Space Man names it in the command."""
    token = state.of(Token).get(actor.id)
    found = placing.ledge_beside(state, token) if token else None
    return found[0].drop if found else None


def melee_opponents(state: State, actor: Actor) -> list[Actor]:
    """In turn order."""
    if not actor.melee:
        return []
    order = state.situation.order if state.situation else ()
    opponents = (state.cast[who] for who in actor.melee)
    return sorted(opponents, key=lambda each: order.index(each.id) if each.id in order else len(order))


def push_back(draft: Draft, who: str, away_from: str, metres: float) -> float | None:
    """Gives the drop if it takes them to a ledge. A zone is roomy enough that a shove stays inside it."""
    both = _tokens(draft.state, who, away_from)
    return placing.push_back(draft, *both, metres) if both else None


def go_over_ledge(draft: Draft, who: str) -> None:
    if token := draft.state.of(Token).get(who):
        placing.go_over(draft, token)


def stand_beside(draft: Draft, who: str, other: str) -> None:
    if token := draft.state.of(Token).get(other):
        placing.put_down(draft, who, draft.state.of(Map)[token.map], token.at)


def drop_weapon(draft: Draft, who: str, weapon: Weapon, metres: float) -> None:
    actor = draft.state.cast[who]
    item = DroppedWeapon(
        id=draft.new_id(), weapon=weapon, zone=actor.zone, hidden=actor.hidden, dropped_by=who
    )
    draft.put(item)
    # Someone with no token is wherever their opponent is, who must be able to see the weapon fall.
    if token := next(filter(None, map(draft.state.of(Token).get, (who, *actor.melee))), None):
        placing.land_weapon(draft, item.id, token, metres)


def reveal_dropped(draft: Draft, who: str) -> None:
    """Shows the weapons that they dropped while hidden."""
    for item in list(draft.state.of(DroppedWeapon).values()):
        if item.hidden and item.dropped_by == who:
            draft.put(replace(item, hidden=False))
