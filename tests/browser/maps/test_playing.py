import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.crew import PIRATE, seat_player
from tests.browser.maps.map_controls import (
    Fingers,
    bar,
    click,
    colour,
    glass,
    near,
    only_map,
    open_map,
    pixel,
    position,
    token,
    tool,
    two_rooms,
)
from tests.browser.play_controls import dock, tile
from tests.browser.screens import NARROW, assert_accessible, button, dialog, tab_to
from tests.serving import eventually


@pytest.fixture
def vex(table):
    """The seat of Vex, who is in one of two rooms. A pirate is in the other."""
    seat, cellar = seat_player(table, "Ada", "vex"), two_rooms(table)
    table.do("add", character=PIRATE)
    table.do("place", who=["vex"], map=cellar, at=(2, 6))
    table.do("place", who=["pirate"], map=cellar, at=(9, 6))
    return seat


def test_fingers_pan_pinch_drag_measure_and_ping(screens, table, vex):
    phone = screens.phone(vex)
    open_map(phone)
    fingers = Fingers(phone)

    def swipe(start, end):
        fingers.touch("Start", *start)
        fingers.touch("Move", *end)
        fingers.touch("End")

    x, y = pixel(phone, (4, 3))
    swipe([(x, y)], [(x + 30, y + 40)])
    eventually(lambda: pixel(phone, (4, 3)) == pytest.approx((x + 30, y + 40), abs=2))
    metre = dist(pixel(phone, (0, 0)), pixel(phone, (1, 0)))
    swipe([(x - 40, y), (x + 40, y)], [(x - 60, y), (x + 60, y)])
    eventually(
        lambda: dist(pixel(phone, (0, 0)), pixel(phone, (1, 0))) == pytest.approx(1.5 * metre, rel=0.02)
    )

    swipe([pixel(phone, (2, 6))], [pixel(phone, (4, 5))])
    eventually(lambda: position(vex, "vex") == near((4, 5)))
    tool(phone, "Measure")
    swipe([pixel(phone, (1, 2))], [pixel(phone, (4, 6))])
    expect(bar(phone).get_by_role("status")).to_have_text("5 m")
    tool(phone, "Measure")
    fingers.touch("Start", pixel(phone, (2, 3)))
    expect(phone.locator(".map-ping")).to_have_text("Ada")
    fingers.touch("End")
    assert table.view()["maps"][0]["pings"][0]["at"] == near((2, 3))
    assert position(vex, "vex") == near((4, 5))


def test_a_move_that_is_too_long_can_stop_short_and_a_door_can_be_walked_to(screens, table, vex):
    table.do("start")
    vex.do("walk", who="vex", to=(2, 10))
    phone = screens.phone(vex)
    open_map(phone)
    button(phone, "Zoom out").click()
    phone.touchscreen.tap(*pixel(phone, (2, 2)))
    expect(bar(phone)).to_contain_text("That is 8.0 m, and Vex has 6.0 m left.")
    expect(button(bar(phone), "Move")).to_have_count(0)
    expect(button(dock(phone), "End turn")).to_be_in_viewport(ratio=1)
    button(bar(phone), "Stop short").click()
    eventually(lambda: position(vex, "vex") == near((2, 4)))

    table.do("end")
    expect(button(dock(phone), "End turn")).to_have_count(0)
    tool(phone, "List")
    button(dialog(phone).get_by_role("list", name="Nearest doors"), "Go").click()
    button(bar(phone), "Move").click()
    eventually(lambda: position(vex, "vex") == near((5.1, 6)))


def test_a_far_door_is_opened_and_a_far_baddie_reached_in_two_taps_each(screens, table, vex):
    table.do("drop", who="vex", weapon="pistol")
    table.do("start")
    phone = screens.phone(vex)
    open_map(phone)
    eventually(lambda: colour(phone, (6, 5.7))[3] == 255)
    phone.touchscreen.tap(*pixel(phone, (6, 6)))
    button(bar(phone), "Go and open").click()
    expect(token(phone, "Pirate")).to_be_visible()
    phone.touchscreen.tap(*pixel(phone, (9, 6)))
    button(bar(phone), "Move").click()
    expect(tile(dock(phone), "Fist")).to_be_in_viewport(ratio=1)
    assert position(vex, "vex") == near((7.8, 6))


def test_the_keyboard_alone_walks_opens_a_door_and_is_told_what_is_there(screens, table, vex):
    page = screens.phone(vex, NARROW)
    open_map(page)
    tab_to(token(page, "Vex"))
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(bar(page).get_by_role("status")).to_have_text("3 m")
    assert_accessible(page)
    tab_to(button(bar(page), "Move"))
    page.keyboard.press("Enter")
    expect(token(page, "Vex")).to_have_accessible_name(re.compile("5.0 across, 6.0 down"))
    expect(glass(page)).to_be_focused()

    page.keyboard.press("ArrowRight")
    expect(page.locator(".announcer")).to_contain_text("door, 6.0 across, 6.0 down")
    page.keyboard.press("Enter")
    expect(bar(page)).to_contain_text("Door, shut")
    page.keyboard.press("Enter")
    expect(page.locator(".announcer")).to_contain_text("Now on the map: Pirate.")

    tab_to(button(page, "List"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect(dialog(page).get_by_role("list", name="On this map")).to_contain_text("Pirate 4 m east")
    expect(dialog(page).get_by_role("list", name="Nearest doors")).to_contain_text("Door, open 1 m east")
    assert_accessible(page)


def test_an_airlock_asks_before_it_opens_and_the_vacuum_shows_until_it_is_undone(screens, table, vex):
    table.do("map_draw", map=only_map(table)["id"], kind="airlock", points=[(6, 5), (6, 7)])
    page = screens.laptop(table)
    open_map(page)
    eventually(lambda: colour(page, (6, 5.7))[3] == 255)
    corner, under_mouse = pixel(page, (0, 0)), pixel(page, (6, 6))
    page.mouse.move(*under_mouse)
    page.mouse.wheel(0, -60)
    eventually(lambda: pixel(page, (0, 0))[0] < corner[0] - 10)
    assert pixel(page, (6, 6)) == pytest.approx(under_mouse, abs=3)

    red = colour(page, (3.5, 3.5))[0]
    click(page, (6, 6))
    button(bar(page), "Open").click()
    expect(dialog(page)).to_contain_text("vacuum")
    assert only_map(table)["open_doors"] == []
    button(dialog(page), "Open it").click()
    eventually(lambda: colour(page, (3.5, 3.5))[0] > red + 15)
    expect(token(page, "Vex")).to_have_accessible_name(re.compile("No air"))
    table.do("undo")
    eventually(lambda: colour(page, (3.5, 3.5))[0] < red + 5)
