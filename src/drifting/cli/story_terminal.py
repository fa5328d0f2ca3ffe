"""Playing a story at a terminal, by numbers and single letters."""

import shutil
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from drifting.cli.output import harmless
from drifting.errors import BadInput
from drifting.phrases import signed
from drifting.rules.attributes import ATTRIBUTES
from drifting.rules.character import Character
from drifting.stories import library, plain_text
from drifting.stories.bots.solo_table import SoloTable
from drifting.stories.language.story import Story
from drifting.table.catalogue import parse_command
from drifting.table.core.refusal import Refused
from drifting.table.story.shapes import Prompt

T = TypeVar("T")

WIDEST = 100
_ASIDES = "m map · p people · c crew · k case-book · q quit"
HELP = f"Type a number, or: t try something else · o oracle · {_ASIDES}"


class _SecondThoughts(Exception):
    """The player has gone back from a half-made choice."""


def show(text: str) -> None:
    width = min(WIDEST, shutil.get_terminal_size().columns)
    for line in harmless(text).split("\n"):
        indent = " " * (len(line) - len(line.lstrip()))
        print(textwrap.fill(line, width, subsequent_indent=indent))


def play_in_terminal(
    stories: list[Story],
    seed: int,
    crew: Sequence[Character],
    fresh_seed: Callable[[], int],
    main: str | None,
) -> None:
    table = SoloTable(crew)
    try:
        while stories:
            table.begin(stories, seed, main)
            _play_through(table)
            stories, seed, main = _afterwards(table), fresh_seed(), None
    except (EOFError, KeyboardInterrupt):
        show(f"\nThe ship drifts on without you. The seed was {seed}.")


def _play_through(table: SoloTable) -> None:
    while True:
        show("\n".join(map(plain_text.line_text, table.read())))
        prompt = table.view["prompt"]
        if prompt is None:
            return
        show(plain_text.prompt_text(table.view))
        if prompt["kind"] == "opening":
            show(f"\n{_crew(table)}\n\n{HELP}\nBefore you begin, r corrects a Specialty or Flaw.")
        with suppress(_SecondThoughts):
            while not _answer(table, prompt, input("> ").strip().lower()):
                pass


def _aside(table: SoloTable, typed: str) -> bool:
    """Tells whether it was one of the letters that work at any question."""
    if typed == "q":
        raise EOFError
    if typed in _PAGES:
        show(_PAGES[typed](table))
    return typed in _PAGES


def _answer(table: SoloTable, prompt: Prompt, typed: str) -> bool:
    """Tells whether the story moved on."""
    if _aside(table, typed):
        return False
    option = next((each for each in prompt["options"] if each["id"] == typed), None)
    command: dict[str, Any]
    if option:
        unit = table.view["clock"]["unit"]
        way = _pick(
            table,
            "Who, and how?",
            option["ways"],
            lambda each: plain_text.way_text(each, unit, option["further"]),
        )
        command = {"do": "choose", "prompt": prompt["id"], "option": typed, "way": way["id"]}
    elif typed in ("t", "o") and prompt["improvise"] is not None:
        command = {
            "prompt": prompt["id"],
            **(_improvisation(table, prompt) if typed == "t" else _question(table)),
        }
    elif typed == "r" and prompt["kind"] == "opening":
        command = _correction(table)
    else:
        show(HELP if typed not in ("t", "o") else "There is no time for that just now.")
        return False
    try:
        table.play(parse_command(command))
    except Refused as refusal:
        show(str(refusal))
        return False
    return True


def _pick(table: SoloTable, question: str, among: Sequence[T], label: Callable[[T], str] = str) -> T:
    if len(among) == 1:
        return among[0]
    show("\n".join([question, *(f"{number:>2}. {label(each)}" for number, each in enumerate(among, 1))]))
    numbered = {str(number): each for number, each in enumerate(among, 1)}
    while (typed := input("[1] > ").strip().lower() or "1") not in numbered:
        if typed == "b":
            raise _SecondThoughts
        if not _aside(table, typed):
            show(f"Type a number from 1 to {len(among)}, or: b back · {_ASIDES}")
    return numbered[typed]


