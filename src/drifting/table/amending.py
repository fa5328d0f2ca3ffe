"""Deciding a roll again with the same dice, and then the later commands with theirs.

The events join one step on the undo pile, so a single undo brings everything back as it was.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from drifting.table import playing, rolling, secrecy
from drifting.table.catalogue import parse_command
from drifting.table.commands.history import Amend, Reroll
from drifting.table.commands.situation import EndTurn
from drifting.table.draft import Dice, Draft, opaque_id
from drifting.table.events import Amendment, Event, Fact, Moment, Rolled
from drifting.table.playing import Decision
from drifting.table.records import Actor, Seat
from drifting.table.refusal import Forbidden, Refused, Unknown
from drifting.table.rewinding import reversal_of
from drifting.table.state import UNDO_DEPTH, State, Step, apply
from drifting.table.view.log import each_line, headline

_OTHERS_ROLLS = 60  # how many commands back a biscuit can reach, in a roll by everyone
_ROLLING_VERBS = ("task", "answer", "allow")
_MOST_NAMED = 12


class NeedsConfirming(Refused):
    status = 428


class Rerollable(NamedTuple):
    steps: list[Step]  # the roll's, and then the later ones
    rolled: Rolled


class _Redecided(NamedTuple):
    decision: Decision
    dropped: list[tuple[Step, str]]  # what no longer holds, and why


def amend(state: State, seat: Seat, command: Amend, dice: Dice, now: float) -> Decision:
    steps: list[Step] = []
    for step in islice(state.in_force(), UNDO_DEPTH):
        steps.insert(0, step)
        if _throws(step) and command.entry in (None, step.event):
            break
    else:
        steps = []
    rolled = _throws(steps[0]).get(command.index) if steps else None
    if rolled is None:
        raise Unknown("There is no such roll to amend. It may be undone, or too far back.")
    given = {
        name: getattr(command, name) for name in {"specialty", "flaws", "modifier"} & command.model_fields_set
    }
    amendment = _as_it_stands(steps[0], rolled)
    amendment = replace(amendment, attributes=command.attributes or amendment.attributes, **given)
    news = Fact(what="amended", who=rolled.who, audience=rolled.audience)
    decision, dropped = _decide_again(state, steps, amendment, news, dice, now)
    if dropped and not command.confirm:
        raise NeedsConfirming(_naming(dropped, seat))
    return decision


def _naming(dropped: list[tuple[Step, str]], seat: Seat) -> str:
    named = [
        f"“{headline(each_line(step.facts, seat)) or 'A change with no line in the log.'}” {why}"
        for step, why in dropped[:_MOST_NAMED]
    ]
    if more := len(dropped) - len(named):
        named.append(f"And {more} more.")
    commands = "1 later command" if len(dropped) == 1 else f"{len(dropped)} later commands"
    return "\n".join([f"{commands} would no longer hold. Confirm to amend, and take back:", *named])


def rerollable(state: State, actor: Actor) -> Rerollable | None:
    """Their latest die, if they held a biscuit before it, and only other people's tasks have followed."""
    if state.settings.house.biscuits != "reroll":
        return None
    steps: list[Step] = []
    for step in islice(state.in_force(), _OTHERS_ROLLS):
        steps.insert(0, step)
        if own := [each for each in _throws(step).values() if each.who.id == actor.id]:
            break
        if not _only_a_task(step):
            return None
    else:
        return None
    if own[0].audience is not None or _as_it_stands(step, own[0]).bought_die:
        return None
    earlier = (change.record for change in step.reversal if change.id == actor.id)
    before = next((record for record in earlier if isinstance(record, Actor)), actor)
    return Rerollable(steps, own[0]) if before.biscuits else None


def _only_a_task(step: Step) -> bool:
    """Calling one, or throwing for one. A task has one thrower, and nothing follows from it."""
    if not step.play or step.play.command["do"] not in _ROLLING_VERBS:
        return False
    facts = [fact.what for fact in step.facts if isinstance(fact, Fact)]
    return all(what == "tries_task" for what in facts if what.startswith(("tries_", "team_")))


