from contextlib import closing

import pytest

from drifting.store.migrating import open_database
from tests.postgres import postgres  # noqa: F401


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request):
    return None if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(tmp_path, url):
    with closing(open_database(tmp_path, url)) as opened:
        yield opened


@pytest.fixture
def laptop(tmp_path):
    with closing(open_database(tmp_path / "laptop")) as opened:
        yield opened
