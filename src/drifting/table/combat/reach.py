"""Reasons why someone can't be a target. Each function gives a sentence, or None."""

from drifting.table.combat import positions
from drifting.table.core.records import Actor
from drifting.table.core.secrecy import public_name
from drifting.table.core.state import State


def out_of_reach(state: State, actor: Actor, target: Actor) -> str | None:
    if actor.id == target.id or positions.within_reach(state, actor, target):
        return None
    return f"{public_name(state, target)} is out of reach. Move closer first."


def outside_the_fight(state: State, actor: Actor, target: Actor) -> str | None:
    if state.situation_of(target.id) and not state.situation_of(actor.id):
        return (
            f"{public_name(state, actor)} isn't in this Dramatic Situation. The Space Man can bring them in."
        )
    return None


def unfit_target(state: State, actor: Actor, target: Actor) -> str | None:
    if actor.id == target.id:
        return "Choose somebody else."
    if target.status == "dead":
        return f"{public_name(state, target)} is already dead."
    return outside_the_fight(state, actor, target)
