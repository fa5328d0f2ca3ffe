from contextlib import closing

import pytest

from drifting.host.memory import MemoryStorage
from drifting.store.migrating import open_database
from drifting.store.storage import SqlStorage
from tests.postgres import postgres  # noqa: F401


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def storage(request, tmp_path):
    if request.param == "memory":
        yield MemoryStorage()
        return
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with closing(open_database(tmp_path, url)) as database, closing(SqlStorage(database)) as opened:
        yield opened
