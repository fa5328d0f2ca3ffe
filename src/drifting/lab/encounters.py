"""Rating a saved encounter for this crew, and sizing it to the difficulty that it asks for.

A fight's danger is the mean of two chances: that the crew lose, and that one of them dies. A large crew
often wins at the cost of a life, so the chance of winning alone would call a bloodbath easy.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from drifting.errors import BadInput
from drifting.lab.fights import fight_in_progress, takes_part
from drifting.lab.verdict import Verdict, judge
from drifting.odds.fight import MOST_FIGHTERS
from drifting.table.campaign.people import encounters
from drifting.table.campaign.people.encounters import MOST_TUNING, Sizing
from drifting.table.campaign.people.records import Difficulty, Encounter
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC, system_die

Fit = Literal["fits", "too_strong", "too_weak"]


class Band(NamedTuple):
    least: float
    aim: float
    most: float


DANGERS: dict[Difficulty, Band] = {
    "easy": Band(0.005, 0.05, 0.09),
    "fair": Band(0.18, 0.25, 0.32),
    "hard": Band(0.42, 0.5, 0.58),
}
_ROUGH_FIGHTS = 1000
_LEEWAY = 0.05  # a fight is flagged only when it is this far outside its band
_MOST_EACH = 3  # with more foes than this for each of the crew, the players wait too long for a turn
_WORTH_OF_COMPANY = 5  # a leader loses this many points sooner than come without any followers


@dataclass(frozen=True)
class Rating:
    verdict: Verdict
    sizing: Sizing
    """Send it with `bring_on_encounter`, for the very fight that was rated."""
    foes: list[str]
    """The names of those who would fight."""
    fit: Fit
    """Whether it could be brought to its difficulty."""
    warnings: list[str]


def danger_of(verdict: Verdict) -> float:
    return (1 - verdict.outlook.crew_win + verdict.outlook.someone_dies) / 2


def rate(state: State, encounter: Encounter, check: Callable[[], None] = lambda: None) -> Rating:
    """`check` is called often, and may raise to stop the work."""
    able = [each for each in state.cast.values() if takes_part(state, each) and not each.hidden]
    friends = sum(state.side(each) != "enemy" for each in able)
    if not friends:
        raise BadInput("It can be rated once there is a crew to fight it.")

    def rehearsed(sizing: Sizing) -> tuple[Draft, list[Actor]]:
        draft = Draft(state, AUTOMATIC, system_die, now=0)
        return draft, encounters.bring_on_encounter(draft, encounter, sizing)

    @cache
    def danger(sizing: Sizing) -> float:
        fight = fight_in_progress(rehearsed(sizing)[0].state)
        return danger_of(judge(fight, fights=_ROUGH_FIGHTS, check=check))

    sizing, band = (
        encounters.usual_sizing(state, encounter),
        encounter.difficulty and DANGERS[encounter.difficulty],
    )
    if band:
        leaders = encounters.leaders_fit_to_fight(state, encounter)
        most = min(_MOST_EACH * friends, MOST_FIGHTERS - len(able) - leaders)
        counts = range(0 if leaders else 1, max(1, most) + 1) if sizing.several else [0]
        sizing = _sized(counts, band, danger)
    draft, foes = rehearsed(sizing)
    verdict = judge(fight_in_progress(draft.state), check=check)
    return Rating(
        verdict, sizing, list(map(draft.name, foes)), _fit(band, danger_of(verdict)), draft.warnings
    )


def _sized(counts: Sequence[int], band: Band, danger: Callable[[Sizing], float]) -> Sizing:
    """By numbers alone if that will do, and otherwise with the least change to the foes."""

    def either_side(weakest_first: list[Sizing]) -> list[Sizing]:
        place = bisect_left(weakest_first, band.aim, key=danger)
        return weakest_first[max(0, place - 1) : place + 1]

    def misfit(sizing: Sizing) -> tuple[float, int, float]:
        outside = max(0, band.least - danger(sizing), danger(sizing) - band.most)
        change = abs(sizing.tuning) + (_WORTH_OF_COMPANY if not sizing.several and len(counts) > 1 else 0)
        return outside, change, abs(danger(sizing) - band.aim)

    options = either_side([Sizing(several=count) for count in counts])
    if all(misfit(each)[:2] != (0, 0) for each in options):
        for untuned in list(options):
            tunings = range(MOST_TUNING + 1) if danger(untuned) < band.aim else range(-MOST_TUNING, 1)
            options += either_side([Sizing(several=untuned.several, tuning=points) for points in tunings])
    return min(options, key=misfit)


def _fit(band: Band | None, danger: float) -> Fit:
    if band and danger > band.most + _LEEWAY:
        return "too_strong"
    return "too_weak" if band and danger < band.least - _LEEWAY else "fits"
