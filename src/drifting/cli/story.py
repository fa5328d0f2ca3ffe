"""`drift story`: list the stories, play one, check one, or describe their format."""

import json
import secrets
import shutil
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from drifting.cli.output import AsJson, Seed, harmless, print_json
from drifting.errors import BadInput

if TYPE_CHECKING:
    from drifting.stories.language.story import Story

app = typer.Typer()
story = typer.Typer(help="Stories that run themselves.", no_args_is_help=True)
app.add_typer(story, name="story")

SEEDS = 1_000_000  # short enough to say aloud

Stories = Annotated[
    list[str],
    typer.Argument(metavar="STORY...", help="A story's id, file, folder or zip. Two or three are mixed."),
]


class BotName(StrEnum):
    random = "random"
    greedy = "greedy"
    careful = "careful"


def fresh_seed() -> int:
    return secrets.randbelow(SEEDS)


@story.command("list")
def list_stories(as_json: AsJson = False) -> None:
    """The stories that come with the program."""
    from drifting.stories.library import shelf

    if as_json:
        print_json([each.model_dump() for each in shelf()])
        return
    for each in shelf():
        print(f"{each.id:<12} {each.title}\n{'':<12} {each.blurb}")


@story.command()
def play(
    stories: Stories,
    seed: Seed = None,
    bot: Annotated[BotName | None, typer.Option(help="Let a bot play.", case_sensitive=False)] = None,
    runs: Annotated[int, typer.Option(min=1, help="With --bot, how many consecutive seeds to play.")] = 1,
    main: Annotated[
        str | None, typer.Option(help="The id of a mix's main plot. By default the seed decides.")
    ] = None,
    crew: Annotated[
        list[Path] | None, typer.Option(help="A character file to play. Repeat it for more.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, or watch a bot."""
    from drifting.stories import library
    from drifting.stories.bots.players import BOTS
    from drifting.stories.bots.solo_table import play_with

    chosen = library.mix([library.named(each) for each in stories])
    first = fresh_seed() if seed is None else seed
    if bot is None:
        if as_json or runs > 1:
            raise BadInput("--json and --runs are for bots; add --bot careful or --bot random.")
        from drifting.cli.story_terminal import play_in_terminal
        from drifting.files import read_character

        play_in_terminal(chosen, first, [read_character(each) for each in crew or ()], fresh_seed, main)
        return
    if crew:
        raise BadInput("--crew is for people; a bot plays the random crew of each seed.")
    for each in range(first, first + runs):
        run = play_with(BOTS[bot], chosen, each, main)
        if as_json:
            print_json({name: value for name, value in run._asdict().items() if name != "state"})
        elif runs == 1:
            print(harmless(run.text))
        else:
            print(f"Seed {run.seed}: {'won' if run.won else 'lost'}, {run.ending}, {run.choices} choices")


@story.command()
def check(
    stories: Stories,
    runs: Annotated[
        int, typer.Option(min=0, help="Also let each bot play this many runs, and score them.")
    ] = 0,
    seed: Annotated[int, typer.Option(help="The first of those runs' seeds.")] = 1,
    graph_file: Annotated[
        Path | None,
        typer.Option("--graph", metavar="FILE", help="Save the graph of scenes: .mmd for Mermaid, or .dot."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Name a story's mistakes by their place, try it out, draw its scenes, and measure its design."""
    from drifting.stories import graph, library
    from drifting.stories.bots import scorecard
    from drifting.stories.bots.rehearsal import rehearse
    from drifting.stories.language.english import counted

    checked = [library.named(each, check=True) for each in stories]
    if graph_file:
        _save_graph(checked, graph_file)
    for name, each in zip(stories, checked, strict=True):
        try:
            rehearse(each, seed)
        except BadInput as error:
            raise BadInput(f"{name}: {error}") from None
    card = scorecard.measure(library.mix(checked), runs, seed) if runs else None
    if as_json:
        found = [
            {"id": each.id, "situations": len(each.situations), "endings": len(each.endings)}
            for each in checked
        ]
        targets = (
            [{"target": name, "found": figure, "met": met} for name, figure, met in card.targets()]
            if card
            else []
        )
        print_json(
            {"ok": True, "stories": found, "targets": targets, "slips": list(card.slips) if card else []}
        )
    elif card:
        print(harmless(scorecard.report(checked, card)))
    else:
        for name, each in zip(stories, checked, strict=True):
            if each.in_scenes and not graph_file:
                print(harmless(graph.as_text(each, shutil.get_terminal_size().columns)), end="\n\n")
            scenes = counted(len(each.situations), "scene" if each.in_scenes else "situation")
            print(harmless(f"{name} is sound: {scenes} and {counted(len(each.endings), 'ending')}."))


def _save_graph(stories: list["Story"], file: Path) -> None:
    from drifting.stories.graph import as_dot, as_mermaid

    draw = {".mmd": as_mermaid, ".mermaid": as_mermaid, ".dot": as_dot, ".gv": as_dot}.get(
        file.suffix.lower()
    )
    if draw is None:
        raise BadInput(f"{file}: end its name with .mmd for Mermaid, or with .dot for Graphviz.")
    try:
        file.write_text(draw(stories), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{file}: it can't be written ({error.strerror}); try another name.") from None


@story.command()
def schema() -> None:
    """Print a JSON Schema of story files, for an editor."""
    from drifting.stories.schema import story_schema

    print(json.dumps(story_schema(), indent=1))
