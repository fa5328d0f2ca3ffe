"""Stock Firefox and WebKit, driven by Selenium. Playwright needs its own builds of both."""

import base64
import json
import os
import re
import subprocess
from contextlib import closing, contextmanager

from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.webdriver.common.bidi.browsing_context import BrowsingContext
from selenium.webdriver.common.bidi.input import Input
from selenium.webdriver.common.bidi.script import Script
from selenium.webdriver.common.bidi.session import Session
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.engines.windows import Window
from tests.needs import program
from tests.serving import PATIENCE, eventually

WIDTH, HEIGHT = 500, 900  # a phone's layout
# Under remote control, Firefox turns off updates, telemetry and the like. These stop the rest.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class FirefoxWindow(Window):
    def __init__(self, connection):
        Session(connection).new({})
        self.tabs, self.script, self.input = (
            BrowsingContext(connection),
            Script(connection),
            Input(connection),
        )
        self.tab = self.tabs.create("tab")
        self.tabs.set_viewport(self.tab, {"width": WIDTH, "height": HEIGHT})

    def navigate(self, url):
        self.tabs.navigate(self.tab, url, wait="complete")

    def evaluate(self, expression):
        outcome = self.script.evaluate(
            f"JSON.stringify(({expression}) ?? null)", {"context": self.tab}, False
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def perform(self, source):
        self.input.perform_actions(self.tab, [source])

    def screenshot(self):
        return base64.b64decode(self.tabs.capture_screenshot(self.tab))


class WebKitWindow(Window):
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(WIDTH, HEIGHT)

    def navigate(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return ({expression})")

    def perform(self, source):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def screenshot(self):
        return self.driver.get_screenshot_as_png()


@contextmanager
def firefox(folder):
    """Spoken to directly, over WebDriver BiDi, since Debian has no geckodriver."""
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(on)});" for name, on in QUIET_FIREFOX.items())
    (folder / "user.js").write_text("\n".join(settings))
    command = [program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", folder]
    output = folder / "output.txt"
    with output.open("wb") as sink:
        process = subprocess.Popen([*command, "--remote-debugging-port=0"], stdout=sink, stderr=sink)
    try:
        address = eventually(lambda: re.search(r"listening on (ws://\S+)\n", output.read_text()), PATIENCE)[1]
        with closing(WebSocketConnection(f"{address}/session", PATIENCE, interval=0.01)) as connection:
            yield FirefoxWindow(connection)
    finally:
        process.terminate()
        process.wait(PATIENCE)


@contextmanager
def webkit(folder):
    """WebKitGTK's own small browser, which has no background networking to turn off."""
    path = program("WebKitWebDriver")
    program("Xvfb")
    with Display(size=(WIDTH * 2, HEIGHT * 2), manage_global_env=False) as display:
        settings = {
            **os.environ,
            "DISPLAY": display.new_display_var,
            "GDK_BACKEND": "x11",
        }
        service = webdriver.WebKitGTKService(path, env=settings, log_output=str(folder / "output.txt"))
        with webdriver.WebKitGTK(service=service) as driver:
            yield WebKitWindow(driver)
