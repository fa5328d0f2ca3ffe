"""R1, R2: the terms that add up to a throw's total."""

from collections.abc import Mapping, Sequence

from drifting.rules.combat import MANOEUVRE_PENALTY, pile_on_penalty
from drifting.rules.harm import wound_penalty
from drifting.rules.rolls import EASY, FLAW_PENALTY, HARD, SPECIALTY_BONUS
from drifting.table.core.records import Actor, Part, Seat, Throw
from drifting.table.core.secrecy import knows_numbers
from drifting.table.core.state import State

DIFFICULTIES = {"easy": EASY, "hard": HARD}
_DIFFICULTY_NAMES = {value: name for name, value in DIFFICULTIES.items()}


def parts_of(state: State, throw: Throw) -> tuple[Part, ...]:
    actor, values = state.cast[throw.who], state.sheet(throw.who).attributes
    first, second = throw.attributes
    parts = [(first.title(), values[first]), (second.title(), values[second])]
    if throw.specialty:
        parts.append((throw.specialty, SPECIALTY_BONUS))
    for flaw in throw.flaws:
        parts.append((flaw, FLAW_PENALTY))
    if throw.modifier:
        parts.append((_DIFFICULTY_NAMES.get(throw.modifier, "modifier"), throw.modifier))
    parts += throw.bonuses
    if wounds := wound_penalty(values.skin, actor.health, state.settings.house):
        parts.append(("wounds", wounds))
    if actor.manoeuvred:
        parts.append(("outmanoeuvred", MANOEUVRE_PENALTY))
    return tuple(parts)


def total_of(state: State, throw: Throw) -> int:
    return sum([value for _, value in parts_of(state, throw)])


def piled_on(actor: Actor, this_counts: bool = False) -> tuple[Part, ...]:
    """A3: the penalty on a roll that answers someone's action."""
    penalty = pile_on_penalty(actor.pile_on + this_counts)
    return (("pile-on", penalty),) if penalty else ()


def known_totals(
    state: State, seat: Seat, throws: Sequence[Throw], visible: Mapping[str, Actor]
) -> list[int] | None:
    """None if any of them is a secret."""
    if all(throw.who in visible and knows_numbers(seat, visible[throw.who]) for throw in throws):
        return [total_of(state, throw) for throw in throws]
    return None