def reroll(state: State, seat: Seat, command: Reroll, dice: Dice, now: float) -> Decision:
    actor = secrecy.find(state, seat, command.who)
    if not secrecy.controls(seat, actor):
        raise Forbidden("You can spend only your own biscuits.")
    if state.settings.house.biscuits != "reroll":
        raise Refused("At this table biscuits are for glory. The Space Man can let them buy rerolls.")
    too_late = Refused("A biscuit held before the roll buys one new die, before anything else happens.")
    found = rerollable(state, actor)
    if found is None or command.entry not in (None, found.steps[0].event):
        raise too_late
    steps, rolled = found
    amendment = replace(
        _as_it_stands(steps[0], rolled),
        bought_die=command.dice[0] if command.dice else dice(),
        bought_typed=bool(command.dice),
        bought_for=len(rolling.throwings(steps[0].facts, rolled.index)) - 1,
    )
    decision, dropped = _decide_again(
        state, steps, amendment, Fact(what="rerolls", who=rolled.who), dice, now
    )
    if dropped:
        raise too_late
    return Decision(decision.events)  # the original sender's warnings aren't this seat's business


def _throws(step: Step) -> dict[int, Rolled]:
    """By index, each with its latest die."""
    return {fact.index: fact for fact in step.facts if isinstance(fact, Rolled)} if step.play else {}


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


def _decide_again(
    state: State, steps: Sequence[Step], amendment: Amendment, news: Fact, dice: Dice, now: float
) -> _Redecided:
    """`steps` are the roll's and every later one's, oldest first."""
    events: list[Event] = []

    def add(event: Event) -> None:
        nonlocal state
        events.append(event)
        state = apply(state, event)

    add(Event(id=opaque_id(state), at=now, kind="play", facts=(news,)))
    around: dict[str, tuple[State, State]] = {}
    for step in reversed(steps):
        after = state
        add(reversal_of(state, step, now, joins="undo"))
        around[step.event] = state, after
    draft, event = _replayed(state, steps[0], dice, now, amendment)
    add(event)
    dropped = []
    for step in steps[1:]:
        try:
            add(replace(_if_it_holds(state, step, *around[step.event], dice, now), echo=True))
        except Refused as refusal:
            dropped.append((step, str(refusal)))
    return _Redecided(Decision(tuple(events), tuple(draft.warnings)), dropped)


def _replayed(
    state: State, step: Step, dice: Dice, now: float, amendment: Amendment | None = None
) -> tuple[Draft, Event]:
    """As at the moment when it was first decided, so that it makes the same ids and reads the same time."""
    assert step.play is not None
    amendments = [*step.play.amendments, *filter(None, [amendment])]
    first = step.play.first or step.decided or Moment(state.seq, now)
    faces, command = deque(step.play.thrown), parse_command(step.play.command)
    draft = Draft(
        state,
        step.play.seat,
        lambda: faces.popleft() if faces else dice(),
        now,
        command.dice,
        amendments,
        first,
    )
    command.carry_out(draft)
    return draft, replace(playing.finish(draft, command), at=now, kind="play", joins="undo")


def _if_it_holds(state: State, step: Step, before: State, after: State, dice: Dice, now: float) -> Event:
    """`before` and `after` are the table round the step as it first went. A refusal gives the reason."""
    if step.play is None:
        return _copied(state, step, after, now)
    if isinstance(parse_command(step.play.command), EndTurn) and _turn(state) != _turn(before):
        raise Refused("It is somebody else's turn by then.")
    draft, event = _replayed(state, step, dice, now)
    if draft.objections:  # the Space Man may have overruled these the first time, too
        overruled = _replayed(before, step, dice, now)[0].objections
        if new := [each for each in draft.objections if each not in overruled]:
            raise Refused(new[0])
    return event


def _turn(state: State) -> str | None:
    return state.situation.turn if state.situation else None


def _copied(state: State, step: Step, after: State, now: float) -> Event:
    """For a command too bulky to have been kept: its changes, if what it changed is still as it found it."""
    draft = Draft(state, playing.AUTOMATIC, playing.no_die, now)
    for part, key, was in step.reversal:
        if state.parts.get(part, {}).get(key) != was:
            raise Refused("What it changed is different by then.")
        if record := after.parts.get(part, {}).get(key):
            draft.put(record)
        elif was:
            draft.drop(was)
    playing.follow_up(draft)
    facts = tuple(dict.fromkeys((*step.facts, *draft.facts)))
    return Event(id=draft.event_id, at=now, kind="play", facts=facts, changes=draft.changes(), joins="undo")
