"""Beginning a story or a voyage at a live table, as events that are stored together or not at all."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from drifting.errors import BadInput
from drifting.stories.language.english import capitalised
from drifting.stories.language.story import Story
from drifting.stories.runtime import space_man, stored_copies
from drifting.table.campaign.settings import Configure
from drifting.table.campaign.ship.sheet import the_ship
from drifting.table.core.command import Command
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.core.state import State, apply_all
from drifting.table.engine import AUTOMATIC, decide, system_die
from drifting.table.story.records import panel, story_under_way, voyage_under_way
from drifting.table.story.voyage_shapes import Veteran

_LONGEST_TITLE = 120


class Play(NamedTuple):
    """A playbill, once its stories are read and its seed is drawn."""

    stories: list[Story]
    seed: int
    main: str | None


class Sailing(NamedTuple):
    seed: int
    ship: str | None
    episodes: Sequence[Story]
    veterans: Sequence[Veteran]


def check_may_pick(state: State, seat: Seat) -> None:
    between_stories = panel(state, "ending") and not voyage_under_way(state)
    if not (seat.owner or (seat.role == "player" and between_stories)):
        raise Forbidden("Only the table's owner can do that. Once a story has ended, any player can.")


def check_may_begin(state: State, seat: Seat, abandon: bool) -> None:
    check_may_pick(state, seat)
    if not state.program_in_the_chair:
        raise Refused(
            "This table has a Space Man of its own. Load the story as a kit, or hand over the chair."
        )
    if voyage_under_way(state) and not abandon:
        raise Refused("A voyage is under way. Finish it, or abandon it.")
    if story_under_way(state) and not abandon:
        raise Refused("A story is already under way. Finish it, or abandon it.")


def carried_out(state: State, seat: Seat, commands: Iterable[Command]) -> list[Event]:
    events: list[Event] = []
    for command in commands:
        decided = decide(state, seat, command, system_die, time.time()).events
        state = apply_all(state, decided)
        events += decided
    return events


def begun(state: State, play: Play, by: str = "") -> list[Event]:
    title = stored_copies.title_of(*play)[:_LONGEST_TITLE]
    commands = [Configure(do="configure", name=title), space_man.begin(state, *play, by)]
    return _to_the_opening(state, carried_out(state, AUTOMATIC, commands))


def launched(state: State, sailing: Sailing) -> list[Event]:
    """The table takes the ship's name."""
    events = carried_out(state, AUTOMATIC, [space_man.launch(state, *sailing)])
    after = apply_all(state, events)
    events += carried_out(
        after, AUTOMATIC, [Configure(do="configure", name=capitalised(the_ship(after).name))]
    )
    return _to_the_opening(state, events)


def _to_the_opening(state: State, events: list[Event]) -> list[Event]:
    """So that a story which can't be staged changes nothing."""
    state = apply_all(state, events)
    while panel(state, "billing") is None:
        move = space_man.next_command(state)
        assert move
        made = carried_out(state, AUTOMATIC, [move.command])
        state, events = apply_all(state, made), events + made
        if ending := panel(state, "ending"):
            raise BadInput(ending["title"])
    return events
