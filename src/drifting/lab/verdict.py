"""A simulated fight, put into words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from drifting.odds.fight import Fight
from drifting.odds.simulate import Outlook, simulate

Grade = Literal["Walkover", "Costly", "Promising", "Dicey", "Grim", "Hopeless", "Stalemate"]

FIGHTS = 10_000  # enough for a 95% interval within one point either way
ROUNDS = 100  # a longer fight counts as a stalemate


@dataclass(frozen=True)
class Verdict:
    grade: Grade
    words: str
    outlook: Outlook


def how_often(share: float) -> str:
    """In tenths or hundredths, never rounding a risk away or a chance up to a certainty."""
    if share in (0, 1):
        return "every time" if share else "never"
    # Near either end a tenth is too coarse: 5 in 100 is not once in 10.
    for out_of in (10, 100) if 0.085 <= share <= 0.915 else (100,):
        times = round(share * out_of)
        if 0 < times < out_of:
            return f"{'once' if times == 1 else f'{times} times'} in {out_of}"
    return "almost every time" if share > 0.5 else "almost never"


def _grade(outlook: Outlook) -> Grade:
    if outlook.unfinished > 0.5:
        return "Stalemate"
    if outlook.crew_win >= 0.9:
        return "Walkover" if outlook.someone_dies < 0.35 else "Costly"
    if outlook.crew_win >= 0.75:
        return "Promising"
    if outlook.crew_win >= 0.4:
        return "Dicey"
    return "Grim" if outlook.crew_win >= 0.1 else "Hopeless"


def _clause(subject: str, verb: str, share: float) -> str:
    often = how_often(share)
    return f"{subject} {often} {verb}" if often.endswith("never") else f"{subject} {verb} {often}"


def verdict_on(outlook: Outlook) -> Verdict:
    grade = _grade(outlook)
    deaths = _clause("someone", "dies", outlook.someone_dies) if outlook.someone_dies else "nobody dies"
    if grade == "Stalemate":
        why = "as those left can't hurt each other, or barely can"
        words = f"the fight drags on without end {how_often(outlook.unfinished)}, {why}"
    else:
        words = f"{_clause('the crew', 'win', outlook.crew_win)}, and {deaths}"
    return Verdict(grade, words, outlook)


def judge(
    fight: Fight, *, seed: int = 0, fights: int = FIGHTS, check: Callable[[], None] = lambda: None
) -> Verdict:
    """`check` is called after every round, and may raise to stop the work."""
    return verdict_on(simulate(fight, fights, seed=seed, most_rounds=ROUNDS, progress=lambda _: check()))
