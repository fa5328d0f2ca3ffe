"""R3, where biscuits buy rerolls. Spending one amends the roll, so the engine carries it out."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple

from drifting.table.combat.action import Action
from drifting.table.combat.menu import Menu
from drifting.table.core.command import Id
from drifting.table.core.events import Fact, Rolled
from drifting.table.core.records import Actor
from drifting.table.core.state import State, Step
from drifting.table.core.wording import Wording

_OTHERS_ROLLS = 60  # how many commands back to look, so that others' rolls don't block a reroll
_ROLLING_VERBS = ("task", "answer", "allow")
_NOTHING_FOLLOWS = {
    "tries_task",
    "asked",
    "has_thrown",
    "rolls_blind",
    "claims",
    "claim_allowed",
    "claim_denied",
}


class Reroll(Action):
    """R3, where biscuits buy rerolls: a new die for their latest throw."""

    title, rule, group, menu_place, in_the_dock = "Spend a biscuit", "R3", "urgent", 20, True
    wordings = {"rerolls": Wording("{who} spends a biscuit on a new die.", "R3")}

    do: Literal["reroll"]
    who: Id
    entry: Id | None = None

    @classmethod
    def offered_off_turn_to(cls, state: State) -> Iterable[str]:
        if state.settings.house.biscuits != "reroll":
            return ()
        return [each.id for each in state.cast.values() if each.owner in state.seats]

    @classmethod
    def offer(cls, menu: Menu) -> None:
        if found := rerollable(menu.state, menu.actor):
            command = {"do": "reroll", "who": menu.id_of(menu.actor), "entry": found.steps[0].event}
            stake = "Costs a biscuit, and the new die stands"
            cls.add_to(menu, [menu.choice(command, f"Reroll the {found.rolled.die}", stake=stake)])


class Rerollable(NamedTuple):
    steps: list[Step]  # the roll's, and then the later ones
    rolled: Rolled


def rerollable(state: State, actor: Actor) -> Rerollable | None:
    """Their latest die, if they held a biscuit before it, and only other people's tasks have followed."""
    if state.settings.house.biscuits != "reroll":
        return None
    steps: list[Step] = []
    for step in islice(state.in_force(), _OTHERS_ROLLS):
        steps.insert(0, step)
        if own := [each for each in step.throws().values() if each.who.id == actor.id]:
            break
        if not _only_a_task(step):
            return None
    else:
        return None
    if own[0].audience is not None or step.as_it_stands(own[0]).bought_die:
        return None
    earlier = (change.record for change in step.reversal if change.id == actor.id)
    before = next((record for record in earlier if isinstance(record, Actor)), actor)
    return Rerollable(steps, own[0]) if before.biscuits else None


def _only_a_task(step: Step) -> bool:
    """Whether the step only called a task, or threw a die for one."""
    if not step.play or step.play.command["do"] not in _ROLLING_VERBS:
        return False
    return all(fact.what in _NOTHING_FOLLOWS for fact in step.facts if isinstance(fact, Fact))
