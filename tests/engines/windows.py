"""A window with a real pointer and real keys, whichever browser it is in."""

import json
from abc import ABC, abstractmethod
from pathlib import Path

from tests.serving import eventually

AIM = Path(__file__).with_name("aim.js").read_text(encoding="utf-8")


class Window(ABC):
    @abstractmethod
    def navigate(self, url): ...

    @abstractmethod
    def evaluate(self, expression):
        """The value of a JavaScript expression, as JSON would carry it."""

    @abstractmethod
    def perform(self, source):
        """Carries out the actions of one of WebDriver's input sources."""

    @abstractmethod
    def screenshot(self):
        """The bytes of a PNG."""

    def visit(self, url):
        self.navigate("about:blank")  # or an address that differs only after the # would not load afresh
        self.navigate(url)

    def tap(self, words):
        """Presses once on the control whose name starts with these words, when it is still and uncovered."""
        spots = [None]

        def at_rest():
            spots.append(self.evaluate(f"({AIM})({json.dumps(words)})"))
            return spots[-1] == spots[-2] and spots[-1]

        x, y = self._wait(at_rest, f"a control called {words!r}")
        move = {"type": "pointerMove", "x": x, "y": y}
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        hold = {"type": "pause", "duration": 100}  # long enough for the page to be drawn as pressed
        self.perform({"type": "pointer", "id": "mouse", "actions": [move, down, hold, up]})

    def type(self, text):
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keyboard", "actions": strokes})

    def text(self, selector="body"):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{found}.map((each) => each.innerText).join('\\n')")

    def expect(self, words, selector="body"):
        """In any case, since the styles put labels in capitals."""
        self._wait(lambda: words.lower() in self.text(selector).lower(), f"{words!r} in {selector}")

    def expect_no(self, selector):
        self._wait(
            lambda: self.evaluate(f"!document.querySelector({json.dumps(selector)})"), f"no {selector}"
        )

    def _wait(self, check, wanted):
        try:
            return eventually(check)
        except AssertionError:
            raise AssertionError(f"Waited for {wanted}. The page says:\n{self.text()}") from None
