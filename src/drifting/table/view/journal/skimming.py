"""Reads a stored event for its facts alone. Its changes, which may be a whole map, are never decoded."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.json import Decoder
from pydantic import TypeAdapter

from drifting.table.core.events import Event, Fact, Occasion, Pile, Rolled


class _StoredPlay(Struct):
    first: tuple[int, float] | None = None


class _Stored(Struct):
    id: str
    at: float
    kind: Literal["play", "aside", "undo", "redo"]
    facts: list[dict[str, Any]]
    play: _StoredPlay | None = None
    about: str | None = None
    joins: Pile | None = None
    echo: bool = False


class Skimmed(NamedTuple):
    event: Event  # with no changes and no play
    first: Occasion | None  # where an amendment has decided it again


_STORED, _FACT, _ROLLED = Decoder(_Stored), TypeAdapter(Fact), TypeAdapter(Rolled)


def skimmed(body: bytes) -> Skimmed:
    stored = _STORED.decode(body)
    event = Event(
        id=stored.id,
        at=stored.at,
        kind=stored.kind,
        facts=tuple(map(_fact, stored.facts)),
        about=stored.about,
        joins=stored.joins,
        echo=stored.echo,
    )
    return Skimmed(event, Occasion(*stored.play.first) if stored.play and stored.play.first else None)


def _fact(data: dict[str, Any]) -> Fact | Rolled:
    return _FACT.validate_python(data) if "what" in data else _ROLLED.validate_python(data)
