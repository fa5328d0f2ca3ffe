"""Who could try a roll, with what chance: alone, carefully, or with help."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import Any

from drifting.odds.exact import team_odds, versus_odds
from drifting.rules.attributes import Pair
from drifting.rules.house import HouseRules
from drifting.rules.rolls import EASY, FACES, team_bonus, versus
from drifting.stories.english import signed
from drifting.stories.run import Run
from drifting.table.records import Throw
from drifting.table.telling.shapes import Way
from drifting.table.totals import DIFFICULTIES, parts_of

CAREFUL_BONUS = EASY
CAREFUL_TIME = 1.5  # times the usual
TEAM_TIME = 2.5
TEAM_SIZE = 2

_DIFFICULTY_NAMES = {value: name for name, value in DIFFICULTIES.items()}


@lru_cache(maxsize=4096)
def chance(*totals: int) -> float:
    """That at least one of these totals succeeds."""
    odds = team_odds(totals, "any")
    return float(odds["super"] + odds["success"])


@lru_cache(maxsize=4096)
def chance_against(total: int, others: tuple[int, ...], house: HouseRules) -> float:
    """That one die beats each of the others'."""
    if len(others) == 1:
        return float(versus_odds(total, others[0], house).win)
    wins = [
        prod(sum(versus(die, total, face, other, house) == "win" for face in FACES) for other in others)
        for die in FACES
    ]
    return sum(wins) / int(len(FACES) ** (1 + len(others)))


def knacks(run: Run, who: str, tags: Sequence[str]) -> dict[str, Any]:
    """The Specialty and the Flaws that count, as a command's fields."""
    if "knacks" not in run.cache:
        run.cache["knacks"] = {}
        for trait in run.shown("traits"):
            for tag in trait["tags"]:
                run.cache["knacks"].setdefault((trait["who"], tag), []).append(trait)
    found: dict[str, Any] = {}
    for tag in tags:
        for trait in run.cache["knacks"].get((who, tag), ()):
            if trait["kind"] == "specialty":
                found.setdefault("specialty", trait["text"])
            elif trait["text"] not in found.get("flaws", ()):
                found["flaws"] = [*found.get("flaws", ()), trait["text"]]
    return found


def worked_out(run: Run, throw: Throw, tags: Sequence[str] = ()) -> tuple[int, str]:
    """A throw's total, and a note of what is in it beside the two Attributes."""
    if counting := knacks(run, throw.who, tags):
        throw = replace(throw, **counting)
    parts = parts_of(run.state, throw)
    note = ", ".join([f"{label} {signed(value)}" for label, value in parts[2:]])
    return sum([value for _, value in parts]), note


def test_name(pair: Pair, modifier: int = 0) -> str:
    difficulty = f", {_DIFFICULTY_NAMES.get(modifier) or signed(modifier)}" if modifier else ""
    return f"{pair[0].title()} + {pair[1].title()}{difficulty}"


def plain_way(time: int) -> Way:
    return Way(id="go", kind="plain", who=[], label="", chance=None, time=time, note="")


def lone_way(run: Run, who: str, odds: float, time: int, note: str) -> Way:
    return Way(id=who, kind="alone", who=[who], label=run.short_name(who), chance=odds, time=time, note=note)


def _ranked(run: Run, pair: Pair, tags: tuple[str, ...]) -> list[tuple[int, str, str]]:
    """Each standing Crew Member's total, note and id, the best first. They hold until somebody is hurt."""
    key = (pair, tags)
    if key not in run.cache:
        found = [
            (*worked_out(run, Throw(who=each.id, attributes=pair), tags), each.id) for each in run.standing
        ]
        run.cache[key] = sorted(found, key=lambda each: -each[0])
    ranked: list[tuple[int, str, str]] = run.cache[key]
    return ranked


def ways_to_roll(
    run: Run, pair: Pair, tags: tuple[str, ...], modifier: int, time: int, walk: int, alone: bool
) -> list[Way]:
    ranked = _ranked(run, pair, tags)
    quick = [lone_way(run, who, chance(total + modifier), walk + time, note) for total, note, who in ranked]
    slower = walk + max(time + 2, round(time * CAREFUL_TIME))
    ways = quick + [
        {
            **way,
            "id": f"careful:{index}",
            "kind": "careful",
            "label": f"{way['label']}, carefully",
            "chance": chance(ranked[index][0] + modifier + CAREFUL_BONUS),
            "time": slower,
        }
        for index, way in enumerate(quick)
    ]
    if not alone and len(ranked) >= TEAM_SIZE:
        team = quick[:TEAM_SIZE]
        ways.append(
            Way(
                id="team:",
                kind="team",
                who=[way["who"][0] for way in team],
                label=" and ".join([way["label"] for way in team]),
                chance=chance(
                    *[total + modifier + team_bonus(TEAM_SIZE) for total, _, _ in ranked[:TEAM_SIZE]]
                ),
                time=walk + max(time + 4, round(time * TEAM_TIME)),
                note=", ".join([way["note"] for way in team if way["note"]]),
            )
        )
    return ways
