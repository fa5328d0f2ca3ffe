"""What players see beside the prompt: the clock, meters, things, rooms and people."""

from drifting.stories.effects.rooms import marked
from drifting.stories.language.english import capitalised
from drifting.stories.language.run import CREW, Run
from drifting.stories.language.speech import face_of
from drifting.stories.language.story import Gauge, Story
from drifting.stories.language.tags import guessed_tags
from drifting.table.story.shapes import Item, Mark, Meter, Person, Role, StoryClock, Trait, Whereabouts

_FEELINGS = {
    -3: "hates you",
    -2: "hostile",
    -1: "wary",
    0: "undecided",
    1: "friendly",
    2: "loyal",
    3: "devoted",
}


def refresh_panels(run: Run) -> None:
    running, run.looking = run.story, True
    meters: list[Meter] = []
    items: list[Item] = []
    people: list[Person] = []
    marks: dict[str, list[Mark]] = {}
    over, leg = [*run.memory.ended] if run.plots else [], run.stage.leg
    if leg and leg.kind == "episode":
        over.append(leg.voyage)  # its own panels are in the voyage's view
    for story in [each for each in run.stories.values() if each.id not in over]:
        run.story = story
        meters += _meters(run, story) if story.meters else ()
        items += items_of(run, story)
        if story.file.marks:
            _mark(run, story, marks)
        people += people_of(run, story, marks)
    if leg and run.panels.voyage:
        for room, history in run.panels.voyage["marks"].items():
            marks.setdefault(room, []).extend(history)
    panels, face = run.panels, run.stage.clock
    panels.meters, panels.items, panels.people = meters, items, people
    panels.clock = StoryClock(
        name=face.name, left=run.left, size=face.size, unit=face.unit, price=run.stage.price
    )
    if run.main.in_scenes:
        panels.clock["started"] = run.memory.timing != "waiting"
    panels.roles = [_role(run, each.id) for each in run.crew] if run.main.in_scenes else []
    panels.whereabouts = Whereabouts(
        here=(run.memory.trunk or run.memory).here,
        visited=list(marked(run, "visited")),
        marks={room: found for room, found in marks.items() if room in run.stage.doors},
    )
    run.story, run.looking = running, False


def items_of(run: Run, story: Story) -> list[Item]:
    return [
        Item(name=capitalised(item.name(run)), count=count, note=item.note(run))
        for item in story.items.values()
        if (count := run.values.get(item.key, 0))
    ]


def people_of(run: Run, story: Story, marks: dict[str, list[Mark]]) -> list[Person]:
    return [_person(run, key, marks) for key in run.stage.people[story.id] if _is_listed(run, key)]


def _meters(run: Run, story: Story) -> list[Meter]:
    return [
        {
            "id": meter.key,
            "name": capitalised(meter.name(run)),
            "value": run.whole(meter.value(run)) if meter.value else run.values.get(meter.key, 0),
            "most": meter.most,
            "unit": written.unit,
            "good": written.good,
            "note": meter.note(run),
        }
        for meter, written in zip(story.meters.values(), story.file.meters.values(), strict=True)
        if _is_shown(run, meter)
    ]


def _is_shown(run: Run, meter: Gauge) -> bool:
    if meter.when and run.story.id not in run.stage.subplots:
        return bool(meter.when(run))
    return not run.story.in_scenes or f"{meter.key}.shown" in run.values


def _is_listed(run: Run, person: str) -> bool:
    return (
        bool(run.get(person, "met"))
        and f"{person}.unlisted" not in run.stage.fixed
        and f"{person}.joined" not in run.values
    )


def _role(run: Run, who: str) -> Role:
    wants, tie, away = (run.values.get(f"{CREW}{who}.{each}") for each in ("wants", "tie_words", "away"))
    return Role(who=who, wants=wants or "", tie=tie or "", away=str(away or ""))


def _mark(run: Run, story: Story, marks: dict[str, list[Mark]]) -> None:
    """Adds the story's labelled marks to those of each room and person."""
    bearers = [*run.stage.doors, *run.stage.people[story.id]]
    run.toil(len(story.file.marks) * len(bearers))
    for name, written in story.file.marks.items():
        if written.label is None:
            continue
        counts = {each: count for each in bearers if (count := run.values.get(f"{each}.{name}"))}
        worth = story.formulas[f"marks.{name}.worth"](run) if counts else 0
        for bearer, count in counts.items():
            borne = marks.setdefault(bearer, [])
            run.toil(len(borne))
            text = written.label if count == 1 else f"{written.label} {count}"
            if all(each["text"] != text for each in borne):
                borne.append({"text": text, "tone": "good" if worth > 0 else "bad" if worth < 0 else "plain"})


def _person(run: Run, key: str, marks: dict[str, list[Mark]]) -> Person:
    get, values = run.get, run.values
    alive, foe = bool(get(key, "alive")), bool(get(key, "foe"))
    return Person(
        id=key,
        name=capitalised(get(key, "name")),
        role=get(key, "role") or "",
        wants=get(key, "wants") or "",
        alive=alive,
        foe=foe,
        room=values.get(f"{key}.at") or None if alive and not values.get(f"{key}.unseen") else None,
        feeling="" if foe or not alive else _FEELINGS.get(get(key, "trust"), ""),
        marks=marks.get(key, []),
        remembers=values.get(f"{key}.remembers", []),
        likeness=face_of(run, key),
    )


def tag_newcomers(run: Run) -> None:
    """Guesses tags for any Specialty or Flaw that has none yet, and keeps those that players corrected."""
    earlier = {(each["who"], each["kind"], each["text"]): each for each in run.panels.traits or ()}
    traits: list[Trait] = []
    for actor in run.crew:
        sheet = run.state.sheet(actor.id)
        found = [
            *(Trait(who=actor.id, kind="specialty", text=text, tags=[]) for text in sheet.specialties),
            *(Trait(who=actor.id, kind="flaw", text=text, tags=[]) for text in sheet.flaws),
        ]
        for each in found:
            each["tags"] = list(guessed_tags(each["text"]))
            traits.append(earlier.get((actor.id, each["kind"], each["text"]), each))
    run.panels.traits = traits
