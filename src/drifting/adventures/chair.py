"""The Space Man's chair changes hands. Each change is one list of events, stored whole or not at all."""

from collections.abc import Sequence

from drifting.adventures import from_the_voyage
from drifting.stories import handover
from drifting.stories.runtime import space_man
from drifting.table.campaign import seating
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.events import Event
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Refused, Unknown
from drifting.table.core.state import State, apply_all
from drifting.table.playing import AUTOMATIC, finish, no_die, play
from drifting.table.story.records import story_under_way, voyage_under_way


class _Events:
    def __init__(self, state: State, now: float) -> None:
        self.state, self.now, self.all = state, now, list[Event]()

    def add(self, events: Sequence[Event]) -> None:
        self.state = apply_all(self.state, events)
        self.all += events

    def play(self, command: Command) -> None:
        self.add(play(self.state, AUTOMATIC, command, no_die, self.now).events)

    def seat(self, sitter: Seat) -> None:
        self.add(seating.change_chair(self.state, sitter, self.now))


def to_a_person(state: State, seat: str, now: float) -> list[Event]:
    """From the program, they also find the voyage in the binder."""
    sitter, events = state.seats.get(seat), _Events(state, now)
    if sitter is None or sitter.automatic or sitter.role == "watcher":
        raise Unknown("seat: there is no player with that id at this table.")
    if sitter.is_space_man:
        return []
    if state.program_in_the_chair:
        upcoming = handover.next_episode(state)
        events.play(handover.set_aside(state, upcoming.route))
        for load in from_the_voyage.loading(upcoming):
            draft = Draft(events.state, AUTOMATIC, no_die, now)
            load.file(draft)
            events.add([finish(draft, load)] if draft.changes() else [])
    events.seat(sitter)
    return events.all


def to_the_program(state: State, ending: str | None, seed: int, now: float) -> list[Event]:
    """A campaign that has no voyage is given one, on its own ship."""
    if state.program_in_the_chair:
        return []
    if state.situation or story_under_way(state):
        raise Refused("End the Dramatic Situation before you hand over.")
    events = _Events(state, now)
    events.seat(AUTOMATIC)
    if voyage_under_way(state):
        events.play(handover.take_back(events.state, ending))
    elif ending is not None:
        raise Refused("ending: no voyage is under way, so there is no episode to end. Leave it out.")
    else:
        events.play(space_man.launch(events.state, seed))
    return events.all
