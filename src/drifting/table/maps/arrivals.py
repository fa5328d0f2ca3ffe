"""What follows when somebody comes to a table that has maps, or leaves a map."""

from dataclasses import replace

from drifting.table.core import sight
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token, WeaponSpot
from drifting.table.core.records import SPACE_MAN_ONLY, Actor, DroppedWeapon
from drifting.table.core.state import State
from drifting.table.maps import placing
from drifting.table.maps.records import DoorsSeen, Explored


def forget_the_departed(draft: Draft) -> None:
    state = draft.state
    for spot in [each for each in state.of(WeaponSpot).values() if each.id not in state.of(DroppedWeapon)]:
        draft.drop(spot)
    for who in draft.before.cast.keys() - state.cast.keys():
        if token := state.of(Token).get(who):
            draft.drop(token)
        memories: list[Explored | DoorsSeen] = [*state.of(Explored).values(), *state.of(DoorsSeen).values()]
        for each in memories:
            if each.who == who:
                draft.drop(each)


def hide_what_left_unseen(draft: Draft) -> None:
    """What only the fog concealed is marked hidden when it leaves the map, or the map goes."""
    state, before = draft.state, draft.before
    map_gone = bool(before.of(Map).keys() - state.of(Map).keys())
    if not map_gone and before.of(Token).keys() <= state.of(Token).keys():
        return
    for was in before.cast.values():
        if was.hidden or was.id not in state.cast or was.id in state.of(Token):
            continue
        if token := before.of(Token).get(was.id):
            secret = not _any_crew(before, (*token.seen_by, *was.melee))
        else:  # they were waiting to be placed
            secret = map_gone and sight.witnesses(before, was) == SPACE_MAN_ONLY
            secret = secret and sight.witnesses(state, was) != SPACE_MAN_ONLY
        if secret:
            draft.alter(was.id, hidden=True)
            draft.tell("left_unseen", was.id, audience=SPACE_MAN_ONLY)
            draft.warnings.append(
                f"The crew couldn't see {draft.name(was)}, who is hidden until you reveal them."
            )
    for item in list(state.of(DroppedWeapon).values()):
        unseen = sight.item_witnesses(before, item) == SPACE_MAN_ONLY
        if unseen and sight.item_witnesses(state, item) != SPACE_MAN_ONLY:
            draft.put(replace(item, hidden=True))


def _any_crew(state: State, characters: tuple[str, ...]) -> bool:
    return any(state.sheet(who).kind == "crew" for who in characters)


def place_late_players(draft: Draft) -> None:
    """A player with nobody alive on a map joins the crew, beside someone who is on their feet and has air."""
    state = draft.state
    for actor in [each for each in _unplaced(state) if _is_new(draft, each)]:
        alive = [each for each in state.actors() if each.id in state.of(Token) and each.status != "dead"]
        if not sight.is_crew_in_view(state, actor) or actor.owner in (None, *(each.owner for each in alive)):
            continue
        hosts = [
            state.of(Token)[each.id]
            for each in alive
            if sight.is_crew_in_view(state, each) and sight.is_conscious(each)
        ]
        breathing = [each for each in hosts if not each.airless]
        # Which half of a split party they join is the Space Man's call.
        if breathing and len({each.map for each in hosts}) == 1:
            placing.put_down(draft, actor.id, state.of(Map)[breathing[0].map], breathing[0].at)
            draft.tell("joins_on_map", actor.id, breathing[0].id)


def tell_of_the_unplaced(draft: Draft) -> None:
    state = draft.state
    for actor in _unplaced(state):
        joins_the_fight = state.situation_of(actor.id) and not draft.before.situation_of(actor.id)
        if not (joins_the_fight or _is_new(draft, actor)):
            continue
        if sight.is_crew_in_view(state, actor):
            if _any_crew(state, tuple(state.of(Token))):
                draft.tell("on_no_map", actor.id, audience=(actor.owner or "",))
        elif draft.seat.is_space_man and not actor.hidden and sight.witnesses(state, actor) is not None:
            draft.warnings.append(
                f"{draft.name(actor)} isn't on a map yet, so the crew who are can't see them."
            )


def _unplaced(state: State) -> list[Actor]:
    tokens = state.of(Token)
    return [each for each in state.cast.values() if each.id not in tokens and each.status != "dead"]


def _is_new(draft: Draft, actor: Actor) -> bool:
    """To the table, or to their player."""
    was = draft.before.cast.get(actor.id)
    return was is None or actor.owner not in (None, was.owner)
