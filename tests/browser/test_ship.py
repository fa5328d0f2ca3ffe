"""The ship's sheet, things, counters and pins, as the crew and the Space Man handle them."""

import re

from playwright.sync_api import expect

from tests.browser.maps.map_controls import bar, click, glass, only_map, open_map, tool, two_rooms
from tests.browser.screens import assert_accessible, button, dialog, open_tab


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def enter(within, **typed):
    """Fills in fields by their labels, and presses Enter in the last."""
    for label, text in typed.items():
        field = within.get_by_label(label.replace("_", " "), exact=True)
        field.fill(text)
    field.press("Enter")


def test_the_crew_keep_the_ship_s_sheet_together(space_man, ada):
    expect(ada.get_by_role("tab", name="Ship")).to_have_count(0)
    open_tab(space_man, "Ship")
    enter(space_man, **{"The ship's name": "The Slow Anna"})
    button(region(space_man, "Hold"), "Add a thing").click()
    enter(region(space_man, "Hold"), Thing="Ration tin", How_many="6")
    button(space_man, "Money in").click()
    enter(space_man, Credits="1,200", What_for="the salvage")

    open_tab(ada, "Ship")
    button(ada, "Engines working").click()
    button(ada, "Damaged").click()
    button(ada, "Note on Engines").click()
    ada.get_by_role("textbox", name="Note on Engines").fill("Needs a <b>gasket</b>.")
    ada.reload()
    open_tab(ada, "Ship")
    button(ada, "Engines damaged").click()
    button(ada, "Save").click()
    expect(region(space_man, "Systems")).to_contain_text("Needs a <b>gasket</b>.")
    button(ada, "Money out").click()
    enter(ada, Credits="50", What_for="the fine")
    expect(region(space_man, "Purse")).to_contain_text(re.compile("1,150.*the fine−50Ada"))

    button(ada, "Ration tin ×6").click()
    button(ada, "Raise How many").click()
    assert_accessible(ada)
    button(ada, "To Vex").click()
    expect(region(space_man, "Hold")).to_contain_text("×4")
    assert_accessible(space_man)


def test_a_player_stows_a_weapon_and_steps_a_counter_from_their_sheet(space_man, ada):
    [weapon, *_] = ada.seat.view()["carried"][0]["things"]
    open_tab(ada, "Sheet")
    carrying = region(ada, "Vex's things")
    button(carrying, "Add a counter").click()
    enter(carrying, Counter="Ammo", Most="6")
    button(carrying, "Lower Ammo").dblclick()
    expect(space_man.locator(".play-card")).to_contain_text("Ammo 4/6")
    button(carrying, weapon["name"], exact=False).click()
    assert_accessible(ada)
    button(carrying, "To the hold").click()
    open_tab(ada, "Ship")
    expect(region(ada, "Hold")).to_contain_text(weapon["name"], ignore_case=True)


def test_a_note_s_pin_is_shown_to_players_and_a_page_s_opens_the_binder(table, space_man, ada):
    table.do("place", who=["vex"], map=two_rooms(table), at=(2, 2))
    table.do("add_page", title="The cellar", text="It smells of onions.")
    open_map(space_man)
    button(space_man, "Pin").click()
    click(space_man, (3, 5))
    enter(bar(space_man), A_note="Loose plate")
    expect(glass(space_man)).to_contain_text("Loose plate")
    click(space_man, (3, 5))
    button(bar(space_man), "Shown to players").click()
    open_map(ada)
    button(glass(ada), "Pin: Loose plate").press("Enter")
    expect(bar(ada)).to_contain_text("Loose plate")

    button(space_man, "Pin").click()
    click(space_man, (9, 3))
    bar(space_man).get_by_label("Or a page").select_option(label="The cellar")
    button(bar(space_man), "Pin it").click()
    expect(glass(space_man)).to_contain_text("The cellar")
    assert_accessible(space_man)
    click(space_man, (9, 3))
    expect(space_man.get_by_text("It smells of onions.")).to_be_visible()
    assert len(only_map(ada.seat)["pins"]) == 1


def test_a_renamed_room_changes_on_a_phone_that_has_its_ground_already(table, space_man, ada):
    table.do("map_generate", seed="anna", rooms=4, room_names=["Bridge", "Galley", "Bunks", "Engine room"])
    table.do("go_to_room", map=only_map(table)["id"], room="Galley")
    open_map(ada)
    tool(ada, "List")
    expect(dialog(ada).get_by_role("list", name="Rooms")).to_contain_text("Galley")
    open_map(space_man)
    tool(space_man, "Maps")
    dialog(space_man).get_by_label("Rename a room").select_option(label="Galley")
    enter(dialog(space_man), **{"Room's name": "Mess"})
    expect(dialog(ada).get_by_role("list", name="Rooms")).to_contain_text("Mess")


def test_the_space_man_renames_a_thing(space_man, table):
    table.do("name_ship", name="The Slow Anna")
    table.do("add_thing", name="Odd jar")
    open_tab(space_man, "Ship")
    hold = region(space_man, "Hold")
    button(hold, "Odd jar").click()
    button(hold, "Rename").click()
    enter(hold, Its_name="Hive")
    expect(button(hold, "Hive")).to_be_visible()
