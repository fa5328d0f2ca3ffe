import re

from playwright.sync_api import expect

from tests.browser.screens import assert_accessible, button, dialog, open_tab
from tests.table.people.company import ODILE, PIRATE


def open_people(page):
    open_tab(page, "People")
    return page.get_by_role("region", name="People panel")


def row(within, name):
    return within.get_by_role("listitem", name=name, exact=True)


def test_someone_is_written_down_brought_on_and_turned_against_the_crew(space_man, ada):
    people = open_people(space_man)
    people.get_by_label("A name, to find or to add").fill("Odile Vance")
    space_man.keyboard.press("Enter")
    people.get_by_label("Role").fill("The purser")
    people.get_by_label("Secret").fill("She signed for the crate")
    space_man.reload()
    button(open_people(space_man), re.compile("^Odile Vance")).click()
    expect(people.get_by_label("Secret")).to_have_value("She signed for the crate")
    button(people, "Old woman").click()
    assert_accessible(space_man)
    button(people, "Save").click()
    expect(people.get_by_role("definition")).to_have_text("She signed for the crate")

    button(people, "Bring on Odile Vance").click()
    card = ada.locator(".play-card", has_text="Odile Vance")
    expect(card).to_contain_text("The purser")
    button(row(people, "Odile Vance"), "Enemy").click()
    expect(card).to_have_class(re.compile(r"\benemy\b"))
    button(people, "Send off Odile Vance").click()
    expect(card).to_have_count(0)


def test_one_tap_makes_a_passer_by_and_shows_their_quirk(space_man, table):
    people = open_people(space_man)
    button(people, "Passer-by").click()
    expect(people.get_by_role("term")).to_have_text(["Voice", "Wants"])
    expect(people).to_contain_text(table.get("/people")["people"][0]["voice"])


def test_an_encounter_is_made_from_the_roster_rated_and_brought_on(space_man, table, ada):
    table.do("add_person", details=PIRATE)
    people = open_people(space_man)
    people.get_by_role("tab", name="Encounters").click()
    button(people, "The roster").click()
    people.get_by_label("Name").fill("Boarders")
    people.get_by_label("Add a foe").select_option(label="Pirate")
    button(people, "Several of Pirate").click()
    button(people, "Save").click()
    expect(people.get_by_role("status")).to_contain_text("For this crew: Pirate")
    assert_accessible(space_man)
    button(people, "Bring on Boarders").click()
    expect(ada.get_by_role("list", name="Order")).to_contain_text("Pirate")


def test_the_labs_picks_are_saved_as_an_encounter(space_man, ada):
    open_tab(space_man, "Lab")
    lab = space_man.get_by_role("region", name="Lab panel")
    button(lab, "Average").click()
    name = lab.locator(".lab-extra b").inner_text()
    button(lab, "Save as an encounter").click()
    expect(row(space_man, name).get_by_role("status")).to_contain_text(f"For this crew: {name}")


def test_with_no_enemy_about_nobody_is_preselected_but_an_ally_can_be_chosen(table, ada):
    table.do("add", character=PIRATE["character"], side="ally")
    table.do("start")
    table.do("set_turn", who="vex")
    button(ada, "All actions").click()
    button(dialog(ada), re.compile("^Trip")).click()
    expect(button(dialog(ada), "Roll")).to_be_disabled()
    button(dialog(ada), re.compile("^Grub")).click()
    expect(button(dialog(ada), "Roll")).to_be_enabled()


def test_a_player_keeps_a_note_on_someone_they_have_met(table, ada):
    table.do("add_person", details=ODILE)
    table.do("bring_on", person=table.get("/people")["people"][0]["id"])
    open_tab(ada, "Journal")
    ada.get_by_role("tab", name="People").click()
    button(ada, "Note on Odile Vance").click()
    ada.get_by_label("Your note on Odile Vance").fill("Hiding something")
    button(ada, "Save").click()
    expect(ada.locator(".people-note")).to_have_text("Hiding something")
    assert_accessible(ada)
