"""Where the tables are kept: the options that `serve`, `table` and `backup` share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from drifting.store.database import Database

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar="DRIFT_DATA",
        metavar="DIR",
        help="The folder for the tables, if not your data folder.",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option("--database", envvar="DRIFT_DATABASE", metavar="URL", help="Keep the tables in PostgreSQL."),
]


def opened(folder: Path | None, url: str | None, create: bool = True) -> "Database":
    from platformdirs import user_data_path

    from drifting.store.migrating import open_database

    folder = (folder or user_data_path("drifting-through-space", appauthor=False)).expanduser()
    return open_database(folder, url, create)
