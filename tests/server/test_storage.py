import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import update

from drifting.host import errors
from drifting.store import log, storage
from drifting.store.migrating import open_database
from drifting.store.schema import events
from drifting.workers import threads
from tests.serving import ok
from tests.store.filled_tables import StoredTable, tables_in


def test_a_stuck_job_holds_up_only_its_own_kind_at_its_own_table(tmp_path, monkeypatch):
    freed = threading.Event()

    def job(_, stuck):
        return freed.wait(60) if stuck else "done"

    async def ask(shared):
        first = asyncio.create_task(shared.read_aside("bad", job, True))
        await asyncio.sleep(0)
        first.cancel()  # whoever asked has gone, and the thread has not
        with monkeypatch.context() as patch:
            patch.setattr(threads, "PATIENCE_SECONDS", 0.05)
            for _ in range(30):
                with pytest.raises(errors.Busy):
                    await shared.read_aside("bad", job, True)
        assert await shared.read_aside("good", job, False) == "done"
        assert await shared.read_aside("bad", log.count) == await shared.read(log.count) == 0
        freed.set()
        assert await shared.read_aside("bad", job, False) == "done"

    with closing(open_database(tmp_path)) as database, closing(storage.SqlStorage(database)) as shared:
        try:
            asyncio.run(ask(shared))
        finally:
            freed.set()


def test_the_host_can_delete_a_table_that_will_not_load(server):
    with closing(open_database(server.data)) as database:
        table = StoredTable(database)
        with database.writing() as connection:
            connection.execute(update(events).where(events.c.table_id == table.id).values(body=b"rot"))
        ok(server.request("DELETE", f"/api/tables/{table.id}", server.host_key))
        assert table.id not in tables_in(database)
