"""What a set of Attributes is good and bad at, as exact chances."""

from dataclasses import dataclass

from drifting.odds.duel import duel_odds
from drifting.odds.exact import level_odds, success_chance, versus_odds
from drifting.rules.attributes import ATTRIBUTES, TASKS, Pair
from drifting.rules.character import Attributes, Character, Weapon
from drifting.rules.combat import (
    ATTACK_PAIRS,
    MANOEUVRE_PAIR,
    RESIST_MANOEUVRE_PAIR,
    defence_pair,
    pair_total,
)
from drifting.rules.creation import TIERS
from drifting.rules.house import HouseRules

# The opponent for every comparison: an Average baddie with the points spread evenly, and a small weapon.
YARDSTICK = Character(
    kind="baddie",
    attributes=Attributes(**dict.fromkeys(ATTRIBUTES, TIERS["average"].points // len(ATTRIBUTES))),
    weapons=(Weapon(name="knife", size="small", type="melee"),),
)
_SHOWN_TASKS = {
    "Piloting": "drive or pilot",
    "Hacking": "hack",
    "Fixing": "fix",
    "Lifting": "lift or push",
    "Jumping": "jump",
    "Sneaking": "sneak",
    "Noticing": "notice",
    "Being nice": "be nice",
    "Spotting lies": "spot a lie",
    "Making art": "make art",
}


@dataclass(frozen=True)
class Knack:
    label: str
    chance: float
    attributes: tuple[str, ...]


@dataclass(frozen=True)
class Build:
    """`fighting` is against an Average baddie."""

    tasks: tuple[Knack, ...]
    fighting: tuple[Knack, ...]
    words: str


def build_of(character: Character, house: HouseRules) -> Build:
    mine, theirs = character.attributes, YARDSTICK.attributes

    def task(label: str, pair: Pair) -> Knack:
        return Knack(label, float(success_chance(level_odds(pair_total(mine, pair)))), pair)

    def beat(label: str, pair: Pair, against: Pair) -> Knack:
        return Knack(
            label, float(versus_odds(pair_total(mine, pair), pair_total(theirs, against), house).win), pair
        )

    def avoid(label: str, attack: Pair, melee: bool) -> Knack:
        pair = defence_pair(mine, melee)
        hit = versus_odds(pair_total(theirs, attack), pair_total(mine, pair), house).win
        return Knack(label, float(1 - hit), pair)

    tasks = tuple(task(label, TASKS[name]) for label, name in _SHOWN_TASKS.items())
    fighting = (
        beat("Hitting", ATTACK_PAIRS["melee"], defence_pair(theirs, melee=True)),
        avoid("Parrying", ATTACK_PAIRS["melee"], melee=True),
        beat("Shooting", ATTACK_PAIRS["ranged"], defence_pair(theirs, melee=False)),
        avoid("Dodging", ATTACK_PAIRS["ranged"], melee=False),
        beat("Tricking", MANOEUVRE_PAIR, RESIST_MANOEUVRE_PAIR),
        Knack("Melee duel", float(duel_odds(character, YARDSTICK, house).win), ()),
    )
    best, worst = max(tasks, key=lambda each: each.chance), min(tasks, key=lambda each: each.chance)
    words = f"Best at {best.label.lower()}. Keep away from {worst.label.lower()}."
    return Build(tasks, fighting, words if best.chance > worst.chance else "Much the same at everything.")
