"""The order of a Dramatic Situation (D2, D3, D5), and what a turn allows (D4)."""

from collections.abc import Iterable

from drifting.rules.harm import VACUUM_TURN_SECONDS, is_up
from drifting.rules.movement import MOVE_METRES, order_key
from drifting.table.combat import health, melee
from drifting.table.combat.story_time import pass_story_time
from drifting.table.core.clocks import run_clocks
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, DramaticSituation, Roll, Status
from drifting.table.core.secrecy import public_name
from drifting.table.core.state import State
from drifting.table.core.wording import Wording, Wordings

ANY_TIME = ("task", "team", "versus", "fall")  # D1: rolls that don't use a turn's action

_UNABLE: dict[Status, str] = {
    "dying": "is dying",
    "waking": "is still waking",
    "knocked_out": "is knocked out",
    "dead": "is dead",
}


def start(draft: Draft, participants: Iterable[str]) -> None:
    order = tuple(sorted(participants, key=lambda who: _rank(draft.state, who)))
    cast = draft.state.cast
    out = tuple(who for who in order if not can_fight(cast[who]))
    draft.put(DramaticSituation(order=order, already_out=out))
    draft.tell("start")
    health.close_knock_outs(draft)
    already_dying = [who for who in order if draft.state.cast[who].status == "dying"]
    play_from(draft, 0)
    for who in already_dying:
        _give_a_round_to_live(draft, who)


def end(draft: Draft) -> None:
    situation = draft.situation()
    draft.drop(situation)
    draft.tell("end")
    health.close_knock_outs(draft)
    for who in situation.order:
        _clear_fight_state(draft, who)


def end_turn(draft: Draft) -> None:
    situation = draft.situation()
    health.close_knock_outs(draft)
    play_from(draft, situation.order.index(situation.turn) + 1 if situation.turn else len(situation.order))


def play_from(draft: Draft, place: int) -> None:
    """D5: goes down the order from `place` until someone can act, or a full lap finds nobody up."""
    order = draft.situation().order
    skipped = 0
    while skipped < len(order):
        if place >= len(order):
            place = 0
            _next_round(draft)
        who = order[place]
        if _begin_place(draft, who):
            give_turn(draft, who)
            return
        someone_can = any(is_up(draft.state.cast[each].status) for each in order)
        skipped = 0 if someone_can else skipped + 1
        place += 1
    give_turn(draft, None)


def give_turn(draft: Draft, who: str | None) -> None:
    draft.alter_situation(
        turn=who,
        turn_token=draft.new_id(),
        turn_since=draft.now,
        moved=False,
        acted=False,
        withdrawn=False,
        metres_left=MOVE_METRES,
    )
    draft.tell("turn" if who else "stalled", who)


def is_drawn_in(state: State, actor: Actor) -> bool:
    """Whether a fight takes them in without the Space Man's saying so."""
    return not actor.hidden and actor.status != "dead" and state.side(actor) != "bystander"


def draw_in(draft: Draft, who: str) -> None:
    state = draft.state
    if state.situation and not state.situation_of(who) and is_drawn_in(state, state.cast[who]):
        join(draft, who)


def join(draft: Draft, who: str) -> None:
    """Takes the place that D2 gives them. The turn stays where it is, unless nobody had it."""
    situation = draft.situation()
    rank = _rank(draft.state, who)
    below = (place for place, other in enumerate(situation.order) if _rank(draft.state, other) > rank)
    place = next(below, len(situation.order))
    draft.alter_situation(order=(*situation.order[:place], who, *situation.order[place:]))
    draft.tell("joins", who)
    if situation.turn is None and draft.state.cast[who].status == "ok":
        play_from(draft, place)
    _give_a_round_to_live(draft, who)


def leave(draft: Draft, who: str) -> None:
    """D5: their turn, and the deaths due at their place, pass to the next in the order."""
    situation = draft.situation()
    place = situation.order.index(who)
    order = (*situation.order[:place], *situation.order[place + 1 :])
    draft.alter_situation(order=order)
    _clear_fight_state(draft, who)
    if situation.turn == who:
        health.close_knock_outs(draft)
        play_from(draft, place)
    # After the turn has passed on, so that someone downed just now still gets their round.
    for other in order:
        if draft.state.cast[other].dies_at == who:
            draft.alter(other, dies_at=order[place % len(order)])


def _rank(state: State, who: str) -> tuple[int, ...]:
    return order_key(state.sheet(who), state.cast[who].joined)


def _give_a_round_to_live(draft: Draft, who: str) -> None:
    """For someone who was already dying when they entered the order."""
    if draft.state.cast[who].status == "dying":
        health.set_deadline(draft, who)


