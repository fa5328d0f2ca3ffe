"""One state as one seat sees it. A section of the view is built from this."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

from drifting.table.core import sight
from drifting.table.core.places import Map, Token
from drifting.table.core.records import Actor, Seat, Sheet
from drifting.table.core.state import State
from drifting.table.view.touched import SIGHT, Source, Touched, fields, source_names

T = TypeVar("T")

# All that `table.core.sight` reads to say who sees a character.
SIGHT_SOURCES: tuple[Source, ...] = (
    Seat,
    Sheet,
    Map,
    Token,
    *fields(Actor, "hidden", "owner", "approval", "status", "melee"),
)
_SIGHT_SOURCES = source_names(SIGHT_SOURCES)

# For each character whom some seat can't see, the seats that can, beside the Space Man's.
_Witnesses = Mapping[str, frozenset[str | None]]


class Viewer:
    """What all the seats' viewpoints of one state share."""

    def __init__(self, state: State, witnesses: _Witnesses | None = None) -> None:
        self.state = state
        self.witnesses = _witnesses(state) if witnesses is None else witnesses
        self._results: dict[Hashable, Any] = {}

    def after(self, state: State, touched: Touched) -> "Viewer":
        """The viewer of a later state. It adds to `touched` whoever has come into or gone out of sight."""
        if not touched.any_of(_SIGHT_SOURCES):
            return Viewer(state, self.witnesses)
        later = Viewer(state)
        for who, _ in self.witnesses.items() ^ later.witnesses.items():
            touched.add(SIGHT, who)
        return later

    def once(self, work: Callable[..., T], *args: Hashable) -> T:
        """`work(state, *args)`, done once however many seats ask."""
        key = work, args
        if key not in self._results:
            self._results[key] = work(self.state, *args)
        result: T = self._results[key]
        return result


class Viewpoint:
    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        self.viewer, self.state, self.seat = viewer, viewer.state, seat
        restricted = () if seat.is_space_man else viewer.witnesses.items()
        self.unseen = frozenset([who for who, seats in restricted if seat.id not in seats])

    @property
    def visible(self) -> Mapping[str, Actor]:
        """In the order of joining."""
        return self.viewer.once(_cast_without, self.unseen)


def _witnesses(state: State) -> _Witnesses:
    return {
        actor.id: frozenset((actor.owner, *seats))
        for actor in state.cast.values()
        if (seats := sight.witnesses(state, actor)) is not None
    }


def _cast_without(state: State, unseen: frozenset[str]) -> dict[str, Actor]:
    return {actor.id: actor for actor in state.actors() if actor.id not in unseen}
