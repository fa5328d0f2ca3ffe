"""Opening, shutting and locking a door on a map."""

from dataclasses import replace
from math import dist
from typing import Literal

from pydantic import Field

from drifting.maps.walls import Wall, along
from drifting.rules.movement import REACH_METRES
from drifting.table.combat.action import Action
from drifting.table.combat.actions import gear
from drifting.table.core import sight
from drifting.table.core.command import Id
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map, Token
from drifting.table.core.records import SPACE_MAN_ONLY, Actor
from drifting.table.core.refusal import Unknown
from drifting.table.core.state import State
from drifting.table.core.wording import Wording
from drifting.table.maps import lookups


class UseDoor(Action):
    """It is free, on one's own turn, for someone within reach. The Space Man needs nobody there."""

    title, rule = "Door", "D4"
    wordings = {
        "door_opens": Wording("A door opens."),
        "door_shuts": Wording("A door shuts."),
        "airlock_opens": Wording("An airlock opens.", "H7", "bad", "alarm"),
        "airlock_shuts": Wording("An airlock shuts.", "H7"),
        "door_locked": Wording("The {text} is locked.", tone="quiet"),
        "door_unlocked": Wording("The {text} is unlocked.", tone="quiet"),
    }

    do: Literal["door"]
    map: Id
    door: Id
    open: bool | None = Field(
        default=None, description="By default it swings the other way, unless `locked` is given."
    )
    locked: bool | None = Field(default=None, description="The Space Man's call.")
    who: Id | None = Field(default=None, description="By default, whichever of a player's characters can.")

    def carry_out(self, draft: Draft) -> None:
        from drifting.table.maps import fog

        state, chart = draft.state, lookups.find_map(draft.state, draft.seat, self.map)
        door, actor = self._door_and_user(draft, chart)
        doors, was_open = lookups.doors_on(state, chart.id), door.id in lookups.opened(state, chart.id)
        if self.locked is not None:
            draft.space_man_only("lock and unlock doors")
            others = tuple(each for each in doors.locked if each != door.id)
            doors = replace(doors, locked=(*others, door.id) if self.locked else others)
            draft.tell(
                "door_locked" if self.locked else "door_unlocked", text=door.kind, audience=SPACE_MAN_ONLY
            )
        to_open = (
            self.open if self.open is not None else was_open if self.locked is not None else not was_open
        )
        if to_open != was_open:
            if actor and door.id in doors.locked:
                draft.object_to(f"The {door.kind} is locked.")
            tokens = state.of(Token)
            watching = [
                who
                for who in lookups.lookouts(state, chart)
                if fog.doors_in_view(state, chart, tokens[who].at, [door])
            ]
            # Nobody is named, as some who see the door may not see who is at it.
            audience = sight.audience_of(state, watching)
            draft.tell(f"{door.kind}_{'opens' if to_open else 'shuts'}", audience=audience)
            doors = lookups.swung(doors, door.id, to_open)
        if doors != lookups.doors_on(state, chart.id):
            draft.put(doors)

    def _door_and_user(self, draft: Draft, chart: Map) -> tuple[Wall, Actor | None]:
        state, layout = draft.state, lookups.geometry_of(draft.state, chart.id).layout
        door = layout.doors.get(self.door)
        if draft.seat.is_space_man and door is None:
            raise Unknown("There is no door on this map by that id.")
        if door and draft.seat.is_space_man and self.who is None:
            return door, None
        own = (
            [draft.mine(self.who)]
            if self.who
            else [state.cast[who] for who in lookups.eyes_of(state, draft.seat)]
        )
        at_it = [each for each in own if door and _within_reach(state, each, chart, door)]
        if not at_it:
            # The same for a door that isn't there, so that none is found by guessing.
            draft.object_to(f"That door is out of reach. Move within {REACH_METRES} m of it first.")
        actor = min(at_it or own, key=lambda each: gear.cannot_handle_gear(state, each) is not None)
        draft.object_to(gear.cannot_handle_gear(state, actor))
        assert door is not None
        return door, actor


def _within_reach(state: State, actor: Actor, chart: Map, door: Wall) -> bool:
    token = state.of(Token).get(actor.id)
    if token is None or token.map != chart.id:
        return False
    layout = lookups.geometry_of(state, chart.id).layout
    nearest = dict(layout.within(token.at, REACH_METRES)).get(door)
    if nearest is None:
        return False
    handle = along(nearest, door.centre, min(0.15, dist(nearest, door.centre)))
    return layout.unobstructed(token.at, along(handle, token.at, 0.02), lookups.opened(state, chart.id))
