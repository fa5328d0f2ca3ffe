"""Events and snapshots as JSON. What a release wrote must always load, so defaults are part of the format."""

from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from drifting.table.catalogue import RECORDS
from drifting.table.events import Change, Event, Fact, Play, Rolled
from drifting.table.records import Record
from drifting.table.state import State, Step

_RECORDS: dict[str, TypeAdapter[Any]] = {kind.part: TypeAdapter(kind) for kind in RECORDS}
_FACTS: TypeAdapter[tuple[Fact | Rolled, ...]] = TypeAdapter(tuple[Fact | Rolled, ...])
_PLAY: TypeAdapter[Play | None] = TypeAdapter(Play | None)


def dump_event(event: Event) -> bytes:
    data = {
        "id": event.id,
        "at": event.at,
        "kind": event.kind,
        **_dumped(event.facts, event.play, event.changes),
    }
    if event.about:
        data["about"] = event.about
    return to_json(data)


def load_event(stored: bytes | str) -> Event:
    data = from_json(stored)
    facts, play, changes = _loaded(data)
    return Event(
        id=data["id"],
        at=data["at"],
        kind=data["kind"],
        facts=facts,
        changes=changes,
        play=play,
        about=data.get("about"),
    )


def dump_state(state: State) -> bytes:
    def steps(pile: tuple[Step, ...]) -> list[dict[str, Any]]:
        return [{"id": step.event, **_dumped(step.facts, step.play, step.reversal)} for step in pile]

    parts = {
        part: [_dump_record(part, each) for each in records.values()] for part, records in state.parts.items()
    }
    return to_json({"seq": state.seq, "parts": parts, "undo": steps(state.undo), "redo": steps(state.redo)})


def load_state(stored: bytes | str) -> State:
    data = from_json(stored)
    parts = {
        part: {record.id: record for record in map(_RECORDS[part].validate_python, records)}
        for part, records in data["parts"].items()
    }
    undo, redo = (tuple(Step(step["id"], *_loaded(step)) for step in data[pile]) for pile in ("undo", "redo"))
    return State(parts, data["seq"], undo, redo)


def _dump_record(part: str, record: Record | None) -> Any:
    return record and _RECORDS[part].dump_python(record, mode="json", exclude_defaults=True)


def _dumped(
    facts: tuple[Fact | Rolled, ...], play: Play | None, changes: tuple[Change, ...]
) -> dict[str, Any]:
    return {
        "facts": _FACTS.dump_python(facts, mode="json", exclude_defaults=True),
        "play": _PLAY.dump_python(play, mode="json", exclude_defaults=True),
        "changes": [(change.part, change.id, _dump_record(change.part, change.record)) for change in changes],
    }


def _loaded(data: dict[str, Any]) -> tuple[tuple[Fact | Rolled, ...], Play | None, tuple[Change, ...]]:
    changes = tuple(
        Change(part, key, None if record is None else _RECORDS[part].validate_python(record))
        for part, key, record in data["changes"]
    )
    return _FACTS.validate_python(data["facts"]), _PLAY.validate_python(data["play"]), changes
