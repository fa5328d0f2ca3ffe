"""Reading a roll: one die against a total, a team's dice, and a Versus."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:  # `drift roll` starts without pydantic
    from drifting.rules.house import HouseRules

Level = Literal["super", "success", "fail", "booboo"]
Need = Literal["any", "all"]
Verdict = Literal["win", "lose", "nobody", "reroll"]

FACES = range(1, 21)
LEVELS: tuple[Level, ...] = ("super", "success", "fail", "booboo")
RANK: dict[Level, int] = {"super": 3, "success": 2, "fail": 1, "booboo": 0}
LEVEL_NAMES: dict[Level, str] = {
    "super": "Super Success",
    "success": "Success",
    "fail": "Fail",
    "booboo": "Boo-Boo",
}

# R2
SPECIALTY_BONUS = 2
FLAW_PENALTY = -2
EASY = 2
HARD = -2


def level(die: int, total: int) -> Level:
    """R1, R3: at or under the total succeeds; a success of 12 up is Super, a failure of 9 down a Boo-Boo."""
    if die <= total:
        return "super" if die >= 12 else "success"
    return "booboo" if die <= 9 else "fail"


def succeeded(result: Level) -> bool:
    return result in ("super", "success")


def biscuits_after(biscuits: int, result: Level) -> int:
    """R3: a Super Success earns a biscuit, and a Boo-Boo costs one if there is one to lose."""
    return max(0, biscuits + (result == "super") - (result == "booboo"))


def team_bonus(members: int) -> int:
    """R5: each of two or more members rolls at plus their number."""
    return members if members >= 2 else 0


def team_level(levels: Sequence[Level], need: Need) -> Level:
    """R5: `any` shares the best success, and otherwise the worst level stands."""
    best = max(levels, key=RANK.__getitem__)
    if need == "any" and succeeded(best):
        return best
    return min(levels, key=RANK.__getitem__)


def versus(die: int, total: int, other_die: int, other_total: int, house: "HouseRules") -> Verdict:
    """R6: the higher level wins, then the higher die, then the higher total."""
    mine, theirs = level(die, total), level(other_die, other_total)
    if not succeeded(mine) and not succeeded(theirs):
        if house.both_fail == "reroll":
            # Where neither can ever succeed, rerolling would never end.
            return "reroll" if max(total, other_total) >= FACES[0] else "nobody"
        if house.both_fail == "nobody" or mine == theirs == "booboo":
            return "nobody"
    ours, others = (RANK[mine], die, total), (RANK[theirs], other_die, other_total)
    if ours == others:
        return "reroll" if house.tie == "reroll" else "nobody"
    return "win" if ours > others else "lose"


def uncancelled_super(own: Level, other: Level | None) -> bool:
    """R6: two Super Successes cancel. `other` is None where nobody defends."""
    return own == "super" and other != "super"
