"""Characters for the tests of the odds."""

from drifting.lab.fights import fight_of
from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.character import Character
from drifting.rules.house import HouseRules
from drifting.table.scenes.replay import Scene

DEFAULT = HouseRules()
VERSUS_HOUSES = [
    HouseRules(both_fail=both_fail, tie=tie)
    for both_fail in ("highest", "reroll", "nobody")
    for tie in ("stands", "reroll")
]


def sheet(name, *weapons, kind="crew", armour=0, gear=(), **values):
    """Attributes are 5 unless given, and a weapon is written as "small melee"."""
    return Character(
        id=name,
        name=name.title(),
        kind=kind,
        attributes=dict.fromkeys(ATTRIBUTES, 5) | values,
        weapons=[{"name": each, "size": each.split()[0], "type": each.split()[1]} for each in weapons],
        armour=armour,
        gear=gear,
    )


def baddie(name, *weapons, **rest):
    return sheet(name, *weapons, kind="baddie", **rest)


def random_sheet(rng, name, kind="crew", most_skin=6):
    values = {each: rng.randint(1, 10) for each in ATTRIBUTES} | {"skin": rng.randint(1, most_skin)}
    weapons = [f"{rng.choice(['small', 'medium', 'heavy'])} melee"] * (rng.random() < 0.8)
    return sheet(name, *weapons, kind=kind, armour=rng.choice([0, 0, 1, 2]), **values)


def scene(*cast, **house_rules):
    sheets = [each.model_dump(mode="json", exclude_none=True) for each in cast]
    return {"format": "drift-scene/1", "house_rules": house_rules, "cast": sheets, "steps": []}


def fight(*cast, **house_rules):
    return fight_of(Scene(cast=cast, house_rules=house_rules))
