"""A character's numbers in words, the same on paper and in the terminal."""

from drifting.rules.attributes import Attribute, Pair
from drifting.rules.character import Attributes, Weapon
from drifting.rules.combat import Strike, attack_total, weapon_ranges
from drifting.rules.harm import needs_two_hands


def attribute_name(attribute: Attribute) -> str:
    return "Eyes and Ears" if attribute == "eyes" else attribute.title()


def pair_name(pair: Pair) -> str:
    return f"{pair[0].title()} + {pair[1].title()}"


def weapon_notes(weapon: Weapon, attributes: Attributes) -> str:
    notes: list[str] = [f"{weapon.size} {weapon.type}"]
    if weapon.type != "melee":
        notes.append("{:g}/{:g} m".format(*weapon_ranges(weapon)))
    if weapon.natural:
        notes.append("natural")
    elif needs_two_hands(weapon.size, attributes.arms):
        notes.append("two hands")
    return ", ".join(notes)


def attack_line(strike: Strike, attributes: Attributes) -> str:
    line = f"{strike.name} {attack_total(attributes, strike.style)}, damage {strike.damage}"
    return f"{line} ({weapon_notes(strike.weapon, attributes)})" if strike.weapon else line
