"""A table in memory with two players and a television, for tests of maps."""

from random import Random

from drifting.maps.walls import wall
from drifting.table.campaign import seating
from drifting.table.catalogue import parse_command
from drifting.table.core.places import Map, Token
from drifting.table.core.records import Seat
from drifting.table.core.state import State, apply_all
from drifting.table.engine import decide
from drifting.table.maps import known_ground
from drifting.table.view.log import log_entry
from drifting.table.view.table import view

SPACE_MAN = Seat(id="sm", name="Space Man", role="space_man", owner=True)
ADA, BEN = (Seat(id=name.lower(), name=name, role="player") for name in ("Ada", "Ben"))
TV = Seat(id="tv", name="Television", role="watcher")
ATTRIBUTES = {"brain": 9, "skin": 7, "arms": 8, "fingers": 5, "legs": 6, "eyes": 5, "mouth": 3, "heart": 2}
PISTOL = {"name": "pistol", "size": "small", "type": "ranged"}
DOOR = wall("door", (10, 4), (10, 6)).id


def character(name, kind="crew"):
    return {
        "name": name,
        "kind": kind,
        "attributes": ATTRIBUTES,
        "specialties": ["a", "b", "c"],
        "flaws": ["d", "e"],
        "weapons": [PISTOL],
    }


class Aboard:
    """Ada plays Vex and Ben plays Moss. The map is blank unless it is to be generated."""

    def __init__(self, width=20, height=10, **generated):
        self.events = list(seating.open_table("Test", "salt", SPACE_MAN, 0))
        self.state = apply_all(State(), self.events)
        self._random = Random(1)
        for seat in (ADA, BEN, TV):
            self._store(seating.sit(self.state, seat, 0))
        self.do("add", character=character("Vex"), owner=ADA.id)
        self.do("add", character=character("Moss"), owner=BEN.id)
        if generated:
            self.do("map_generate", **generated)
        else:
            self.do("map_blank", width=width, height=height)
        [self.map] = self.state.of(Map)

    def _store(self, events):
        self.events += events
        self.state = apply_all(self.state, events)

    def do(self, do, seat=SPACE_MAN, **fields):
        """Gives the warnings."""
        command = parse_command({"do": do, **fields})
        decision = decide(self.state, seat, command, lambda: self._random.randint(1, 20), len(self.events))
        self._store(decision.events)
        return decision.warnings

    def on_map(self, do, seat=SPACE_MAN, **fields):
        return self.do(do, seat, map=self.map, **fields)

    def draw(self, kind, *points, **fields):
        self.on_map("map_draw", kind=kind, points=points, **fields)

    def put(self, who, x, y):
        self.on_map("place", who=[who], at=(x, y))

    def baddie(self, name, x, y):
        self.do("add", character=character(name, "baddie"))
        self.put(name.lower(), x, y)

    def at(self, who):
        return self.state.of(Token)[who].at

    def known_as(self, who):
        return self.state.cast[who].public_id

    def preview(self, seat, who, to):
        return parse_command({"do": "walk", "who": who, "to": to}).preview(self.state, seat)

    def view(self, seat):
        return view(self.state, seat)

    def chart(self, seat):
        return self.view(seat)["maps"][0]

    def names(self, seat):
        return {card["name"] for card in self.view(seat)["cast"]}

    def ground(self, seat, layer):
        patches = known_ground.patches(self.state, seat, self.state.of(Map)[self.map])
        return [each for patch in patches.values() for each in patch[layer]]

    def log(self, seat):
        return [entry for event in self.events if (entry := log_entry(event, seat))]

    def lines(self, seat):
        return [line["text"] for entry in self.log(seat) for line in entry["lines"]]


def two_rooms():
    """The crew are west of a wall with a shut door in it, and Grub is east."""
    table = Aboard()
    table.draw("wall", (10, 0), (10, 10))
    table.draw("door", (10, 4), (10, 6))
    table.put("vex", 9, 5)
    table.put("moss", 8, 1)
    table.baddie("Grub", 15, 5)
    return table
