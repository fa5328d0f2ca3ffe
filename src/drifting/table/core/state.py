"""A table at one moment, and the fold that moves it on. No rule is consulted here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from drifting.rules.character import Character, Side
from drifting.rules.input_model import name_key
from drifting.rules.sides import USUAL_SIDE
from drifting.table.core.events import Amendment, Change, Event, Fact, Occasion, Play, Rolled
from drifting.table.core.records import (
    THE_ONE,
    Actor,
    DramaticSituation,
    OfferedAction,
    Pace,
    Record,
    Seat,
    Settings,
    Sheet,
    StoryTime,
)

UNDO_DEPTH = 100

R = TypeVar("R", bound=Record)
_EMPTY: Mapping[str, Any] = {}
_UNOPENED = Settings()
_LIVE = Pace()
_JOINED = attrgetter("joined")


class Step(NamedTuple):
    """A play on the undo or the redo pile, with the changes that take it back or bring it back."""

    event: str
    facts: tuple[Fact | Rolled, ...]
    play: Play | None
    reversal: tuple[Change, ...]
    decided: Occasion | None = None  # its `at` is that of the latest undo or redo, if there was one
    joined: tuple["Step", ...] = ()  # of an amendment: the plays that it took back, and those that it made
    in_force: bool = True

    def throws(self) -> dict[int, Rolled]:
        """Those that can be amended, by index, each with its latest die."""
        return {fact.index: fact for fact in self.facts if isinstance(fact, Rolled)} if self.play else {}

    def as_it_stands(self, rolled: Rolled) -> Amendment:
        """An amendment of that throw which changes nothing more."""
        earlier = (each for each in (self.play.amendments if self.play else ()) if each.index == rolled.index)
        throw = rolled.throw
        return next(earlier, None) or Amendment(
            index=rolled.index,
            attributes=throw.attributes,
            specialty=throw.specialty,
            flaws=throw.flaws,
            modifier=throw.modifier,
        )


@dataclass(frozen=True, slots=True)
class State:
    """States share whatever didn't change, so `is` tells whether a part or a record did."""

    parts: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    seq: int = 0
    undo: Sequence[Step] = ()
    redo: Sequence[Step] = ()

    @property
    def cast(self) -> Mapping[str, Actor]:
        return self.parts.get(Actor.part, _EMPTY)

    @property
    def seats(self) -> Mapping[str, Seat]:
        return self.parts.get(Seat.part, _EMPTY)

    @property
    def program_in_the_chair(self) -> bool:
        return any(each.automatic for each in self.seats.values())

    @property
    def settings(self) -> Settings:
        return self.the(Settings) or _UNOPENED

    @property
    def pace(self) -> Pace:
        return self.the(Pace) or _LIVE

    @property
    def situation(self) -> DramaticSituation | None:
        return self.the(DramaticSituation)

    def of(self, kind: type[R]) -> Mapping[str, R]:
        return self.parts.get(kind.part, _EMPTY)

    def the(self, kind: type[R]) -> R | None:
        record: R | None = self.parts.get(kind.part, _EMPTY).get(THE_ONE)
        return record

    @property
    def story_seconds(self) -> float:
        time = self.the(StoryTime)
        return time.seconds if time else 0

    def sheet(self, who: str) -> Character:
        sheet: Sheet = self.parts[Sheet.part][who]
        return sheet.character

    def side(self, actor: Actor) -> Side:
        return actor.side or USUAL_SIDE[self.sheet(actor.id).kind]

    def actors(self) -> list[Actor]:
        """In the order of joining, which an undone removal doesn't disturb."""
        return sorted(self.cast.values(), key=_JOINED)

    def in_force(self) -> Iterator[Step]:
        """The plays that made the table what it is, newest first, as far back as undo goes."""
        seen: set[str] = set()
        for top in reversed(self.undo):
            for step in reversed(top.joined or (top,)):
                if step.in_force and step.event not in seen:
                    yield step
                seen.add(step.event)

    def offered_action(self, name: str) -> OfferedAction | None:
        key = name_key(name)
        return next((each for each in self.of(OfferedAction).values() if name_key(each.id) == key), None)

    def situation_of(self, who: str) -> DramaticSituation | None:
        """The Dramatic Situation, if they take part in it."""
        situation = self.situation
        return situation if situation and who in situation.order else None


def apply(state: State, event: Event) -> State:
    parts, reversal = _changed(state.parts, event.changes)
    undo, redo = ((), ()) if event.seals else (state.undo, state.redo)
    if event.joins:
        step = Step(event.about or event.id, event.facts, event.play, reversal, in_force=event.kind != "undo")
        undo, redo = (_joined(undo, step), redo) if event.joins == "undo" else (undo, _joined(redo, step))
    elif event.kind == "play":
        step = Step(event.id, event.facts, event.play, reversal, Occasion(state.seq, event.at))
        undo, redo = (*undo[1 - UNDO_DEPTH :], step), ()
    elif event.kind == "undo":
        undo, redo = undo[:-1], (*redo, *(_turned(step, reversal, event.at) for step in undo[-1:]))
    elif event.kind == "redo":
        undo, redo = (*undo, *(_turned(step, reversal, event.at) for step in redo[-1:])), redo[:-1]
    return State(parts, state.seq + 1, undo, redo)


def _joined(pile: Sequence[Step], step: Step) -> tuple[Step, ...]:
    return (*pile[:-1], *(top._replace(joined=(*top.joined, step)) for top in pile[-1:]))


def _turned(step: Step, reversal: tuple[Change, ...], at: float) -> Step:
    """For the other pile. What was joined to it follows, event by event."""
    return step._replace(reversal=reversal, joined=(), decided=step.decided and step.decided._replace(at=at))


def apply_all(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = apply(state, event)
    return state


def _changed(
    parts: Mapping[str, Mapping[str, Any]], changes: tuple[Change, ...]
) -> tuple[Mapping[str, Mapping[str, Any]], tuple[Change, ...]]:
    if not changes:
        return parts, ()
    copies: dict[str, dict[str, Any]] = {}
    reversal = []
    for change in changes:
        if change.part not in copies:
            copies[change.part] = dict(parts.get(change.part, _EMPTY))
        records = copies[change.part]
        before = records.get(change.id)
        if change.record is None:
            records.pop(change.id, None)
        else:
            records[change.id] = change.record.applied_to(before)
        if (before or change.record or Record).undoable:
            reversal.append(Change(change.part, change.id, before))
    merged = {**parts, **copies}
    for name, records in copies.items():
        if not records:
            del merged[name]
    return merged, tuple(reversal)
