"""The automatic Space Man: a pure function from the table to the next command."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from random import Random
from typing import Any

from msgspec import convert, to_builtins
from msgspec.json import encode

from drifting.errors import BadInput
from drifting.stories import library
from drifting.stories.language.limits import CHARACTERS_A_TOIL, MOST_BEAT_BYTES, as_faults
from drifting.stories.language.memory import Attempt, Memory, Plan
from drifting.stories.language.run import Run
from drifting.stories.language.stage import Stage
from drifting.stories.language.stakes import Change, in_one_line
from drifting.stories.language.story import VOYAGE, Story, StoryFault
from drifting.stories.runtime import (
    choosing,
    clock,
    first_release,
    ideas,
    mustering,
    pacing,
    parties,
    requests,
    stored_copies,
)
from drifting.stories.runtime.endings import ending_at
from drifting.stories.runtime.staging import staged
from drifting.stories.runtime.voyage import closing, legs
from drifting.table.core.command import Command
from drifting.table.core.refusal import Refused
from drifting.table.core.state import State
from drifting.table.engine import Due
from drifting.table.story.commands import Done, Found, Logged, Said, Spoken, Tell, Told
from drifting.table.story.records import Vote, absent_seats, panel, story_under_way, voyage_under_way
from drifting.table.story.shapes import Ending, Option, Prompt
from drifting.table.story.voting import next_to_settle, prompt_for, request
from drifting.table.story.voyage_shapes import Veteran

BROKEN = "broken"  # the ending of a story with a mistake in it
_NO_RUN = dict.fromkeys(("billing", "prompt", "asides", "ending"))


def begin(
    state: State, wanted: Sequence[str | Story], seed: int, main: str | None = None, by: str = ""
) -> Command:
    """Survivors carry on, rested, and the crew is made up to three. It abandons whatever is under way.

    `by` is the seat that asked for it, and so is not absent.
    """
    stories = library.mix(wanted)
    mustering.check_room(state)
    absent = [seat for seat in absent_seats(state) if seat != by]
    commands = [*mustering.cleared_away(state), *mustering.rested(state)]
    commands += mustering.recruits(state, seed, stories, absent)
    panels = {"playbill": to_builtins(stored_copies.playbill(stories, seed, main))}
    if voyage_under_way(state):
        panels |= dict.fromkeys(("voyage", "sailing_on"))
    return _fresh_run(state, commands, panels, absent)


def launch(
    state: State,
    seed: int,
    ship: str | None = None,
    episodes: Sequence[Story] = (),
    veterans: Sequence[Veteran] = (),
    voyage: Story | None = None,
) -> Command:
    """Begins a voyage. It abandons whatever is under way."""
    mustering.check_room(state)
    name = ship or Random(f"ship {seed}").choice(library.ship_names())
    commands, panels = legs.launch(state, voyage or library.shipped(VOYAGE), seed, name, episodes, veterans)
    panels |= {"sailing_on": True, "memory": _between_runs(state, absent_seats(state)), **_NO_RUN}
    return _tell(
        state, [Done(each, quietly=True) for each in (*mustering.cleared_away(state), *commands)], panels
    )


def _between_runs(state: State, absent: list[str]) -> dict[str, Any]:
    """All that the memory holds from one run to the next."""
    return {"step": _next_step(state), "absent": absent}


def _fresh_run(state: State, commands: list[Command], panels: dict[str, Any], absent: list[str]) -> Command:
    told: list[Told] = [Said("story_begins", ""), *(Done(each, quietly=True) for each in commands)]
    return _tell(state, told, {**panels, "memory": _between_runs(state, absent), **_NO_RUN})


def speaks_at(state: State) -> float | None:
    """None while players are thinking, and after the end."""
    if panel(state, "sailing_on"):
        return 0
    if not story_under_way(state):
        return None
    if not panel(state, "prompt") or request(state):
        return 0
    due = next_to_settle(state)
    return due and due[0]


def next_command(state: State) -> Due | None:
    """Its id is its step's, so it lands once."""
    at = speaks_at(state)
    if at is None:
        return None
    try:
        if panel(state, "sailing_on"):
            commands, panels = legs.depart(state)
            return Due(at, _fresh_run(state, commands, {**panels, "sailing_on": None}, absent_seats(state)))
        stories = stored_copies.stories_at(state)
        with as_faults():
            run = _play_a_beat(state, stories)
            if run.stage.leg and run.panels.ending:
                closing.close(run, run.panels.ending)
            return Due(at, _beat_of(state, run))
    except BadInput as mistake:
        return Due(at, give_up(state, str(mistake)))


def _is_staged(state: State) -> bool:
    return panel(state, "billing") is not None


def _next_step(state: State) -> int:
    memory = panel(state, "memory")
    return int(memory["step"]) + 1 if memory else 1


