"""Prompts: the options that players have now, each with its honest chances and stakes."""

from collections.abc import Iterable, Sequence
from typing import Any

from drifting.rules.attributes import Pair
from drifting.stories.effects.flow import as_list
from drifting.stories.effects.rooms import checked_room, rooms, walks
from drifting.stories.effects.truths import backed
from drifting.stories.language.limits import HEAVY_TOIL
from drifting.stories.language.memory import Attempt, Plan
from drifting.stories.language.run import Run
from drifting.stories.language.steps import foreseen
from drifting.stories.language.story import SHARED, Approach, Story
from drifting.stories.runtime.modifiers import reasons_for
from drifting.stories.runtime.panels import refresh_panels
from drifting.stories.runtime.previews import spelt_out
from drifting.stories.runtime.rollers import plain_way, ways_to_roll
from drifting.table.core.records import Part
from drifting.table.story.shapes import Bet, Foe, Option, Prompt, PromptKind, Stake, Way

IMPROVISE_PENALTY = -2  # and one more for each time that it has worked
MOST_OF_ONE_KIND = 12  # the options that one `each` may make
MOST_MODIFIER = 20

Offer = tuple[Option, Plan]


def new_option(
    label: str,
    ways: list[Way],
    pair: Pair | None = None,
    modifiers: Sequence[Part] = (),
    certain: Sequence[Stake] = (),
    success: Sequence[Stake] = (),
    failure: Sequence[Stake] = (),
) -> Option:
    """`ask` gives it its id."""
    option = Option(
        id="",
        label=label,
        group="",
        room=None,
        test="",
        ways=ways,
        further=0,
        certain=list(certain),
        success=list(success),
        failure=list(failure),
        bet=None,
    )
    if pair:
        option["roll"] = {"attributes": list(pair), "modifiers": list(modifiers)}
        option["test"] = ", ".join(filter(None, (" + ".join(pair).title(), spelt_out(modifiers))))
    return option


def taken_key(story: Story, approach: Approach, it: Any) -> str:
    return f"{story.id}/{approach.id}/{it if approach.each else ''}"


def offers_from(
    run: Run, story: Story, approaches: Iterable[Approach], from_hub: bool = False
) -> list[Offer]:
    run.story, run.looking, memory = story, True, run.memory
    outer, offers, walking = memory.it, [], walks(run)
    for approach in approaches:
        run.toil(1)
        for it in as_list(approach.each(run))[:MOST_OF_ONE_KIND] if approach.each else (outer,):
            memory.it = it
            if approach.once and taken_key(story, approach, it) in memory.taken:
                continue
            if approach.when is None or approach.when(run):
                offers.append(_offer(run, approach, walking, from_hub))
        memory.it = outer
    run.looking = False
    return offers


def _room_for(run: Run, story: Story, approach: Approach, from_hub: bool) -> str | None:
    if approach.at:
        return checked_room(run, approach.at(run), f"{approach.place}.at")
    if not from_hub or not run.mixed:
        return None
    here = run.memory.here
    on_another_plots_deck = here not in rooms(run) and here not in story.rooms.values()
    return "@airlock" if on_another_plots_deck else None


def _offer(run: Run, approach: Approach, walking: dict[str, int], from_hub: bool) -> Offer:
    run.toil(HEAVY_TOIL)
    story, memory = run.story, run.memory
    room = _room_for(run, story, approach, from_hub)
    walk = run.ticks(walking[room]) if room else 0
    time = max(1, run.ticks(run.whole(approach.time(run))))
    modifier, reasons, ways = 0, list[Part](), [plain_way(walk + time)]
    if approach.roll:
        own = max(-MOST_MODIFIER, min(MOST_MODIFIER, run.whole(approach.modifier(run))))
        modifier, reasons = own + memory.edge, reasons_for(own, memory.edge)
        ways = ways_to_roll(run, approach.roll, approach.tags, modifier, time, walk, approach.alone)
    # What is at stake is judged from where it will happen.
    here, memory.here = memory.here, room or memory.here
    run.further = 0
    option = new_option(approach.label(run), ways, approach.roll, reasons, foreseen(run, approach.do))
    option["room"], option["further"] = room, run.ticks(run.further)
    option["success"], option["failure"] = foreseen(run, approach.success), foreseen(run, approach.fail)
    if from_hub and run.mixed:
        option["group"] = story.id.replace("_", " ").capitalize()
    if bet := approach.bet:
        option["bet"] = Bet(case=bet.truth, suspects=backed(run, bet), wrong=foreseen(run, approach.wrong))
    memory.here = here
    return option, Attempt(story.id, approach.id, memory.it, modifier)


def aside_time(run: Run) -> int:
    """What trying something else costs, with no aim."""
    running, run.story = run.story, run.plots[0]
    time = max(1, run.ticks(run.story.file.pace))
    run.story = running
    return time


def ask(
    run: Run,
    kind: PromptKind,
    question: str,
    offers: list[Offer],
    foes: Sequence[Foe] = (),
    decider: str | None = None,
) -> None:
    """Opens a prompt. Seats that let the last choice pass are not waited for."""
    seats = [decider] if decider else [actor.owner for actor in run.crew if actor.owner]
    present = [seat for seat in dict.fromkeys(seats) if seat not in run.memory.absent]
    for number, (option, _) in enumerate(offers, 1):
        option["id"] = str(number)
    run.memory.offered, run.memory.unasked = {option["id"]: plan for option, plan in offers}, 0
    run.panels.prompt = Prompt(
        id=str(run.memory.step),
        kind=kind,
        question=question,
        options=[option for option, _ in offers],
        foes=list(foes),
        deciders=present,
        improvise=IMPROVISE_PENALTY - run.memory.improvised if kind in ("hub", "situation") else None,
        pace=aside_time(run),
    )
    refresh_panels(run)


def stock(run: Run, name: str) -> str:
    """One of the Space Man's own phrases, which live with the shared pool."""
    return run.stories[SHARED].texts[f"phrases.{name}"](run)
