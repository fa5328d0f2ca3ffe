"""Adds what the coming release stores in a browser to formats/: `python -m tests.site.keep_format SITE`."""

import gzip
import json
import sys
from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.screens import Screens, launch
from tests.browser.story_pages import option
from tests.site.hosting import FileHost
from tests.site.playing import STORED, start_from_file

if __name__ == "__main__":
    with FileHost(sys.argv[1]) as host, sync_playwright() as playwright:
        page = Screens(launch(playwright)).device()
        page.goto(host.url)
        start_from_file(page)
        option(page, "Read the rota").click()
        option(page, "Own up").wait_for()
        stored = page.evaluate(f"{STORED}.dump()")
    with (Path(__file__).with_name("formats") / f"{version('drifting-through-space')}.json.gz").open(
        "xb"
    ) as file:
        file.write(gzip.compress(json.dumps(stored).encode(), mtime=0))
