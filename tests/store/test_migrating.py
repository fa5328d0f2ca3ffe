import shutil
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from drifting.errors import BadInput
from drifting.store import log, migrating, schema
from drifting.store.database import FILE_NAME
from drifting.store.migrating import open_database
from tests.store.filled_tables import StoredTable, say, state_of

NEXT_MIGRATION = f"""
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", "{schema.REVISION}"
def upgrade():
    op.add_column("library", sa.Column("colour", sa.Text))
    {{then}}
"""


def release_a_migration(tmp_path, monkeypatch, then):
    folder = shutil.copytree(migrating.MIGRATIONS, tmp_path / "migrations")
    (folder / "versions" / "next.py").write_text(NEXT_MIGRATION.format(then=then))
    monkeypatch.setattr(migrating, "MIGRATIONS", folder)
    monkeypatch.setattr(schema, "REVISION", "next")


def has_colour(database):
    with database.reading() as connection:
        return "colour" in [column["name"] for column in inspect(connection).get_columns("library")]


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_a_backup_is_made_before_a_migration(database, url, tmp_path, monkeypatch):
    table = StoredTable(database).play(say("from the old days"))
    with monkeypatch.context() as patch:
        release_a_migration(tmp_path, patch, "pass")
        with closing(open_database(tmp_path, url)) as upgraded:
            assert has_colour(upgraded)
    [backup] = (tmp_path / "backups").iterdir()
    with closing(open_database(tmp_path, f"sqlite:///{backup}")) as before:
        assert not has_colour(before)
        assert state_of(before, table.id) == table.state


def test_the_first_releases_tables_have_their_logs_measured(database, url, tmp_path):
    table = StoredTable(database).play(say("from the old days 🚀"))
    with database.writing() as connection:
        connection.execute(text("ALTER TABLE tables DROP COLUMN log_bytes"))
        connection.execute(text("ALTER TABLE tables DROP COLUMN deadline"))
        for later in ("presence", "channels", "notice_progress"):
            connection.execute(text(f"DROP TABLE {later}"))
        connection.execute(text("UPDATE alembic_version SET version_num = '0001'"))
    with closing(open_database(tmp_path, url)) as upgraded, upgraded.reading() as connection:
        assert log.heading(connection, table.id) == table.heading


def test_a_migration_that_fails_changes_nothing(database, url, tmp_path, monkeypatch):
    release_a_migration(tmp_path, monkeypatch, "1 / 0")
    with pytest.raises(ZeroDivisionError):
        open_database(tmp_path, url)
    assert not has_colour(database)


def test_data_from_a_newer_version_is_refused_untouched(database, url, tmp_path):
    StoredTable(database)
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(BadInput, match="newer version"):
        open_database(tmp_path, url)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
    with database.reading() as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "9999"


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    with pytest.raises(BadInput, match=r"drift\.db can't be opened"):
        open_database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "Dear diary, " * 100


@pytest.mark.parametrize(
    "wrong",
    ["mysql://127.0.0.1/club", "club", "sqlite://", "postgresql://h:port/x", "postgresql://a,b:port/x"],
)
def test_an_address_that_is_not_ours_is_told_what_would_do(tmp_path, wrong):
    with pytest.raises(BadInput, match="--database takes"):
        open_database(tmp_path, wrong)


def test_a_mistyped_database_is_not_made_by_a_command_that_only_reads(tmp_path, url):
    for _ in range(2):
        with pytest.raises(BadInput, match="holds no tables"):
            open_database(tmp_path, url or f"sqlite:///{tmp_path / 'typo.db'}", create=False)
    assert list(tmp_path.iterdir()) == []
