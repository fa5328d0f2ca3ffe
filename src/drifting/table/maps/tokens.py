"""Placing tokens on a map, and pointing at a spot."""

from typing import Literal

from pydantic import Field

from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.places import Token
from drifting.table.core.records import SPACE_MAN_ONLY
from drifting.table.core.refusal import Malformed, Refused
from drifting.table.core.sight import is_crew_in_view
from drifting.table.maps import lookups, placing
from drifting.table.maps.commands import Spot
from drifting.table.maps.records import Ping


class Place(SpaceManCommand):
    """Puts tokens anywhere, with no rule consulted. Without a map, it takes them off theirs, and hides
    any baddie among them whom the crew couldn't see.
    """

    do: Literal["place"]
    who: tuple[Id, ...] = Field(min_length=1, max_length=100)
    map: Id | None = None
    at: Spot | None = Field(default=None, description="By default the first room, or the middle.")

    def carry_out(self, draft: Draft) -> None:
        chart = None if self.map is None else lookups.find_map(draft.state, draft.seat, self.map)
        if chart is None and self.at:
            raise Malformed("map: say which map they go on.")
        for actor in map(draft.find, self.who):
            if chart:
                placing.put_down(
                    draft, actor.id, chart, self.at, exactly=bool(self.at) and len(self.who) == 1
                )
            elif token := draft.state.of(Token).get(actor.id):
                draft.drop(token)
            draft.tell("placed" if chart else "lifted", actor.id, audience=SPACE_MAN_ONLY)


class GoToRoom(SpaceManCommand):
    """Puts the living crew in a room of a generated map, with no rule consulted."""

    do: Literal["go_to_room"]
    map: Id
    room: Id = Field(description="Its id, or its name.")

    def carry_out(self, draft: Draft) -> None:
        state = draft.state
        chart = lookups.find_map(state, draft.seat, self.map)
        room = lookups.find_room(state, chart, self.room)
        crew = [each for each in state.actors() if is_crew_in_view(state, each) and each.status != "dead"]
        if not crew:
            raise Refused("There are no living crew to go there yet.")
        for actor in crew:
            placing.put_down(draft, actor.id, chart, None, room=room)
        draft.tell("go_to_room", text=room.name)


class PingMap(Command):
    """Points at a spot, for everyone who has the map."""

    undoable = False

    do: Literal["ping"]
    map: Id
    at: Spot

    def carry_out(self, draft: Draft) -> None:
        chart = lookups.find_map(draft.state, draft.seat, self.map)
        draft.put(Ping(id=draft.seat.id, map=chart.id, at=self.at, when=draft.now))


COMMANDS = (Place, GoToRoom, PingMap)
