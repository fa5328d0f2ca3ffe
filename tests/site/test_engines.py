"""The site in the engines of Firefox and of an iPhone."""

import pytest

from tests.engines.browsers import firefox, webkit
from tests.serving import eventually
from tests.site.hosting import FileHost
from tests.site.playing import START_MS

ASKED = "document.querySelector('[data-prompt]')?.dataset.prompt"


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_story_starts_and_is_still_there_after_a_reload(browser, site, tmp_path):
    with FileHost(site) as host, browser(tmp_path) as window:
        window.visit(host.url + "#/story/hunt/7")
        window.tap("Take the challenge")
        first = eventually(lambda: window.evaluate(ASKED), START_MS / 1000)
        window.evaluate("document.querySelector('.story-option').click()")
        second = eventually(lambda: (asked := window.evaluate(ASKED)) != first and asked)
        window.visit(window.evaluate("location.href"))
        assert eventually(lambda: window.evaluate(ASKED), START_MS / 1000) == second
