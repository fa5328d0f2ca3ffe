"""YAML to plain data, refusing what would take too long or too much memory to build."""

import re
from collections.abc import Iterable
from typing import Any

import yaml

from drifting.errors import BadInput
from drifting.files.common import MAX_DEPTH, TOO_DEEP, TOO_MANY, Numeral

MAX_ALIASED = 1_000_000  # the characters and values that YAML aliases may repeat


class PurePythonLoader(yaml.SafeLoader):
    """For a browser, which lacks libyaml. Unlike PyYAML's own, it takes `[Who?, Me]`, as libyaml does."""

    _in_plain_text = False

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        token = super().scan_plain()
        self._in_plain_text = False
        return token

    def peek(self, index: int = 0) -> Any:
        letter = super().peek(index)
        return "a" if letter == "?" and self._in_plain_text else letter


class _Loader(getattr(yaml, "CSafeLoader", PurePythonLoader)):  # type: ignore[misc]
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
_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: Numeral(node.value))


def from_yaml(data: bytes, most_values: int) -> object:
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
        raise BadInput(TOO_DEEP) from None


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
            raise BadInput(TOO_MANY)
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
                raise BadInput(TOO_DEEP)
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
