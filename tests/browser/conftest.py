"""One Chromium and one server for each worker, and a new table for each test."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.crew import seat_player
from tests.browser.screens import Screens, built_client, launch
from tests.serving import Server


@pytest.fixture(scope="package")
def browser():
    built_client()
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared between tests: one that stops it must start it again."""
    with Server(tmp_path_factory.mktemp("tables")) as running:
        yield running


@pytest.fixture
def screens(browser):
    opened = Screens(browser)
    yield opened
    opened.close()


@pytest.fixture
def table(server):
    """The Space Man's seat, through the API."""
    return server.open_table()


@pytest.fixture
def space_man(screens, table):
    return screens.laptop(table)


@pytest.fixture
def ada(screens, table):
    """A phone that plays Vex."""
    return screens.phone(seat_player(table, "Ada", "vex"))


@pytest.fixture
def bo(screens, table):
    """A phone that plays Brick."""
    return screens.phone(seat_player(table, "Bo", "brick"))
