"""Prompts: the options that players have now, each with its honest chances and stakes."""

from collections.abc import Iterable, Sequence
from typing import Any

from drifting.rules.attributes import Pair
from drifting.stories.effects.flow import as_list
from drifting.stories.effects.roles import counts, traits_here
from drifting.stories.effects.rooms import checked_room, rooms, walks
from drifting.stories.effects.truths import backed
from drifting.stories.language.limits import HEAVY_TOIL
from drifting.stories.language.memory import Attempt, Plan
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.speech import face_of
from drifting.stories.language.steps import foreseen
from drifting.stories.language.story import SHARED, Approach, Story, StoryFault
from drifting.stories.runtime.modifiers import of_the_ship, reasons_for
from drifting.stories.runtime.panels import refresh_panels
from drifting.stories.runtime.previews import spelt_out
from drifting.stories.runtime.rollers import lone_way, plain_way, ways_to_roll
from drifting.table.core.records import Actor, Part
from drifting.table.story.shapes import Bet, Foe, Option, Prompt, PromptKind, SceneView, Stake, Way

IMPROVISE_PENALTY = -2  # and one more for each time that it has worked
MOST_OF_ONE_KIND = 12  # the options that one `each` may make
MOST_MODIFIER = 20
RISK_WORTH = -1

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
    return f"{story.id}/{approach.id}/{it if approach.each or approach.aim else ''}"


def is_open(run: Run, approach: Approach) -> bool:
    memory = run.memory
    if approach.once or approach.stay:
        key = taken_key(run.story, approach, memory.it)
        if key in memory.taken or (memory.scene and key in memory.scene.names):
            return False
    return approach.when is None or bool(approach.when(run))


def offers_from(
    run: Run, story: Story, approaches: Iterable[Approach], from_hub: bool = False
) -> list[Offer]:
    run.story, run.looking, memory = story, True, run.memory
    outer, offers, walking = memory.it, [], {} if story.in_scenes else walks(run)
    for approach in approaches:
        run.toil(1)
        for it in as_list(approach.each(run))[:MOST_OF_ONE_KIND] if approach.each else (outer,):
            memory.it = it
            if is_open(run, approach):
                room = _room_for(run, story, approach, from_hub)
                if offer := offer_of(run, approach, room, run.ticks(walking[room]) if room else 0):
                    offer[0]["group"] = story.title if from_hub and run.mixed else ""
                    offers.append(offer)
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


def _doers(run: Run, approach: Approach) -> list[Actor]:
    """Those who may do it. Whoever made the last roll leaves this one to the others."""
    memory, able = run.memory, run.present
    if not run.story.in_scenes:
        return able
    if approach.by:
        named = as_list(approach.by(run))
        able = [each for each in able if CREW + each.id in named]
    elif memory.star and not approach.needs:
        able = [each for each in able if CREW + each.id == memory.star] or able
    if approach.needs:
        experts = {counts(run, each) for each in traits_here(run, "specialty", approach.needs)}
        able = [each for each in able if CREW + each.id in experts]
    if memory.fight or not approach.roll:
        return able
    return [each for each in able if each.id != memory.busy] or able


def offer_of(run: Run, approach: Approach, room: str | None = None, walk: int = 0) -> Offer | None:
    """None if there is nobody to do it."""
    run.toil(HEAVY_TOIL)
    story, memory, doers = run.story, run.memory, _doers(run, approach)
    if not doers:
        return None
    time = max(0 if story.in_scenes else 1, run.ticks(run.whole(approach.time(run))))
    modifier, reasons, ways = 0, list[Part](), [plain_way(walk + time)]
    if approach.roll:
        own = max(-MOST_MODIFIER, min(MOST_MODIFIER, run.whole(approach.modifier(run))))
        reasons = [*reasons_for(own, memory.edge), *of_the_ship(run.stage.past, approach.tags)]
        modifier = sum([amount for _, amount in reasons])
        ways = ways_to_roll(run, approach, doers, modifier, time, walk)
    elif approach.by or approach.needs:
        ways = [lone_way(run, each.id, None, time, "") for each in doers]
    # What is at stake is judged from where it will happen.
    here, memory.here = memory.here, room or memory.here
    run.further = 0
    option = new_option(approach.label(run), ways, approach.roll, reasons, foreseen(run, approach.do))
    option["room"], option["further"] = room, 0 if story.in_scenes else run.ticks(run.further)
    option["success"], option["failure"] = foreseen(run, approach.success), foreseen(run, approach.fail)
    if bet := approach.bet:
        option["bet"] = Bet(case=bet.truth, suspects=backed(run, bet), wrong=foreseen(run, approach.wrong))
    if approach.risk:
        option["failure" if approach.roll else "certain"].append(
            {"text": approach.risk(run), "weight": RISK_WORTH}
        )
    if approach.needs:
        option["needs"] = run.get(CREW + ways[0]["who"][0], "specialty")
    if approach.stay:
        option["stays"] = True
    if approach.each and run.stage.leg and memory.it in run.stage.leg.facts["routes"]:
        option["gate"] = run.get(run.get(memory.it, "to"), "id")
    memory.here = here
    if story.in_scenes and not option["label"]:  # it names more crew than are here
        return None
    return option, Attempt(story.id, approach.id, memory.it, modifier, _sense(run, approach))


def _sense(run: Run, approach: Approach) -> float:
    if approach.sense is None:
        return 0
    run.informed, recalled = False, len(run.memory.recalls)
    sense, knowable = run.known(approach.sense)
    del run.memory.recalls[recalled:]
    if not knowable and not run.informed:
        raise StoryFault(f"{approach.place}.sense: it reads a secret with no evidence; put found('…') first.")
    return run.whole(sense)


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
    seats = (
        [decider]
        if decider and not run.is_away(decider)
        else [actor.owner for actor in run.crew if actor.owner]
    )
    in_a_scene = kind != "waiting" and (run.main.in_scenes or run.memory.in_interlude)
    absent = () if run.memory.party or run.state.pace.slow else run.memory.absent
    present = [seat for seat in dict.fromkeys(seats) if seat not in absent]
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
        number=run.memory.choices,
    )
    if in_a_scene:
        run.panels.prompt["scene"] = _scene_view(run)
    refresh_panels(run)


def _scene_view(run: Run) -> SceneView:
    memory, crew = run.memory, [each.id for each in run.present]
    story, _, name = memory.staged.partition(":")
    situation = run.stories[story].situations[name] if story else None
    run.looking = True
    title = situation.title(run) if situation and situation.title else ""
    run.looking = False
    return SceneView(
        title=title,
        place=run.get(memory.here, "name"),
        backdrop=situation.setting.backdrop if situation else None,
        cast=[face_of(run, each) for each in memory.cast or () if run.get(each, "alive")],
        crew=crew,
        busy=memory.busy if memory.busy in crew and len(crew) > 1 and not memory.star else None,
        star=memory.star[2:] or None,
        things=list(memory.things),
    )


def stock(run: Run, name: str) -> str:
    """One of the Space Man's own phrases, which live with the shared pool."""
    return run.stories[SHARED].texts[f"phrases.{name}"](run)
