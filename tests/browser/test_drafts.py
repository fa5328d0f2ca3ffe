"""Nobody's typing is lost: not to a reload, not to Random, and not to somebody else's change."""

import json

from playwright.sync_api import expect

from tests.browser.crew import CREW
from tests.browser.screens import assert_accessible, button, dialog, open_tab, toast
from tests.browser.test_editor import import_file, own_sheet

VEX = CREW["vex"]


def open_editor(page):
    open_tab(page, "Sheet")
    button(page, "Edit").click()


def open_notes(page):
    button(page, "Menu").click()
    button(dialog(page), "Notes").click()


def save(page):
    button(dialog(page), "Save").click()


def test_a_half_written_character_outlives_a_reload_and_random_and_keeps_its_decimal_range(screens, table):
    phone = screens.phone(table.join())
    button(phone, "Make my own").click()
    expect(dialog(phone).locator(".dial", has_text="Heart")).to_contain_text("willpower")
    name = phone.get_by_label("Name", exact=True)
    name.fill("Zoë")
    phone.get_by_label("Type").first.select_option("ranged")
    phone.get_by_text("Range on a map").first.click()
    phone.get_by_label("Long beyond").first.press_sequentially("12.5")
    phone.get_by_label("At most").first.press_sequentially("40 ft")
    expect(dialog(phone).get_by_role("alert")).to_contain_text("'40 ft' is not a number")
    phone.get_by_label("At most").first.fill("40,5")

    phone.reload()
    expect(phone.get_by_text("You left Zoë half written.")).to_be_visible()
    expect(button(phone, "That's me")).to_have_count(0)
    button(phone, "Show me someone ready-made").click()
    expect(button(phone, "That's me")).to_be_visible()
    phone.reload()
    button(phone, "Carry on").click()
    expect(name).to_have_value("Zoë")
    for _ in range(2):
        with phone.expect_response("**/characters/random"):
            button(phone, "Random").click()
    button(phone, "Bring back Zoë").click()
    button(dialog(phone), "That's me").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    sheet = own_sheet(phone.seat)
    weapon = sheet["weapons"][0]
    assert (sheet["name"], weapon["long_range"], weapon["max_range"]) == ("Zoë", 12.5, 40.5)

    open_tab(phone, "Sheet")
    expect(phone.locator("article .attributes")).to_contain_text("willpower")
    button(phone, "New Crew Member").click()
    expect(name).not_to_have_value("Zoë")


def test_an_edit_merges_with_experience_and_shows_both_versions_of_what_both_changed(table, ada):
    table.do("send_back", who="vex")
    open_editor(ada)
    ada.get_by_label("Looks").fill("Singed")
    ada.get_by_label("Specialty 1", exact=True).fill("juggling")
    table.do("edit", who="vex", character=VEX | {"looks": "Damp"})
    table.do("experience", who="vex", specialty="tea")
    table.do("experience", who="vex", attribute="skin")
    save(ada)
    both = ada.get_by_role("region", name="Two versions of Looks")
    expect(both.locator(".screen")).to_have_text(["Singed", "Damp"])
    assert_accessible(ada)
    button(both, "Keep yours").click()
    expect(ada.locator(".verdict")).to_contain_text("Legal")
    save(ada)
    expect(ada.get_by_role("dialog")).to_have_count(0)
    sheet = own_sheet(ada.seat)
    assert (sheet["looks"], sheet["experience"]) == ("Singed", ["specialty", "skin"])
    assert sheet["specialties"] == ["juggling", *VEX["specialties"][1:], "tea"]


def test_approval_in_the_middle_of_an_edit_keeps_the_background_and_says_what_it_drops(table, ada):
    table.do("send_back", who="vex")
    open_editor(ada)
    ada.get_by_label("Background").fill("Long.")
    ada.get_by_label("Flaw 1", exact=True).fill("cats")
    table.do("approve", who="vex")
    expect(dialog(ada).get_by_role("alert")).to_contain_text("not your changes to: flaws")
    save(ada)
    expect(toast(ada)).to_contain_text("no change was made to: flaws")
    sheet = own_sheet(ada.seat)
    assert (sheet["background"], sheet["flaws"]) == ("Long.", VEX["flaws"])


def test_a_file_with_no_record_of_its_experience_comes_in_where_the_space_man_sees_it(
    screens, table, space_man
):
    phone = screens.phone(table.join())
    button(phone, "Make my own").click()
    veteran = VEX | {"attributes": VEX["attributes"] | {"skin": 4}}
    import_file(phone, "vex.json", json.dumps(veteran).encode())
    phone.get_by_role("button", name="It is Experience").click()
    phone.get_by_label("Experience 1", exact=True).select_option("skin")
    expect(phone.locator(".verdict")).to_contain_text("Legal")
    button(dialog(phone), "That's me").click()
    expect(space_man.locator(".traits")).to_contain_text("+1 Skin")
    assert own_sheet(phone.seat)["attributes"] == veteran["attributes"]


def test_a_note_outlives_a_reload_and_a_screen_that_is_behind_overwrites_nothing(ada):
    ada.seat.do("note", title="Plan", text="Run.", shared=True)
    [note] = ada.seat.view()["notes"]
    open_notes(ada)
    button(ada, "Edit Plan").click()
    ada.get_by_label("Text").fill("Run fast.")
    ada.reload()
    open_notes(ada)
    button(ada, "Edit Plan").click()
    expect(ada.get_by_label("Text")).to_have_value("Run fast.")

    def get_in_first(route):
        ada.seat.do("note", note=note["id"], title="Plan", text="Hide.", shared=False)
        route.continue_()

    ada.route("**/commands", get_in_first, times=1)
    save(ada)
    button(ada, "Keep both").click()
    save(ada)
    expect(button(ada, "Keep both")).to_have_count(0)
    expect(ada.get_by_role("article", name="Plan")).to_contain_text("Run fast.")
    [note] = ada.seat.view()["notes"]
    assert (note["text"], note["shared"]) == ("Hide.\n\nRun fast.", False)


def test_the_space_man_takes_down_a_players_handout(table, space_man):
    table.join().do("note", title="Rude", text="Very.", shared=True)
    open_notes(space_man)
    button(space_man, "Remove Rude").click()
    button(dialog(space_man), "Remove").click()
    expect(space_man.get_by_role("article", name="Rude")).to_have_count(0)
