"""The short version of benchmarks/bad_connection.py."""

from playwright.sync_api import expect

from tests.browser.bad_line import BadLine
from tests.browser.rough_play import fight, play_story
from tests.browser.screens import button, dialog
from tests.browser.story_pages import KETTLE


def test_a_fight_on_a_bad_line_hears_every_tap_and_does_each_once(screens, server):
    with BadLine(server, delay=0.15, cut_every=2.5, outage=0.2) as line:
        fight(screens, line, rounds=2)
    assert line.cuts


def test_a_story_on_a_bad_line_is_told_as_on_a_good_one(screens, server):
    with BadLine(server, delay=0.15, cut_every=2, outage=0.2) as line:
        play_story(screens, line, 7, file=KETTLE, seed=1)
    assert line.cuts


def test_a_part_of_the_page_that_fails_to_load_is_fetched_again(ada):
    lost = []
    ada.route("**/assets/*.js", lambda route: (lost.append(route.request.url), route.abort()), times=1)
    button(ada, "Rules").click()
    expect(dialog(ada).get_by_role("heading", level=3).first).to_be_visible()
    assert lost
