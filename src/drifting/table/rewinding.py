"""Undo and redo, and deciding a roll again. Nothing is deleted: each is one more event."""

from collections import deque
from dataclasses import replace

from drifting.table import secrecy
from drifting.table.catalogue import parse_command
from drifting.table.commands.history import Amend, Reroll, Undo
from drifting.table.draft import Dice, opaque_id
from drifting.table.events import Amendment, Event, Fact, Rolled
from drifting.table.playing import Decision, play
from drifting.table.records import Actor, Seat
from drifting.table.refusal import Forbidden, Refused, Unknown
from drifting.table.state import State, Step, apply


class NeedsConfirming(Refused):
    status = 428


def undo(state: State, command: Undo, now: float) -> Decision:
    pile = state.undo if command.do == "undo" else state.redo
    if not pile:
        raise Refused(f"There is nothing to {command.do}.")
    if command.entry not in (None, pile[-1].event):
        raise Refused(f"That is no longer the next thing to {command.do}, so nothing was done.")
    return Decision((_reversal(state, command, pile[-1], now),))


def _reversal(state: State, command: Undo, step: Step, now: float) -> Event:
    return Event(
        id=opaque_id(state),
        at=now,
        kind=command.do,
        facts=step.facts,
        changes=step.reversal,
        about=step.event,
    )


def _throws(step: Step) -> dict[int, Rolled]:
    """By index, each with its first die."""
    return (
        {fact.index: fact for fact in reversed(step.facts) if isinstance(fact, Rolled)} if step.play else {}
    )


def _as_it_stands(step: Step, rolled: Rolled) -> Amendment:
    earlier = (each for each in (step.play.amendments if step.play else ()) if each.index == rolled.index)
    throw = rolled.throw
    return next(earlier, None) or Amendment(
        index=rolled.index,
        attributes=throw.attributes,
        specialty=throw.specialty,
        flaws=throw.flaws,
        modifier=throw.modifier,
    )


def amend(state: State, command: Amend, dice: Dice, now: float) -> Decision:
    newest_first = enumerate(reversed(state.undo))
    found = (
        (later, step) for later, step in newest_first if _throws(step) and command.entry in (None, step.event)
    )
    later, step = next(found, (0, None))
    if step is None or command.index not in _throws(step):
        raise Unknown("There is no such roll to amend. It may be undone, or too far back.")
    if later and not command.confirm:
        commands = "command" if later == 1 else f"{later} commands"
        raise NeedsConfirming(f"Amending this roll also undoes the {commands} after it. Confirm to go ahead.")
    given = {
        name: getattr(command, name) for name in {"specialty", "flaws", "modifier"} & command.model_fields_set
    }
    rolled = _throws(step)[command.index]
    amendment = _as_it_stands(step, rolled)
    amendment = replace(amendment, attributes=command.attributes or amendment.attributes, **given)
    preface = Fact(what="amended", who=rolled.who, audience=rolled.audience)
    return _decide_again(state, later + 1, amendment, dice, now, preface)


def rerollable(state: State, actor: Actor) -> Rolled | None:
    """Their throw in the latest command, if they held a biscuit before it and haven't spent one on it."""
    if state.settings.house.biscuits != "reroll" or not state.undo:
        return None
    step = state.undo[-1]
    own = [each for each in _throws(step).values() if each.who.id == actor.id and each.audience is None]
    if not own or _as_it_stands(step, own[0]).bought_die:
        return None
    earlier = (change.record for change in step.reversal if change.id == actor.id)
    before = next((record for record in earlier if isinstance(record, Actor)), actor)
    return own[0] if before.biscuits else None


def reroll(state: State, seat: Seat, command: Reroll, dice: Dice, now: float) -> Decision:
    actor = secrecy.find(state, seat, command.who)
    if not secrecy.controls(seat, actor):
        raise Forbidden("You can spend only your own biscuits.")
    if state.settings.house.biscuits != "reroll":
        raise Refused("At this table biscuits are for glory. The Space Man can let them buy rerolls.")
    rolled = rerollable(state, actor)
    if rolled is None or command.entry not in (None, state.undo[-1].event):
        raise Refused("A biscuit held before the roll buys one new die, before anything else happens.")
    die = command.dice[0] if command.dice else dice()
    amendment = replace(
        _as_it_stands(state.undo[-1], rolled), bought_die=die, bought_typed=bool(command.dice)
    )
    # The original sender's warnings aren't this seat's business.
    return Decision(_decide_again(state, 1, amendment, dice, now).events)


def _decide_again(
    state: State, depth: int, amendment: Amendment, dice: Dice, now: float, *preface: Fact
) -> Decision:
    original = state.undo[-depth].play
    assert original is not None
    events = []
    for _ in range(depth):
        events.append(_reversal(state, Undo(do="undo"), state.undo[-1], now))
        state = apply(state, events[-1])
    faces = deque(original.thrown)
    amendments = [*(each for each in original.amendments if each.index != amendment.index), amendment]
    (again,), warnings = play(
        state,
        original.seat,
        parse_command(original.command),
        lambda: faces.popleft() if faces else dice(),
        now,
        amendments,
    )
    return Decision((*events, replace(again, facts=(*preface, *again.facts))), warnings)