def resumed(state: State, stories: Mapping[str, Story]) -> Run:
    """The run as the table has it stored."""
    stored = panel(state, "memory")
    memory = convert(stored if "version" in stored else first_release.upcast(stored, stories), Memory)
    stage = convert(panel(state, "stage"), Stage)
    run = Run(state, stories, stage, memory, clock.time_spent(state, stage.clock, memory))
    if run.main.in_scenes:  # who is here, and what takes time, depend on the running story
        run.story = run.main
    return run


def _play_a_beat(state: State, stories: Mapping[str, Story]) -> Run:
    if not _is_staged(state):
        run = staged(state, stories, stored_copies.playbill_at(state), _next_step(state))
        pacing.open_story(run)
        return run
    run = resumed(state, stories)
    run.memory.step = _next_step(state)
    if not run.panels.prompt:
        if run.memory.pending:
            choosing.resume(run, run.memory.pending)
    elif asked := request(state):
        requests.answer(run, *asked)
    elif due := next_to_settle(state):
        choosing.settle(run, due[1])
    pacing.advance(run)
    return run


def meanings(state: State, seat: str, text: str) -> tuple[list[Option], str]:
    """What a typed idea is taken to mean, best first, and the Space Man's reply if that is nothing."""
    prompt = prompt_for(state, seat)
    if prompt is None:
        raise Refused("The story is not asking anything just now.")
    with as_faults():
        run = resumed(state, stored_copies.stories_at(state))
        parties.visit(run, prompt)
        found = ideas.meanings(run, prompt, text)
    return found, "" if found else ideas.no_idea(run, text)


def senses(state: State, prompt: Prompt) -> dict[str, float]:
    """For the `careful` bot, and no seat: what an attentive reader would make of each option."""
    if "scene" not in prompt:
        return {}
    memory = panel(state, "memory")
    thread = memory["parked"][prompt["id"].partition(".")[0]] if "apart" in prompt else memory
    offered = convert(thread["offered"], dict[str, Plan])
    return {option: plan.sense for option, plan in offered.items() if isinstance(plan, Attempt)}


def _beat_of(state: State, run: Run) -> Command:
    clock.wind(run)
    told = list(_with_changes_joined(run.told))
    panels = {name: data for name, data in vars(run.panels).items() if data is not panel(state, name)}
    if not _is_staged(state):
        panels |= vars(run.panels) | {"stage": to_builtins(run.stage)}
    _count_size(
        run,
        len(encode([[each for each in told if isinstance(each, Said | Spoken | Found)], panels, run.memory])),
    )
    zone = None if run.memory.trunk else run.get(run.memory.here, "name")
    standing = [each for each in state.of(Vote) if each not in run.answered]
    return _tell(state, told, {**panels, "memory": to_builtins(run.memory)}, zone, standing)


def _with_changes_joined(told: list[Told | Change]) -> Iterator[Told]:
    for _, group in groupby(told, lambda each: isinstance(each, Change | Logged)):
        alike = list(group)
        if changes := [each for each in alike if isinstance(each, Change)]:
            yield Said("story_change", in_one_line(changes))
        yield from (each for each in alike if not isinstance(each, Change))


def _count_size(run: Run, size: int) -> None:
    """The toil of beats with no choice between them adds up, and so does what they store."""
    if size > MOST_BEAT_BYTES:
        raise StoryFault(
            f"{run.story.id}: it tells, offers and remembers over {MOST_BEAT_BYTES // 2**20} MB at once; "
            "make it shorter."
        )
    run.toil(size // CHARACTERS_A_TOIL)
    run.memory.toiled = 0 if run.panels.prompt else run.toiled


def _tell(
    state: State,
    told: list[Told],
    panels: dict[str, Any],
    zone: str | None = None,
    open_votes: Sequence[str] = (),
) -> Tell:
    return Tell.model_construct(
        do="tell",
        id=f"story-{_next_step(state)}",
        told=told,
        panels=panels,
        zone=zone,
        open_votes=list(open_votes),
    )


def give_up(state: State, mistake: str) -> Command:
    """Ends the story where it stands, so that the table is never stuck. It needs no word of the story."""
    title = f"The story has a mistake in it. {mistake}"
    ending = Ending(id=BROKEN, title=title, won=False, seed=0, survivors=[], captains_log="")
    if _is_staged(state):
        stage = convert(panel(state, "stage"), Stage)
        ending = ending_at(state, stage, panel(state, "journal"), BROKEN, title, won=False)
    panels: dict[str, Any] = {
        "memory": _between_runs(state, absent_seats(state)),
        "prompt": None,
        "asides": None,
        "ending": ending,
    }
    if voyage_under_way(state):
        panels |= {"sailing_on": None, "voyage": {**panel(state, "voyage"), "next": "port"}}
    elif panel(state, "sailing_on"):
        panels["sailing_on"] = None
    return _tell(state, [Said("story_prose", title)], panels)


def fault(state: State) -> str | None:
    """Why the story broke off, if it did, with the seed that shows it."""
    ending: Ending | None = panel(state, "ending")
    if ending is None or ending["id"] != BROKEN:
        return None
    return f"{ending['title']} (Seed {stored_copies.playbill_at(state).seed}.)"
