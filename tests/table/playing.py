"""A table in memory, with a small cast, for tests to play at."""

from random import Random

from drifting.table.campaign import seating
from drifting.table.catalogue import parse_command
from drifting.table.core.events import Rolled
from drifting.table.core.records import Outcome, Seat
from drifting.table.core.state import State, apply_all
from drifting.table.engine import decide
from drifting.table.view.log import log_entry
from drifting.table.view.offers import offers
from drifting.table.view.table import view

SPACE_MAN = Seat(id="gm", name="Space Man", role="space_man", owner=True)
ANA = Seat(id="ana", name="Ana", role="player")
BO = Seat(id="bo", name="Bo", role="player")
TELEVISION = Seat(id="tv", name="Television", role="watcher")

ATTRIBUTES = ("brain", "skin", "arms", "fingers", "legs", "eyes", "mouth", "heart")


def sheet(name, values, *weapons, kind="crew", **more):
    return {
        "id": name.lower(),
        "name": name,
        "kind": kind,
        "attributes": dict(zip(ATTRIBUTES, values, strict=True)),
        "specialties": ["brawling", "guns", "medicine"],
        "flaws": ["zero-g", "darkness"],
        "weapons": [dict(zip(("name", "size", "type"), each.split(), strict=True)) for each in weapons],
        **more,
    }


# In turn order.
CAST = {
    "vex": sheet("Vex", (9, 3, 2, 8, 5, 7, 6, 5), "pistol small ranged"),
    "beast": sheet("Beast", (8, 10, 9, 7, 9, 6, 1, 5), "claws medium melee", kind="baddie"),
    "doc": sheet("Doc", (7, 5, 3, 6, 4, 4, 8, 8), "bow small primitive", gear=["first aid kit"]),
    "grub": sheet("Grub", (3, 4, 6, 2, 4, 5, 6, 5), "shiv small melee", kind="baddie", gear=["a key"]),
    "tank": sheet("Tank", (2, 9, 10, 5, 6, 4, 3, 6), "wrench heavy melee", armour=1),
}
CAST["beast"]["weapons"][0]["natural"] = True
OWNERS = {"vex": ANA.id, "doc": BO.id}

WIN = [2, 20]  # a plain success against a plain fail, for any totals from 2 to 19
LOSE = [20, 2]


class Table:
    """Ana plays Vex and Bo plays Doc. `send` speaks as the Space Man unless it is told `by` whom."""

    def __init__(self, *cast, seed=0, **house_rules):
        self.state, self.events, self.now, self.warnings = State(), [], 1000.0, ()
        self.dice = Random(seed)
        self.take(seating.open_table("The Leaky Bucket", "salt", SPACE_MAN, self.now))
        for seat in (ANA, BO, TELEVISION):
            self.take(seating.sit(self.state, seat, self.now))
        if house_rules:
            self.send("configure", house_rules=house_rules)
        for who in cast:
            self.send("add", character=CAST[who], owner=OWNERS.get(who))

    def take(self, events):
        self.events += events
        self.state = apply_all(self.state, events)

    def send(self, do, who=None, target=None, *, by=SPACE_MAN, **fields):
        command = {
            "do": do,
            **fields,
            **({"who": who} if who else {}),
            **({"target": target} if target else {}),
        }
        seat = self.state.seats.get(by.id, by)
        events, self.warnings = decide(
            self.state, seat, parse_command(command), lambda: self.dice.randint(1, 20), self.now
        )
        self.take(events)
        return self

    def turn_of(self, who):
        """Starts a Dramatic Situation if there is none, and ends turns until it is theirs."""
        if self.state.situation is None:
            self.send("start")
        for _ in range(50):
            if self.turn == who:
                return self
            self.send("end_turn")
        raise AssertionError(f"the order never reached {who}")

    def __getitem__(self, who):
        return self.state.cast[who]

    @property
    def turn(self):
        return self.state.situation.turn

    @property
    def outcome(self):
        return self.state.the(Outcome)

    @property
    def rolled(self):
        return [fact for fact in self.events[-1].facts if isinstance(fact, Rolled)]

    @property
    def totals(self):
        return [each.total for each in self.rolled]

    def view(self, seat=SPACE_MAN):
        return view(self.state, self.state.seats[seat.id])

    def card(self, name, seat=SPACE_MAN):
        return next(card for card in self.view(seat)["cast"] if card["name"] == name)

    def offer(self, who, action, seat=SPACE_MAN):
        return next(each for each in offers(self.state, seat, who)["offers"] if each["action"] == action)

    def lines(self, seat=SPACE_MAN):
        """Of the latest event."""
        entry = log_entry(self.events[-1], seat)
        return [line["text"] for line in entry["lines"]] if entry else []
