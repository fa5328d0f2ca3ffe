from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.crew import PIRATE
from tests.browser.maps.map_controls import (
    Fingers,
    bar,
    choose_file,
    click,
    colour,
    near,
    only_map,
    open_map,
    pixel,
    position,
    token,
    tool,
    two_rooms,
    walls,
)
from tests.browser.maps.test_making import file
from tests.browser.screens import button, open_tab
from tests.maps.small_maps import picture
from tests.serving import eventually


def test_an_unfinished_wall_outlives_a_reload_and_a_pinch(screens, table):
    table.do("map_blank", width=12, height=12)
    phone = screens.phone(table)
    open_map(phone)
    tool(phone, "Draw")
    click(phone, (2, 3), (8, 3))
    phone.reload()
    open_map(phone)
    expect(phone.locator(".map-dot")).to_have_count(2)
    fingers, start, end = Fingers(phone), pixel(phone, (3, 6)), pixel(phone, (6, 6))
    fingers.touch("Start", start)
    fingers.touch("Move", end)
    fingers.touch("Start", end, start)
    fingers.touch("End")
    button(bar(phone), "Finish").click()
    assert [each["line"] for each in eventually(lambda: walls(table))] == [near((2, 3, 8, 3))]
    phone.reload()
    open_map(phone)
    expect(phone.locator(".map-dot")).to_have_count(0)


def test_a_scale_is_read_in_the_unit_typed_and_walls_show_on_a_white_picture(table, space_man):
    open_tab(space_man, "Map")
    choose_file(space_man, file("plan.png", "image/png", picture((600, 600), "white")))
    expect(bar(space_man)).to_contain_text("Tap two points")
    click(space_man, (5, 15), (25, 15))
    space_man.get_by_label("Metres apart").fill("1,000")
    space_man.reload()
    open_map(space_man)
    button(space_man, "Set the scale").click()
    expect(space_man.locator(".toast", has_text="could be 1000 or 1.")).to_be_visible()
    space_man.get_by_label("Metres apart").fill("100 ft")
    button(space_man, "Set the scale").click()
    eventually(lambda: only_map(table)["width"] == pytest.approx(1.5 * 30.48, abs=0.3))

    tool(space_man, "Draw")
    space_man.get_by_label("What to draw").select_option(label="Ledge")
    typed = {"2,5": 2.5, "6' 6\"": 1.9812, "3 Yards": 2.7432, "250cm": 2.5, "10’": 3.048}
    for row, (text, metres) in enumerate(typed.items()):
        space_man.get_by_label("Drop, m").fill(text)
        click(space_man, (10, 10 + 3 * row), (20, 10 + 3 * row))
        eventually(lambda row=row: len(walls(table)) > row)
        assert max(walls(table), key=lambda each: each["line"][1])["drop"] == pytest.approx(metres)
    space_man.get_by_label("Drop, m").fill("3 fathoms")
    click(space_man, (30, 10), (40, 10))
    expect(space_man.locator(".toast", has_text="or add a unit")).to_be_visible()
    expect(space_man.locator(".map-dot")).to_have_count(2)

    table.do("map_draw", map=only_map(table)["id"], points=[(25, 30), (40, 30)])
    eventually(lambda: min(sum(colour(space_man, (30, 30 + step / 20))[:3]) for step in range(-4, 5)) < 300)


def test_the_crew_go_where_the_space_man_taps_and_a_fallen_player_moves_their_new_character(
    table, space_man, ada, bo
):
    two_rooms(table)
    open_map(space_man)
    button(space_man, "Put the crew here").click()
    assert only_map(table)["tokens"] == []
    click(space_man, (9, 3))
    eventually(lambda: position(table, "vex") == near((9, 3)))

    table.do("set", who="vex", state="dead")
    expect(bar(ada)).to_contain_text("Nobody is conscious")
    ada.seat.do("add", character={**ada.seat.view()["cast"][0]["numbers"]["sheet"], "name": "Nix"})
    expect(token(ada, "Nix")).to_contain_class("picked")
    table.do("place", who=["nix"])
    expect(button(space_man, "Put Nix here")).to_be_visible()


def test_no_name_lies_on_another_or_on_a_token(screens, table):
    table.do("map_generate", seed=1)
    chart = only_map(table)
    x, y = chart["width"] / 2, chart["height"] / 2
    for number, at in enumerate([(x - 4, y), (x, y), (x + 4, y), (x, y + 2), (x + 4, y + 6)]):
        table.do("add", character={**PIRATE, "id": f"p{number}", "name": f"{'W' * 12}{number}"})
        table.do("place", who=[f"p{number}"], map=chart["id"], at=at)
    phone = screens.phone(table)
    open_map(phone)

    def all_apart():
        # Measured in one go, and until the camera and the tokens have come to rest.
        boxes = phone.locator(".map-name:visible, .map-token").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
        return all(
            any(
                one[start] + one[size] <= other[start] + 1 or other[start] + other[size] <= one[start] + 1
                for start, size in (("x", "width"), ("y", "height"))
            )
            for one, other in combinations(boxes, 2)
        )

    for _ in range(2):
        expect(phone.locator(".map-name:visible").first).to_be_visible()
        eventually(all_apart)
        button(phone, "Zoom in").click()
