"""Making a fight: baddies tuned until this crew win as often as was asked.

First a search over squads of the book's tiers finds roughly the right strength. Then single Attribute points
are added or taken away, and each change is kept only if it brings the fight nearer the aim.
"""

import random
import time
from bisect import bisect_left
from collections.abc import Callable, Collection
from dataclasses import dataclass
from math import log
from typing import Literal

from drifting.characters import random_baddie
from drifting.errors import BadInput
from drifting.lab.fights import planned_fight, takes_part
from drifting.lab.verdict import Verdict, judge
from drifting.odds.fight import MOST_FIGHTERS, Fight
from drifting.rules.attributes import FIGHTING_ATTRIBUTES, HIGHEST_VALUE, LOWEST_VALUE
from drifting.rules.character import Character
from drifting.rules.creation import TIERS, Tier
from drifting.table.core.state import State

Aim = Literal["walkover", "fair", "last_stand"]
AIMS: dict[Aim, float] = {"walkover": 0.97, "fair": 0.6, "last_stand": 0.2}
NEAR_ENOUGH = 0.05

_WALKOVER_DEATHS = 0.1  # the highest chance of a crew death that still counts as a walkover
_ROUGH_FIGHTS, _FINE_FIGHTS = 500, 4000
_FINE_TRIES = 25
_CPU_SECONDS = 1.5  # after this much, the nearest fight so far will do
_POINTS_A_LOG_ODD = 2.5  # for each baddie: roughly how many points move the log of the odds by 1

Squad = tuple[Character, ...]


@dataclass(frozen=True)
class MadeFight:
    baddies: Squad
    verdict: Verdict
    aim: float
    on_target: bool
    """False where no squad within the limits comes near the aim; `baddies` is then the nearest."""


def _log_odds(share: float) -> float:
    share = min(0.995, max(0.005, share))
    return log(share / (1 - share))


def _squads(size: int, most: int, rng: random.Random) -> list[Squad]:
    """Weakest first: Amateurs join up to `size`, are promoted one at a time, and then more Masters join."""
    names: set[str] = set()

    def recruit(tier: Tier) -> Character:
        while (baddie := random_baddie(tier, rng)).name in names:
            continue
        names.add(baddie.name)
        return baddie

    first, *promotions = TIERS
    squad: list[Character] = []
    squads = []
    for _ in range(size):
        squad.append(recruit(first))
        squads.append(tuple(squad))
    for tier in promotions:
        for index in range(size):
            squad[index] = recruit(tier)
            squads.append(tuple(squad))
    while len(squad) < most:
        squad.append(recruit(promotions[-1]))
        squads.append(tuple(squad))
    return squads


def _nudged(squad: Squad, points: int, rng: random.Random) -> Squad:
    """With this many Attribute points more, or fewer, scattered where they matter in a fight."""
    values = [each.attributes.model_dump() for each in squad]
    step = 1 if points > 0 else -1
    for _ in range(abs(points)):
        room = [
            (sheet, name)
            for sheet in values
            for name in FIGHTING_ATTRIBUTES
            if LOWEST_VALUE <= sheet[name] + step <= HIGHEST_VALUE
        ]
        if room:
            sheet, name = rng.choice(room)
            sheet[name] += step
    return tuple(
        each.model_copy(update={"attributes": each.attributes.model_copy(update=sheet)})
        for each, sheet in zip(squad, values, strict=True)
    )


def make_fight(
    state: State, who: Collection[str], aim: Aim, seed: int, check: Callable[[], None] = lambda: None
) -> MadeFight:
    """Baddies for the crew's side among `who`. `check` is called often, and may raise to stop the work."""
    picked = state.cast.keys() & who
    fighters = [state.cast[each] for each in picked if takes_part(state, state.cast[each])]
    crew = [each.id for each in fighters if state.side(each) != "enemy"]
    if len(crew) >= MOST_FIGHTERS:
        raise BadInput(
            f"A fight holds at most {MOST_FIGHTERS}, which leaves no room for baddies. Pick fewer crew."
        )
    rng, wanted = random.Random(seed), AIMS[aim]
    give_up_at = time.thread_time() + _CPU_SECONDS

    def fight_with(squad: Squad) -> Fight:
        return planned_fight(state, crew, squad)

    def excess(squad: Squad, fights: int) -> float:
        """How much likelier the crew are to win than was asked, in log odds."""
        outlook = judge(fight_with(squad), seed=rng.getrandbits(32), fights=fights, check=check).outlook
        spare = _log_odds(outlook.crew_win) - _log_odds(wanted)
        if aim == "walkover":
            return min(spare, _log_odds(_WALKOVER_DEATHS) - _log_odds(outlook.someone_dies))
        return spare

    most = min(MOST_FIGHTERS - len(crew), 3 * len(crew) + 2)
    squads = _squads(min(most, max(1, len(crew) + rng.choice((-1, 0, 0, 1)))), most, rng)
    rough: dict[int, float] = {}

    def too_strong(index: int) -> bool:
        rough[index] = excess(squads[index], _ROUGH_FIGHTS)
        return rough[index] < 0

    bisect_left(range(len(squads)), True, key=too_strong)
    squad = squads[min(rough, key=lambda index: abs(rough[index]))]
    gap = excess(squad, _FINE_FIGHTS)
    close = min(0.3, 0.015 / (wanted * (1 - wanted)))  # a point and a half, in log odds
    for _ in range(_FINE_TRIES):
        if abs(gap) <= close or time.thread_time() > give_up_at:
            break
        points = max(1, round(abs(gap) * _POINTS_A_LOG_ODD * len(squad) * rng.uniform(0.5, 1.2)))
        points *= 1 if gap > 0 else -1
        # Where one point is too coarse a step, swapping another one about gives the sizes in between.
        swapped = abs(points) == 1 and rng.random() < 0.5
        candidate = _nudged(_nudged(squad, -swapped, rng), points + swapped, rng)
        if candidate == squad and not swapped:
            break  # every Attribute is at its limit
        if abs(new_gap := excess(candidate, _FINE_FIGHTS)) <= abs(gap):
            squad, gap = candidate, new_gap

    verdict = judge(fight_with(squad), check=check)
    return MadeFight(squad, verdict, wanted, abs(verdict.outlook.crew_win - wanted) <= NEAR_ENOUGH)
