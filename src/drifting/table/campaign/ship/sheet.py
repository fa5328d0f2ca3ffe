"""The ship's name, rooms and systems, which the whole crew keep."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drifting.maps.plan import Room
from drifting.rules.character import Name
from drifting.rules.input_model import AnyCase, name_key
from drifting.table.campaign.ship.records import Condition, Ship, System
from drifting.table.core.command import Command, Id, SpaceManCommand
from drifting.table.core.draft import Draft
from drifting.table.core.places import Map
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings
from drifting.table.maps import lookups

MOST_ROOMS = MOST_SYSTEMS = 60
_FREIGHTER_ROOMS = ("Bridge", "Galley", "Bunks", "Sick Bay", "Cargo Hold", "Airlock", "Engine Room")
_FREIGHTER_SYSTEMS = ("Engines", "Reactor", "Life support", "Hull", "Gravity", "Radio", "Computer", "Kettle")


def the_ship(state: State) -> Ship:
    if ship := state.the(Ship):
        return ship
    raise Refused("The ship has no name yet. Name it first.")


def deck_plan(state: State) -> Map | None:
    ship = state.the(Ship)
    return state.of(Map).get(ship.map) if ship and ship.map else None


def rooms_known(state: State, seat: Seat, chart: Map) -> list[Room]:
    """Those whose names this seat has seen on the map. The crew remember them when they go ashore."""
    from drifting.table.maps import known_ground

    rooms = lookups.rooms_on(state, chart.id)
    if lookups.unfogged(seat, chart) and chart in lookups.maps_for(state, seat):
        return rooms
    return [each for each in rooms if known_ground.has_explored(state, seat, chart, each.centre)]


def name_ship(draft: Draft, name: str) -> None:
    """A ship that is new comes with a freighter's rooms and systems."""
    ship = draft.state.the(Ship) or Ship(
        name=name,
        rooms=_FREIGHTER_ROOMS,
        systems=tuple(System(id=draft.new_id(), name=each) for each in _FREIGHTER_SYSTEMS),
    )
    draft.put(replace(ship, name=name))
    draft.tell("ship_named", text=name)


class NameShip(Command):
    do: Literal["name_ship"]
    name: Name

    def carry_out(self, draft: Draft) -> None:
        name_ship(draft, self.name)


class ChooseDeckPlan(SpaceManCommand):
    do: Literal["ship_map"]
    map: Id | None = Field(default=None, description="Without one, the ship has its own list of rooms.")

    def carry_out(self, draft: Draft) -> None:
        if self.map:
            lookups.find_map(draft.state, draft.seat, self.map)
        draft.put(replace(the_ship(draft.state), map=self.map))
        draft.tell("ship_rooms")


class ChangeRoom(Command):
    """In the ship's own list. A room of a map is renamed with `map_room`."""

    do: Literal["add_room", "remove_room"]
    room: Name

    def carry_out(self, draft: Draft) -> None:
        ship = the_ship(draft.state)
        others = tuple(each for each in ship.rooms if name_key(each) != name_key(self.room))
        if self.do == "remove_room":
            if others == ship.rooms:
                raise Unknown(f"room: the ship has no room called '{self.room}'.")
            rooms = others
        elif others != ship.rooms:
            raise Refused(f"The ship has a room called '{self.room}' already.")
        elif len(others) >= MOST_ROOMS:
            raise Refused(f"A ship has at most {MOST_ROOMS} rooms.")
        else:
            rooms = (*others, self.room)
        draft.put(replace(ship, rooms=rooms))
        draft.tell("ship_rooms")


def find_system(ship: Ship, called: str) -> System | None:
    return next((each for each in ship.systems if name_key(called) in (each.id, name_key(each.name))), None)


class SetSystem(Command):
    """A name that no system has adds one."""

    do: Literal["set_system"]
    system: Name = Field(description="Its id, or its name.")
    state: Annotated[Condition, AnyCase] = "working"

    def carry_out(self, draft: Draft) -> None:
        ship = the_ship(draft.state)
        was = find_system(ship, self.system)
        if was is None and len(ship.systems) >= MOST_SYSTEMS:
            raise Refused(f"A ship has at most {MOST_SYSTEMS} systems.")
        system = replace(was or System(id=draft.new_id(), name=self.system), state=self.state)
        if system != was:
            systems = {each.id: each for each in (*ship.systems, system)}
            draft.put(replace(ship, systems=tuple(systems.values())))
            draft.tell(f"system_{self.state}", text=system.name)


class RemoveSystem(Command):
    do: Literal["remove_system"]
    system: Name = Field(description="Its id, or its name.")

    def carry_out(self, draft: Draft) -> None:
        ship = the_ship(draft.state)
        system = find_system(ship, self.system)
        if system is None:
            raise Unknown("system: the ship has no such system.")
        draft.put(replace(ship, systems=tuple(each for each in ship.systems if each != system)))
        draft.tell("system_removed", text=system.name)


WORDINGS: Wordings = {
    "ship_named": Wording("The ship has a name: {text}.", tone="good"),
    "ship_rooms": Wording("The ship's list of rooms changes.", tone="quiet"),
    "system_working": Wording("{text}: working.", tone="good"),
    "system_damaged": Wording("{text}: damaged.", tone="bad"),
    "system_dead": Wording("{text}: dead.", tone="bad"),
    "system_removed": Wording("{text}: taken out of the ship.", tone="quiet"),
}

COMMANDS = (NameShip, ChooseDeckPlan, ChangeRoom, SetSystem, RemoveSystem)
