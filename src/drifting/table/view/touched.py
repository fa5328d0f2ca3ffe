"""What some events changed, in the terms in which a section says what it is made from."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable

from drifting.table.core.events import Event
from drifting.table.core.records import Record
from drifting.table.core.state import State

# A kind of record, some `fields` of one, or one of the two names below.
Source = type[Record] | str

SIGHT = "who sees whom"
UNDO = "the undo and redo piles"


def fields(kind: type[Record], *names: str) -> list[str]:
    """A record that comes or goes changes all its fields."""
    assert set(names) <= {each.name for each in dataclasses.fields(kind)}, names
    return [_field_source(kind.part, name) for name in names]


def source_names(sources: Iterable[Source]) -> frozenset[str]:
    return frozenset(each if isinstance(each, str) else each.part for each in sources)


def _field_source(part: str, name: str) -> str:
    return f"{part}.{name}"


class Touched:
    def __init__(self, before: State, events: Iterable[Event], after: State) -> None:
        self.sources: set[str] = set() if before.undo is after.undo and before.redo is after.redo else {UNDO}
        self.ids: dict[str, set[str]] = defaultdict(set)  # by part, or SIGHT
        self.resized: set[str] = set()  # the parts in which a record came or went
        for event in events:
            for part, key, record in event.changes:
                was, now = before.parts.get(part, {}).get(key), after.parts.get(part, {}).get(key)
                self._note(part, key, was, now, removed=record is None)

    def any_of(self, sources: frozenset[str]) -> bool:
        return not sources.isdisjoint(self.sources)

    def add(self, source: str, key: str) -> None:
        self.sources.add(source)
        self.ids[source].add(key)

    def _note(self, part: str, key: str, was: Record | None, now: Record | None, removed: bool) -> None:
        self.add(part, key)
        if was and now and not removed:
            old = vars(was)
            changed = [name for name, value in vars(now).items() if value != old[name]]
        else:
            self.resized.add(part)
            changed = list(vars(either)) if (either := was or now) else []
        self.sources.update([_field_source(part, name) for name in changed])
