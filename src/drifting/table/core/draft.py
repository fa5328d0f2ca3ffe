"""One command being decided: a working copy of the table, and the facts so far."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2s
from typing import Any, TypeVar

from drifting.table.core import secrecy
from drifting.table.core.events import Amendment, Change, Fact, Occasion, Rolled, Value
from drifting.table.core.records import Actor, Audience, DramaticSituation, Part, Record, Seat
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.state import State

R = TypeVar("R", bound=Record)
Dice = Callable[[], int]  # throws one d20


def opaque_id(state: State, *causes: object) -> str:
    """The same for the same table, moment and causes, and meaningless to anyone without the salt."""
    return _hashed(state.settings.salt, state.seq, causes)


def _hashed(*causes: object) -> str:
    return blake2s(repr(causes).encode(), digest_size=8).hexdigest()


class Draft:
    def __init__(
        self,
        state: State,
        seat: Seat,
        dice: Dice,
        now: float,
        brought: Sequence[int] = (),
        amendments: Sequence[Amendment] = (),
        first: Occasion | None = None,
    ) -> None:
        """`first` is when the command was first decided, if this is a second time."""
        self.first = first
        self.before = state
        self._parts: dict[str, Any] = dict(state.parts)
        self._touched: dict[str, dict[str, None]] = {}
        self._kinds: list[type[Record]] = []
        self.state = State(self._parts, state.seq, state.undo, state.redo)
        self.seat = seat
        self.now = first.at if first else now
        self.event_id = opaque_id(state)
        self.facts: list[Fact | Rolled] = []
        self.warnings: list[str] = []
        self.objections: list[str] = []  # the warnings that would have refused a player
        self._dice = dice
        self.brought = deque(brought)
        self.thrown: list[int] = []
        self.amendments = {each.index: each for each in amendments}
        self.throws_settled = 0
        self.previewing = False  # every throw waits, and the draft is thrown away
        self._ids_made = 0

    # Records

    def put(self, record: Record) -> None:
        self._own(record)[record.id] = record

    def drop(self, record: Record) -> None:
        self._own(record).pop(record.id, None)

    def alter(self, who: str, **fields: Any) -> Actor:
        actor = self.state.cast[who]
        if not fields.items() <= vars(actor).items():
            actor = replace(actor, **fields)
            self.put(actor)
        return actor

    def alter_situation(self, **fields: Any) -> DramaticSituation:
        situation = replace(self.situation(), **fields)
        self.put(situation)
        return situation

    def situation(self) -> DramaticSituation:
        if situation := self.state.situation:
            return situation
        raise Refused("There is no Dramatic Situation. The Space Man starts one.")

    def new_id(self) -> str:
        self._ids_made += 1
        seq = self.first.seq if self.first else self.before.seq
        return _hashed(self.before.settings.salt, seq, (self._ids_made,))

    def changes(self) -> tuple[Change, ...]:
        return tuple(
            Change(part, key, record)
            for part, keys in self._touched.items()
            for key in keys
            if (record := self._parts[part].get(key)) is not self.before.parts.get(part, {}).get(key)
        )

    def kinds_changed(self) -> list[type[Record]]:
        return list(self._kinds)

    def _own(self, record: Record) -> dict[str, Record]:
        part, key = record.part, record.id
        if part not in self._touched:
            self._kinds.append(type(record))
            self._touched[part] = {}
            self._parts[part] = dict(self._parts.get(part, ()))
        self._touched[part][key] = None
        records: dict[str, Record] = self._parts[part]
        return records

    # The log

    def tell(
        self,
        what: str,
        who: str | None = None,
        target: str | None = None,
        *,
        amount: float | None = None,
        text: str = "",
        parts: tuple[Part, ...] = (),
        values: Mapping[str, Value] | None = None,
        audience: Audience = None,
    ) -> None:
        self.facts.append(
            Fact(
                what=what,
                who=None if who is None else secrecy.mention(self.state, who),
                target=None if target is None else secrecy.mention(self.state, target),
                amount=amount,
                text=text,
                parts=parts,
                values=tuple(values.items()) if values else (),
                audience=audience,
            )
        )

    # Who may do what

    def object_to(self, objection: str | None) -> None:
        """Where a rule forbids something, a player is refused and the Space Man is only warned."""
        if objection is None:
            return
        if not self.seat.is_space_man:
            raise Refused(objection)
        self.objections.append(objection)
        self.warnings.append(objection)

    def space_man_only(self, what: str) -> None:
        if not self.seat.is_space_man:
            raise Forbidden(f"Only the Space Man can {what}.")

    def find(self, called: str) -> Actor:
        return secrecy.find(self.state, self.seat, called)

    def mine(self, called: str) -> Actor:
        actor = self.find(called)
        if not secrecy.controls(self.seat, actor):
            raise Forbidden(f"{self.name(actor)} isn't yours to play.")
        return actor

    def own(self, called: str) -> Actor:
        """As `mine`, for what a friend who stands in may not do."""
        actor = self.mine(called)
        if not self.seat.is_space_man and actor.owner != self.seat.id:
            raise Forbidden(f"You are only standing in for {self.name(actor)}'s player.")
        return actor

    def name(self, actor: Actor) -> str:
        return secrecy.name_for(self.state, self.seat, actor)

    # Dice

    def brought_die_for(self, who: str | None) -> bool:
        """A player's typed dice count only for their own characters."""
        if not self.brought:
            return False
        return self.seat.is_space_man or (who is not None and self.state.cast[who].owner == self.seat.id)

    def die(self, who: str | None = None) -> tuple[int, bool]:
        """The next face, and whether it was typed."""
        if self.brought_die_for(who):
            return self.brought.popleft(), not self.seat.automatic
        self.thrown.append(self._dice())
        return self.thrown[-1], False
