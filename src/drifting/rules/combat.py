"""Who rolls what against whom in a fight."""

from typing import Literal, NamedTuple

from drifting.rules.attributes import Attribute, Pair
from drifting.rules.character import Attributes, Character, Weapon
from drifting.rules.harm import FALL_PAIR, FIRST_AID_PAIR, UNARMED_DAMAGE, WEAPON_DAMAGE
from drifting.rules.house import HouseRules
from drifting.rules.rolls import Level, succeeded, uncancelled_super

Style = Literal["melee", "kick", "ranged", "primitive"]

# A2
ATTACK_PAIRS: dict[Style, Pair] = {
    "melee": ("arms", "fingers"),
    "kick": ("arms", "legs"),
    "ranged": ("fingers", "eyes"),
    "primitive": ("arms", "eyes"),
}
DODGE_PAIR: Pair = ("legs", "eyes")
LONG_RANGE_PENALTY = -2
# A5
WITHDRAW_PAIR: Pair = ("legs", "brain")
STOP_WITHDRAW_PAIR: Pair = ("legs", "eyes")
# A6
GRAPPLED_TARGET_BONUS = 1
PIN_BONUS = 2  # to whoever holds it, against breaking free and reversing
# A8
MANOEUVRE_PAIR: Pair = ("brain", "mouth")
RESIST_MANOEUVRE_PAIR: Pair = ("eyes", "heart")
MANOEUVRE_PENALTY = -2
# A9, A10
TRIP_PAIR: Pair = ("legs", "arms")
SHOVE_PAIR: Pair = ("arms", "skin")

_MELEE_DEFENCES: tuple[Attribute, ...] = ("arms", "legs", "fingers")


class Strike(NamedTuple):
    """One way to hit someone: a weapon, a fist or a kick."""

    name: str
    style: Style
    damage: int
    weapon: Weapon | None = None

    @property
    def melee(self) -> bool:
        return self.style in ("melee", "kick")


FIST = Strike("fist", "melee", UNARMED_DAMAGE)
KICK = Strike("kick", "kick", UNARMED_DAMAGE)


def strikes(character: Character) -> list[Strike]:
    """A2, H1: the sheet's weapons, then a fist and a kick."""
    armed = [Strike(each.name, each.type, WEAPON_DAMAGE[each.size], each) for each in character.weapons]
    return [*armed, FIST, KICK]


def best_melee_strike(character: Character) -> Strike:
    """The hardest-hitting melee weapon, or a fist."""
    return max((each for each in strikes(character) if each.style == "melee"), key=lambda each: each.damage)


def pair_total(attributes: Attributes, pair: Pair) -> int:
    """R1: the sum of two Attributes."""
    return attributes[pair[0]] + attributes[pair[1]]


def melee_defence_pair(attributes: Attributes) -> Pair:
    """A2: the lowest and the highest of Arms, Legs and Fingers."""
    lowest, _, highest = sorted(_MELEE_DEFENCES, key=attributes.__getitem__)
    return lowest, highest


def defence_pair(attributes: Attributes, melee: bool) -> Pair:
    """A2: melee defence, or Legs and Eyes against a shot."""
    return melee_defence_pair(attributes) if melee else DODGE_PAIR


def attack_total(attributes: Attributes, style: Style) -> int:
    """A2, before modifiers."""
    return pair_total(attributes, ATTACK_PAIRS[style])


def defence_total(attributes: Attributes, melee: bool) -> int:
    """A2, before modifiers."""
    return pair_total(attributes, defence_pair(attributes, melee))


def hits_undefended(result: Level, house: HouseRules) -> bool:
    """A2: against someone who doesn't defend, only a Boo-Boo misses."""
    return result != "booboo" if house.undefended == "hits" else succeeded(result)


def weapon_ranges(weapon: Weapon) -> tuple[float, float]:
    """A2: the metres beyond which a shot is at long range, and beyond which it is impossible."""
    long, most = (10, 30) if weapon.type == "primitive" else (20, 60)
    return (
        long if weapon.long_range is None else weapon.long_range,
        most if weapon.max_range is None else weapon.max_range,
    )


def counts_for_pile_on(melee: bool, house: HouseRules) -> bool:
    """A3: melee attacks add to the pile, and shots only by house rule."""
    return melee or house.pile_on == "any"


def pile_on_penalty(attacks: int) -> int:
    """A3: -1 for each attack after the first since the defender's turn began."""
    return -max(0, attacks - 1)


def floor_modifier(melee: bool, metres: float | None = None) -> int:
    """A4: against someone On The Floor, +2 in melee, -1 for a shot, -2 beyond 10 m."""
    if melee:
        return 2
    return -2 if metres is not None and metres > 10 else -1


def stray_hits_grappler(die: int) -> bool:
    """A6: one miss in four hits the other grappler."""
    return die <= 5


def manoeuvre_rolls(attacker: Level, target: Level | None) -> int:
    """A8: 2 rolls, or 4 after an uncancelled Super Success or the target's Boo-Boo."""
    return 4 if uncancelled_super(attacker, target) or target == "booboo" else 2


def combat_totals(attributes: Attributes) -> dict[str, int]:
    """Every total that a fight may call for, before modifiers."""
    pairs: dict[str, Pair] = {
        **{str(style): pair for style, pair in ATTACK_PAIRS.items()},
        "melee_defence": melee_defence_pair(attributes),
        "ranged_defence": DODGE_PAIR,
        "withdraw": WITHDRAW_PAIR,
        "stop_withdraw": STOP_WITHDRAW_PAIR,
        "manoeuvre": MANOEUVRE_PAIR,
        "resist_manoeuvre": RESIST_MANOEUVRE_PAIR,
        "trip": TRIP_PAIR,
        "shove": SHOVE_PAIR,
        "first_aid": FIRST_AID_PAIR,
        "fall": FALL_PAIR,
    }
    return {name: pair_total(attributes, pair) for name, pair in pairs.items()}
