"""Playing a story at a terminal, by numbers and single letters or, in a scene, in words."""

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
from drifting.stories import library, plain_text, plain_voyage
from drifting.stories.bots.solo_table import PLAYER, SoloTable
from drifting.stories.language.run import crew_names
from drifting.stories.language.story import Story
from drifting.stories.runtime import space_man
from drifting.table.catalogue import parse_command
from drifting.table.core.refusal import Refused
from drifting.table.story.shapes import Option, Prompt

T = TypeVar("T")

WIDEST = 100
_RETAGGING = ("opening", "hub", "situation")
_ASIDES = "m map · p people · c crew · k notebook · q quit"
HELP = f"Type a number, or: t try something else · o oracle · {_ASIDES}"
HELP_IN_A_SCENE = f"Type a number, or an idea in your own words, or: l look around · o oracle · {_ASIDES}"
LONGEST_IDEA = 300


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
            play_through(table)
            stories, seed, main = _afterwards(table), fresh_seed(), None
    except (EOFError, KeyboardInterrupt):
        show(f"\nThe ship drifts on without you. The seed was {seed}.")


def play_through(table: SoloTable) -> None:
    status, helped, untagged = "", False, set[str]()
    while True:
        show("\n".join(map(plain_text.line_text, table.read())))
        view = table.view
        prompt = view["prompt"]
        if prompt is None:
            return
        if "scene" in prompt:
            was, status = status, plain_text.status_text(view)
            if status != was and prompt["kind"] != "hub" and (view["clock"].get("started") or view["meters"]):
                show(f"\n({status})")
        show(plain_text.prompt_text(view, table.gates))
        if "scene" in prompt and not helped:
            helped = True
            show("\n".join(["", *_roles(table), HELP_IN_A_SCENE + (" · v voyage" if table.voyage else "")]))
        for text in (each["text"] for each in view["traits"] if not each["tags"]):
            if text not in untagged and prompt["kind"] in _RETAGGING:
                untagged.add(text)
                show(f"When does “{text}” count? Type r to say.")
        if prompt["kind"] == "opening":
            show(f"\n{_crew(table)}\n\n{HELP}\nBefore you begin, r corrects a Specialty or Flaw.")
        with suppress(_SecondThoughts):
            while not _answer(table, prompt, input("> ").strip()):
                pass


def _aside(table: SoloTable, typed: str) -> bool:
    """Tells whether it was one of the letters that work at any question."""
    if typed in ("q", "quit"):
        raise EOFError
    if typed in _PAGES:
        show(_PAGES[typed](table))
    return typed in _PAGES


def _answer(table: SoloTable, prompt: Prompt, words: str) -> bool:
    """Tells whether the story moved on."""
    typed, free, in_a_scene = words.lower(), prompt["improvise"] is not None, "scene" in prompt
    if _aside(table, typed):
        return False
    option = next((each for each in prompt["options"] if each["id"] == typed), None)
    command: dict[str, Any]
    if option:
        command = _choice(table, prompt, option)
    elif in_a_scene and free and (typed == "t" or (len(typed) > 1 and not typed.isdigit())):
        if (meant := _idea(table, input("What do you try? ") if typed == "t" else words)) is None:
            return False
        command = _choice(table, prompt, meant)
    elif typed in ("t", "o") and free:
        command = {
            "prompt": prompt["id"],
            **(_improvisation(table, prompt) if typed == "t" else _question(table)),
        }
    elif typed == "r" and prompt["kind"] in _RETAGGING:
        command = _correction(table, prompt)
    else:
        help_line = (HELP_IN_A_SCENE if in_a_scene else HELP) if free else f"Type a number, or: {_ASIDES}"
        show(help_line if typed not in ("t", "o") else "There is no time for that just now.")
        return False
    try:
        table.play(parse_command(command))
    except Refused as refusal:
        show(str(refusal))
        return False
    return True


def _choice(table: SoloTable, prompt: Prompt, option: Option) -> dict[str, Any]:
    unit = table.view["clock"]["unit"]
    way = _pick(
        table,
        "Who, and how?",
        option["ways"],
        lambda each: plain_text.way_text(each, unit, option["further"]),
    )
    return {"do": "choose", "prompt": prompt["id"], "option": option["id"], "way": way["id"]}


