import pytest

from tests.postgres import postgres  # noqa: F401
from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test that stops a server starts its own."""
    client = tmp_path_factory.mktemp("client")
    (client / "assets").mkdir()
    (client / "index.html").write_text("<!doctype html><title>Adrift</title>")
    (client / "assets" / "app.js").write_text("// the client\n" * 200)
    with Server(tmp_path_factory.mktemp("data"), env={"DRIFT_CLIENT_DIR": str(client)}) as running:
        yield running


@pytest.fixture
def space_man(server):
    return server.open_table()


@pytest.fixture
def ada(space_man):
    return space_man.join("Ada")
