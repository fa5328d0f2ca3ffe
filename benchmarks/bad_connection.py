"""A fight and a whole story on a phone, with 300 ms of delay each way and a cut every 20 s.

    python -m benchmarks.bad_connection

It needs Chromium and the built client. It fails if a tap isn't heard at once, or anything is lost or doubled.
"""

import tempfile
import time
from functools import partial

from playwright.sync_api import sync_playwright

from tests.browser.bad_line import BadLine
from tests.browser.rough_play import fight, play_story
from tests.browser.screens import Screens, launch
from tests.serving import Server

GAMES = {
    "a fight of 20 rounds": partial(fight, rounds=20),
    "Something Is Eating People": partial(play_story, most_choices=200, stories=["hunt"], seed=7),
}


def main():
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, play in GAMES.items():
            screens, began = Screens(browser), time.monotonic()
            with BadLine(server, delay=0.3, cut_every=20, outage=2) as line:
                counts = play(screens, line) | {"cuts": line.cuts, "seconds": round(time.monotonic() - began)}
                screens.close()
            print(f"{name}:", ", ".join(f"{what} {count}" for what, count in counts.items()), flush=True)


if __name__ == "__main__":
    main()
