"""Whom the table is waiting for, since when, and for what."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from drifting.table.combat import turns
from drifting.table.core import secrecy
from drifting.table.core.records import ONLOOKER, Actor, Roll, Seat
from drifting.table.core.state import State
from drifting.table.post.autopilot import has_company
from drifting.table.story import voting

WaitKind = Literal["turn", "die", "ruling", "choice"]


class Wait(NamedTuple):
    seat: str
    kind: WaitKind
    since: float  # 0 if it began under 1.0.0. The Space Man's may change at an unseen turn: show it to nobody
    character: str = ""  # a player's, by name
    deadline: float | None = None

    @property
    def words(self) -> str:
        """They follow "waiting for Ada"."""
        doing = _DOING[self.kind]
        return f"{doing} for {self.character}" if self.character else doing


_DOING: dict[WaitKind, str] = {
    "turn": "to take a turn",
    "die": "to throw a die",
    "ruling": "to rule on a Specialty",
    "choice": "to choose",
}


def waits(state: State, known_to: Seat = ONLOOKER) -> list[Wait]:
    """As that seat may know them; by default, as the television may. A seat may be in several."""
    return [*_for_dice(state, known_to), *_for_the_turn(state, known_to), *_for_choices(state)]


def _for_the_space_man(state: State, kind: WaitKind, since: float) -> Iterator[Wait]:
    for seat in state.seats.values():
        if seat.is_space_man and not seat.automatic:
            yield Wait(seat.id, kind, since)


def _for_character(
    state: State, known_to: Seat, actor: Actor, kind: WaitKind, since: float
) -> Iterator[Wait]:
    """Someone unseen passes for one of the Space Man's, who are never named."""
    player = secrecy.player_of(state, actor)
    if player and secrecy.sees(state, known_to, actor):
        yield Wait(player.id, kind, since, secrecy.name_for(state, known_to, actor), state.pace.ends(since))
    elif not (secrecy.sees(state, known_to, actor) and _autopilot_moves(state, actor, kind)):
        yield from _for_the_space_man(state, kind, since)


def _autopilot_moves(state: State, actor: Actor, kind: WaitKind) -> bool:
    return secrecy.is_on_autopilot(state, actor) and (kind == "die" or has_company(state))


def _for_dice(state: State, known_to: Seat) -> Iterator[Wait]:
    for roll in state.of(Roll).values():
        for throw in roll.throws:
            actor = state.cast[throw.who]
            if throw.waiting and secrecy.sees(state, known_to, actor):
                if throw.die is None:
                    yield from _for_character(state, known_to, actor, "die", roll.since)
                else:
                    yield from _for_the_space_man(state, "ruling", roll.since)


def _for_the_turn(state: State, known_to: Seat) -> Iterator[Wait]:
    fight = state.situation
    if fight is None or state.program_in_the_chair:
        return
    holder = state.cast.get(fight.turn or "")
    if holder is None:
        yield from _for_the_space_man(state, "turn", fight.turn_since)
    elif not turns.mid_roll(state, holder):
        yield from _for_character(state, known_to, holder, "turn", fight.turn_since)


def _for_choices(state: State) -> Iterator[Wait]:
    """The table's own prompt tells everyone who is in a scene apart, and this tells no more."""
    for prompt in voting.open_prompts(state):
        if prompt["kind"] != "waiting":
            since = voting.asked_at(state, prompt)
            for seat in voting.yet_to_vote(state, prompt):
                yield Wait(seat, "choice", since, deadline=voting.deadline(state, prompt))
