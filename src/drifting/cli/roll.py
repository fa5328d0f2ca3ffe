"""`drift roll`, which imports nothing heavy so that it answers at once."""

import random
from typing import Annotated

import typer

from drifting.cli.output import LEVEL_COLOURS, NEGATIVE_NUMBERS, AsJson, print_json
from drifting.rules.rolls import FACES, LEVEL_NAMES, Level, level

app = typer.Typer()

_REMARKS: dict[Level, str] = {"super": "! Take a biscuit.", "booboo": "! Give back a biscuit."}


@app.command(context_settings=NEGATIVE_NUMBERS)
def roll(
    total: Annotated[int, typer.Argument(help="Two Attributes added together, with any modifiers.")],
    die: Annotated[
        int | None,
        typer.Option(min=FACES[0], max=FACES[-1], help="The face of a real die.", show_default=False),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Roll a d20 against a total."""
    face = random.SystemRandom().choice(FACES) if die is None else die
    result = level(face, total)
    if as_json:
        print_json({"die": face, "total": total, "level": result})
    else:
        name = typer.style(LEVEL_NAMES[result], fg=LEVEL_COLOURS[result], bold=True)
        typer.echo(f"Rolled {face} against a total of {total}: {name}{_REMARKS.get(result, '.')}")
