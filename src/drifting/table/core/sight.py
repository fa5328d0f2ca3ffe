"""Which seats can see a character or a weapon, by what the maps last noted."""

from collections.abc import Iterable

from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.records import SPACE_MAN_ONLY, Actor, Audience, DroppedWeapon, Seat
from drifting.table.core.state import State


def witnesses(state: State, actor: Actor) -> Audience:
    """The seats that can see them, beside their owner's."""
    if actor.hidden:
        return SPACE_MAN_ONLY
    return _witnesses_with_maps(state, actor) if Token.part in state.parts else None


def item_witnesses(state: State, item: DroppedWeapon) -> Audience:
    if item.hidden:
        return SPACE_MAN_ONLY
    if spot := state.of(WeaponSpot).get(item.id):
        return audience_of(state, spot.seen_by)
    return witnesses_off_the_map(state) if Token.part in state.parts else None


def _witnesses_with_maps(state: State, actor: Actor) -> Audience:
    """The crew are known to all. A baddie is known to those who see them, or are in melee with them."""
    if state.sheet(actor.id).kind == "crew":
        return None
    melee = tuple(who for who in actor.melee if is_conscious(state.cast[who]))
    if token := state.of(Token).get(actor.id):
        return audience_of(state, (*token.seen_by, *melee))
    return witnesses_off_the_map(state, actor.id, melee)


def witnesses_off_the_map(state: State, own: str = "", melee: tuple[str, ...] = ()) -> Audience:
    """A baddie or a weapon that isn't on a map must not give itself away to those who are."""
    tokens, maps = state.of(Token), state.of(Map)
    # A newcomer who is neither placed nor approved isn't anywhere yet.
    in_play = [each for each in state.cast.values() if each.id in tokens or each.approval == "approved"]
    eyes = [each.id for each in in_play if has_eyes(state, each) and each.id != own]
    eyes = living_else_all(state, eyes)
    elsewhere = [who for who in eyes if who not in tokens or not maps[tokens[who].map].fog]
    if elsewhere == eyes:
        return None
    conscious = (who for who in elsewhere if is_conscious(state.cast[who]))
    return audience_of(state, (*conscious, *melee))


def has_eyes(state: State, actor: Actor) -> bool:
    """Only the sight of the crew, and of baddies that players run, is tracked."""
    return actor.owner is not None or state.sheet(actor.id).kind == "crew"


def is_conscious(actor: Actor) -> bool:
    return actor.status in ("ok", "waking")


def living_else_all(state: State, characters: list[str]) -> list[str]:
    """A corpse holds attention only while nobody is left alive."""
    return [who for who in characters if state.cast[who].status != "dead"] or characters


def audience_of(state: State, characters: Iterable[str]) -> Audience:
    """The seats that see through any of these characters."""
    cast, seats, crew = state.cast, set(), False
    minding = [each for each in state.seats.values() if each.minds]
    for who in characters:
        if actor := cast.get(who):
            seats.add(actor.owner or "")
            seats.update([each.id for each in minding if is_left_to(each, actor)])
            crew = crew or is_crew_in_view(state, actor)
    if crew:
        seats.update([seat.id for seat in state.seats.values() if seat.role == "watcher"])
    return tuple(sorted(seats - {""}))


def is_left_to(seat: Seat, actor: Actor) -> bool:
    """A friend plays, and sees through, only those who have nothing to hide."""
    return (actor.owner, actor.id) in seat.minds and not (actor.hidden or actor.alias or actor.secret_numbers)


def is_crew_in_view(state: State, actor: Actor) -> bool:
    return not actor.hidden and state.sheet(actor.id).kind == "crew"