def _clear_fight_state(draft: Draft, who: str) -> None:
    melee.leave_melee(draft, who)
    if draft.alter(who, pile_on=0, dies_at=None).status == "waking":
        health.wake(draft, who)


def _next_round(draft: Draft) -> None:
    situation = draft.alter_situation(round=draft.situation().round + 1, swapped=(), vacuum_counted=())
    draft.tell("round", amount=situation.round)
    pass_story_time(draft, draft.state.settings.round_seconds)
    run_clocks(draft, "rounds", 1)


def _begin_place(draft: Draft, who: str) -> bool:
    """D5: the steps that begin a turn. Gives whether that character can act."""
    for other in [each.id for each in draft.state.cast.values() if each.dies_at == who]:
        health.die(draft, other)
    actor = draft.alter(who, pile_on=0, fresh_hold=False)
    counted = draft.situation().vacuum_counted
    if actor.airless_seconds is not None and who not in counted:
        draft.alter_situation(vacuum_counted=(*counted, who))
        health.go_without_air(draft, who, VACUUM_TURN_SECONDS)
    status = draft.state.cast[who].status
    if status == "waking":
        draft.alter(who, status="ok")
        draft.tell("loses_turn", who)
    return status == "ok"


# Reasons why someone can't act. Each function gives a sentence, or None.


def unable(state: State, actor: Actor) -> str | None:
    if actor.status != "ok":
        return f"{public_name(state, actor)} {_UNABLE[actor.status]}."
    return f"{public_name(state, actor)} is bound." if actor.bound else None


def out_of_turn(state: State, actor: Actor) -> str | None:
    situation = state.situation_of(actor.id)
    if situation and situation.turn != actor.id:
        return f"It isn't {public_name(state, actor)}'s turn."
    return None


def held(state: State, actor: Actor) -> str | None:
    if actor.held_by:
        return f"{public_name(state, actor)} is held, and can only break free or reverse the hold."
    return None


def mid_roll(state: State, actor: Actor) -> str | None:
    """Their action's roll still waits for somebody's die."""
    for roll in state.of(Roll).values():
        if roll.kind not in ANY_TIME and roll.throws[0].who == actor.id:
            return f"{public_name(state, actor)}'s last roll is still waiting for a die."
    return None


def no_action(state: State, actor: Actor, *, while_held: bool = False) -> str | None:
    if objection := unable(state, actor) or out_of_turn(state, actor) or mid_roll(state, actor):
        return objection
    situation = state.situation_of(actor.id)
    if situation and situation.acted:
        return f"{public_name(state, actor)} has already used this turn's action."
    return None if while_held else held(state, actor)


def no_move(state: State, actor: Actor) -> str | None:
    if objection := unable(state, actor) or out_of_turn(state, actor) or held(state, actor):
        return objection
    situation = state.situation_of(actor.id)
    if situation and situation.metres_left <= 0:
        return f"{public_name(state, actor)} has already used this turn's move."
    return None


def can_fight(actor: Actor) -> bool:
    return is_up(actor.status) and not actor.bound


def own_turn(state: State, who: str) -> DramaticSituation | None:
    situation = state.situation
    return situation if situation and situation.turn == who else None


def players_outside_situation(state: State) -> list[Actor]:
    """Players' characters who are up and about, and in no Dramatic Situation."""
    order = state.situation.order if state.situation else ()
    return [
        each
        for each in state.cast.values()
        if each.owner in state.seats and each.status == "ok" and each.id not in order
    ]


def spend_action(draft: Draft, who: str) -> None:
    if own_turn(draft.state, who):
        draft.alter_situation(acted=True)


def spend_move(draft: Draft, who: str, metres: float) -> None:
    if situation := own_turn(draft.state, who):
        draft.alter_situation(moved=True, metres_left=max(0, situation.metres_left - metres))


WORDINGS: Wordings = {
    "start": Wording("A Dramatic Situation!", "D1", moment="fanfare"),
    "end": Wording("The Dramatic Situation is over.", "D1"),
    "round": Wording("Round {amount}.", "D5", "quiet"),
    "turn": Wording("{who}'s turn.", "D4", "quiet", "turn"),
    "stalled": Wording("Nobody can act. The Space Man may let a round pass, or end the situation.", "D5"),
    "loses_turn": Wording("{who} spends the turn waking up.", "H2"),
    "joins": Wording("{who} joins the order.", "D2"),
    "leaves": Wording("{who} leaves the order.", "D5"),
    "reordered": Wording("{who} has a new place in the order.", "D2"),
}
