"""Opening a database: making it, bringing an older one up to date, and refusing a newer one."""

import logging
import secrets
import time
from pathlib import Path

from sqlalchemy import Connection, exc, insert, inspect, select, text

from drifting.errors import BadInput
from drifting.host.errors import Unavailable
from drifting.store import schema
from drifting.store.backup import back_up
from drifting.store.database import Database

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x64726966  # any number that other programs are unlikely to lock


def open_database(folder: Path, url: str | None = None, create: bool = True) -> Database:
    database = Database(folder, url)
    try:
        if not create and not _is_ours(database):
            raise BadInput(f"{database.name} holds no tables. Check --data or --database.")
        _prepare(database)
    except BaseException as error:
        database.close()
        if isinstance(error, Unavailable | exc.DatabaseError | OSError):
            cause = getattr(error, "cause", None) or getattr(error, "orig", None) or error
            raise BadInput(
                f"{database.name} can't be opened ({cause}). Check --data or --database."
            ) from None
        raise
    return database


def secret_of(connection: Connection) -> str:
    """What the host key and the invites are derived from: the same for every server on this database."""
    value: str = connection.execute(
        select(schema.settings.c.value).where(schema.settings.c.name == "secret")
    ).scalar_one()
    return value


def _is_ours(database: Database) -> bool:
    if database.file and not database.file.exists():
        return False  # connecting would make it
    with database.reading() as connection:
        return _revision(connection) is not None


def _prepare(database: Database) -> None:
    if database.file and not database.file.exists():
        database.file.parent.mkdir(parents=True, exist_ok=True)
        database.file.touch(mode=0o600)
    with database.reading() as connection:
        current = _revision(connection) == schema.REVISION
    if not current:
        _migrate(database)
    if database.file:
        with database.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(text("SELECT version_num FROM alembic_version"))  # type: ignore[no-any-return]


def _migrate(database: Database) -> None:
    from alembic import command, config, script

    with database.writing() as connection:
        # Servers that start together take turns.
        lock = "BEGIN IMMEDIATE" if database.file else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        connection.exec_driver_sql(lock)
        found = _revision(connection)
        if found == schema.REVISION:
            return
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = [each.revision for each in script.ScriptDirectory.from_config(settings).walk_revisions()]
        if found and found not in known:
            raise BadInput(
                f"{database.name} was written by a newer version of drift, and was left as it is. "
                "Upgrade drift, or use another --data or --database."
            )
        if found:
            copy = (
                database.folder / "backups" / f"before-{schema.REVISION}-{time.strftime('%Y%m%d-%H%M%S')}.db"
            )
            back_up(database, copy)
            logging.getLogger(__name__).warning("Upgrading the database. Its backup is %s.", copy)
        command.upgrade(settings, "head")
        if not found:
            connection.execute(insert(schema.settings).values(name="secret", value=secrets.token_hex(32)))
