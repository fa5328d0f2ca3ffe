"""Short cuts for tests of the roster."""

from drifting.table.campaign.people.records import Encounter, Person
from drifting.table.view.people import met_by
from tests.table.playing import CAST

ODILE = {
    "name": "Odile Vance",
    "face": "old woman",
    "role": "The purser",
    "want": "Balanced books",
    "secret": "She signed for the crate",
    "voice": "Whispers",
    "notes": "Owes Nub money",
}
PIRATE = {"name": "Pirate", "side": "enemy", "character": CAST["grub"]}


def written(table, details):
    """Adds someone to the roster, and gives their id."""
    table.send("add_person", details=details)
    return list(table.state.of(Person))[-1]


def saved(table, *foes, **details):
    table.send("save_encounter", details={"name": "Ambush", "foes": foes, **details})
    return list(table.state.of(Encounter))[-1]


def names(table):
    return [card["name"] for card in table.view()["cast"]]


def met(table, seat):
    return {each["name"]: each for each in met_by(table.state, seat)}
