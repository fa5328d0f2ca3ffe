"""Prompts: the options that players have now, each with its honest chances and stakes."""

from collections.abc import Iterable, Sequence
from typing import Any

from drifting.stories.effects.flow import as_list
from drifting.stories.effects.rooms import checked_room, rooms, walks
from drifting.stories.effects.truths import backed
from drifting.stories.language.limits import HEAVY_TOIL
from drifting.stories.language.run import Run
from drifting.stories.language.steps import foreseen
from drifting.stories.language.story import SHARED, Approach, Story
from drifting.stories.runtime.panels import refresh_panels
from drifting.stories.runtime.rollers import plain_way, test_name, ways_to_roll
from drifting.table.story.shapes import Bet, Foe, Option, Prompt, PromptKind, Stake, Way

IMPROVISE_PENALTY = -2  # and one more for each time that it has worked
MOST_OF_ONE_KIND = 12  # the options that one `each` may make
MOST_MODIFIER = 20

# An option, and what the Space Man needs to know if it is chosen: its kind, and whatever that kind takes.
Offer = tuple[Option, dict[str, Any]]


def stock_option(
    label: str,
    ways: list[Way],
    test: str = "",
    certain: Sequence[Stake] = (),
    success: Sequence[Stake] = (),
    failure: Sequence[Stake] = (),
) -> Option:
    return Option(
        id="",
        label=label,
        group="",
        room=None,
        test=test,
        ways=ways,
        further=0,
        certain=list(certain),
        success=list(success),
        failure=list(failure),
        bet=None,
    )


def taken_key(story: Story, approach: Approach, it: Any) -> str:
    return f"{story.id}/{approach.id}/{it if approach.each else ''}"


def offers_from(
    run: Run, story: Story, approaches: Iterable[Approach], from_hub: bool = False
) -> list[Offer]:
    run.story, run.looking, values = story, True, run.values
    outer, offers = values["it"], []
    for approach in approaches:
        run.toil(1)
        for it in as_list(approach.each(run))[:MOST_OF_ONE_KIND] if approach.each else (outer,):
            values["it"] = it
            if approach.once and taken_key(story, approach, it) in values:
                continue
            if approach.when is None or approach.when(run):
                offers.append(_offer(run, story, approach, from_hub))
        values["it"] = outer
    run.looking = False
    return offers


def _room_for(run: Run, story: Story, approach: Approach, from_hub: bool) -> str | None:
    if approach.at:
        return checked_room(run, approach.at(run), f"{approach.place}.at")
    if not from_hub or len(run.stage["stories"]) == 1:
        return None
    here = run.values["here"]
    on_another_plots_deck = here not in rooms(run) and here not in story.rooms.values()
    return "@airlock" if on_another_plots_deck else None


def _offer(run: Run, story: Story, approach: Approach, from_hub: bool) -> Offer:
    run.toil(HEAVY_TOIL)
    room = _room_for(run, story, approach, from_hub)
    walk = run.ticks(walks(run)[room]) if room else 0
    time = max(1, run.ticks(run.whole(approach.time(run))))
    if approach.roll is None:
        modifier, test, ways = 0, "", [plain_way(walk + time)]
    else:
        own, edge = (
            max(-MOST_MODIFIER, min(MOST_MODIFIER, run.whole(approach.modifier(run)))),
            run.memory["edge"],
        )
        modifier, test = own + edge, test_name(approach.roll, own, edge)
        ways = ways_to_roll(run, approach.roll, approach.tags, modifier, time, walk, approach.alone)
    # What is at stake is judged from where it will happen.
    here, run.values["here"] = run.values["here"], room or run.values["here"]
    run.further = 0
    certain, bet = foreseen(run, approach.do), approach.bet
    option: Option = {
        "id": "",
        "label": approach.label(run),
        "group": story.id.replace("_", " ").capitalize()
        if from_hub and len(run.stage["stories"]) > 1
        else "",
        "room": room,
        "test": test,
        "ways": ways,
        "further": run.ticks(run.further),
        "certain": certain,
        "success": foreseen(run, approach.success),
        "failure": foreseen(run, approach.fail),
        "bet": None,
    }
    if bet:
        option["bet"] = Bet(case=bet.truth, suspects=backed(run, bet), wrong=foreseen(run, approach.wrong))
    run.values["here"], it = here, run.values["it"]
    return option, {
        "kind": "approach",
        "story": story.id,
        "approach": approach.id,
        "it": it,
        "modifier": modifier,
    }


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
    present = [seat for seat in dict.fromkeys(seats) if seat not in run.memory["absent"]]
    for number, (option, _) in enumerate(offers, 1):
        option["id"] = str(number)
    run.memory |= {"offered": {option["id"]: plan for option, plan in offers}, "unasked": 0}
    run.panels["prompt"] = Prompt(
        id=str(run.memory["step"]),
        kind=kind,
        question=question,
        options=[option for option, _ in offers],
        foes=list(foes),
        deciders=present,
        improvise=IMPROVISE_PENALTY - run.memory["improvised"] if kind in ("hub", "situation") else None,
        pace=aside_time(run),
    )
    refresh_panels(run)


def stock(run: Run, name: str) -> str:
    """One of the Space Man's own phrases, which live with the shared pool."""
    return run.stories[SHARED].texts[f"phrases.{name}"](run)
