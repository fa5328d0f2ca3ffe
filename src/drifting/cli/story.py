"""`drift story`: list the stories, play one, or check one."""

import secrets
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from drifting.cli.output import AsJson, Seed, harmless, print_json
from drifting.errors import BadInput

app = typer.Typer()
story = typer.Typer(help="Stories that run themselves.", no_args_is_help=True)
app.add_typer(story, name="story")

SEEDS = 1_000_000  # short enough to say aloud

Stories = Annotated[
    list[str],
    typer.Argument(metavar="STORY...", help="A story's id, file or folder. Two or three are mixed."),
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
    as_json: AsJson = False,
) -> None:
    """Name a story's mistakes by their place, try it out, and measure its design."""
    from drifting.stories import library
    from drifting.stories.bots import scorecard
    from drifting.stories.bots.rehearsal import rehearse
    from drifting.stories.language.english import counted

    checked = [library.named(each, check=True) for each in stories]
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
            sizes = f"{counted(len(each.situations), 'situation')} and {counted(len(each.endings), 'ending')}"
            print(harmless(f"{name} is sound: {sizes}."))
