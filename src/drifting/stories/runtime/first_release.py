"""Finishing the runs of 1.0.0, which kept no copy of a shipped story, and had a looser memory."""

import gzip
import json
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args

from drifting.stories.language.memory import TacticName
from drifting.stories.language.packing import packed
from drifting.stories.language.story import SHARED, Story

_TALES = Path(__file__).with_name("tales-1.0.0.json.gz")  # never edit it

OptionIds = Mapping[tuple[str, str], str]  # by story and place


@cache
def _copies() -> dict[str, str]:
    kept = json.loads(gzip.decompress(_TALES.read_bytes()))
    return {name: packed(data) for name, data in kept["stories"].items()}


@lru_cache(maxsize=16)
def _copy(name: str, own_file: str | None) -> str:
    return packed(json.loads(own_file)) if own_file else _copies()[name]


def playbill(old: dict[str, Any]) -> dict[str, Any]:
    """As a `Playbill` is stored."""
    copies = {name: _copy(name, own_file) for name, own_file in (*old["stories"], (SHARED, None))}
    return {"seed": old["seed"], "copies": copies}


def upcast(old: dict[str, Any], stories: Mapping[str, Story]) -> dict[str, Any]:
    """Its memory, as a `Memory` is stored. 1.0.0 knew an option by its place, and had no table's clock."""
    ids = {
        (story.id, each.place): each.id for story in stories.values() for each in story.approaches.values()
    }
    return {
        **old,
        **_sorted_out(old["values"], ids),
        "off_the_clock": old["spent"],
        "offered": {str(number): _plan(each, ids) for number, each in enumerate(old["offered"], 1)},
        "pending": old["pending"] and _pending(old["pending"], ids),
        "fight": old["fight"] and _fight(old["fight"]),
    }


def _sorted_out(values: dict[str, Any], ids: OptionIds) -> dict[str, Any]:
    """It kept every count among the stories' values, and told them apart by the form of the key."""
    found: dict[str, Any] = {"values": {}, "wordings": {}, "seen": {}, "events": {}, "taken": []}
    for key, value in values.items():
        story, _, rest = key.partition("/")
        place, _, it = rest.partition("/")
        if key in ("here", "who", "it"):
            found[key] = value
        elif (story, place) in ids:
            found["taken"].append(f"{story}/{ids[story, place]}/{it}")
        elif re.fullmatch(r"~\w+", key):
            found["wordings"][key[1:]] = value
        elif re.fullmatch(r"\w+[:!]\w+", key):
            found["seen" if ":" in key else "events"][key] = value
        else:
            found["values"][key] = value
    return found


def _plan(old: dict[str, Any], ids: OptionIds) -> list[Any]:
    match old["kind"]:
        case "approach":
            return ["attempt", old["story"], ids[old["story"], old["place"]], old["it"], old["modifier"]]
        case "first_aid":
            return ["aid", old["target"]]
        case "reroll" | "accept":
            return ["second_thoughts", old.get("payer"), old.get("level"), old.get("held")]
        case "begin" | "wait":
            return ["idle"]
    return ["tactic", old["kind"], old["command"]]


def _pending(old: dict[str, Any], ids: OptionIds) -> dict[str, Any]:
    if old["kind"] == "aftermath":
        scene = [old["story"], old["situation"], old["it"]]
        return {"type": "aftermath", "scene": scene, "outcome": old["outcome"]}
    return {
        "type": "roll",
        "attempt": None if old["kind"] == "free" else _plan(old, ids),
        "rollers": old["members"],
        "reasons": old.get("reasons", []),
        "improvised": old["improvised"],
        "retry": None if old["rerolled"] else old["option"],
    }


def _fight(old: dict[str, Any]) -> dict[str, Any]:
    last = old["last"]
    if last and last["kind"] in get_args(TacticName):
        last = {**last, "tactic": last["kind"]}
    return {**old, "routed": bool(old["routed"]), "last": last}
