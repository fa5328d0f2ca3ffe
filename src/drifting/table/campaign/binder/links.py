"""What the names in a page lead to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, get_args

from drifting.maps.plan import Room
from drifting.table.campaign.binder.folders import trail
from drifting.table.campaign.binder.naming import keys_of_link, number_and_title, title_key, without_suffix
from drifting.table.campaign.binder.records import TOP, Attachment, Page, PageText
from drifting.table.campaign.binder.shapes import LinkTarget, TargetKind
from drifting.table.campaign.people.records import Encounter, Person
from drifting.table.core.places import Map
from drifting.table.core.state import State
from drifting.table.core.things import Thing
from drifting.table.maps.records import Floor

_KINDS: tuple[TargetKind, ...] = get_args(TargetKind)


class _Named(NamedTuple):
    kind: TargetKind
    id: str
    name: str
    folder: str
    by_alias: bool = False
    file: str = ""  # the name that it was imported under, which tells "1 Evening" from "2 Evening"


Index = Mapping[str, Sequence[_Named]]


class Names:
    """Everything at a table that a link can name. Each kind is indexed when it is first wanted."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._indexes: dict[TargetKind, Index] = {}
        self._found: dict[tuple[str, ...], LinkTarget | None] = {}

    def find(self, name: str, folder: str, kinds: Sequence[TargetKind] = _KINDS) -> LinkTarget | None:
        """As a page in that folder means it."""
        asked = name, folder, *kinds
        if asked not in self._found:
            self._found[asked] = self._look_up(name, folder, kinds)
        return self._found[asked]

    def _look_up(self, name: str, folder: str, kinds: Sequence[TargetKind]) -> LinkTarget | None:
        for key in keys_of_link(name):
            if found := [each for kind in kinds for each in self._index(kind).get(key, ())]:
                best = self._likeliest(found, name, folder)
                return LinkTarget(kind=best.kind, id=best.id, name=best.name)
        return None

    def picture(self, name: str, folder: str) -> str | None:
        found = self._pictures.get(title_key(name.rpartition("/")[2]))
        return self._likeliest(found, name, folder).id if found else None

    def rooms(self, map_id: str) -> Sequence[Room]:
        floor = self.state.of(Floor).get(map_id)
        return floor.rooms if floor else ()

    def keys_of(self, page: Page) -> set[str]:
        return {title_key(name) for name in (page.title, *self._other_names(page))}

    def _likeliest(self, found: Sequence[_Named], name: str, folder: str) -> _Named:
        """The one on the path that was written, or else the nearest, so an adventure's own comes first."""
        if len(found) == 1:
            return found[0]
        here = trail(self.state, folder)
        steps = [step for step in name.split("/")[:-1] if step not in ("", ".")]
        wanted = _keys(step for step in steps if step != "..")
        beside = _keys(each.title for each in here[: max(0, len(here) - steps.count(".."))]) + wanted
        file = title_key(without_suffix(name.rpartition("/")[2]))

        def merit(each: _Named) -> tuple[int, ...]:
            there = trail(self.state, each.folder)
            shared = sum(ours is theirs for ours, theirs in zip(here, there, strict=False))
            inner = each.name.split("/")[:-1]  # a picture's folders that hold no page
            path = _keys(step.title for step in there) + _keys(inner)
            on_path = bool(steps) * ((path == beside) + (path[len(path) - len(wanted) :] == wanted))
            same_file = each.file == file != title_key(each.name)
            return on_path, bool(shared), not each.by_alias, shared, same_file, -len(there)

        return max(found, key=merit)

    def _index(self, kind: TargetKind) -> Index:
        if kind not in self._indexes:
            index = defaultdict(list)
            for name, named in self._pages() if kind == "page" else self._others(kind):
                index[title_key(name)].append(named)
            self._indexes[kind] = index
        return self._indexes[kind]

    def _pages(self) -> Iterator[tuple[str, _Named]]:
        for page in self.state.of(Page).values():
            file = title_key(without_suffix(page.source.rpartition("/")[2]))
            yield page.title, _Named("page", page.id, page.title, page.folder, file=file)
            for name in self._other_names(page):
                yield name, _Named("page", page.id, page.title, page.folder, by_alias=True)

    def _other_names(self, page: Page) -> tuple[str, ...]:
        text = self.state.of(PageText).get(page.id)
        return (*page.old_titles, *(text.aliases if text else ()))

    def _others(self, kind: TargetKind) -> Iterator[tuple[str, _Named]]:
        state = self.state
        if kind == "person":
            found = [(each.id, each.name, each.adventure) for each in state.of(Person).values()]
        elif kind == "encounter":
            found = [(each.id, each.name, each.adventure) for each in state.of(Encounter).values()]
        elif kind == "map":
            newest_first = sorted(state.of(Map).values(), key=lambda each: -each.made)
            found = [(each.id, each.name, each.adventure) for each in newest_first]
        else:
            found = [(each.id, each.name, TOP) for each in state.of(Thing).values()]
        for key, name, folder in found:
            yield name, _Named(kind, key, name, folder)

    @cached_property
    def _pictures(self) -> Index:
        index = defaultdict(list)
        for each in self.state.of(Attachment).values():
            named = _Named("thing", each.picture, each.title, each.folder)
            index[title_key(each.title.rpartition("/")[2])].append(named)
        return index


def _keys(names: Iterable[str]) -> list[str]:
    return [title_key(number_and_title(name)[1]) for name in names]


class Links(NamedTuple):
    """The names as one page sees them."""

    names: Names
    page: Page

    def itself(self) -> LinkTarget:
        return LinkTarget(kind="page", id=self.page.id, name=self.page.title)

    def find(self, name: str, kinds: Sequence[TargetKind] = _KINDS) -> LinkTarget | None:
        return self.names.find(name, self.page.folder, kinds)

    def picture(self, name: str) -> str | None:
        return self.names.picture(name, self.page.folder)


def anchor_of(heading: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", title_key(heading)))
