"""A story that is written as a folder of files, each with some of its keys. The folder may be zipped."""

import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from drifting.adjustable import adjustable
from drifting.binder_files.zips import read_small_zip, starts_a_zip
from drifting.errors import BadInput
from drifting.files.parsing import MAX_FILE_MB, check_size, parse_data, read_bytes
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
    return _parsed({str(each): partial(read_bytes, each) for each in paths}, str(folder))


def parse_story(data: bytes, name: str) -> tuple[object, Origins]:
    """From the bytes of a story's one file, or of a zip of its folder."""
    if not starts_a_zip(data, name):
        return parse_data(data, name), {}
    check_size(len(data), name)
    files = read_small_zip(data, name, adjustable("file_mb", MAX_FILE_MB), "file_mb")
    parts = {f"{name}/{path}": each.read for path, each in files.items() if is_part(path) and "/" not in path}
    return joined(_parsed(parts, name))


def _parsed(readers: Mapping[str, Callable[[], bytes]], folder: str) -> dict[str, object]:
    """Together they may hold only what one file may, with their aliases written out."""
    if not 0 < len(readers) <= MOST_FILES:
        raise BadInput(f"{folder}: a story's folder holds from 1 to {MOST_FILES} YAML files; choose another.")
    parts, size = {}, 0
    for name, read in readers.items():
        parts[name] = parse_data(read(), name)
        size += len(json.dumps(parts[name], ensure_ascii=False, separators=(",", ":")))
        check_size(size, folder)
    return parts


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
