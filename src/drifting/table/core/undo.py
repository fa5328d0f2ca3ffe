"""Undo and redo. Nothing is deleted: each is one more event, which carries what it restores."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drifting.table.core.command import Id, SpaceManCommand
from drifting.table.core.draft import opaque_id
from drifting.table.core.events import Change, Decision, Event, Pile
from drifting.table.core.records import Clock
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State, Step, apply


class Undo(SpaceManCommand):
    do: Literal["undo", "redo"]
    entry: Id | None = Field(default=None, description="The log entry meant, so that a double tap acts once.")


def undo(state: State, command: Undo, now: float) -> Decision:
    pile = state.undo if command.do == "undo" else state.redo
    if not pile:
        raise Refused(f"There is nothing to {command.do}.")
    step = pile[-1]
    if command.entry not in (None, step.event):
        raise Refused(f"That is no longer the next thing to {command.do}, so nothing was done.")
    changes = tuple(_without_stopped_time(state, step, change, now) for change in step.reversal)
    events = [
        Event(
            id=opaque_id(state), at=now, kind=command.do, facts=step.facts, changes=changes, about=step.event
        )
    ]
    for each in reversed(step.joined):
        state = apply(state, events[-1])
        events.append(reversal_of(state, each, now, joins="redo" if command.do == "undo" else "undo"))
    return Decision(tuple(events))


def reversal_of(state: State, step: Step, now: float, joins: Pile) -> Event:
    """Within an amendment: takes a play out of force, or puts one back."""
    return Event(
        id=opaque_id(state),
        at=now,
        kind="undo" if step.in_force else "redo",
        facts=step.facts,
        changes=step.reversal,
        play=step.play,
        about=step.event,
        joins=joins,
        echo=True,
    )


def _without_stopped_time(state: State, step: Step, change: Change, now: float) -> Change:
    """A real-time clock that was paused or put away starts again from where it stood."""
    restored = change.record
    if not (isinstance(restored, Clock) and restored.kind == "real" and restored.rate):
        return change
    current = state.of(Clock).get(restored.id)
    if current and current.rate:
        return change
    stopped = max(step.decided.at if step.decided else 0, current.since if current else 0)
    return change._replace(record=replace(restored, value=restored.left(stopped), since=now))
