"""`drift voyage`: play a whole season, or check one."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from drifting.cli.data import DatabaseUrl, DataFolder, opened
from drifting.cli.output import AsJson, Seed, harmless, print_json
from drifting.cli.story import BotName, fresh_seed
from drifting.errors import BadInput

app = typer.Typer()
voyage = typer.Typer(help="A season of stories on one ship.", no_args_is_help=True)
app.add_typer(voyage, name="voyage")

Episodes = Annotated[
    list[Path] | None, typer.Option("--episode", help="A story's file or folder to add. Repeat it for more.")
]


@voyage.command()
def play(
    seed: Seed = None,
    bot: Annotated[BotName | None, typer.Option(help="Let a bot play.", case_sensitive=False)] = None,
    runs: Annotated[int, typer.Option(min=1, help="With --bot, how many consecutive seeds to play.")] = 1,
    episodes: Episodes = None,
    ship: Annotated[str | None, typer.Option(help="The name of a new voyage's ship.")] = None,
    crew: Annotated[
        list[Path] | None, typer.Option(help="A character file to play. Repeat it for more.")
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Start afresh. The last voyage stays in the lobby.")
    ] = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, carrying on from last time, or watch a bot.

    Any of --seed, --episode, --ship and --crew starts a new voyage.
    """
    from drifting.stories import library
    from drifting.stories.bots.players import BOTS
    from drifting.stories.bots.voyages import sail_with

    added = [library.named(str(each)) for each in episodes or ()]
    first = fresh_seed() if seed is None else seed
    if bot is None:
        if as_json or runs > 1:
            raise BadInput("--json and --runs are for bots; add --bot careful or --bot random.")
        from drifting.cli.voyage_terminal import NewVoyage, sail_in_terminal
        from drifting.files import read_character

        wanted = NewVoyage(first, ship, added, [read_character(each) for each in crew or ()])
        with closing(opened(data, database)) as source:
            sail_in_terminal(source, wanted, new or seed is not None or bool(ship or added or crew))
        return
    if ship or crew:
        raise BadInput("--ship and --crew are for people; a bot plays those of each seed.")
    for each in range(first, first + runs):
        run = sail_with(BOTS[bot], each, added)
        if as_json:
            print_json({name: value for name, value in run._asdict().items() if name != "state"})
        elif runs == 1:
            print(harmless("\n\n".join(episode["text"] for episode in run.episodes)))
        else:
            print(
                f"Seed {run.seed}: {'won' if run.won else 'lost'}, {run.ending}, {len(run.episodes)} episodes"
            )


@voyage.command()
def check(
    runs: Annotated[
        int, typer.Option(min=0, help="Let each bot play this many voyages, and score them.")
    ] = 0,
    seed: Annotated[int, typer.Option(help="The first of those voyages' seeds.")] = 1,
    episodes: Episodes = None,
) -> None:
    """Name the voyage's mistakes by their place, and measure its design."""
    from drifting.stories import library
    from drifting.stories.bots import voyage_scorecard
    from drifting.stories.language.story import VOYAGE

    story, added = library.shipped(VOYAGE, check=True), [library.named(str(each)) for each in episodes or ()]
    print(f"The voyage is sound: {len(story.situations)} scenes and {len(story.endings)} endings.")
    if runs:
        print(harmless(voyage_scorecard.report(runs, seed, added)))
