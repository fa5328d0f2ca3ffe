from playwright.sync_api import expect
from pytest import approx

from tests.browser.crew import PIRATE, seat_player
from tests.browser.maps.map_controls import (
    bar,
    choose_file,
    click,
    colour,
    drag,
    near,
    only_map,
    open_map,
    position,
    token,
    tool,
    two_rooms,
    walls,
)
from tests.browser.screens import assert_accessible, button, dialog, open_tab
from tests.maps.small_maps import picture, uvtt
from tests.serving import eventually


def file(name, kind, data):
    return {"name": name, "mimeType": kind, "buffer": data}


def test_a_picture_is_uploaded_scaled_by_two_points_and_fetched_finer_on_zooming(table, space_man):
    tiles = []
    space_man.on("request", lambda request: tiles.extend(request.url.split("/tiles/")[1:]))
    open_tab(space_man, "Map")
    choose_file(space_man, file("cave.png", "image/png", b"only claims to be one"))
    expect(space_man.get_by_role("alert")).to_contain_text("cave.png")
    assert table.view()["maps"] == []
    assert_accessible(space_man)

    choose_file(space_man, file("cave.png", "image/png", picture((2400, 1200), "red")))
    expect(bar(space_man)).to_contain_text("Tap two points")
    eventually(lambda: colour(space_man, (15, 7)) == approx([255, 0, 0, 255], abs=3))
    click(space_man, (5, 5), (20, 5))
    expect(space_man.get_by_label("Metres apart")).to_be_focused()
    space_man.keyboard.type("7,5")
    button(space_man, "Set the scale").click()
    eventually(lambda: only_map(table)["width"] == approx(15, abs=0.1))
    assert not any(each.startswith("0/") for each in tiles)
    with space_man.expect_request("**/tiles/0/**"):
        for _ in range(3):
            button(space_man, "Zoom in").click()


def test_a_universal_vtt_file_takes_the_square_that_is_typed_and_a_broken_one_is_refused(table, space_man):
    open_tab(space_man, "Map")
    choose_file(space_man, file("hall.dd2vtt", "", uvtt()[:-9]))
    button(space_man, "Import").click()
    expect(space_man.get_by_role("alert")).to_contain_text("hall.dd2vtt")
    choose_file(space_man, file("hall.dd2vtt", "", uvtt()))
    space_man.get_by_label("Metres to a square").fill("two")
    button(space_man, "Import").click()
    expect(space_man.get_by_role("alert")).to_contain_text("a number of metres")
    space_man.get_by_label("Metres to a square").fill("2")
    button(space_man, "Import").click()
    expect(space_man.get_by_role("heading", name="hall")).to_be_visible()
    assert (only_map(table)["width"], only_map(table)["height"]) == (20, 16)


def test_walls_are_drawn_cut_by_doors_and_erased(table, space_man):
    def drawn(count):
        eventually(lambda: len(walls(table)) == count)
        return sorted(each["kind"] for each in walls(table))

    def choose(kind):
        space_man.get_by_label("What to draw").select_option(label=kind)

    open_tab(space_man, "Map")
    button(space_man, "Draw on a blank map").click()
    expect(bar(space_man)).to_contain_text("tap each corner")
    click(space_man, (5, 5), (20, 5), (20, 15))
    choose("Door")  # this keeps the wall, as Finish would
    assert drawn(2) == ["wall", "wall"]
    eventually(lambda: any(colour(space_man, (12, 5 + step / 20))[1] > 100 for step in range(-3, 4)))

    drag(space_man, (10, 5.4), (12, 4.6))
    assert drawn(4) == ["door", "wall", "wall", "wall"]
    [door] = [each["line"] for each in walls(table) if each["kind"] == "door"]
    assert door == near((10, 5, 12, 5))
    for row, kind in enumerate(("Airlock", "Window", "Ledge")):
        choose(kind)
        click(space_man, (3, 10 + 2 * row), (8, 10 + 2 * row))
    assert drawn(7) == ["airlock", "door", "ledge", "wall", "wall", "wall", "window"]

    def slow_ground():
        return table.get(f"/maps/{only_map(table)['id']}/ground")["all"]["terrain"]

    choose("Water")
    drag(space_man, (10, 18), (16, 23))
    button(bar(space_man), "Finish").click()
    assert [each["kind"] for each in eventually(slow_ground)] == ["swim"]
    eventually(lambda: colour(space_man, (12.5, 20.2))[2] > 80)
    choose("Erase")
    click(space_man, (5, 12), (12, 20))
    assert "window" not in drawn(6)
    eventually(lambda: slow_ground() == [])
    choose("Wall")
    click(space_man, (22, 18), (27, 18), (27, 23), (22, 18))
    assert drawn(9).count("wall") == 6
    assert_accessible(space_man)


def test_the_space_man_paints_fog_and_sees_as_a_player_and_the_television_follows(screens, table):
    seat_player(table, "Ada", "vex")
    cellar = two_rooms(table)
    table.do("add", character=PIRATE)
    table.do("place", who=["vex"], map=cellar, at=(3, 6))
    table.do("place", who=["pirate"], map=cellar, at=(4, 3))
    space_man, television = screens.laptop(table), screens.laptop(table.television())
    expect(token(television, "Pirate")).to_be_visible()
    open_map(space_man)
    drag(space_man, (4, 3), (9, 3))
    expect(token(television, "Pirate")).to_have_count(0)
    assert position(table, "pirate") == near((9, 3))

    space_man.get_by_label("Whose eyes").select_option(label="See as Ada")
    expect(token(space_man, "Vex")).to_be_visible()
    expect(token(space_man, "Pirate")).to_have_count(0)
    eventually(lambda: colour(space_man, (2.5, 2.5))[3] == 255)
    seen_now = colour(space_man, (2.5, 2.5))
    assert colour(space_man, (9.5, 7.5))[3] == 0

    tool(space_man, "Fog")
    drag(space_man, (7, 1), (11, 9))
    button(bar(space_man), "Finish").click()
    eventually(lambda: colour(space_man, (9.5, 7.5))[3] == 255)
    assert colour(space_man, (9.5, 7.5))[1] < seen_now[1] - 15
    expect(token(space_man, "Pirate")).to_have_count(0)
    button(bar(space_man), "Fog on").click()
    expect(token(space_man, "Pirate")).to_be_visible()
    expect(token(television, "Pirate")).to_be_visible()
    assert_accessible(television)


def test_people_are_put_on_different_maps(table, space_man, ada):
    table.do("add", character=PIRATE)
    table.do("place", who=["vex", "pirate"], map=two_rooms(table), at=(3, 3))
    expect(ada.get_by_role("heading", name="Cellar")).to_be_visible()
    open_map(space_man)
    tool(space_man, "Maps")
    button(dialog(space_man), "Station").click()
    button(dialog(space_man), "Generate").click()
    button(space_man, "Put the crew here").click()
    button(space_man, "At the entrance").click()
    expect(ada.get_by_role("heading", name="The station")).to_be_visible()
    expect(token(ada, "Pirate")).to_have_count(0)
    tool(space_man, "Maps")
    assert_accessible(space_man)
    button(dialog(space_man), "Cellar").click()
    expect(token(space_man, "Pirate")).to_be_visible()
    expect(token(space_man, "Vex")).to_have_count(0)