def _improvisation(table: SoloTable, prompt: Prompt) -> dict[str, Any]:
    text, state = input("What do you try? "), table.state
    unit = table.view["clock"]["unit"]
    aims: dict[str | None, str] = {None: f"To help the next roll ({prompt['pace']} {unit})"}
    aims |= {
        o["id"]: f"Instead of: {o['label']} ({signed(prompt['improvise'] or 0)})"
        for o in prompt["options"]
        if o["test"]
    }
    aim = _pick(table, "What for?", list(aims), aims.__getitem__)
    who = _pick(
        table,
        "Who?",
        [a.id for a in state.actors() if a.status == "ok"],
        lambda each: state.sheet(each).name,
    )
    values = state.sheet(who).attributes
    first = _pick(table, "With what?", ATTRIBUTES, lambda each: f"{each.title()} {values[each]}")
    second = _pick(
        table, "And?", [a for a in ATTRIBUTES if a != first], lambda each: f"{each.title()} {values[each]}"
    )
    return {"do": "improvise", "text": text, "who": who, "attributes": [first, second], "aim": aim}


def _question(table: SoloTable) -> dict[str, Any]:
    text = input("Ask a yes-or-no question: ")
    return {
        "do": "oracle",
        "text": text,
        "odds": _pick(table, "How likely is a yes?", ("even", "likely", "unlikely")),
    }


def _correction(table: SoloTable) -> dict[str, Any]:
    tags = table.view["billing"]["tags"]
    trait = _pick(table, "Which?", table.view["traits"], lambda each: each["text"])
    tag = _pick(table, "When does it count?", list(tags), tags.__getitem__)
    return {"do": "retag", "who": trait["who"], "text": trait["text"], "tags": [tag]}


def _map(table: SoloTable) -> str:
    view = table.view
    where, lines = view["whereabouts"], [plain_text.status_text(view)]
    for deck in view["decks"]:
        lines.append(deck["name"])
        for room in deck["rooms"]:
            found = [
                *(["you are here"] if room["id"] == where["here"] else []),
                *(each["name"] for each in view["people"] if each["room"] == room["id"]),
                *(mark["text"] for mark in where["marks"].get(room["id"], ())),
            ]
            lines.append(f"  {room['name']:<20} {', '.join(found)}")
    return "\n".join(lines)


def _people(table: SoloTable) -> str:
    lines = []
    for each in table.view["people"]:
        facts = [
            each["role"],
            each["feeling"] if each["alive"] else "lost",
            *(m["text"] for m in each["marks"]),
        ]
        lines.append(f"{each['name']}: {', '.join(filter(None, facts))}.")
        lines += [f"  Wants {each['wants']}."] if each["wants"] and each["alive"] else []
        lines += [f"  Remembers: {memory}" for memory in each["remembers"]]
    return "\n".join(lines) or "There is nobody else."


def _crew(table: SoloTable) -> str:
    view, lines = table.view, []
    for actor in table.state.actors():
        sheet = table.state.sheet(actor.id)
        if sheet.kind != "crew":
            continue
        health = "dead" if actor.status == "dead" else f"Health {actor.health}/{sheet.attributes.skin}"
        lines.append(f"{sheet.name}: {health}, biscuits {actor.biscuits}")
        lines.append("  " + " · ".join(f"{name.title()} {sheet.attributes[name]}" for name in ATTRIBUTES))
        for trait in (each for each in view["traits"] if each["who"] == actor.id):
            tags = "; ".join(view["billing"]["tags"][tag].lower() for tag in trait["tags"])
            lines.append(f"  {trait['kind'].title()}: {trait['text']} ({tags})")
    lines += [f"Carrying: {each['name']} × {each['count']}. {each['note']}" for each in view["items"]]
    return "\n".join(lines)


def _case_book(table: SoloTable) -> str:
    return "\n".join([*table.view["billing"]["goals"], *map(plain_text.case_text, table.view["cases"])])


_PAGES = {"m": _map, "p": _people, "c": _crew, "k": _case_book}


def _afterwards(table: SoloTable) -> list[Story]:
    """Shows the captain's log. Gives the next story, if the survivors carry on."""
    ending = table.view["ending"]
    assert ending
    show(f"{plain_text.ending_text(table.view)}\n\n{ending['captains_log']}\n")
    while name := input("To save the log, type a file's name (or just Enter): ").strip():
        try:
            with Path(name).open("x", encoding="utf-8") as file:
                file.write(ending["captains_log"] + "\n")
            break
        except OSError as error:
            show(f"{name} can't be written ({error.strerror}); try another name.")
    while typed := input(f"Carry on into ({', '.join(library.story_ids())}; Enter to stop): ").split():
        try:
            return library.mix([library.named(each) for each in typed])
        except BadInput as error:
            show(str(error))
    return []
