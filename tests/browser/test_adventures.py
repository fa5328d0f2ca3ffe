"""A first-time Space Man, from a new table to the end of an adventure."""

import re

import pytest
from playwright.sync_api import expect

from drifting.adventures.shipped import SHELF
from tests.browser.play_controls import count_taps
from tests.browser.screens import LAPTOP, PHONE, assert_accessible, button, dialog, open_tab

OPENING = "It is six days to Ceres"


def named_by_tips():
    """Bold words in the shelf's tips are the names of buttons."""
    pages = "\n".join(each.read_text(encoding="utf-8") for each in SHELF.rglob("*.md"))
    tips = "".join(re.findall(r"^> \[!tip\].*\n((?:>.*\n)+)", pages, re.MULTILINE))
    return set(re.findall(r"\*\*(.+?)\*\*", tips))


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_new_table_is_three_taps_from_its_first_scene(screens, server, size):
    page = screens.visit(server.lobby, size)
    taps = count_taps(page)
    button(page, "New table").click()
    expect(button(page, "Run this adventure")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Get the crew aboard")).to_be_in_viewport()
    assert_accessible(page)
    button(page, "Run this adventure").click()
    button(page, "Stage").click()
    expect(button(page, "Take back")).to_be_visible()
    expect(page.get_by_role("article", name="The galley").get_by_text(OPENING)).to_be_in_viewport()
    assert taps() == 3


def test_the_offer_stays_away_once_it_is_declined(space_man):
    button(space_man, "Put the adventure away").click()
    space_man.reload()
    expect(space_man.get_by_role("heading", name="Get the crew aboard")).to_be_visible()
    expect(button(space_man, "Run this adventure")).to_have_count(0)


def test_a_saved_adventure_opens_at_another_table_and_a_bad_file_says_why_not(space_man, screens, server):
    space_man.seat.post("/adventures/air")
    open_tab(space_man, "Binder")
    button(space_man, "Arrange Three Hours of Air").click()
    with space_man.expect_download() as saving:
        button(space_man, "Save as an adventure").click()
    assert saving.value.suggested_filename == "Three-Hours-of-Air.zip"

    other = screens.phone(server.open_table())
    button(other, "Choose another").click()

    def choose(data):
        with other.expect_file_chooser() as chooser:
            button(other, "From a file").click()
        chooser.value.set_files({"name": "air.zip", "mimeType": "application/zip", "buffer": data})

    choose(b"not a zip")
    expect(dialog(other).get_by_role("alert")).to_contain_text("air.zip: it is not a zip")
    assert_accessible(other)
    choose(saving.value.path().read_bytes())
    expect(other.get_by_role("article", name="Ten past nine")).to_be_visible()


def test_every_button_that_a_tip_names_turns_up_in_an_evening(space_man, ada, table):
    page, found = space_man, set()
    binder = page.get_by_role("region", name="Binder panel")

    def find(name, within=binder):
        control = button(within, re.compile(rf"^{name}\b")).first
        expect(control).to_be_visible()
        found.add(name)
        return control

    def turn_to(title):
        binder.get_by_role("link", name=title).last.click()
        expect(page.get_by_role("article", name=title)).to_be_visible()
        button(binder, "Stage").click()

    button(page, "Run this adventure").click()
    find("Stage").click()
    find("Read").click()
    expect(ada.get_by_text("nine-credit hat").first).to_be_visible()
    button(binder, "Eyes + Brain, easy", exact=False).click()
    button(ada, "Roll").click()
    find("Amend", page)
    find("Undo", page)
    find("Go there")
    find("Give")
    binder.get_by_role("link", name="Lionel Scrimp").first.click()
    find("Speak as")
    button(binder, "Close").click()

    turn_to("The bridge")
    find("Start").click()
    find("Let it pass").click()
    expect(ada.get_by_text("1:50").first).to_be_visible()

    turn_to("The workshop")
    find("Show")
    find("Dramatic Situation", page)

    turn_to("The corridor")
    find("Bring on").click()
    expect(ada.get_by_text("Mitten").first).to_be_visible()
    mitten = next(each["id"] for each in table.view()["cast"] if "Mitten" in each["name"])
    table.do("set", who="vex", health=1)
    table.do("attack", who=mitten, target="vex", weapon="fist", dice=[2, 20])
    find("Knock out instead", page)
    table.do("knock_out", target="vex")
    table.do("end")

    open_tab(page, "Binder")
    turn_to("The laundry")
    turn_to("Endings")
    find("Pay")
    open_tab(page, "Tools")
    find("End the evening", page)
    assert named_by_tips() == found
