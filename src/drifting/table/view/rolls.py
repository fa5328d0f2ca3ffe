"""A roll that waits for a die, and the chances of one that hasn't been made yet."""

from collections.abc import Mapping
from dataclasses import replace

from drifting.phrases import capitalised, sum_of
from drifting.rules.rolls import FLAW_PENALTY, SPECIALTY_BONUS
from drifting.table.combat import chances
from drifting.table.combat.actions import ROLLING
from drifting.table.combat.totals import known_totals, parts_of, total_of
from drifting.table.core import secrecy
from drifting.table.core.command import Command
from drifting.table.core.draft import Draft
from drifting.table.core.records import Actor, Roll, Seat, Settings, Sheet
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.playing import admit, no_die
from drifting.table.view.sections import listed
from drifting.table.view.shapes import Prospect, RollView, ThrowView
from drifting.table.view.touched import SIGHT
from drifting.table.view.viewpoint import Viewpoint

_MOST_FLAWS_SHOWN = 4


@listed(Roll, Actor, Sheet, Settings, SIGHT)
def waiting(look: Viewpoint, roll: Roll) -> RollView | None:
    return roll_view(look.state, look.seat, roll, look.visible)


def roll_view(state: State, seat: Seat, roll: Roll, visible: Mapping[str, Actor]) -> RollView | None:
    """None unless this seat can see somebody whom it waits for."""
    if not any(throw.waiting and throw.who in visible for throw in roll.throws):
        return None
    seen = tuple(throw for throw in roll.throws if throw.who in visible)
    if roll.blind and roll.kind == "versus" and len(seen) == 1:  # nobody need know that there is another side
        roll = replace(roll, kind="task", throws=seen, label=roll.label if seen[0] is roll.throws[0] else "")
    name, rule = ROLLING[roll.kind].title, ROLLING[roll.kind].rule
    labelled = bool(roll.label) and (roll.throws[0].who in visible or roll.kind == "team")
    if labelled:
        name = roll.label if roll.kind in ("task", "custom") else f"{name}: {roll.label}"
    return RollView(
        id=roll.id,
        kind=roll.kind,
        title=capitalised(name),
        labelled=labelled,
        rule=rule,
        blind=roll.blind,
        may_cancel=secrecy.may_cancel(state, seat, roll),
        throws=[
            _throw_view(state, seat, roll, place, visible)
            for place, throw in enumerate(roll.throws)
            if throw.who in visible
        ],
    )


def preview(state: State, seat: Seat, command: Command) -> RollView:
    """The roll that a command would open. Nothing is thrown and nothing changes."""
    admit(state, seat, command)
    if not command.opens_a_roll:
        raise Refused("That command has no roll to preview.")
    draft = Draft(state, seat, dice=no_die, now=0)
    draft.previewing = True
    command.carry_out(draft)
    opened = (roll for roll in draft.state.of(Roll).values() if roll.id not in state.of(Roll))
    visible = secrecy.visible_cast(state, seat)
    for roll in opened:
        if shown := roll_view(draft.state, seat, replace(roll, id="preview"), visible):
            return shown
    raise Refused("That command has no roll to preview.")


def _throw_view(state: State, seat: Seat, roll: Roll, place: int, visible: Mapping[str, Actor]) -> ThrowView:
    throw = roll.throws[place]
    actor, sheet = state.cast[throw.who], state.sheet(throw.who)
    knows, mine = secrecy.knows_numbers(seat, actor), secrecy.controls(seat, actor)
    # A claim is ruled on, or taken back, with no sight of the dice.
    shown = not any(each.claimed for each in roll.throws) and (
        seat.is_space_man or (knows and not roll.blind)
    )
    choosing = mine and throw.die is None
    specialties = list(sheet.specialties) if choosing and not throw.specialty else []
    flaws = [flaw for flaw in sheet.flaws if flaw not in throw.flaws] if choosing else []
    options = [
        (specialty, count)
        for specialty in ((False, True) if specialties else (False,))
        for count in range(min(len(flaws), _MOST_FLAWS_SHOWN) + 1)
    ]
    return ThrowView(
        who=secrecy.id_for(seat, actor),
        name=secrecy.name_for(state, seat, actor),
        waiting=throw.die is None,
        mine=mine,
        claim=throw.specialty if throw.claimed and knows else None,
        die=throw.die if shown else None,
        sum=sum_of(parts_of(state, throw)) if knows else None,
        specialties=specialties,
        flaws=flaws,
        prospects=[_prospect(state, seat, roll, place, visible, *each) for each in options]
        if choosing
        else [],
    )


def _prospect(
    state: State,
    seat: Seat,
    roll: Roll,
    place: int,
    visible: Mapping[str, Actor],
    specialty: bool,
    flaws: int,
) -> Prospect:
    total = total_of(state, roll.throws[place]) + specialty * SPECIALTY_BONUS + flaws * FLAW_PENALTY
    return Prospect(
        specialty=specialty,
        flaws=flaws,
        total=total,
        odds=chances.level_odds(total),
        chance=_chance(state, seat, roll, place, total, visible),
    )


def _chance(
    state: State, seat: Seat, roll: Roll, place: int, total: int, visible: Mapping[str, Actor]
) -> float | None:
    """Before any die is known."""
    totals, house = known_totals(state, seat, roll.throws, visible), state.settings.house
    if totals is None:
        return None
    totals[place] = total
    return ROLLING[roll.kind].chance(roll, totals, place, house)
