"""The automatic Space Man: a pure function from the table to the next command."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.json import encode

from drifting.characters import random_crew
from drifting.errors import BadInput
from drifting.stories import library
from drifting.stories.language.limits import CHARACTERS_A_TOIL, MOST_BEAT_BYTES, as_faults
from drifting.stories.language.run import Run
from drifting.stories.language.story import SHARED, Story, StoryFault
from drifting.stories.runtime import choosing, first_release, pacing, stored_copies
from drifting.stories.runtime.endings import declare
from drifting.stories.runtime.staging import staged
from drifting.table.core.command import Command
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.engine import Due
from drifting.table.story.commands import Tell
from drifting.table.story.records import MOST_CREW, panel, story_under_way
from drifting.table.story.voting import settles_at

SMALLEST_CREW = 3
BROKEN = "broken"  # the ending of a story with a mistake in it

_MOST_INTERVIEWS = 50  # for a recruit who shares no name with the rest
_BEAT = Tell(do="tell", told=[], panels={})  # copied, since what the Space Man says needs no validating


def begin(state: State, wanted: Sequence[str | Story], seed: int) -> Command:
    """Survivors carry on, rested, and the crew is made up to three. It abandons any story under way."""
    stories = library.mix(wanted)
    crew = [a for a in state.actors() if state.sheet(a.id).kind == "crew" and a.status != "dead"]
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
    playbill = stored_copies.playbill(stories, seed)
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


def speaks_at(state: State) -> float | None:
    """None while players are thinking, and after the end."""
    if not story_under_way(state):
        return None
    return settles_at(state) if panel(state, "prompt") else 0


def next_command(state: State) -> Due | None:
    """Its id is its step's, so it lands once."""
    at = speaks_at(state)
    if at is None:
        return None
    try:
        stories = stored_copies.stories_at(state)
        with as_faults():
            return Due(at, _within_limits(_next_beat(state, stories)))
    except BadInput as fault:
        return Due(at, give_up(state, str(fault)))


def _next_beat(state: State, stories: dict[str, Story]) -> Run:
    memory = panel(state, "memory")
    step = memory["step"] + 1
    if "values" not in memory:
        run = staged(state, stories, panel(state, "playbill")["seed"], step)
        pacing.open_story(run)
        return run
    run = Run(
        state, stories, panel(state, "stage"), {**first_release.upgraded(memory, stories), "step": step}
    )
    if prompt := panel(state, "prompt"):
        choosing.settle(run, prompt)
    elif memory["pending"]:
        choosing.resume(run)
    pacing.advance(run)
    return run


def _within_limits(run: Run) -> Command:
    """The toil of beats with no choice between them adds up, and so does what they store."""
    size = len(encode([run.told, run.panels, run.memory]))
    if size > MOST_BEAT_BYTES:
        raise StoryFault(
            f"{run.story.id}: it tells, offers and remembers over {MOST_BEAT_BYTES // 2**20} MB at once; "
            "make it shorter."
        )
    run.toil(size // CHARACTERS_A_TOIL)
    run.memory["toiled"] = 0 if run.panels.get("prompt") else run.toiled
    return _told(run)


def give_up(state: State, fault: str) -> Command:
    """Ends the story where it stands, so that the table is never stuck. It needs no word of the story."""
    memory = panel(state, "memory")
    step, title = memory["step"] + 1, f"The story has a mistake in it. {fault}"
    if "values" not in memory:
        ending = {"id": BROKEN, "title": title, "won": False, "seed": 0, "survivors": [], "captains_log": ""}
        told = [{"what": "story_prose", "text": title}]
        return Tell(
            do="tell", id=f"story-{step}", told=told, panels={"memory": {"step": step}, "ending": ending}
        )
    stories = {SHARED: library.shipped(SHARED)}
    run = Run(state, stories, panel(state, "stage"), {**memory, "step": step, "toiled": 0})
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
