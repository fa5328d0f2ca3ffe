"""`drift table` and `drift backup`. All are safe while a server is running."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from drifting.cli.data import DatabaseUrl, DataFolder, opened
from drifting.cli.output import AsJson, console, harmless, print_json, warn
from drifting.errors import BadInput

if TYPE_CHECKING:
    from drifting.host.rows import Heading
    from drifting.store.database import Database

app = typer.Typer()
table = typer.Typer(help="List, export, import and delete tables.", no_args_is_help=True)
app.add_typer(table, name="table")

Which = Annotated[str, typer.Argument(metavar="TABLE", help="Its id or its name.")]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="The file to write; it must not exist yet.")]


@app.command()
def backup(
    out: Out = None, data: DataFolder = None, database: DatabaseUrl = None, as_json: AsJson = False
) -> None:
    """Copy every table into one file, even during play."""
    from drifting.store.backup import back_up

    with _using(data, database) as source:
        target = out or source.folder / "backups" / f"drift-{time.strftime('%Y%m%d-%H%M%S')}.db"
        back_up(source, target)
    _report(as_json, {"file": str(target)}, f"Backed up to {target}")


@table.command("list")
def list_tables(data: DataFolder = None, database: DatabaseUrl = None, as_json: AsJson = False) -> None:
    """Every table, the last played first."""
    from rich.table import Table

    with _using(data, database) as source:
        headings = _headings(source)
    if as_json:
        print_json(
            [
                {"table": each.id, "name": each.name.decode(), "created": each.created, "played": each.played}
                for each in headings
            ]
        )
        return
    rows = Table("Table", "Name", "Added", "Last played", box=None)
    for each in headings:
        dates = (time.strftime("%Y-%m-%d %H:%M", time.localtime(at)) for at in (each.created, each.played))
        rows.add_row(each.id, harmless(each.name.decode()), *dates)
    console().print(rows if headings else "There are no tables yet.")


@table.command("export")
def export_table(
    which: Which,
    out: Out = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Write one table, with its maps, to a file."""
    from drifting.host.table_file import SUFFIX
    from drifting.store import archive
    from drifting.store.backup import whole_or_absent

    with _using(data, database) as source:
        heading = _find(source, which)
        target = out or Path(f"{heading.id}{SUFFIX}")
        with whole_or_absent(target) as unfinished, unfinished.open("wb") as file:
            warnings = archive.export_table(source, heading, file)
    for warning in warnings:
        warn(warning)
    _report(as_json, {"file": str(target)}, f"Exported to {target}")


@table.command("import")
def import_table(
    file: Path, data: DataFolder = None, database: DatabaseUrl = None, as_json: AsJson = False
) -> None:
    """Add an exported table, as a new one."""
    from drifting.host.limits import Limits
    from drifting.store import archive

    try:
        source = file.open("rb")
    except OSError as error:
        raise BadInput(f"{file}: it can't be read ({error.strerror}); check the file's name.") from None
    with source, _using(data, database, create=True) as target:
        made = archive.import_table(target, source, str(file), Limits.from_environment())
    for warning in made.warnings:
        warn(warning)
    sentence = f"Imported {made.heading.name.decode()} as {made.heading.id}. Open it from the lobby."
    _report(as_json, {"table": made.heading.id, "token": made.token}, sentence)


@table.command("delete")
def delete_table(
    which: Which,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Delete a table for good."""
    from drifting.store import history

    with _using(data, database) as source:
        heading = _find(source, which)
        name = harmless(heading.name.decode())
        if not yes:
            typer.confirm(f"Delete {name} for good?", abort=True, err=True)
        history.delete_table(source, heading.id)
    _report(as_json, {"table": heading.id}, f"Deleted {name}.")


@contextmanager
def _using(folder: Path | None, url: str | None, create: bool = False) -> Iterator["Database"]:
    from drifting.host.errors import Unavailable

    with closing(opened(folder, url, create)) as database:
        try:
            yield database
        except Unavailable as error:
            raise BadInput(f"That failed, and changed nothing: {error.cause}.") from None


def _headings(database: "Database") -> list["Heading"]:
    from drifting.store import log

    with database.reading() as connection:
        return log.headings(connection)


def _find(database: "Database", which: str) -> "Heading":
    from drifting.rules.input_model import name_key

    headings = _headings(database)
    found = [each for each in headings if each.id == which]
    found = found or [each for each in headings if name_key(each.name.decode()) == name_key(which)]
    if len(found) != 1:
        problem = "Several tables are" if found else "No table is"
        raise BadInput(f"{problem} called {which!r}. Give an id from `drift table list`.")
    return found[0]


def _report(as_json: bool, result: dict[str, str], sentence: str) -> None:
    if as_json:
        print_json(result)
    else:
        print(harmless(sentence))
