"""Rating a saved encounter for this crew, and sizing it to the difficulty that it asks for."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from drifting.errors import BadInput
from drifting.lab.fights import fight_in_progress, takes_part
from drifting.lab.verdict import Verdict, judge
from drifting.odds.fight import MOST_FIGHTERS, Fight
from drifting.table.campaign.people import encounters
from drifting.table.campaign.people.encounters import MOST_TUNING, Sizing
from drifting.table.campaign.people.records import Difficulty, Encounter
from drifting.table.core.draft import Draft
from drifting.table.core.state import State
from drifting.table.engine import AUTOMATIC, system_die

# How often the crew should win: the least that will do, the aim, and the most.
BANDS: dict[Difficulty, tuple[float, float, float]] = {
    "easy": (0.92, 0.97, 1),
    "fair": (0.72, 0.8, 0.89),
    "hard": (0.45, 0.55, 0.67),
}
_ROUGH_FIGHTS = 1000
_LEEWAY = 0.04  # for the error in so few fights
_MOST_EACH = 3  # with more foes than this for each of the crew, the players wait too long for a turn


@dataclass(frozen=True)
class Rating:
    verdict: Verdict
    sizing: Sizing
    """Send it with `bring_on_encounter`, for the very fight that was rated."""
    foes: list[str]
    """The names of those who would fight."""
    fit: Literal["fits", "too_strong", "too_weak"]
    """Whether it could be brought to its difficulty."""
    warnings: list[str]


def rate(state: State, encounter: Encounter, check: Callable[[], None] = lambda: None) -> Rating:
    """`check` is called often, and may raise to stop the work."""
    friends = [
        each for each in state.cast.values() if state.side(each) != "enemy" and takes_part(state, each)
    ]
    if not friends:
        raise BadInput("It can be rated once there is a crew to fight it.")

    def rehearsed(sizing: Sizing) -> tuple[Fight, list[str], list[str]]:
        draft = Draft(state, AUTOMATIC, system_die, now=0)
        foes = encounters.bring_on_encounter(draft, encounter, sizing)
        return fight_in_progress(draft.state), [draft.name(each) for each in foes], draft.warnings

    @cache
    def crew_win(sizing: Sizing) -> float:
        return judge(rehearsed(sizing)[0], fights=_ROUGH_FIGHTS, check=check).outlook.crew_win

    sizing = encounters.usual_sizing(state, encounter)
    if encounter.difficulty:
        most = min(_MOST_EACH * len(friends) + 1, MOST_FIGHTERS - len(state.cast) - len(encounter.foes))
        kinds = sum(foe.several for foe in encounter.foes)
        counts = range(1, max(1, most) + 1) if kinds else [0]
        sizing = _sized(counts, BANDS[encounter.difficulty], crew_win)
    fight, foes, warnings = rehearsed(sizing)
    verdict = judge(fight, check=check)
    return Rating(verdict, sizing, foes, _fit(encounter.difficulty, verdict.outlook.crew_win), warnings)


def _sized(
    counts: Sequence[int], band: tuple[float, float, float], crew_win: Callable[[Sizing], float]
) -> Sizing:
    """By numbers alone if that will do, since the foes then stay as they were written."""
    least, aim, most = band

    def nearest(weakest_first: list[Sizing]) -> Sizing:
        place = bisect_left(weakest_first, True, key=lambda each: crew_win(each) < aim)
        either_side = weakest_first[max(0, place - 1) : place + 1]
        return min(
            either_side, key=lambda each: (not least <= crew_win(each) <= most, abs(crew_win(each) - aim))
        )

    counted = nearest([Sizing(several=count) for count in counts])
    if least <= crew_win(counted) <= most:
        return counted
    step = 1 if crew_win(counted) > aim else -1
    tunings = sorted(range(0, step * (MOST_TUNING + 1), step))
    return nearest([Sizing(several=counted.several, tuning=points) for points in tunings])


def _fit(difficulty: Difficulty | None, crew_win: float) -> Literal["fits", "too_strong", "too_weak"]:
    if difficulty is None:
        return "fits"
    least, _, most = BANDS[difficulty]
    if crew_win < least - _LEEWAY:
        return "too_strong"
    return "too_weak" if crew_win > most + _LEEWAY else "fits"
