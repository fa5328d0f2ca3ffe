"""Finishing the runs of 1.0.0, which kept no copy of a shipped story, and named options by position."""

import gzip
import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from drifting.stories.language.packing import packed
from drifting.stories.language.story import SHARED, Story

_TALES = Path(__file__).with_name("tales-1.0.0.json.gz")  # never edit it


@cache
def _copies() -> dict[str, str]:
    kept = json.loads(gzip.decompress(_TALES.read_bytes()))
    return {name: packed(data) for name, data in {**kept["stories"], "tags": kept["tags"]}.items()}


@lru_cache(maxsize=16)
def _copy(name: str, own_file: str | None) -> str:
    return packed(json.loads(own_file)) if own_file else _copies()[name]


def playbill(old: dict[str, Any]) -> dict[str, Any]:
    copies = {name: _copy(name, own_file) for name, own_file in (*old["stories"], (SHARED, None))}
    return {"seed": old["seed"], "copies": copies, "tags": _copies()["tags"]}


def upgraded(memory: dict[str, Any], stories: Mapping[str, Story]) -> dict[str, Any]:
    """The same memory, with an id wherever it had a position. Any later release's is left as it is."""
    if not isinstance(memory["offered"], list):
        return memory
    ids = {
        (story.id, each.place): each.id for story in stories.values() for each in story.approaches.values()
    }

    def plan(old: dict[str, Any] | None) -> dict[str, Any] | None:
        return {**old, "approach": ids[old["story"], old["place"]]} if old and "place" in old else old

    def key(old: str) -> str:
        """That of an option which is offered once is its story, its place and its `it`."""
        match old.split("/", 2):
            case [story, place, it] if (story, place) in ids:
                return f"{story}/{ids[story, place]}/{it}"
        return old

    return memory | {
        "offered": {str(number): plan(each) for number, each in enumerate(memory["offered"], 1)},
        "pending": plan(memory["pending"]),
        "values": {key(old): value for old, value in memory["values"].items()},
    }
