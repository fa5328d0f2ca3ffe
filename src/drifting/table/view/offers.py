"""What a character can do now, and why not where they can't. The browser only draws this."""

from collections.abc import Iterable

from drifting.table.combat.action import Action
from drifting.table.combat.actions import ACTIONS
from drifting.table.combat.menu import Menu
from drifting.table.core import secrecy
from drifting.table.core.records import (
    Actor,
    DramaticSituation,
    DroppedWeapon,
    OfferedAction,
    Roll,
    Seat,
    Settings,
    Sheet,
)
from drifting.table.core.refusal import Forbidden
from drifting.table.core.state import State
from drifting.table.core.things import Thing
from drifting.table.maps.records import RECORDS as MAP_RECORDS
from drifting.table.view.sections import whole
from drifting.table.view.shapes import Offers
from drifting.table.view.touched import UNDO, Source
from drifting.table.view.viewpoint import Viewer, Viewpoint, piece

_IN_THE_DOCK = [each for each in ACTIONS if each.in_the_dock]
# All that an action's offer may read.
_SOURCES: tuple[Source, ...] = (
    Actor,
    Sheet,
    Settings,
    DramaticSituation,
    Roll,
    DroppedWeapon,
    OfferedAction,
    Thing,
    UNDO,
    *MAP_RECORDS,
)


def offers(state: State, seat: Seat, who: str) -> Offers:
    """Everything, for any character that this seat controls, with their friends among the targets."""
    actor = secrecy.find(state, seat, who)
    if not secrecy.controls(seat, actor):
        raise Forbidden(f"{secrecy.public_name(state, actor)} isn't yours to play.")
    return _filled(Menu(state, seat, actor, secrecy.visible_cast(state, seat), everything=True), ACTIONS)


@whole(*_SOURCES)
def pressing(look: Viewpoint) -> list[Offers]:
    """The likeliest steps for whoever has the turn, and what can't wait for anyone else.

    The rest wait until somebody asks for `offers`. The Space Man isn't offered what is a player's to do.
    """
    state, seat, found = look.state, look.seat, []
    for actor, actions in _pressing_actions(look.viewer):
        if not secrecy.controls(seat, actor):
            continue
        plays = not seat.is_space_man or secrecy.falls_to_the_space_man(state, actor)
        if own := [each for each in actions if (seat.is_space_man if each.space_man_only else plays)]:
            filled = _filled(Menu(state, seat, actor, look.visible, everything=False), own)
            found += [filled] if filled["offers"] else []
    return found


@piece(*_SOURCES)
def _pressing_actions(viewer: Viewer) -> list[tuple[Actor, list[type[Action]]]]:
    state = viewer.state
    waiting: dict[str, list[type[Action]]] = {}
    for action in ACTIONS:
        for who in action.offered_off_turn_to(state):
            if action not in waiting.setdefault(who, []):
                waiting[who].append(action)
    if state.situation and state.situation.turn:
        waiting[state.situation.turn] = _IN_THE_DOCK
    return [(actor, waiting[actor.id]) for actor in state.actors() if actor.id in waiting] if waiting else []


def _filled(menu: Menu, actions: Iterable[type[Action]]) -> Offers:
    for action in actions:
        action.offer(menu)
    return Offers(
        who=menu.id_of(menu.actor),
        their_turn=menu.turn is not None,
        acted=bool(menu.turn and menu.turn.acted),
        metres_left=menu.turn.metres_left if menu.turn else None,
        offers=sorted(menu.offers, key=lambda offer: offer["group"] != "urgent"),
    )
