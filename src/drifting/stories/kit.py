"""A story as a kit for a human Space Man: ordinary commands that load its opening, ship, cast and secrets."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from drifting.characters import random_baddie
from drifting.stories import library
from drifting.stories.language.english import capitalised, listed, without_hint
from drifting.stories.language.limits import as_faults
from drifting.stories.language.run import Run
from drifting.stories.language.story import Story
from drifting.stories.runtime.fights import baddie_sheet
from drifting.stories.runtime.staging import deck_seed, staged
from drifting.stories.runtime.stored_copies import Playbill, playbill, stories_of
from drifting.table.core.state import State
from drifting.table.story.commands import Found, Said


def kit(wanted: Sequence[str | Story], seed: int) -> list[dict[str, Any]]:
    """A human Space Man has every story of a mix in full."""
    bill = replace(playbill(library.mix(wanted), seed), subplots=[])
    with as_faults():
        return _commands(bill, seed)


def _commands(bill: Playbill, seed: int) -> list[dict[str, Any]]:
    run = staged(State(), stories_of(bill), bill, 0)
    run.stage.fixed["@somebody.called"] = "one of you"
    rooms = {room: run.get(room, "name") for room in run.stage.doors}
    clock = run.stage.clock
    commands: list[dict[str, Any]] = [
        {"do": "configure", "zones": list(rooms.values())},
        {"do": "add_clock", "name": clock.name, "value": clock.size * clock.tick_seconds},
        *_maps(run),
    ]
    notes = []
    for story, goal in zip(run.plots, run.panels.billing["goals"], strict=True):
        run.story = story
        notes += [
            _note(
                story.title,
                [*([story.blurb] if story.in_scenes else told(run, "opening")), goal],
                shared=True,
            ),
            _note(f"{story.title}: secrets", [*told(run, "briefing"), *secrets(run, story)]),
            _note(
                f"{story.title}: twists",
                [f"- {story.texts[f'twists #{n + 1}'](run)}" for n, _ in enumerate(story.file.twists)],
            ),
        ]
        commands += _cast(run, story, rooms, Random(f"{story.id} {seed}"))
    notes.append(_note(f"Deck plan: {run.stage.ship}", _deck_plan(run, rooms), shared=True))
    return [*commands, *reversed(notes)]  # the newest note is shown first


def _maps(run: Run) -> list[dict[str, Any]]:
    """The same plans as the automatic Space Man would draw from this seed."""
    return [
        {
            "do": "map_generate",
            "name": deck["name"],
            "style": deck["style"],
            "rooms": len(rooms),
            "room_names": [run.get(room, "name") for room in rooms],
            "seed": deck_seed(run, owner),
        }
        for deck, (owner, rooms) in zip(run.panels.decks, run.stage.rooms.items(), strict=True)
    ]


def _note(title: str, lines: list[str], shared: bool = False) -> dict[str, Any]:
    return {
        "do": "note",
        "title": title,
        "text": "\n\n".join(lines).replace("\n\n- ", "\n- "),
        "shared": shared,
    }


def told(run: Run, passage: str) -> list[str]:
    run.told = []
    run.story.steps[passage].do(run)
    return [each.text for each in run.told if isinstance(each, Said | Found)]


def _deck_plan(run: Run, rooms: dict[str, str]) -> list[str]:
    return [
        f"- {name} leads to {listed([rooms[each] for each in run.stage.doors[room]])}."
        for room, name in rooms.items()
    ]


def secrets(run: Run, story: Story) -> list[str]:
    lines = []
    for name, truth in story.file.truths.items():
        answer = run.truths[story.entity(name)]
        question = without_hint(story.texts[f"truths.{name}.question"](run))
        lines.append(f"{question} {capitalised(answer['name'])}. {answer['note']}".rstrip())
        lines += [
            f"- Clue: {story.texts[f'truths.{name}.clues.{trait}.{answer[trait]}'](run)}"
            for trait in truth.clues
        ]
    for person in run.stage.people[story.id]:
        if wants := run.get(person, "wants"):
            lines.append(f"{capitalised(run.get(person, 'name'))} ({run.get(person, 'role')}) wants {wants}.")
    return lines


def _cast(run: Run, story: Story, rooms: dict[str, str], rng: Random) -> list[dict[str, Any]]:
    """Foes, and people whom the crew have yet to meet, wait hidden."""
    commands = []
    for person in run.stage.people[story.id]:
        if run.get(person, "foe") or run.get(person, "unseen"):
            continue  # a marker on the plan: its numbers are a baddie's, below
        sheet = random_baddie("amateur", rng).model_dump(mode="json")
        sheet |= {
            "name": capitalised(run.get(person, "name")),
            "background": run.get(person, "role"),
            "weapons": [],
        }
        zone = rooms.get(run.get(person, "at"), "")
        commands.append({"do": "add", "character": sheet, "hidden": not run.get(person, "met"), "zone": zone})
    commands += [
        {"do": "add", "character": baddie_sheet(run, kind), "hidden": True} for kind in story.file.baddies
    ]
    return commands
