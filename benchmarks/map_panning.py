"""How smoothly a map pans and pinches on a slow phone: python -m benchmarks.map_panning

Chromium at 390 × 844, with three pixels to a point, no GPU and its CPU slowed four times, shows the Space
Man's map: every wall and 30 tokens. A finger moves once a frame, and the gaps between frames are timed.
"""

import statistics
import tempfile
from itertools import product

from playwright.sync_api import sync_playwright

from benchmarks.map_moves import set_up, warren
from tests.browser.maps.map_controls import Fingers, glass, open_map
from tests.browser.screens import Screens, built_client, launch
from tests.serving import Server

SLOWDOWN = 4
LATE_MS = 25  # at 60 frames a second, a gap this long has missed one
STEPS = 30
STOPWATCH = """() => {
    const gaps = (window.gaps = []);
    const tick = (before) => requestAnimationFrame((now) => {
        if (before) gaps.push(now - before);
        if (window.gaps === gaps) tick(now);
    });
    tick();
}"""


def pan(x, y):
    """Long swipes to and fro, so that new ground must be painted."""
    for way in (1, 1, -1, -1, 1, -1):
        yield [[(x + way * (150 - 10 * step), y + 200 - way * 2 * step)] for step in range(STEPS)]


def pinch(x, y):
    for way in (1, -1, 1, -1):
        yield [[(x - gap, y), (x + gap, y)] for gap in range(40, 40 + 3 * STEPS, 3)][::way]


def busy_seconds(fingers):
    """How long the page's own thread has worked, which other programs don't add to."""
    metrics = fingers.session.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def measure(page, fingers, gesture):
    box, sheet = glass(page).bounding_box(), page.query_selector(".map-sheet")
    places, started = set(), busy_seconds(fingers)
    page.evaluate(STOPWATCH)
    for first, *rest in gesture(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2):
        fingers.touch("Start", *first)
        for pixels in rest:
            fingers.touch("Move", *pixels)
        fingers.touch("End")
        places.add(sheet.get_attribute("style"))
    assert len(places) > 1, "the gesture did not move the map"
    page.wait_for_timeout(300)  # the sharp painting that follows counts too
    gaps = page.evaluate("window.gaps")
    return (
        f"{len(gaps):7} {statistics.median(gaps):10.1f} {statistics.quantiles(gaps, n=20)[-1]:7.1f} "
        f"{max(gaps):9.1f} {sum(gap > LATE_MS for gap in gaps) / len(gaps):5.0%} "
        f"{1000 * (busy_seconds(fingers) - started) / len(gaps):16.1f}"
    )


def main():
    built_client()
    print("segments  zoom  gesture  frames  median ms  95% ms  worst ms  late  busy ms a frame")
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for segments in (2_000, 20_000):
            space_man, _, _, count = set_up(server, warren, segments)
            screens = Screens(browser)
            page = screens.phone(space_man, device_scale_factor=3)
            with page.expect_response("**/ground*"):
                open_map(page)
            fingers = Fingers(page)
            fingers.session.send("Performance.enable", {"timeDomain": "threadTicks"})
            fingers.session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            for zooms, gesture in product((0, 3, 7), (pan, pinch)):
                glass(page).focus()
                page.keyboard.type("0" + "+" * zooms)
                page.wait_for_timeout(700)
                row = measure(page, fingers, gesture)
                print(f"{count:8,} {1.5**zooms:4.0f}×  {gesture.__name__:7} {row}", flush=True)
            screens.close()


if __name__ == "__main__":
    main()
