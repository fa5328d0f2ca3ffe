"""Events and records as JSON. What a release wrote must always load, so defaults are part of the format."""

import json
from collections.abc import Mapping
from typing import Any

from msgspec import Raw
from msgspec.json import encode
from pydantic import TypeAdapter
from pydantic_core import SchemaSerializer, from_json

from drifting.table.catalogue import RECORDS
from drifting.table.core.events import Change, Event, Fact, Occasion, Play, Rolled
from drifting.table.core.records import Record
from drifting.table.core.state import Step

_LONG = 2**20
_RECORDS: dict[str, TypeAdapter[Any]] = {kind.part: TypeAdapter(kind) for kind in RECORDS}
_FACTS: TypeAdapter[tuple[Fact | Rolled, ...]] = TypeAdapter(tuple[Fact | Rolled, ...])
_PLAY: TypeAdapter[Play | None] = TypeAdapter(Play | None)
_WRITERS: dict[type, SchemaSerializer] = {kind: _RECORDS[kind.part].serializer for kind in RECORDS} | {
    kind: TypeAdapter(kind).serializer for kind in (Fact, Rolled, Play)
}


def dump_event(event: Event) -> bytes:
    data = {
        "id": event.id,
        "at": event.at,
        "kind": event.kind,
        **_dumped(event.facts, event.play, event.changes),
    }
    optional = {"about": event.about, "joins": event.joins, "echo": event.echo, "seals": event.seals}
    return encode(data | {key: value for key, value in optional.items() if value})


def load_event(stored: bytes | str) -> Event:
    data = parsed(stored)
    facts, play, changes = _loaded(data)
    return Event(
        id=data["id"],
        at=data["at"],
        kind=data["kind"],
        facts=facts,
        changes=changes,
        play=play,
        about=data.get("about"),
        joins=data.get("joins"),
        echo=data.get("echo", False),
        seals=data.get("seals", False),
    )


def dump_part(records: Mapping[str, Record]) -> list[Raw | None]:
    return list(map(_written, records.values()))


def load_part(part: str, records: list[Any]) -> dict[str, Record]:
    return {record.id: record for record in map(_RECORDS[part].validate_python, records)}


def parsed(stored: bytes | str) -> Any:
    """One long call into C would stop every thread. The hook is Python, so others get turns as it runs."""
    return from_json(stored) if len(stored) < _LONG else json.loads(stored, object_hook=lambda each: each)


def dump_step(step: Step) -> dict[str, Any]:
    return {
        "id": step.event,
        **_dumped(step.facts, step.play, step.reversal),
        "decided": step.decided,
        "joined": list(map(dump_step, step.joined)),
        "in_force": step.in_force,
    }


def load_step(data: dict[str, Any]) -> Step:
    decided = Occasion(*data["decided"]) if data.get("decided") else None
    joined = tuple(map(load_step, data.get("joined", ())))
    return Step(data["id"], *_loaded(data), decided, joined, data.get("in_force", True))


def _written(value: Record | Fact | Rolled | Play | None) -> Raw | None:
    return None if value is None else Raw(_WRITERS[type(value)].to_json(value, exclude_defaults=True))


def _dumped(
    facts: tuple[Fact | Rolled, ...], play: Play | None, changes: tuple[Change, ...]
) -> dict[str, Any]:
    return {
        "facts": list(map(_written, facts)),
        "play": _written(play),
        "changes": [(part, key, _written(record)) for part, key, record in changes],
    }


def _loaded(data: dict[str, Any]) -> tuple[tuple[Fact | Rolled, ...], Play | None, tuple[Change, ...]]:
    changes = tuple(
        Change(part, key, None if record is None else _RECORDS[part].validate_python(record))
        for part, key, record in data["changes"]
    )
    return _FACTS.validate_python(data["facts"]), _PLAY.validate_python(data["play"]), changes
