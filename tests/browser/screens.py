"""Real browser windows on a real server, which fail their test on any error that a page reports."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.needs import missing, program

ROOT = Path(__file__).resolve().parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"

LAPTOP = (1366, 768)
PHONE = (390, 844)
NARROW = (320, 568)

# Any name ending in .test reaches loopback, and is no secure context, like a laptop's address in a room.
HOST = "freighter.test"
RESOLVER = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
PATIENCE_MS = 20_000
# The browser logs these for a refusal or an absent server, which tests bring about on purpose.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
# The headless shell is the same engine with no window around it, and takes a third less time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def built_client():
    folder = Path(os.environ.get("DRIFT_CLIENT_DIR", ROOT / "src/drifting/client"))
    if not (folder / "index.html").exists():
        missing("the client is not built: run `npm run build` in web/")
    return folder


def launch(playwright):
    """Playwright's own flags already turn background networking off."""
    expect.set_options(timeout=PATIENCE_MS)
    path = os.environ.get("DRIFT_CHROMIUM") or program(*CHROMIUMS)
    flags = [f"--host-resolver-rules={RESOLVER}", "--no-proxy-server", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=path, args=flags)


def renamed(url, host=HOST):
    return url.replace("127.0.0.1", host, 1).replace("localhost", host, 1)


class Screens:
    """Each page is a device of its own, with its own storage."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def device(self, size=PHONE, **options):
        """A blank page. Motion is reduced unless asked for, as waiting for it only costs time."""
        options = {"reduced_motion": "reduce", "has_touch": size[0] < 600, "locale": "en-GB", **options}
        context = self.browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.faults.append(error.error.stack or error.error.message))
        context.on("console", self._heard)
        context.on("response", self._answered)
        self.contexts.append(context)
        return context.new_page()

    def visit(self, url, size=PHONE, host=HOST, **options):
        page = self.device(size, **options)
        page.goto(renamed(url, host))
        return page

    def phone(self, seat, size=PHONE, **options):
        """A page at the table, once it is live. `page.seat` drives the same seat through the API."""
        page = self.visit(seat.link, size, **options)
        page.seat = seat
        expect(page.locator(".table")).to_be_visible()
        return page

    def laptop(self, seat, **options):
        return self.phone(seat, LAPTOP, **options)

    def close(self):
        for context in self.contexts:
            context.close()
        assert self.faults == []

    def _heard(self, message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            self.faults.append(message.text)

    def _answered(self, response):
        if response.status == 500 or (response.status == 404 and "/api/" not in response.url):
            self.faults.append(f"{response.status} from {response.url}")


def button(within, name, exact=True):
    return within.get_by_role("button", name=name, exact=exact)


def dialog(page):
    """The sheet on top."""
    return page.get_by_role("dialog").last


def open_tab(page, name):
    """The Space Man's phone has some of its panels behind More."""
    tab, more = page.get_by_role("tab", name=name), page.get_by_role("tab", name="More")
    expect(tab.or_(more).first).to_be_visible()
    if not tab.count():
        more.click()
        tab = tab.or_(button(page.get_by_role("region", name="More panel"), name, exact=False))
    tab.click()


def log(page):
    """The log, which a phone is first turned to."""
    region = page.get_by_role("region", name="Log", exact=True)
    expect(page.locator(".table")).to_be_visible()
    if not region.is_visible():
        open_tab(page, "Log")
    return region


def tab_to(target, key="Tab", most=60):
    """Press Tab until the target has the focus."""
    expect(target).to_be_visible()
    for _ in range(most):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"the keyboard never reached {target}")


def toast(page):
    return page.locator(".toast").last


def assert_accessible(page):
    """axe finds nothing serious, and nothing spills sideways out of the window, a panel or a sheet."""
    if not AXE.exists():
        missing("axe is not installed: run `npm ci` in web/")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [
        f"{fault['id']}: {node['html'][:200]} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert serious == []
    spilling = page.evaluate(
        """[...document.querySelectorAll('html, .panel, .dock, .sheet-body, .masthead')]
           .filter((box) => box.scrollWidth > box.clientWidth + 1)
           .map((box) => box.className || box.tagName)"""
    )
    assert spilling == []
