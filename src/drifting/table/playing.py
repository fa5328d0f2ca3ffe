"""Carrying out one ordinary command, as one event."""

from drifting.table.catalogue import AFTER_EACH
from drifting.table.core.command import Command
from drifting.table.core.draft import Dice, Draft
from drifting.table.core.events import Decision, Event, Play
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.secrecy import controls
from drifting.table.core.state import State
from drifting.table.story.commands import admit_to_story

# Sends what no person does.
AUTOMATIC = Seat(id="automatic", name="The Space Man", role="space_man", automatic=True)


def admit(state: State, seat: Seat, command: Command) -> None:
    """Refuses what this seat may never send, and a button left over from another turn."""
    if seat.role == "watcher":
        raise Forbidden("This screen only watches.")
    if not seat.is_space_man:
        if command.space_man_only:
            raise Forbidden("Only the Space Man can do that.")
        if command.dice and not state.settings.real_dice:
            raise Forbidden("This table throws its own dice. The Space Man can allow real ones.")
        admit_to_story(state, seat, command)
    if command.during is not None:
        situation = state.situation
        holder = state.cast.get(situation.turn or "") if situation else None
        current = situation is not None and situation.turn_token == command.during
        if not current or not (seat.is_space_man or (holder and controls(seat, holder))):
            raise Refused("That turn is over, so nothing was done.")


def play(state: State, seat: Seat, command: Command, dice: Dice, now: float) -> Decision:
    draft = Draft(state, seat, dice, now, command.dice)
    command.carry_out(draft)
    event = finish(draft, command)
    return Decision((event,), tuple(draft.warnings))


def no_die() -> int:
    """The dice of a draft that must throw none."""
    raise Refused("That would take a die.")


def follow_up(draft: Draft) -> None:
    for bring_up_to_date in AFTER_EACH:
        bring_up_to_date(draft)


def finish(draft: Draft, command: Command) -> Event:
    """The event of a command that has been carried out on this draft."""
    follow_up(draft)
    if draft.brought:
        draft.warnings.append(f"Not every die was needed: {len(draft.brought)} left over.")
    kept = None
    if command.undoable and command.kept:
        kept = Play(
            seat=draft.seat,
            command=command.model_dump(mode="json", exclude_unset=True, exclude={"id", "during"}),
            thrown=tuple(draft.thrown),
            amendments=tuple(draft.amendments.values()),
            first=draft.first,
        )
    changes = draft.changes()
    return Event(
        id=draft.event_id,
        at=draft.now,
        kind="play" if command.undoable and (changes or draft.facts) else "aside",
        facts=tuple(draft.facts),
        changes=changes,
        play=kept,
    )
