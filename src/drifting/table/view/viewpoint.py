"""One state as one seat sees it. A section of the view is built from this."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from drifting.table.core import sight
from drifting.table.core.places import Map, Token
from drifting.table.core.records import Actor, Seat, Sheet
from drifting.table.core.state import State
from drifting.table.view.touched import SIGHT, Source, Touched, fields, source_names

P = ParamSpec("P")
T = TypeVar("T")

# All that `table.core.sight` reads to say who sees a character.
SIGHT_SOURCES: tuple[Source, ...] = (
    Seat,
    Sheet,
    Map,
    Token,
    *fields(Actor, "hidden", "alias", "secret_numbers", "owner", "approval", "status", "melee"),
)


class Viewer:
    """A state, and the pieces of it that sections and seats share."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.pieces: dict[Piece[..., Any], dict[object, Any]] = {}

    def after(self, state: State, touched: Touched) -> "Viewer":
        """The viewer of a later state. It adds to `touched` whoever has come into or gone out of sight."""
        was, later = _witnesses(self), Viewer(state)
        later.pieces = {each: made for each, made in self.pieces.items() if not touched.any_of(each.sources)}
        if (now := _witnesses(later)) is not was:
            for who, _ in was.items() ^ now.items():
                touched.add(SIGHT, who)
        return later


@dataclass(frozen=True, eq=False)
class Piece(Generic[P, T]):
    build: Callable[Concatenate[Viewer, P], T]
    sources: frozenset[str]

    def __call__(self, viewer: Viewer, /, *args: P.args, **kwargs: P.kwargs) -> T:
        made: dict[object, T] = viewer.pieces.setdefault(self, {})
        key = *args, *kwargs.items()
        if key not in made:
            made[key] = self.build(viewer, *args, **kwargs)
        return made[key]


def piece(*made_from: Source) -> Callable[[Callable[Concatenate[Viewer, P], T]], Piece[P, T]]:
    """For work that sections or seats share. As a section does, it stands until its records are touched."""
    return lambda build: Piece(build, source_names((Seat, *made_from)))


class Viewpoint:
    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        self.viewer, self.state, self.seat = viewer, viewer.state, seat
        self.unseen = frozenset[str]() if seat.is_space_man else _unseen_by(viewer, seat.id)

    @property
    def visible(self) -> Mapping[str, Actor]:
        """In the order of joining."""
        return _cast_without(self.viewer, self.unseen)

    def seen(self, among: Iterable[str]) -> list[Actor]:
        cast = self.state.cast
        return [cast[who] for who in among if who in cast and who not in self.unseen]


@piece(*SIGHT_SOURCES)
def _witnesses(viewer: Viewer) -> Mapping[str, frozenset[str | None]]:
    """For each character whom some seat can't see, the seats that can, beside the Space Man's."""
    return {
        actor.id: frozenset((actor.owner, *seats))
        for actor in viewer.state.cast.values()
        if (seats := sight.witnesses(viewer.state, actor)) is not None
    }


@piece(*SIGHT_SOURCES)
def _unseen_by(viewer: Viewer, seat_id: str) -> frozenset[str]:
    return frozenset([who for who, seats in _witnesses(viewer).items() if seat_id not in seats])


@piece(Actor)
def _cast_without(viewer: Viewer, unseen: frozenset[str]) -> dict[str, Actor]:
    return {actor.id: actor for actor in viewer.state.actors() if actor.id not in unseen}
