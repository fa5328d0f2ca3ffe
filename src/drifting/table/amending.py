"""Deciding a roll again with the same dice, and then the later commands with theirs.

The events join one step on the undo pile, so a single undo brings everything back as it was.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from drifting.table import playing
from drifting.table.catalogue import parse_command
from drifting.table.combat import rolling
from drifting.table.combat.actions.reroll import Reroll, rerollable
from drifting.table.combat.actions.turn import EndTurn
from drifting.table.core import secrecy
from drifting.table.core.amend import Amend
from drifting.table.core.draft import Dice, Draft, opaque_id
from drifting.table.core.editions import Edition
from drifting.table.core.events import Amendment, Decision, Event, Fact, Occasion
from drifting.table.core.records import Seat
from drifting.table.core.refusal import Forbidden, Refused, Unknown
from drifting.table.core.state import UNDO_DEPTH, State, Step, apply
from drifting.table.core.undo import reversal_of
from drifting.table.view.log import each_line, headline

_MOST_NAMED = 12


class NeedsConfirming(Refused):
    status = 428


class _Redecided(NamedTuple):
    decision: Decision
    dropped: list[tuple[Step, str]]  # what no longer holds, and why


def amend(state: State, seat: Seat, command: Amend, dice: Dice, now: float) -> Decision:
    steps: list[Step] = []
    for step in islice(state.in_force(), UNDO_DEPTH):
        steps.insert(0, step)
        if step.throws() and command.entry in (None, step.event):
            break
    else:
        steps = []
    rolled = steps[0].throws().get(command.index) if steps else None
    if rolled is None:
        raise Unknown("There is no such roll to amend. It may be undone, or too far back.")
    given = {
        name: getattr(command, name) for name in {"specialty", "flaws", "modifier"} & command.model_fields_set
    }
    amendment = steps[0].as_it_stands(rolled)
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
        steps[0].as_it_stands(rolled),
        bought_die=command.dice[0] if command.dice else dice(),
        bought_typed=bool(command.dice),
        bought_for=len(rolling.dice_of_throw(steps[0].facts, rolled.index)) - 1,
    )
    decision, dropped = _decide_again(
        state, steps, amendment, Fact(what="rerolls", who=rolled.who), dice, now
    )
    if dropped:
        raise too_late
    return Decision(decision.events)  # the original sender's warnings aren't this seat's business


def _decide_again(
    state: State, steps: Sequence[Step], amendment: Amendment, news: Fact, dice: Dice, now: float
) -> _Redecided:
    """`steps` are the roll's and every later one's, oldest first."""
    events: list[Event] = []
    at_first = state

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
    if news.what == "amended" and steps[1:]:  # so that nobody takes it for a new roll
        event = replace(event, facts=(replace(news, what="earlier_roll"), *event.facts))
    add(event)
    dropped = []
    for step in steps[1:]:
        try:
            add(replace(_if_it_holds(state, step, *around[step.event], dice, now), echo=True))
        except Refused as refusal:
            dropped.append((step, str(refusal)))
    if steps[1:]:
        events[0] = replace(events[0], facts=(news, *_how_things_stand(at_first, state)))
    return _Redecided(Decision(tuple(events), tuple(draft.warnings)), dropped)


def _how_things_stand(before: State, after: State) -> Iterator[Fact]:
    """The later commands are repeated quietly, so this is the news of what came out differently."""
    for who, now in after.cast.items():
        was, mention = before.cast.get(who, now), secrecy.mention(after, who)
        if now.health != was.health:
            yield Fact(what="health_now", who=mention, amount=now.health)
        if now.status != was.status:
            yield Fact(what="state_now", who=mention, values=(("state", now.status),))


def _replayed(
    state: State, step: Step, dice: Dice, now: float, amendment: Amendment | None = None
) -> tuple[Draft, Event]:
    """As at the moment when it was first decided, so that it makes the same ids and reads the same time."""
    assert step.play is not None
    amendments = [*step.play.amendments, *filter(None, [amendment])]
    first = step.play.first or step.decided or Occasion(state.seq, now)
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
        if part == Edition.part:
            continue  # it follows from the rest
        if state.parts.get(part, {}).get(key) != was:
            raise Refused("What it changed is different by then.")
        if record := after.parts.get(part, {}).get(key):
            draft.put(record)
        elif was:
            draft.drop(was)
    playing.follow_up(draft)
    facts = tuple(dict.fromkeys((*step.facts, *draft.facts)))
    return Event(id=draft.event_id, at=now, kind="play", facts=facts, changes=draft.changes(), joins="undo")
