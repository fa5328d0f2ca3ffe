"""Getting the table and the crew ready for a run."""

from collections.abc import Collection, Sequence
from random import Random

from drifting.characters import random_crew
from drifting.stories import library
from drifting.stories.effects.crew_changes import vacancies_at
from drifting.stories.language.run import living_crew
from drifting.stories.language.story import SHARED_SCENES, Story
from drifting.stories.runtime import clock
from drifting.table.campaign.cast import Add, Approve, Remove
from drifting.table.combat.overruling import Set
from drifting.table.combat.situation import End
from drifting.table.core.command import Command
from drifting.table.core.records import Actor
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.story.records import MOST_CREW

_MOST_INTERVIEWS = 50  # for a recruit who shares no name with the rest


def check_room(state: State) -> None:
    if len(living_crew(state)) > MOST_CREW:
        raise Refused(f"A story has room for a crew of {MOST_CREW}. Remove somebody first.")


def cleared_away(state: State) -> list[Command]:
    """Whatever the last run left going."""
    return [*([End(do="end")] if state.situation else []), *clock.put_away(state)]


def rested(state: State) -> list[Command]:
    """Survivors carry on, unhurt, and everyone else goes."""
    crew = living_crew(state)
    commands: list[Command] = [
        Remove(do="remove", who=each.id) for each in state.actors() if each not in crew
    ]
    for actor in crew:
        commands += fit_for_duty(actor, state.sheet(actor.id).attributes.skin)
    return commands


def fit_for_duty(actor: Actor, health: int) -> list[Command]:
    """Approved, on their feet, and with this much Health."""
    commands: list[Command] = [] if actor.approval == "approved" else [Approve(do="approve", who=actor.id)]
    if actor.health < health or actor.status != "ok" or actor.on_floor or actor.manoeuvred:
        commands.append(Set(do="set", who=actor.id, health=health, state="ok", on_floor=False, manoeuvred=0))
    return commands


def recruits(
    state: State, seed: int | str, stories: Sequence[Story], absent: Collection[str]
) -> list[Command]:
    """A stranger for each vacancy, who shares no name with the crew or with a regular."""
    rng, commands = Random(f"crew {seed}"), list[Command]()
    names = [state.sheet(each.id).name for each in living_crew(state)]
    if any(each.in_scenes for each in stories):
        names += [each.name for each in library.shipped(SHARED_SCENES).file.regulars.values()]
    taken = {word for name in names for word in name.split()}
    for owner in vacancies_at(state, absent):
        for recruit in (random_crew(rng, state.settings.house) for _ in range(_MOST_INTERVIEWS)):
            if taken.isdisjoint(recruit.name.split()):
                break
        taken.update(recruit.name.split())
        commands.append(Add(do="add", character=recruit, owner=owner))
    return commands
