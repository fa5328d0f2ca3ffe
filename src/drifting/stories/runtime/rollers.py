"""Who could try a roll, with what chance: alone, carefully, or with help."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from drifting.rules.attributes import Pair
from drifting.rules.rolls import EASY, team_bonus
from drifting.stories.language.run import Run
from drifting.stories.language.story import Approach
from drifting.stories.runtime.previews import spelt_out
from drifting.table.combat import chances
from drifting.table.combat.totals import parts_of
from drifting.table.core.records import Actor, Throw
from drifting.table.story.shapes import Way

CAREFUL_BONUS = EASY
CAREFUL_TIME = 1.5  # times the usual
TEAM_TIME = 2.5
TEAM_SIZE = 2


class Knacks(TypedDict):
    specialty: str | None
    flaws: tuple[str, ...]


def knacks(run: Run, who: str, tags: Sequence[str]) -> Knacks:
    """The Specialty and the Flaws that count, as the fields of a command or a throw."""
    fitting = [
        each for tag in tags for each in run.panels.traits if each["who"] == who and tag in each["tags"]
    ]
    return Knacks(
        specialty=next((each["text"] for each in fitting if each["kind"] == "specialty"), None),
        flaws=tuple(dict.fromkeys([each["text"] for each in fitting if each["kind"] == "flaw"])),
    )


# Without caches of the chances, a bot's run takes 25% longer.
@lru_cache(maxsize=1024)
def _either_succeeds(first: int, second: int) -> float:
    return chances.team_succeeds((first, second), "any")


def plain_way(time: int) -> Way:
    return {"id": "go", "kind": "plain", "who": [], "label": "", "chance": None, "time": time, "note": ""}


def lone_way(run: Run, who: str, odds: float | None, time: int, note: str) -> Way:
    name = run.short_name(who)
    return {
        "id": who,
        "kind": "alone",
        "who": [who],
        "label": name,
        "chance": odds,
        "time": time,
        "note": note,
    }


def _ranked(run: Run, crew: list[Actor], pair: Pair, tags: tuple[str, ...]) -> list[tuple[int, str, str]]:
    """Each one's total, note and id, the best first."""
    found = []
    for actor in crew:
        parts = parts_of(run.state, Throw(who=actor.id, attributes=pair, **knacks(run, actor.id, tags)))
        found.append((sum([value for _, value in parts]), spelt_out(parts[2:]), actor.id))
    return sorted(found, key=lambda each: -each[0])


def _longer(time: int, at_least: int, times: float) -> int:
    return time and max(time + at_least, round(time * times))


def ways_to_roll(
    run: Run, approach: Approach, crew: list[Actor], modifier: int, time: int, walk: int
) -> list[Way]:
    assert approach.roll
    ranked = _ranked(run, crew, approach.roll, approach.tags)
    quick = [
        lone_way(run, who, chances.to_succeed(total + modifier), walk + time, note)
        for total, note, who in ranked
    ]
    ways, slower = quick.copy(), walk + _longer(time, 2, CAREFUL_TIME)
    for index, way in enumerate(quick if approach.careful else ()):
        careful = way.copy()
        careful["id"], careful["kind"], careful["time"] = f"careful:{index}", "careful", slower
        careful["label"] += ", carefully"
        careful["chance"] = chances.to_succeed(ranked[index][0] + modifier + CAREFUL_BONUS)
        ways.append(careful)
    if not approach.alone and len(ranked) >= TEAM_SIZE:
        best, second, bonus = quick[0], quick[1], modifier + team_bonus(TEAM_SIZE)
        ways.append(
            {
                "id": "team:",
                "kind": "team",
                "who": best["who"] + second["who"],
                "label": f"{best['label']} and {second['label']}",
                "chance": _either_succeeds(ranked[0][0] + bonus, ranked[1][0] + bonus),
                "time": walk + _longer(time, 4, TEAM_TIME),
                "note": ", ".join(filter(None, (best["note"], second["note"]))),
            }
        )
    return ways
