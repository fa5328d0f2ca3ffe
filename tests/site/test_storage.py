"""The storage contract, in Chromium's own IndexedDB. Python runs here, and asks the page."""

import asyncio
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import sync_playwright

from drifting.site.storage import BrowserStorage
from tests.browser.screens import ROOT, launch
from tests.host.test_storage_contract import *  # noqa: F403
from tests.needs import program
from tests.site.hosting import FileHost

ASK = """async ([home, call]) =>
  JSON.stringify(await site.answer((window[home] ??= new site.Database(home)), call))"""


@pytest.fixture(scope="module")
def in_the_page(tmp_path_factory):
    """Playwright has a thread of its own, as each test runs an event loop."""
    folder = tmp_path_factory.mktemp("page")
    bundling = [
        program("npx"),
        "--no",
        "--",
        "rolldown",
        "src/site/database.ts",
        "--format=iife",
        "--name=site",
    ]
    subprocess.run([*bundling, "--file", folder / "database.js"], cwd=ROOT / "web", check=True)
    (folder / "index.html").write_text('<script src="database.js"></script>')
    with FileHost(folder) as host, ThreadPoolExecutor(1) as thread:
        playwright = thread.submit(lambda: sync_playwright().start()).result()
        try:
            page = thread.submit(lambda: launch(playwright).new_page()).result()
            thread.submit(page.goto, host.url).result()
            yield lambda *given: asyncio.wrap_future(thread.submit(page.evaluate, ASK, list(given)))
        finally:
            thread.submit(playwright.stop).result()


@pytest.fixture
def storage(in_the_page):
    home = f"https://site.test/{uuid.uuid4()}/"
    return BrowserStorage(lambda call: in_the_page(home, call))