def _idea(table: SoloTable, text: str) -> Option | None:
    """What the player agrees that they meant."""
    if len(text) > LONGEST_IDEA:
        show(f"Say it in {LONGEST_IDEA} characters or fewer.")
        return None
    meanings, reply = space_man.meanings(table.state, PLAYER.id, text)
    if not meanings:
        show(reply)
        return None
    unit = table.view["clock"]["unit"]
    numbered = (
        plain_text.scene_option_text({**each, "id": str(n)}, unit) for n, each in enumerate(meanings, 1)
    )
    show("\n".join(["You mean… (b goes back)", *numbered]))
    return _numbered(table, meanings)


def _pick(table: SoloTable, question: str, among: Sequence[T], label: Callable[[T], str] = str) -> T:
    if len(among) == 1:
        return among[0]
    show("\n".join([question, *(f"{number:>2}. {label(each)}" for number, each in enumerate(among, 1))]))
    return _numbered(table, among)


def _numbered(table: SoloTable, among: Sequence[T]) -> T:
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


def _correction(table: SoloTable, prompt: Prompt) -> dict[str, Any]:
    tags, traits = (
        table.view["billing"]["tags"],
        sorted(table.view["traits"], key=lambda each: bool(each["tags"])),
    )
    if prompt["kind"] != "opening" and prompt.get("number"):
        traits = [each for each in traits if not each["tags"]]
    if not traits:
        show("Tags can be corrected only before a story's first choice.")
        raise _SecondThoughts
    trait = _pick(table, "Which?", traits, lambda each: each["text"])
    tag = _pick(table, f"When does “{trait['text']}” count?", list(tags), tags.__getitem__)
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
            lines.append(f"  {trait['kind'].title()}: {trait['text']} ({tags or 'no tag yet: type r'})")
    lines += _roles(table)
    lines += [f"Carrying: {each['name']} × {each['count']}. {each['note']}" for each in view["items"]]
    return "\n".join(lines)


def _roles(table: SoloTable) -> list[str]:
    names, lines = crew_names(table.state), []
    for role in table.view["roles"]:
        facts = (
            role["wants"] and f"wants {role['wants']}",
            role["tie"],
            role["away"] and f"is {role['away']}",
        )
        lines += [f"{names[role['who']]} {'; '.join(filter(None, facts))}."] if any(facts) else []
    return lines


def _notebook(table: SoloTable) -> str:
    view = table.view
    pages = [*map(plain_text.evidence_text, view["evidence"]), *map(plain_text.case_text, view["cases"])]
    return "\n".join([*view["billing"]["goals"], *pages])


def _surroundings(table: SoloTable) -> str:
    prompt, lines = table.view["prompt"], [plain_text.status_text(table.view)]
    if prompt and (scene := prompt.get("scene")):
        names = crew_names(table.state)
        here = [*(names[each] for each in scene["crew"]), *(each["name"] for each in scene["cast"])]
        lines += [f"Here: {', '.join(here)}.", f"To hand: {', '.join(scene['things']) or 'nothing much'}."]
    return "\n".join(lines)


def _voyage(table: SoloTable) -> str:
    return plain_voyage.voyage_text(table.voyage) if table.voyage else "This story is not part of a voyage."


_PAGES = {"m": _map, "p": _people, "c": _crew, "k": _notebook, "l": _surroundings, "v": _voyage}


def _afterwards(table: SoloTable) -> list[Story]:
    """Shows the captain's log. Gives the next story, if the survivors carry on."""
    ending = table.view["ending"]
    assert ending
    show(f"{plain_text.ending_text(table.view)}\n\n{ending['captains_log']}\n")
    offer_to_save(ending["captains_log"])
    while typed := input(f"Carry on into ({', '.join(library.story_ids())}; Enter to stop): ").split():
        try:
            return library.mix([library.named(each) for each in typed])
        except BadInput as error:
            show(str(error))
    return []


def offer_to_save(log: str) -> None:
    while name := input("To save the log, type a file's name (or just Enter): ").strip():
        try:
            with Path(name).open("x", encoding="utf-8") as file:
                file.write(log + "\n")
            return
        except OSError as error:
            show(f"{name} can't be written ({error.strerror}); try another name.")
