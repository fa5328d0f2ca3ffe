"""What the table says of a roll before it is made. A story works out no total or chance of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from drifting.phrases import signed
from drifting.rules.attributes import Pair
from drifting.table.combat.action import RollingAction
from drifting.table.combat.totals import parts_of, total_of
from drifting.table.core.draft import Draft
from drifting.table.core.records import Part, Roll
from drifting.table.core.state import State
from drifting.table.playing import AUTOMATIC, no_die


class Preview(NamedTuple):
    """As whoever sends the command sees it."""

    attributes: Pair
    total: int
    note: str  # what is in the total beside the two Attributes
    chance: float | None
    damage: int
    throws: int  # with those who answer it


def preview(state: State, action: RollingAction) -> Preview:
    draft = Draft(state, AUTOMATIC, no_die, 0)
    draft.previewing = True
    action.carry_out(draft)
    [roll] = (each for each in draft.state.of(Roll).values() if each.id not in state.of(Roll))
    own, totals = roll.throws[0], [total_of(state, each) for each in roll.throws]
    chance = action.chance(roll, totals, 0, state.settings.house)
    return Preview(
        own.attributes, totals[0], spelt_out(parts_of(state, own)[2:]), chance, roll.damage, len(totals)
    )


def spelt_out(parts: Sequence[Part]) -> str:
    return ", ".join([f"{label} {signed(value)}" for label, value in parts])
