"""Damage, wounds, dying and getting better."""

from typing import Literal

from drifting.rules.attributes import Pair
from drifting.rules.character import Size
from drifting.rules.house import DEFAULT_HOUSE, HouseRules
from drifting.rules.rolls import Level, succeeded, uncancelled_super

UNARMED_DAMAGE = 1
WEAPON_DAMAGE: dict[Size, int] = {"small": 2, "medium": 3, "heavy": 4}
TRIP_DAMAGE = 1
FALL_PAIR: Pair = ("legs", "skin")
FIRST_AID_PAIR: Pair = ("brain", "fingers")
NO_KIT_PENALTY = -2
VACUUM_TURN_SECONDS = 10
DYING_SECONDS = 60  # H2: letting this long pass kills the dying, outside a Dramatic Situation


def damage_bonuses(attacker: Level, defender: Level | None) -> dict[str, int]:
    """H1: +1 for an uncancelled Super Success, +1 for the defender's Boo-Boo."""
    return {"Super Success": int(uncancelled_super(attacker, defender)), "Boo-Boo": int(defender == "booboo")}


def bonus_damage(attacker: Level, defender: Level | None) -> int:
    return sum(damage_bonuses(attacker, defender).values())


def armour_against(armour: int, weapon: bool, house: HouseRules) -> int:
    """H1: armour counts against trips and falls too, unless a house rule keeps it for weapons."""
    return armour if weapon or house.armour == "all" else 0


def after_armour(damage: int, armour: int) -> int:
    """H1: armour comes off the sum, down to 0."""
    return max(0, damage - armour)


def needs_two_hands(size: Size, arms: int) -> bool:
    """H1: a medium weapon below Arms 5, a heavy one below Arms 8."""
    return arms < {"small": 0, "medium": 5, "heavy": 8}[size]


def fate(skin: int, health: int) -> Literal["ok", "dying", "dead"]:
    """H2: dying at 0, dead at minus Skin."""
    if health <= -skin:
        return "dead"
    return "dying" if health <= 0 else "ok"


def is_up(status: str) -> bool:
    """H2: neither dying, knocked out nor dead. Someone who is waking counts, though they lose a turn."""
    return status in ("ok", "waking")


def wound_penalty(skin: int, health: int, house: HouseRules = DEFAULT_HOUSE) -> int:
    """H3: -1 with half Health left, or by house rule with half lost; -2 at a quarter."""
    if health >= skin or skin == 1:
        return 0
    if health <= max(1, skin // 4):
        return -2
    half = skin - skin // 2 if house.wounds == "lost" and skin >= 4 else skin // 2
    return -1 if health <= half else 0


def knock_out_minutes(health: int) -> int:
    """H4: twice the negative Health, at least 2."""
    return max(2, -2 * health)


def weekly_healing(resting: bool, medic: bool) -> int:
    """H5: 1 a week, 2 if resting, 1 more with a medic."""
    return 1 + resting + medic


def fall_damage(metres: float, result: Level) -> int:
    """H6: half the metres, a third on a success, a quarter on a Super Success."""
    return int(metres // {"super": 4, "success": 3, "fail": 2, "booboo": 2}[result])


def vacuum_turns(skin: int) -> int:
    """H7: how many of their own turns someone lasts without air."""
    return skin // 2


def first_aid_kills(result: Level) -> bool:
    """A11: a Boo-Boo kills a patient who is dying."""
    return result == "booboo"


def health_after_first_aid(skin: int, health: int, result: Level) -> int:
    """A11: +1, or +2 on a Super Success; on the dying it counts from 0."""
    if not succeeded(result):
        return health
    return min(skin, max(0, health) + (2 if result == "super" else 1))
