"""What players see beside the prompt: the clock, meters, things, rooms and people."""

from drifting.stories.effects.rooms import marked
from drifting.stories.language.english import capitalised
from drifting.stories.language.run import Run
from drifting.stories.language.scope import SETTABLE
from drifting.stories.language.story import SHARED, Story
from drifting.stories.language.tags import guessed_tags
from drifting.stories.runtime.stored_copies import tags_at
from drifting.table.story.shapes import Item, Mark, Meter, Person, StoryClock, Trait, Whereabouts

_ON_A_CARD = (*SETTABLE, "remembers")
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
    for story in [*(run.plots or map(run.stories.__getitem__, run.stage["stories"])), run.stories[SHARED]]:
        run.story = story
        meters += _meters(run, story) if story.meters else ()
        for item in story.items.values():
            if count := run.values.get(item.key, 0):
                items.append({"name": capitalised(item.name(run)), "count": count, "note": item.note(run)})
        if story.file.marks:
            _mark(run, story, marks)
        if story.file.people:
            people += _people(run, story, marks)
    clock, rooms = run.stage["clock"], run.stage["doors"]
    run.panels |= {
        "clock": StoryClock(
            name=clock["name"],
            left=run.left,
            size=clock["size"],
            unit=clock["unit"],
            price=run.stage["price"],
        ),
        "meters": meters,
        "items": items,
        "people": people,
        "whereabouts": Whereabouts(
            here=run.values["here"],
            visited=list(marked(run, "visited")),
            marks={room: found for room, found in marks.items() if room in rooms},
        ),
    }
    run.story, run.looking = running, False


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
        if meter.when is None or meter.when(run)
    ]


def _mark(run: Run, story: Story, marks: dict[str, list[Mark]]) -> None:
    values, places = run.values, run.memo.get(("marks", story.id))
    run.toil(len(story.file.marks) * (len(run.stage["doors"]) + len(story.file.people)))
    if places is None:
        bearers = [*run.stage["doors"], *run.stage["people"][story.id]]
        places = run.memo["marks", story.id] = [
            (
                written.label,
                story.formulas[f"marks.{name}.worth"],
                {f"{each}.{name}": each for each in bearers},
            )
            for name, written in story.file.marks.items()
            if written.label is not None
        ]
    for label, worth_of, keys in places:
        worth = None
        for key in filter(values.get, keys):
            run.toil(len(marks.get(keys[key], ())))
            worth = worth_of(run) if worth is None else worth
            text = label if values[key] == 1 else f"{label} {values[key]}"
            mark: Mark = {"text": text, "tone": "good" if worth > 0 else "bad" if worth < 0 else "plain"}
            if keys[key] not in marks:
                marks[keys[key]] = [mark]
            elif all(each["text"] != text for each in marks[keys[key]]):
                marks[keys[key]].append(mark)


def _people(run: Run, story: Story, marks: dict[str, list[Mark]]) -> list[Person]:
    """A card is made again only when something on it has changed."""
    cards = []
    for key in run.stage["people"][story.id]:
        keys, earlier, card = run.memo.get(("card", key)) or (
            [f"{key}.{each}" for each in _ON_A_CARD],
            None,
            None,
        )
        facts = [*map(run.values.get, keys), marks.get(key)]
        if facts != earlier:
            card = _person(run, key, marks) if run.get(key, "met") else None
            run.memo["card", key] = keys, facts, card
        if card:
            cards.append(card)
    return cards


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
    )


def tag_newcomers(run: Run) -> None:
    """Guesses tags for any Specialty or Flaw that has none yet, and keeps those that players corrected."""
    earlier = {(each["who"], each["kind"], each["text"]): each for each in run.shown("traits") or ()}
    traits: list[Trait] = []
    table = tags_at(run.state)
    for actor in run.crew:
        sheet = run.state.sheet(actor.id)
        found = [
            *(Trait(who=actor.id, kind="specialty", text=text, tags=[]) for text in sheet.specialties),
            *(Trait(who=actor.id, kind="flaw", text=text, tags=[]) for text in sheet.flaws),
        ]
        for each in found:
            each["tags"] = list(guessed_tags(each["text"], table))
            traits.append(earlier.get((actor.id, each["kind"], each["text"]), each))
    run.panels["traits"] = traits
