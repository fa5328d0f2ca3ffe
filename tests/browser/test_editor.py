import json

import yaml
from playwright.sync_api import expect

from tests.browser.crew import CREW
from tests.browser.screens import button, dialog, open_tab, toast


def own_sheet(seat):
    return next(card for card in seat.view()["cast"] if card["mine"])["numbers"]["sheet"]


def import_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        button(dialog(page), "Import").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_sheet_made_from_nothing_shows_what_is_wrong_and_is_made_legal_in_a_tap(screens, table):
    phone = screens.phone(table.join())
    button(phone, "Make my own").click()
    editor = dialog(phone)
    button(editor, "Blank").click()
    verdict = editor.locator(".verdict")
    expect(verdict).to_have_text("37 points left, too many 1s")
    editor.get_by_label("Brain slider").fill("9")
    button(editor, "Raise Brain").click()
    expect(verdict).to_contain_text("28 points left")
    expect(button(editor, "That's me")).to_be_disabled()

    editor.get_by_label("Name", exact=True).fill("Zoë")
    editor.get_by_label("Specialty 2", exact=True).fill("007")
    button(editor, "Add weapon").click()
    editor.get_by_label("Weapon 1 name").fill("harpoon")
    editor.get_by_label("Type").select_option("primitive")
    button(editor, "Raise Armour").click()
    button(editor, "Add Gear").click()
    editor.get_by_label("Gear 1", exact=True).fill("towel")
    button(editor, "Make it legal").click()
    expect(verdict).to_contain_text("Legal")
    button(editor, "That's me").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)

    sheet = own_sheet(phone.seat)
    assert (sheet["name"], sheet["attributes"]["brain"], sheet["armour"], sheet["gear"]) == (
        "Zoë",
        10,
        1,
        ["towel"],
    )
    assert "007" in sheet["specialties"]
    assert [(weapon["name"], weapon["type"]) for weapon in sheet["weapons"]] == [("harpoon", "primitive")]


def test_a_file_imports_and_exports_and_a_bad_one_loses_nothing(screens, table):
    phone = screens.phone(table.join())
    button(phone, "Make my own").click()
    name = dialog(phone).get_by_label("Name", exact=True)
    import_file(phone, "VEX.JSON", json.dumps(CREW["vex"]).encode("utf-16"))
    expect(name).to_have_value("Vex")
    import_file(phone, "broken.yaml", b"name: Oops\nweapns: []")
    expect(toast(phone)).to_contain_text("weapns")
    expect(name).to_have_value("Vex")

    with phone.expect_download() as exported:
        button(dialog(phone), "Export").click()
    assert yaml.safe_load(exported.value.path().read_bytes())["attributes"] == CREW["vex"]["attributes"]

    phone.keyboard.press("Escape")
    button(dialog(phone), "Cancel").click()
    expect(name).to_have_value("Vex")


def test_a_sheet_is_sent_back_with_a_word_mended_and_approved(screens, table, space_man):
    phone = screens.phone(table.join())
    phone.seat.do("add", character=CREW["vex"])
    button(space_man, "Send back Vex").click()
    space_man.get_by_label("What should change?").fill("Heights never come up in space")
    button(dialog(space_man), "Send back").click()

    expect(phone.get_by_role("status").filter(has_text="never come up")).to_be_visible()
    button(phone, "Mend the sheet").click()
    phone.get_by_label("Flaw 2", exact=True).fill("sneezes")
    open_tab(space_man, "Binder")
    button(phone, "Save").click()
    expect(space_man.get_by_text("Vex's sheet awaits your approval.")).to_be_visible()
    button(space_man, "Take a look").click()
    button(space_man, "Approve Vex").click()
    expect(button(space_man, "Approve Vex")).to_have_count(0)
    [card] = table.view()["cast"]
    assert (card["approval"], card["numbers"]["sheet"]["flaws"]) == ("approved", ["zero-g", "sneezes"])


def test_saving_an_edit_keeps_what_changed_while_the_editor_was_open(table, ada):
    open_tab(ada, "Sheet")
    button(ada, "Edit").click()
    ada.get_by_label("Looks").fill("Singed")
    table.do("edit", who="vex", character=CREW["vex"] | {"gear": ["towel"]})
    expect(ada.locator("article").first).to_contain_text("towel")
    button(ada, "Save").click()
    expect(ada.get_by_role("dialog")).to_have_count(0)
    sheet = own_sheet(ada.seat)
    assert (sheet["looks"], sheet["gear"]) == ("Singed", ["towel"])


def test_the_sheet_follows_wounds_and_a_death_offers_a_new_crew_member(table, ada):
    open_tab(ada, "Sheet")
    sheet = ada.get_by_role("article", name="Vex's sheet")
    expect(sheet.locator(".totals div", has_text="Ranged defence")).to_contain_text("12")
    table.do("fall", who="vex", metres=4, dice=[19])
    expect(sheet.get_by_role("img", name="Health 1 of 3")).to_be_visible()
    expect(sheet).to_contain_text("Wounds −2")

    table.do("fall", who="vex", metres=40, dice=[19])
    open_tab(ada, "Table")
    expect(ada.get_by_role("heading", name="Vex is dead")).to_be_visible()
    button(ada, "That's me").click()
    expect(button(ada, "That's me")).to_have_count(0)
    assert [card["state"] for card in ada.seat.view()["cast"] if card["mine"]] == ["dead", "ok"]


def test_the_pdf_comes_in_the_chosen_size_and_names_letters_that_the_font_lacks(table, ada):
    table.do("edit", who="vex", character=CREW["vex"] | {"name": "Vex 星"})
    open_tab(ada, "Sheet")
    expect(ada.get_by_role("article", name="星")).to_be_visible()
    button(ada, "PDF").click()
    button(ada, "Letter").click()
    with ada.expect_download() as saved:
        button(ada, "Save the PDF").click()
    assert b"/MediaBox [0 0 612 792]" in saved.value.path().read_bytes()
    assert saved.value.suggested_filename.endswith(".pdf")
    expect(dialog(ada).get_by_role("alert")).to_contain_text("星 (U+661F)")
