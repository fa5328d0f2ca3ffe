"""The two kinds of section that a view has: one value, or a list with an item for each record.

A section says what it is `made_from`, and is built again only when an event touches that. Seats for which
its `alike` gives the same answer share one build, so `alike` must tell apart any two that may know different
things. By default no two seats share. What is built is shared, so nobody may change it.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from drifting.table.core.records import Record, Seat
from drifting.table.core.state import State
from drifting.table.view.patches import Patch, patch_between
from drifting.table.view.touched import Source, Touched, source_names
from drifting.table.view.viewpoint import Viewpoint

R = TypeVar("R", bound=Record)

# Brings what one seat has of a section up to date, and adds the difference to a patch.
Refresh = Callable[[Viewpoint, Any, Patch], Any]


def no_two_seats(look: Viewpoint, *_: object) -> Hashable:
    return look.seat.id


def all_seats(look: Viewpoint, *_: object) -> Hashable:
    return None


def all_but_the_space_man(look: Viewpoint, *_: object) -> Hashable:
    return look.seat.is_space_man


def same_sight(look: Viewpoint, *_: object) -> Hashable:
    return look.seat.is_space_man, look.unseen


class _Build:
    """A new value for some seats. Most of them had the same old one, so they share the patch too."""

    def __init__(self, value: Any) -> None:
        self.value = value
        self._was: object = None
        self._path = ""
        self._patch: Patch = []

    def patch_from(self, was: object, path: str) -> Patch:
        if was is not self._was or path != self._path:
            self._was, self._path, self._patch = was, path, patch_between(was, self.value, path)
        return self._patch


@dataclass(frozen=True)
class Whole:
    build: Callable[[Viewpoint], object]
    sources: frozenset[str]
    alike: Callable[[Viewpoint], Hashable]

    def first(self, look: Viewpoint) -> object:
        return self.build(look)

    def shown(self, kept: object) -> object:
        return kept

    def refresher(self, path: str, state: State, touched: Touched) -> Refresh | None:
        builds: dict[Hashable, _Build] = {}

        def refresh(look: Viewpoint, was: object, patch: Patch) -> object:
            key = self.alike(look)
            built = builds.get(key) or builds.setdefault(key, _Build(self.build(look)))
            patch += built.patch_from(was, path)
            return built.value

        return refresh


class Some(NamedTuple):
    """The items whose record passes this test are made from these sources as well."""

    which: Callable[[Any], object]
    made_from: Iterable[Source]


@dataclass(frozen=True)
class Listed:
    """A seat keeps its items by their records' ids, in the order shown."""

    kind: type[Record]
    build: Callable[[Viewpoint, Any], object]
    sources: frozenset[str]
    of_all: frozenset[str]
    of_its_own: frozenset[str]
    of_some: list[tuple[Callable[[Any], object], frozenset[str]]]
    alike: Callable[[Viewpoint, Any], Hashable]
    order: Callable[[State], Iterable[Record]] | None

    def first(self, look: Viewpoint) -> dict[str, object]:
        items = ((each.id, self.build(look, each)) for each in self._in_order(look.state))
        return {key: item for key, item in items if item is not None}

    def shown(self, kept: Any) -> object:
        return list(kept.values())

    def refresher(self, path: str, state: State, touched: Touched) -> Refresh | None:
        records, stale = state.of(self.kind), self._stale(state, touched)
        resized = self.kind.part in touched.resized
        builds: dict[Hashable, _Build] = {}

        def built_for(look: Viewpoint, key: str) -> _Build:
            if key not in records:
                return _Build(None)
            shared = key, self.alike(look, records[key])
            return builds.get(shared) or builds.setdefault(shared, _Build(self.build(look, records[key])))

        def refresh(look: Viewpoint, items: dict[str, object], patch: Patch) -> dict[str, object]:
            # By place, as any other order could hint at true ids. From the end, so that a removal moves none.
            had = [(place, key) for place, key in enumerate(items) if key in stale]
            lacked = stale.difference(items)
            for place, key in reversed(had):
                built = built_for(look, key)
                if built.value is None:
                    patch.append({"op": "remove", "path": f"{path}/{place}"})
                    del items[key]
                else:
                    patch += built.patch_from(items[key], f"{path}/{place}")
                    items[key] = built.value
            new = {key: item for key in lacked if (item := built_for(look, key).value) is not None}
            return self._merged(state, items, new, path, patch) if new or resized else items

        return refresh if stale else None

    def _merged(
        self, state: State, items: dict[str, object], new: dict[str, object], path: str, patch: Patch
    ) -> dict[str, object]:
        """Puts the new items in their places. An old one moves only if it was removed and brought back."""
        both = items | new
        merged = {each.id: both[each.id] for each in self._in_order(state) if each.id in both}
        if [key for key in merged if key in items] == list(items):
            for place, key in enumerate(merged):
                if key in new:
                    patch.append({"op": "add", "path": f"{path}/{place}", "value": new[key]})
        else:
            patch += patch_between(self.shown(items), self.shown(merged), path)
        return merged

    def _in_order(self, state: State) -> Iterable[Record]:
        return self.order(state) if self.order else state.of(self.kind).values()

    def _stale(self, state: State, touched: Touched) -> set[str]:
        records = state.of(self.kind)
        stale = {key for source in self.of_its_own for key in touched.ids.get(source, ())}
        if touched.any_of(self.of_all):
            stale.update(records)
        for which, sources in self.of_some:
            if touched.any_of(sources):
                stale.update([each.id for each in filter(which, records.values())])
        return stale


Section = Whole | Listed


def whole(
    *made_from: Source, alike: Callable[[Viewpoint], Hashable] = no_two_seats
) -> Callable[[Callable[[Viewpoint], object]], Whole]:
    """Makes a section of a function. Every section is made from the seats, so none need say so."""
    return lambda build: Whole(build, source_names((Seat, *made_from)), alike)


def listed(
    kind: type[R],
    *made_from: Source,
    own: Iterable[Source] = (),
    some: Iterable[Some] = (),
    alike: Callable[[Viewpoint, R], Hashable] = no_two_seats,
    order: Callable[[State], Iterable[R]] | None = None,
) -> Callable[[Callable[[Viewpoint, R], object]], Listed]:
    """Makes a section of a function that gives one record's item, or None where the seat may not know of it.

    An item is made from its record, from those in `own` that have the same id, and from all of `made_from`.
    """
    of_all, of_its_own = source_names((Seat, *made_from)), source_names((kind, *own))
    of_some = [(each.which, source_names(each.made_from)) for each in some]
    sources = of_all.union(of_its_own, *(names for _, names in of_some))
    return lambda build: Listed(kind, build, sources, of_all, of_its_own, of_some, alike, order)
