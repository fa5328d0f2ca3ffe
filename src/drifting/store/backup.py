"""A copy of the whole database at one moment, as a SQLite file, whichever kind it came from."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, NullPool, create_engine, event, insert, select

from drifting.errors import BadInput
from drifting.store.database import Database


@contextmanager
def whole_or_absent(target: Path) -> Iterator[Path]:
    """A path to fill, which becomes `target` once it is safely on disk. It never replaces a file."""
    if target.exists():
        raise BadInput(f"{target} is already there; choose another name, or move it away.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".drift-") as folder:
            unfinished = Path(folder, "unfinished")
            unfinished.touch(mode=0o600)
            yield unfinished
            with unfinished.open("rb+") as file:
                os.fsync(file.fileno())
            unfinished.rename(target)
    except OSError as error:
        raise BadInput(f"{target} can't be written ({error.strerror}); choose another place.") from None


def back_up(database: Database, target: Path) -> None:
    with whole_or_absent(target) as unfinished, database.reading() as source:
        if database.file:
            source.exec_driver_sql("VACUUM INTO ?", (str(unfinished),))
        else:
            _copy_rows(source.execution_options(isolation_level="REPEATABLE READ"), unfinished)


def _copy_rows(source: Connection, target: Path) -> None:
    # The tables are read as they are, since a backup before a migration meets an older schema.
    found = MetaData()

    @event.listens_for(found, "column_reflect")
    def _in_plain_sql(_: object, __: object, column: dict[str, Any]) -> None:
        column.update(type=column["type"].as_generic(), default=None)

    found.reflect(source)
    with create_engine(URL.create("sqlite", database=str(target)), poolclass=NullPool).begin() as copy:
        found.create_all(copy)
        for table in found.sorted_tables:
            at_once = 4 if table.name == "blobs" else 1000
            rows = source.execute(select(table).execution_options(yield_per=at_once))
            for some in rows.mappings().partitions():
                copy.execute(insert(table), [dict(row) for row in some])
