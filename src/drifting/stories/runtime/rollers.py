"""Who could try a roll, with what chance: alone, carefully, or with help."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from typing import Any

from drifting.phrases import signed
from drifting.rules.attributes import Pair
from drifting.rules.rolls import EASY, team_bonus
from drifting.stories.language.run import Run
from drifting.stories.runtime.modifiers import reasons_for, spelt_out
from drifting.table.combat import chances
from drifting.table.combat.totals import parts_of
from drifting.table.core.records import Throw
from drifting.table.story.shapes import Trait, Way

CAREFUL_BONUS = EASY
CAREFUL_TIME = 1.5  # times the usual
TEAM_TIME = 2.5
TEAM_SIZE = 2

_TOTAL = itemgetter(0)


@lru_cache(maxsize=4096)
def chance(*totals: int) -> float:
    """That at least one of these totals succeeds."""
    return chances.team_succeeds(totals, "any")


def _traits_by_tag(run: Run) -> dict[tuple[str, str], list[Trait]]:
    traits = run.shown("traits")
    indexed, by_tag = run.memo.get("traits", (None, {}))
    if indexed is not traits:
        by_tag = {}
        for trait in traits:
            for tag in trait["tags"]:
                by_tag.setdefault((trait["who"], tag), []).append(trait)
        run.memo["traits"] = traits, by_tag
    found: dict[tuple[str, str], list[Trait]] = by_tag
    return found


def knacks(run: Run, who: str, tags: Sequence[str]) -> dict[str, Any]:
    """The Specialty and the Flaws that count, as a command's fields."""
    by_tag = _traits_by_tag(run)
    found: dict[str, Any] = {}
    for tag in tags:
        for trait in by_tag.get((who, tag), ()):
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


@lru_cache(maxsize=512)
def test_name(pair: Pair, modifier: int = 0, edge: int = 0) -> str:
    return f"{pair[0].title()} + {pair[1].title()}{spelt_out(reasons_for(modifier, edge))}"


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


def _ranked(run: Run, pair: Pair, tags: tuple[str, ...]) -> list[tuple[int, str, str]]:
    """Each standing Crew Member's total, note and id, the best first."""
    by_tag, found, memo, sheet = _traits_by_tag(run), [], run.memo, run.state.sheet
    for actor in run.standing:
        who = actor.id
        values = sheet(who).attributes
        own = getattr(values, pair[0]) + getattr(values, pair[1])
        # What is added to the two Attributes is the same for any pair.
        key: tuple[Any, ...] = (who, actor.health, values.skin, actor.manoeuvred)
        for tag in tags:
            for trait in by_tag.get((who, tag), ()):
                key += (trait["kind"], trait["text"])
        if key not in memo:
            total, note = worked_out(run, Throw(who=who, attributes=pair), tags)
            memo[key] = total - own, note
        extra, note = memo[key]
        found.append((own + extra, note, who))
    found.sort(key=_TOTAL, reverse=True)
    return found


def ways_to_roll(
    run: Run, pair: Pair, tags: tuple[str, ...], modifier: int, time: int, walk: int, alone: bool
) -> list[Way]:
    ranked = _ranked(run, pair, tags)
    quick = [lone_way(run, who, chance(total + modifier), walk + time, note) for total, note, who in ranked]
    ways, slower = quick.copy(), walk + max(time + 2, round(time * CAREFUL_TIME))
    for index, way in enumerate(quick):
        careful = way.copy()
        careful["id"], careful["kind"], careful["time"] = f"careful:{index}", "careful", slower
        careful["label"] += ", carefully"
        careful["chance"] = chance(ranked[index][0] + modifier + CAREFUL_BONUS)
        ways.append(careful)
    if not alone and len(ranked) >= TEAM_SIZE:
        best, second, bonus = quick[0], quick[1], modifier + team_bonus(TEAM_SIZE)
        ways.append(
            {
                "id": "team:",
                "kind": "team",
                "who": best["who"] + second["who"],
                "label": f"{best['label']} and {second['label']}",
                "chance": chance(ranked[0][0] + bonus, ranked[1][0] + bonus),
                "time": walk + max(time + 4, round(time * TEAM_TIME)),
                "note": ", ".join(filter(None, (best["note"], second["note"]))),
            }
        )
    return ways
