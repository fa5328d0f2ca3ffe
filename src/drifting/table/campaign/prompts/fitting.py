"""Which lists of ideas suit a roll: those of its task, of the task's family, and of its place."""

import json
import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from drifting.rules.attributes import Pair
from drifting.table.campaign.prompts.decks import words
from drifting.table.campaign.stage.records import Stage
from drifting.table.core.places import Token
from drifting.table.core.state import State
from drifting.table.maps.records import Floor

# The pairs that R4 gives to one task alone.
_TASK_OF_PAIR = {
    frozenset(("arms", "fingers")): "catch",
    frozenset(("mouth", "heart")): "be_nice",
    frozenset(("heart", "fingers")): "art",
    frozenset(("mouth", "eyes")): "spot_a_lie",
    frozenset(("brain", "arms")): "fix",
    frozenset(("skin", "legs")): "jump",
    frozenset(("eyes", "heart")): "notice",
    frozenset(("legs", "eyes")): "sneak",
    frozenset(("arms", "eyes")): "throw",
}
# The first of these that is in the pair decides.
_FAMILY_OF_ATTRIBUTE = {
    "mouth": "talk",
    "fingers": "hands",
    "legs": "body",
    "skin": "body",
    "arms": "hands",
    "brain": "mind",
    "eyes": "mind",
    "heart": "body",
}
_CALLED = ("task", "team", "versus", "custom")  # the actions whose label says what is tried
_HOLDS = ("grab", "pin", "reverse", "break_free")
_RANGED = ({"fingers", "eyes"}, {"arms", "eyes"})
_TITLE_WEIGHT, _NAME_WEIGHT = 4, 2  # as the client weighs them for a backdrop


class Attempt(NamedTuple):
    action: str
    label: str
    pair: Pair


def task_of(attempt: Attempt) -> str | None:
    action, label, pair = attempt
    if action in _CALLED:
        return _task_named(label, pair) or _TASK_OF_PAIR.get(frozenset(pair))
    if action == "attack":
        return "shoot" if set(pair) in _RANGED else "brawl" if label in ("fist", "kick") else "melee"
    return "grapple" if action in _HOLDS else action if action in words("tasks") else None


def answer_to(attempt: Attempt) -> str | None:
    """The task of whoever rolls against it."""
    task = task_of(attempt)
    if attempt.action == "attack":
        return "dodge" if task == "shoot" else "parry"
    return task if task == "grapple" else None


def family_of(task: str | None, attempt: Attempt) -> str:
    if task:
        return str(words("tasks")[task]["family"])
    if attempt.action not in _CALLED:
        return "fight"
    return next(family for attribute, family in _FAMILY_OF_ATTRIBUTE.items() if attribute in attempt.pair)


def _task_named(label: str, pair: Pair) -> str | None:
    """A label begins with its verb, so the earliest word decides. "Fix" alone may turn out delicate."""
    found = {
        task: (match.start(), -match.end())
        for task, pattern in _task_patterns().items()
        if (match := pattern.search(label)) and not _is_figurative(task, pair)
    }
    task = min(found, key=found.__getitem__, default=None)
    return "delicate" if task == "fix" and "delicate" in found else task


def _is_figurative(task: str, pair: Pair) -> bool:
    """Whoever rolls Mouth to "break the news" breaks nothing."""
    return "mouth" in pair and task != "art" and words("tasks")[task]["family"] in ("hands", "body")


@cache
def _task_patterns() -> dict[str, re.Pattern[str]]:
    return {
        task: re.compile(rf"\b(?:{each['words']})(?:s|ed|ing)?\b", re.IGNORECASE)
        for task, each in words("tasks").items()
        if "words" in each
    }


def place_of(state: State, who: str) -> str | None:
    """By the staged scene, or else the room that they stand in, or else their zone."""
    if stage := state.the(Stage):
        asked = (stage.backdrop or "").strip().lower()
        if place := asked if asked in _places() else _place_in(f"{stage.title} {stage.place}", stage.opening):
            return place
    return _place_in(_room_of(state, who)) or _place_in(state.cast[who].zone)


def _room_of(state: State, who: str) -> str:
    token = state.of(Token).get(who)
    floor = state.of(Floor).get(token.map) if token else None
    if not (token and floor):
        return ""
    from shapely import Polygon, intersects_xy

    rooms = (room for room in floor.rooms if intersects_xy(Polygon(room.polygon), *token.at))
    return next((f"{room.name} {room.kind}" for room in rooms), "")


@lru_cache(200)
def _place_in(title: str, text: str = "") -> str | None:
    def score(pattern: str) -> int:
        found = re.compile(rf"\b(?:{pattern})(?=s?\b)").findall
        return _TITLE_WEIGHT * len(set(found(title.lower()))) + len(set(found(text.lower())))

    scores = {
        place: _NAME_WEIGHT * score(each["names"]) + score(each["hints"]) for place, each in _places().items()
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


@cache
def _places() -> dict[str, dict[str, str]]:
    places: dict[str, dict[str, str]] = json.loads(
        (files("drifting.table.campaign") / "place_words.json").read_bytes()
    )
    return places
