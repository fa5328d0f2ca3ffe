"""Moves that are made for a player: by their order, by the autopilot, or because a deadline has passed.

Each is made of ordinary commands from the player's seat, so it is undone and amended as they are.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from drifting.table import playing
from drifting.table.catalogue import parse_command
from drifting.table.combat import turns
from drifting.table.core import secrecy
from drifting.table.core.draft import Dice, Draft
from drifting.table.core.events import Event
from drifting.table.core.records import Actor, DramaticSituation, Roll, Seat
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State, apply
from drifting.table.post import autopilot, deadlines, orders
from drifting.table.post.orders import Order
from drifting.table.story import voting
from drifting.table.story.records import Asked
from drifting.table.story.shapes import Prompt

PAUSE_SECONDS = 2  # so that those who are watching see whose turn it is
_AFTER_AN_UNDO_SECONDS = 60  # so that the Space Man can undo further, or play the turn himself
_MOST_STEPS = 2  # a move and an action


class _Moves:
    """Some events, each decided on the state that the last one left."""

    def __init__(self, state: State, dice: Dice, now: float) -> None:
        self.state, self._dice, self._now = state, dice, now
        self.events: list[Event] = []

    def take(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.state = apply(self.state, event)

    def send(self, seat: Seat, command: dict[str, Any]) -> None:
        self.take(*playing.play(self.state, seat, parse_command(command), self._dice, self._now).events)

    def draft(self) -> Draft:
        """For `note`, which keeps it as an event that no undo takes back."""
        return Draft(self.state, playing.AUTOMATIC, playing.no_die, self._now)

    def note(self, draft: Draft) -> None:
        facts, changes = tuple(draft.facts), draft.changes()
        self.take(Event(id=draft.event_id, at=self._now, kind="aside", facts=facts, changes=changes))

    def tell(self, what: str, who: str) -> None:
        draft = self.draft()
        draft.tell(what, who)
        self.note(draft)


class _Due(NamedTuple):
    at: float
    make: Callable[[_Moves], None]


def due_at(state: State) -> float | None:
    """Asked after every change, so it is quick at a table that has none of this."""
    if not (state.pace.slow or state.of(Order) or any(each.autopilot for each in state.seats.values())):
        return None
    at = min((each.at for each in _all_due(state)), default=None)
    undone = state.redo[-1].decided if state.redo else None
    return max(at, undone.at + _AFTER_AN_UNDO_SECONDS) if at is not None and undone else at


def stand_in(state: State, dice: Dice, now: float) -> list[Event]:
    """Makes the move that is due first."""
    if deadlines.was_missed(state, now):
        return [deadlines.grace(state, now, after_a_stop=True)]
    moves = _Moves(state, dice, now)
    min(_all_due(state), key=lambda each: each.at).make(moves)
    return moves.events


def _all_due(state: State) -> Iterator[_Due]:
    for prompt in voting.open_prompts(state):
        unanswered = voting.yet_to_vote(state, prompt) and voting.settles_at(state, prompt) is None
        if unanswered and prompt["kind"] != "waiting" and (at := voting.deadline(state, prompt)):
            yield _Due(at, partial(_let_lapse, prompt))
    for roll in state.of(Roll).values():
        for actor in (state.cast[each.who] for each in roll.throws if each.die is None):
            if secrecy.is_on_autopilot(state, actor):
                yield _Due(roll.since, partial(_throw, roll, actor, state.seats[actor.owner or ""], False))
            elif (player := secrecy.player_of(state, actor)) and (at := state.pace.ends(roll.since)):
                yield _Due(at, partial(_throw, roll, actor, player, True))
    if state.situation and state.situation.turn and not state.program_in_the_chair:
        yield from _due_for_the_turn(state, state.situation, state.cast[state.situation.turn])


def _due_for_the_turn(state: State, fight: DramaticSituation, actor: Actor) -> Iterator[_Due]:
    soon, order = fight.turn_since + PAUSE_SECONDS, state.of(Order).get(actor.id)
    if turns.mid_roll(state, actor):
        return
    if order and order.seat in state.seats:
        yield _Due(soon, partial(_follow, order, actor))
    elif secrecy.is_on_autopilot(state, actor):
        if autopilot.has_company(state):
            yield _Due(soon, partial(_take_the_turn, actor, state.seats[actor.owner or ""], "autopilot_turn"))
    elif (player := secrecy.player_of(state, actor)) and (at := state.pace.ends(fight.turn_since)):
        yield _Due(at, partial(_take_the_turn, actor, player, "turn_lapsed"))


def _let_lapse(prompt: Prompt, moves: _Moves) -> None:
    """A story never plays itself while nobody is looking."""
    draft = moves.draft()
    draft.put(Asked(id=voting.first_id(prompt), at=voting.asked_at(moves.state, prompt), lapsed=True))
    draft.tell("choice_lapsed")
    moves.note(draft)


def _throw(roll: Roll, actor: Actor, seat: Seat, late: bool, moves: _Moves) -> None:
    if late:
        moves.tell("die_lapsed", actor.id)
    moves.send(seat, {"do": "answer", "roll": roll.id, "who": secrecy.id_for(seat, actor)})


def _holds_the_turn(state: State, who: str, token: str) -> bool:
    fight = turns.own_turn(state, who)
    return fight is not None and fight.turn_token == token


def _take_the_turn(actor: Actor, seat: Seat, why: str, moves: _Moves) -> None:
    token = moves.draft().situation().turn_token
    moves.tell(why, actor.id)
    with suppress(Refused):  # whatever happens, the turn must end
        for _ in range(_MOST_STEPS):
            if step := autopilot.cautious_step(moves.state, seat, moves.state.cast[actor.id]):
                moves.send(seat, step)
    _end_the_turn(moves, actor, seat, token)


def _end_the_turn(moves: _Moves, actor: Actor, seat: Seat, token: str) -> None:
    if not _holds_the_turn(moves.state, actor.id, token):
        return
    if turns.mid_roll(moves.state, actor):
        draft = moves.draft()
        draft.put(Order(id=actor.id, seat=seat.id, command={"do": "end_turn"}, during=token))
        moves.note(draft)
    else:
        moves.send(seat, {"do": "end_turn"})


def _follow(order: Order, actor: Actor, moves: _Moves) -> None:
    seat, draft = moves.state.seats[order.seat], moves.draft()
    token = draft.situation().turn_token
    if order.during:
        draft.drop(order)
        moves.note(draft)
        _end_the_turn(moves, actor, playing.AUTOMATIC, order.during)
    elif why := _why_not(moves.state, seat, actor, order):
        orders.drop_order(draft, order, why)
        moves.note(draft)
    else:
        draft.drop(order)
        draft.tell("follows_order", actor.id)
        moves.note(draft)
        moves.send(seat, _as_sent(order))
        _end_the_turn(moves, actor, seat, token)


def _as_sent(order: Order) -> dict[str, Any]:
    return order.command | ({"specialty": order.specialty} if order.specialty else {})


def _why_not(state: State, seat: Seat, actor: Actor, order: Order) -> str | None:
    """A target who has died, left or hidden gets the same words."""
    found = orders.offered(orders.full_menu(state, seat, actor), order.command)
    if found is None:
        return "That is no longer on offer."
    _, choice = found
    if choice["why_not"]:
        return choice["why_not"]
    if orders.status_of_target(state, seat, choice) != order.target_was:
        return "Its target is not in the state that they were."
    try:
        _Moves(state, dice=lambda: 10, now=0).send(seat, _as_sent(order))
    except Refused as refusal:
        return str(refusal)
    return None
