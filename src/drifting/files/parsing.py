"""Bytes to plain data, within limits that no file typed by a person comes near."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from drifting.adjustable import adjustable
from drifting.errors import BadInput
from drifting.files.common import MAX_DEPTH, TOO_DEEP, TOO_MANY, Numeral

MAX_FILE_MB = 2

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_data(path: Path | str) -> object:
    return parse_data(read_bytes(path), str(path))


def read_bytes(path: Path | str) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(adjustable("file_mb", MAX_FILE_MB) * 2**20 + 1)
    except OSError as error:
        raise BadInput(f"{path}: it can't be read ({error.strerror}); check the file's name.") from None


def check_size(size: int, name: str) -> None:
    megabytes = adjustable("file_mb", MAX_FILE_MB)
    if size > megabytes * 2**20:
        raise BadInput(
            f"{name}: it is larger than {megabytes} MB; if it is the right file, raise DRIFT_MAX_FILE_MB."
        )


def parse_data(data: bytes, name: str, *, any_size: bool = False) -> object:
    """JSON if `name` ends in .json, and otherwise YAML. `any_size` is for a caller with its own limit."""
    megabytes = adjustable("file_mb", MAX_FILE_MB)
    # Parsing time grows with the number of values, so that is limited even where the size is not.
    most_values = megabytes * 2**20
    if not any_size:
        check_size(len(data), name)
    try:
        if name.lower().endswith(".json"):
            parsed = _from_json(data, most_values)
        else:
            from drifting.files.yaml_parsing import from_yaml  # late, so that the rest runs without PyYAML

            parsed = from_yaml(data, most_values)
        if parsed is None:
            raise BadInput("it is empty; check that it was saved")
        _check_values(parsed, "", 1)
    except BadInput as error:
        raise BadInput(f"{name}: {error}.") from None
    return parsed


def _each_key_once(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise BadInput(f"{key[:60]!r} is given twice; keep one of them")
        mapping[key] = value
    return mapping


def _from_json(data: bytes, most_values: int) -> object:
    if sum(map(data.count, b",[{")) > most_values:
        raise BadInput(TOO_MANY)
    try:
        return json.loads(data, object_pairs_hook=_each_key_once, parse_float=Numeral, parse_constant=str)
    except BadInput:
        raise
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            return None
        raise BadInput(
            f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg}); JSON takes straight "
            "double quotes, commas between items but not after the last, and no comments"
        ) from None
    except UnicodeDecodeError:
        raise BadInput("it is not UTF-8 or UTF-16 text; save it again as UTF-8") from None
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except ValueError:
        raise BadInput("it holds a number with thousands of digits; shorten it") from None


def _check_values(value: object, key: str, depth: int) -> None:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise BadInput(f"the text at {key[:60]!r} holds a NUL or half an emoji; type it again")
    if isinstance(value, dict | list) and depth > MAX_DEPTH:
        raise BadInput(TOO_DEEP)
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            _check_values(inner_key, str(inner_key), depth)
            _check_values(inner, str(inner_key), depth + 1)
    elif isinstance(value, list):
        for inner in value:
            _check_values(inner, key, depth + 1)
