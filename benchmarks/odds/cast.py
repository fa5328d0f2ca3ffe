"""Whom the odds are timed on: four legal Crew Members, and four baddies of about their strength."""

from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.character import Character


def sheet(name, kind, values, *weapons, armour=0):
    return Character(
        id=name.lower(),
        name=name,
        kind=kind,
        attributes=dict(zip(ATTRIBUTES, values, strict=True)),
        weapons=[dict(zip(("name", "size", "type"), each.split(), strict=True)) for each in weapons],
        armour=armour,
    )


CREW = [
    sheet("Brick", "crew", (3, 10, 9, 6, 5, 4, 2, 6), "wrench medium melee"),
    sheet("Vex", "crew", (9, 3, 2, 8, 5, 7, 6, 5), "pistol small ranged", "knife small melee"),
    sheet("Doc", "crew", (8, 5, 4, 7, 3, 6, 5, 7), "scalpel small melee"),
    sheet("Juno", "crew", (5, 7, 6, 7, 8, 6, 4, 2), "cutlass medium melee", armour=1),
]
BADDIES = [
    sheet("Captain", "baddie", (6, 8, 7, 6, 5, 5, 6, 2), "sabre medium melee", armour=1),
    sheet("Bosun", "baddie", (3, 7, 8, 5, 6, 4, 4, 3), "pipe medium melee"),
    sheet("Gunner", "baddie", (5, 5, 4, 7, 5, 8, 3, 3), "rifle medium ranged", "hook small melee"),
    sheet("Cook", "baddie", (4, 6, 6, 6, 4, 4, 5, 5), "cleaver small melee"),
]
