"""Small phones, phones on their sides and a crowded television."""

import pytest
from playwright.sync_api import expect

from tests.browser.crew import CREW, PIRATE, seat_player
from tests.browser.maps.map_controls import glass, open_map, two_rooms
from tests.browser.play_controls import dock, stage
from tests.browser.screens import assert_accessible, button

SMALL, ON_ITS_SIDE, TELEVISION = (375, 553), (667, 331), (1920, 1080)


def gather(table, baddies):
    """Vex, three more of the crew and these baddies, in a fight. Gives Vex's seat."""
    ada = seat_player(table, "Ada", "vex")
    for name in ("Captain Rex Morrow", "Dagny Tanaka-Boyle", "Ignatius Fontaine"):
        table.do("add", character=CREW["brick"] | {"id": None, "name": name})
    for name in baddies:
        table.do("add", character=PIRATE | {"id": None, "name": name})
    table.do("start")
    return ada


def test_eight_fighters_fit_a_small_phone_under_names_that_tell_them_apart(screens, table):
    baddies = ["Dock thug A", "Dock thug B", "Masked figure", "Sergeant Krell"]
    phone = screens.phone(gather(table, baddies), SMALL)
    order = stage(phone).get_by_role("list", name="Order").get_by_role("listitem")
    expect(order).to_have_text(
        ["Vex", "Rex", "Dagny", "Ignatius", "Thug A", "Thug B", "Masked figure", "Krell"]
    )
    cards = stage(phone).locator(".play-card")
    expect(cards).to_have_count(8)
    for each in (*cards.all(), *order.all(), button(dock(phone), "End turn")):
        expect(each).to_be_in_viewport(ratio=0.99)
    assert_accessible(phone)


@pytest.mark.parametrize("size", [SMALL, ON_ITS_SIDE])
def test_the_dock_leaves_the_map_in_view_on_a_turn_and_for_a_roll(screens, table, size):
    ada = seat_player(table, "Ada", "vex")
    table.do("add", character=PIRATE)
    table.do("place", who=["vex", "pirate"], map=two_rooms(table), at=(3, 6))
    table.do("start")
    phone = screens.phone(ada, size)
    open_map(phone)
    for ask, next_step in ((False, "End turn"), (True, "Roll")):
        table.do("task", who="vex", attributes=["brain", "eyes"], ask=ask)
        expect(button(dock(phone), next_step)).to_be_in_viewport(ratio=0.99)
        expect(glass(phone)).to_be_in_viewport(ratio=0.99)
        assert glass(phone).bounding_box()["height"] >= 175
    assert_accessible(phone)


def test_thirteen_characters_keep_large_names_on_the_television(screens, table):
    gather(table, [f"Dock thug {number}" for number in range(1, 10)])
    television = screens.phone(table.television(), TELEVISION)
    names = stage(television).locator(".play-card b")

    def smallest_name():
        expect(names).to_have_count(13)
        expect(names.last).to_be_in_viewport(ratio=0.99)
        size = "(name) => parseFloat(getComputedStyle(name).fontSize) * name.currentCSSZoom"
        return min(name.evaluate(size) for name in names.all())

    assert smallest_name() >= 30
    everyone = [each["id"] for each in table.view()["cast"]]
    table.do("place", who=everyone, map=two_rooms(table), at=(3, 6))
    expect(television.get_by_role("region", name="Map", exact=True)).to_be_visible()
    assert smallest_name() >= 24
