"""Bytes to plain data, within limits that no file typed by a person comes near."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import yaml

from drifting.adjustable import adjustable
from drifting.errors import BadInput

MAX_FILE_MB = 2
MAX_DEPTH = 64
MAX_ALIASED = 1_000_000  # the characters and values that YAML aliases may repeat

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TOO_MANY = "it holds too many values; if it is the right file, raise DRIFT_MAX_FILE_MB"
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep; look for brackets that never close"


def read_data(path: Path | str) -> object:
    try:
        with Path(path).open("rb") as file:
            data = file.read(adjustable("file_mb", MAX_FILE_MB) * 2**20 + 1)
    except OSError as error:
        raise BadInput(f"{path}: it can't be read ({error.strerror}); check the file's name.") from None
    return parse_data(data, str(path))


def parse_data(data: bytes, name: str, *, any_size: bool = False) -> object:
    """JSON if `name` ends in .json, and otherwise YAML. `any_size` is for a caller with its own limit."""
    megabytes = adjustable("file_mb", MAX_FILE_MB)
    # The work goes by the values, so no file may hold more of them than an ordinary one has bytes.
    most_values = megabytes * 2**20
    if len(data) > megabytes * 2**20 and not any_size:
        raise BadInput(
            f"{name}: it is larger than {megabytes} MB; if it is the right file, raise DRIFT_MAX_FILE_MB."
        )
    try:
        parsed = (_from_json if name.lower().endswith(".json") else _from_yaml)(data, most_values)
        if parsed is None:
            raise BadInput("it is empty; check that it was saved")
        _check_values(parsed, "", 1)
    except BadInput as error:
        raise BadInput(f"{name}: {error}.") from None
    return parsed


class _Numeral(float):
    """Remembers its spelling, so that a Specialty typed as 1.10 doesn't come back as 1.1."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        numeral = super().__new__(cls, spelling)
        numeral.spelling = str(spelling)
        return numeral

    def __str__(self) -> str:
        return self.spelling


def _each_key_once(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise BadInput(f"{key[:60]!r} is given twice; keep one of them")
        mapping[key] = value
    return mapping


def _from_json(data: bytes, most_values: int) -> object:
    if sum(map(data.count, b",[{")) > most_values:
        raise BadInput(_TOO_MANY)
    try:
        return json.loads(data, object_pairs_hook=_each_key_once, parse_float=_Numeral, parse_constant=str)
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
        raise BadInput(_TOO_DEEP) from None
    except ValueError:
        raise BadInput("it holds a number with thousands of digits; shorten it") from None


class _Loader(yaml.CSafeLoader):
    """YAML without its guesses: `no`, `007`, `1:30` and `2001-01-01` stay the text that was typed."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012 - PyYAML's own class-level table


for _tag, _pattern in {
    "null": "null|~|",
    "bool": "true|false",
    "int": "0|-?[1-9][0-9]{0,30}",
    "float": r"-?[0-9]+\.[0-9]+",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_pattern})\Z"), None)
_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: _Numeral(node.value))


def _from_yaml(data: bytes, most_values: int) -> object:
    try:
        _check_events(yaml.parse(data, _Loader), most_values)
        return yaml.load(data, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = " ".join(filter(None, [error.context, error.problem]))
        raise BadInput(
            f"line {line} is not valid YAML ({problem}); use plain spaces, not tabs or no-break "
            "spaces, and put quotes around text that holds a colon or starts with a symbol"
        ) from None
    except yaml.YAMLError:
        raise BadInput(
            "it is not UTF-8 or UTF-16 text, or holds control characters; save it again as plain UTF-8"
        ) from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None


class _Collection:
    """A YAML list or mapping that has not closed yet."""

    def __init__(self, start: yaml.CollectionStartEvent, weight_before: int) -> None:
        self.start = start
        self.weight_before = weight_before
        self.children = 0
        self.keys: set[str] = set()

    def add(self, event: yaml.NodeEvent, line: str) -> None:
        is_key = isinstance(self.start, yaml.MappingStartEvent) and self.children % 2 == 0
        self.children += 1
        if is_key and isinstance(event, yaml.ScalarEvent):
            if event.value in self.keys:
                raise BadInput(f"{line}: {event.value[:60]!r} is given twice; keep one of them")
            self.keys.add(event.value)


def _check_events(events: Iterable[yaml.Event], most_values: int) -> None:
    """Refuse deep nesting, swelling aliases, tags and repeated keys before anything is built."""
    unclosed: list[_Collection] = []
    weights: dict[str | None, int] = {}
    weight = aliased = 0
    for count, event in enumerate(events):
        if count > most_values:
            raise BadInput(_TOO_MANY)
        if isinstance(event, yaml.CollectionEndEvent):
            closed = unclosed.pop()
            weights[closed.start.anchor] = weight - closed.weight_before + 1
        if not isinstance(event, yaml.NodeEvent):
            continue
        line = f"line {event.start_mark.line + 1 if event.start_mark else 1}"
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise BadInput(f"{line}: put quotes around text that starts with '!'")
        if unclosed:
            unclosed[-1].add(event, line)
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(_Collection(event, weight))
            if len(unclosed) > MAX_DEPTH:
                raise BadInput(_TOO_DEEP)
        elif isinstance(event, yaml.ScalarEvent):
            weights[event.anchor] = len(event.value) + 1
            weight += weights[event.anchor]
        elif event.anchor not in weights:
            raise BadInput(
                f"{line}: this alias has no finished anchor; put quotes around text that starts with '*'"
            )
        else:
            weight += weights[event.anchor]
            aliased += weights[event.anchor]
            if aliased > MAX_ALIASED:
                raise BadInput(
                    f"{line}: its aliases repeat over {MAX_ALIASED:,} characters; use fewer aliases"
                )


def _check_values(value: object, key: str, depth: int) -> None:
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise BadInput(f"the text at {key[:60]!r} holds a NUL or half an emoji; type it again")
    if isinstance(value, dict | list) and depth > MAX_DEPTH:
        raise BadInput(_TOO_DEEP)
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            _check_values(inner_key, str(inner_key), depth)
            _check_values(inner, str(inner_key), depth + 1)
    elif isinstance(value, list):
        for inner in value:
            _check_values(inner, key, depth + 1)
