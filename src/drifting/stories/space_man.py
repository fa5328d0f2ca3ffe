"""The automatic Space Man: a pure function from the table to the next command."""

from collections.abc import Sequence
from random import Random
from typing import Any

from drifting.characters import random_crew
from drifting.stories import choosing, first_release, keeping, library, plotting
from drifting.stories.endings import declare
from drifting.stories.run import Run
from drifting.stories.staging import staged
from drifting.stories.story import Story, StoryFault
from drifting.table.commands.base import Command
from drifting.table.engine import Due
from drifting.table.refusal import Refused
from drifting.table.state import State
from drifting.table.telling.commands import Tell
from drifting.table.telling.records import MOST_CREW, panel, story_under_way
from drifting.table.telling.voting import settles_at

SMALLEST_CREW = 3
BROKEN = "broken"  # the ending of a story with a mistake in it

_MOST_INTERVIEWS = 50  # for a recruit who shares no name with the rest
_BEAT = Tell(do="tell", told=[], panels={})  # copied, since what the Space Man says needs no validating


def begin(state: State, wanted: Sequence[str | Story], seed: int) -> Command:
    """Survivors carry on, rested, and the crew is made up to three. It abandons any story under way."""
    stories = library.mix(wanted)
    crew = [a for a in state.actors() if state.sheet(a.id).kind == "crew" and not a.down]
    if len(crew) > MOST_CREW:
        raise Refused(f"A story has room for a crew of {MOST_CREW}. Remove somebody first.")
    commands: list[dict[str, Any]] = [{"do": "end"}] if state.situation else []
    commands += [{"do": "remove", "who": each.id} for each in state.actors() if each not in crew]
    for actor in crew:
        skin = state.sheet(actor.id).attributes.skin
        if actor.approval != "approved":
            commands.append({"do": "approve", "who": actor.id})
        if actor.health < skin or actor.status != "ok" or actor.on_floor or actor.manoeuvred:
            rested = {"health": skin, "state": "ok", "on_floor": False, "manoeuvred": 0}
            commands.append({"do": "set", "who": actor.id, **rested})
    commands += _recruits(state, [(state.sheet(each.id).name, each.owner) for each in crew], seed)
    step = (panel(state, "memory") or {"step": 0})["step"] + 1
    playbill = keeping.playbill(stories, seed)
    panels = {"playbill": playbill, "memory": {"step": step}, "billing": None, "prompt": None, "ending": None}
    return Tell(
        do="tell",
        id=f"story-{step}",
        told=[{"command": each, "quietly": True} for each in commands],
        panels=panels,
    )


def _recruits(state: State, crew: list[tuple[str, str | None]], seed: int) -> list[dict[str, Any]]:
    """One for each player who has nobody, and then for the first player, up to three in all."""
    players = sorted((s for s in state.seats.values() if s.role == "player"), key=lambda seat: not seat.owner)
    owners: list[str | None] = [seat.id for seat in players if all(seat.id != owner for _, owner in crew)]
    owners += [players[0].id if players else None] * (SMALLEST_CREW - len(crew) - len(owners))
    rng, commands = Random(f"crew {seed}"), []
    taken = {word for name, _ in crew for word in name.split()}
    for owner in owners[: MOST_CREW - len(crew)]:
        recruits = (random_crew(rng, state.settings.house) for _ in range(_MOST_INTERVIEWS))
        for recruit in recruits:
            if taken.isdisjoint(recruit.name.split()):
                break
        taken.update(recruit.name.split())
        commands.append({"do": "add", "character": recruit.model_dump(), "owner": owner})
    return commands


def next_command(state: State) -> Due | None:
    """None while players are thinking, and after the end. Its id is its step's, so it lands once."""
    prompt = panel(state, "prompt")
    at = settles_at(state) if prompt else 0
    if at is None or not story_under_way(state):
        return None
    stories, memory = keeping.stories_at(state), panel(state, "memory")
    try:
        if "values" not in memory:
            run = staged(state, stories, panel(state, "playbill")["seed"], memory["step"] + 1)
            plotting.open_story(run)
        else:
            memory = first_release.upgraded(memory, stories)
            run = Run(state, stories, panel(state, "stage"), {**memory, "step": memory["step"] + 1})
            if prompt:
                choosing.settle(run, prompt)
            elif memory["pending"]:
                choosing.resume(run)
            plotting.advance(run)
    except StoryFault as fault:
        return Due(at, _give_up(state, stories, str(fault)))
    except (LookupError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
        # Stories are people's own data, and may change under a run: neither may leave a table stuck.
        return Due(
            at, _give_up(state, stories, f"A value is missing, or of the wrong kind ({error!r:.100}).")
        )
    return Due(at, _told(run))


def _give_up(state: State, stories: dict[str, Story], fault: str) -> Command:
    """Ends the story where it stands, so that the table is never stuck."""
    memory = panel(state, "memory")
    step, title = memory["step"] + 1, f"The story has a mistake in it. {fault}"
    if "values" not in memory:
        ending = {"id": BROKEN, "title": title, "won": False, "seed": 0, "survivors": [], "captains_log": ""}
        told = [{"what": "story_prose", "text": title}]
        return Tell(
            do="tell", id=f"story-{step}", told=told, panels={"memory": {"step": step}, "ending": ending}
        )
    run = Run(state, stories, panel(state, "stage"), {**memory, "step": step})
    run.say(title)
    declare(run, BROKEN, title, won=False)
    return _told(run)


def _told(run: Run) -> Command:
    state = run.state
    changed = run.panels
    if "stage" not in changed:
        changed = {
            name: data for name, data in changed.items() if name == "prompt" or data != panel(state, name)
        }
    zone = run.get(run.values["here"], "name")
    return _BEAT.model_copy(
        update={
            "id": f"story-{run.memory['step']}",
            "told": run.told,
            "panels": {**changed, "memory": run.memory},
            "zone": zone if any(each.zone != zone for each in run.crew) else None,
        }
    )
