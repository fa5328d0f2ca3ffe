"""The entry point: it loads only the module of the command that was asked for."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from drifting.cli.output import warn
from drifting.errors import BadInput

# Each module of `drifting.cli`, with the commands of its `app`, in the order of `drift --help`.
MODULES = {
    "serve": ("serve",),
    "story": ("story",),
    "voyage": ("voyage",),
    "roll": ("roll",),
    "characters": ("crew", "baddie"),
    "sheet": ("sheet",),
    "odds": ("odds", "duel", "simulate"),
    "replay": ("replay",),
    "maps": ("map",),
    "tables": ("table", "backup"),
}
BAD_INPUT_STATUS = 2


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a letter of someone's name must not stop the command.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        _app_for(arguments[0] if arguments else "")(arguments, prog_name="drift")
    except BadInput as error:
        warn(str(error))
        sys.exit(BAD_INPUT_STATUS)


def _app_for(command: str) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_drift)
    wanted = [module for module, commands in MODULES.items() if command in commands]
    for module in wanted or MODULES:
        app.add_typer(import_module(f"drifting.cli.{module}").app)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"drift {version('drifting-through-space')}")
        raise typer.Exit


def _drift(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """An unofficial table for Michal E. Cross's roleplaying game Drifting Through Space.

    Start with `drift serve`.
    """
