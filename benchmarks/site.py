"""The site's sizes, speed and memory, on loopback: `python -m benchmarks.site SITE`. Linux only.

Chromium's own throttling is for the page's thread. So all of the browser's processes are stopped for three
milliseconds in every four, and a fixed loop in the worker shows how much that really slows it.
"""

import argparse
import math
import os
import signal
import statistics
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.browser.screens import Screens, button, launch
from tests.site.hosting import FileHost, sizes

RUNNING_SECONDS = 0.001
PATIENCE_MS = 300_000
READING_MS = 400
FIXED_LOOP = """() => {
  const start = performance.now();
  let sum = 0;
  for (let n = 0; n < 1e8; n++) sum = (sum + n) | 0;
  self.sum = sum;
  return performance.now() - start;
}"""
HEAR_FRAMES = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "frame") window.heard = performance.now();
    });
  }
}"""
# From the tap to the engine's answer, and to the next question being laid out.
# With no option to take, it takes the way on.
TAP = """(share) => new Promise((resolve, reject) => {
  const options = [...document.querySelectorAll(".story-option")];
  const onward = [...document.querySelectorAll("button")]
    .find((each) => /^(Cast off|Put in at)/.test(each.textContent));
  const control = options[Math.floor(share * options.length)] ?? onward;
  if (!control) return resolve(null);
  const asked = () => document.querySelector("[data-prompt]")?.dataset.prompt;
  const [before, start] = [asked(), performance.now()];
  const stuck = setTimeout(() => reject(new Error(`Nothing came of "${control.textContent}".`)), 60_000);
  new MutationObserver((_, observer) => {
    const ended = document.querySelector(".story-page.now h2.toned");
    if (asked() === before || !(asked() || ended)) return;
    observer.disconnect();
    clearTimeout(stuck);
    resolve([control !== onward, heard - start, performance.now() - start]);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  control.click();
})"""


def processes(browser, kind=None):
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [each["id"] for each in found if kind in (None, each["type"])]


@contextmanager
def slowed(browser, times):
    pids, done = processes(browser), threading.Event()

    def tell(what):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, what)

    def stutter():
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(RUNNING_SECONDS)
            tell(signal.SIGSTOP)
            time.sleep((time.perf_counter() - start) * (times - 1))
            tell(signal.SIGCONT)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def peak_megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1000


def size(site, names):
    packed, plain = sizes(site, names)
    return f"{packed / 1000:,.0f} KB gzipped, {plain / 1000:,.0f} KB as it is"


def timed(action, page):
    start = time.perf_counter()
    action()
    page.locator(".story-option").first.wait_for(state="attached")
    return f"{time.perf_counter() - start:.1f} s"


def play(page, rng, most, pause=READING_MS):
    """The milliseconds of each choice, and of each start of a voyage's leg."""
    choices, legs = [], []
    while len(choices) < most and (tap := page.evaluate(TAP, rng.random())):
        (choices if tap[0] else legs).append(tap[1:])
        page.wait_for_timeout(pause)
    return choices, legs


def in_a_new_tab(page, address):
    """It has a new process, with nothing compiled."""
    page.close()
    page = page.context.new_page()
    page.goto(address)
    return page


def report(what, taps):
    for until, times in zip(("answered", "laid out"), zip(*taps, strict=True), strict=False):
        high = sorted(times)[math.ceil(0.95 * len(times)) - 1]
        print(
            f"{what} ({len(times)}), {until}: median {statistics.median(times):.0f} ms, 95% in {high:.0f} ms"
        )


def main(site, times, most):
    with FileHost(site) as host, sync_playwright() as playwright:
        browser, rng = launch(playwright), Random(1)
        page = Screens(browser).device()
        page.context.set_default_timeout(PATIENCE_MS)
        page.context.add_init_script(HEAR_FRAMES)
        page.goto(host.url)
        button(page, "Pick a story").wait_for()
        page.evaluate("document.fonts.ready")
        print("First screen:", size(site, [each for each in host.asked if not each.startswith("engine/")]))
        page.goto(host.url + "#/story/hunt/7")
        with slowed(browser, times):
            print("First visit, to the open game:", timed(button(page, "Take the challenge").click, page))
        print("First choice:", size(site, host.asked))
        print("Everything:", size(site, [each.relative_to(site) for each in site.rglob("*.*")]))
        play(page, rng, 1)
        page.wait_for_function("() => navigator.serviceWorker.controller")

        quick = min(page.workers[0].evaluate(FIXED_LOOP) for _ in range(5))
        with slowed(browser, times):
            slow = statistics.median(page.workers[0].evaluate(FIXED_LOOP) for _ in range(3))
        print(
            f"The worker is slowed {slow / quick:.1f} times. The machine's load is {os.getloadavg()[0]:.1f}."
        )

        address, page = page.url, in_a_new_tab(page, host.url + "icon.svg")
        with slowed(browser, times):
            print("Second visit, to the open game:", timed(lambda: page.goto(address), page))
            page.wait_for_timeout(10 * READING_MS)
            report("A story's choices", play(page, rng, most)[0])

        page = in_a_new_tab(page, host.url + "#/story/voyage/7")
        timed(button(page, "Take the challenge").click, page)
        with slowed(browser, times):
            choices, legs = play(page, rng, most)
        report("The voyage's choices", choices)
        report("The starts of its legs", legs)
        play(page, rng, math.inf, pause=0)
        print("The voyage reached its end:", page.get_by_label("The end of the voyage").count() > 0)
        print(
            f"The tab's memory peaked at {max(map(peak_megabytes, processes(browser, 'renderer'))):.0f} MB."
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("site", type=Path, help="a folder that `python3 run.py site` has built")
    parser.add_argument("--slower", type=float, default=4)
    parser.add_argument(
        "--choices", type=int, default=100, help="the most to time; the voyage is then finished at full speed"
    )
    given = parser.parse_args()
    main(given.site, given.slower, given.choices)
