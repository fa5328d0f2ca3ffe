"""`drift replay`."""

from pathlib import Path
from typing import Annotated

import typer

from drifting.cli.output import AsJson, harmless, print_json, warn
from drifting.table.scenes.replay import SPACE_MAN, Replay, read_scene, replay
from drifting.table.view.log import log_entry

app = typer.Typer()


@app.command("replay")
def replay_scenes(
    scenes: Annotated[list[Path], typer.Argument(help="Scene files, in JSON or YAML.", show_default=False)],
    as_json: AsJson = False,
) -> None:
    """Play scenes through the table's engine, and explain every roll."""
    for path in scenes:
        run = replay(read_scene(path), str(path))
        for warning in run.warnings:
            warn(f"Warning: {warning}")
        if as_json:
            print_json(run.result())
        else:
            print(harmless(_told(path, run)))


def _told(path: Path, run: Replay) -> str:
    entries = filter(None, (log_entry(event, SPACE_MAN) for event in run.events))
    lines = [f"  {line['rule'] or '':<4}{line['text']}" for entry in entries for line in entry["lines"]]
    conditions = [
        f"  {sheet.name}: Health {actor.health} of {sheet.attributes.skin}, {actor.status.replace('_', ' ')}"
        + (", On The Floor" if actor.on_floor else "")
        for actor in run.state.actors()
        for sheet in [run.state.sheet(actor.id)]
    ]
    return "\n".join([str(path), *lines, "At the end", *conditions, ""])
