"""Why a roll is easier or harder than usual: each share of its modifier has a name."""

from collections.abc import Sequence

from drifting.rules.rolls import EASY, HARD
from drifting.stories.language.stage import Past
from drifting.table.core.records import Part

_TOUGH, _VERY_HARD = 2 * HARD, 4 * HARD  # the least modifier that has each name


def difficulty(modifier: int) -> str:
    if modifier > 0:
        return "very easy" if modifier > EASY else "easy" if modifier == EASY else "simple"
    if modifier < HARD:
        return "tough" if modifier >= _TOUGH else "very hard" if modifier >= _VERY_HARD else "desperate"
    return "hard" if modifier == HARD else "tricky"


def of_the_ship(past: Past, tags: Sequence[str]) -> list[Part]:
    """In a voyage, the first refit that helps with these tags, and the first damage that hinders."""
    fitting = [(name, amount) for name, amount, own in past.knacks if any(each in tags for each in own)]
    return list({amount: (name, amount) for name, amount in reversed(fitting)}.values())


def reasons_for(modifier: int, edge: int) -> list[Part]:
    """An option's own modifier, and what the last thing done has left for the next roll."""
    found = [(difficulty(modifier), modifier)] if modifier else []
    return [*found, ("head start" if edge > 0 else "setback", edge)] if edge else found
