"""A story that is written as a folder of files, each with some of its keys."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from drifting.errors import BadInput
from drifting.files import read_data
from drifting.rules.input_model import fixed_word

MOST_FILES = 100

Origins = dict[str, str]  # the file that holds each key, such as "goal" or "scenes.hole"

_ENDINGS = (".yaml", ".yml", ".json")
_SECTIONS = {
    *(
        "rooms",
        "words",
        "phrases",
        "vars",
        "secrets",
        "formulas",
        "meters",
        "items",
        "marks",
        "people",
        "ties",
    ),
    *("evidence", "truths", "baddies", "routines", "actions", "events", "situations", "scenes", "endings"),
    *("legacies", "wants", "regulars", "gates", "episodes", "systems"),
}
_PLACE = re.compile(r"(\w+)(\.\w+)?")


def is_part(name: str) -> bool:
    """Whether a file of this name, within a story's folder, is part of the story."""
    path = Path(name)
    return path.suffix.lower() in _ENDINGS and not any(each.startswith((".", "__")) for each in path.parts)


def read_folder(folder: Path) -> dict[str, object]:
    paths = sorted(each for each in folder.glob("*") if is_part(each.name))
    if not 0 < len(paths) <= MOST_FILES:
        raise BadInput(f"{folder}: a story's folder holds from 1 to {MOST_FILES} YAML files; choose another.")
    return {str(each): read_data(each) for each in paths}


def joined(files: Mapping[str, object]) -> tuple[dict[str, Any], Origins]:
    data: dict[str, Any] = {}
    origins: Origins = {}

    def put(into: dict[Any, Any], key: Any, value: object, place: str, name: str) -> None:
        if place in origins:
            raise BadInput(f"{name}: {place}: this is in {origins[place]} too; keep one of them.")
        into[key], origins[place] = value, name

    for name, part in files.items():
        if not isinstance(part, dict):
            raise BadInput(f"{name}: this is not part of a story; begin it with a key, such as 'scenes:'.")
        for written, value in part.items():
            key = fixed_word(written)
            if key == "ideas" and isinstance(value, list) and isinstance(data.setdefault(key, []), list):
                data[key] += value
            elif key in _SECTIONS and isinstance(value, dict) and isinstance(data.setdefault(key, {}), dict):
                for entry, each in value.items():
                    put(data[key], entry, each, f"{key}.{entry}", name)
            elif key in data:
                raise BadInput(f"{name}: {key}: another file has this too; keep one of them.")
            else:
                put(data, key, value, str(key), name)
    return data, origins


def placed(problem: str, origins: Origins, source: str) -> str:
    """A problem starts with its place. This puts its file before that."""
    place = _PLACE.match(problem)
    return f"{(place and (origins.get(place[0]) or origins.get(place[1]))) or source}: {problem}"
