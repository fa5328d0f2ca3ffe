"""What every command shares: the --json and --seed options, and printing that keeps users' text as text."""

import json
import re
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from drifting.rules.rolls import Level

if TYPE_CHECKING:
    from rich.console import Console

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone, for scripts.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.", show_default=False)]

# With these settings a command reads -3 as a number, and not as an unknown option.
NEGATIVE_NUMBERS = {"ignore_unknown_options": True}

LEVEL_COLOURS: dict[Level, str] = {"super": "cyan", "success": "green", "fail": "yellow", "booboo": "red"}

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_json(value: object) -> None:
    """One line, in ASCII, so that it survives any shell's redirection."""
    print(json.dumps(value))


def harmless(text: str) -> str:
    """`text` with its control characters replaced, so that a terminal can't act on them."""
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def warn(message: str) -> None:
    print(harmless(message), file=sys.stderr)


def console() -> "Console":
    """A Rich console that reads no markup or emoji codes in strings: style with `rich.text.Text`."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)
