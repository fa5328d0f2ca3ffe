"""The journal, "Previously" and the log's search, on screen."""

import json

from playwright.sync_api import expect

from tests.browser.console.tools import card, saved, switch, tools
from tests.browser.crew import PIRATE
from tests.browser.screens import assert_accessible, button, dialog, log, open_tab
from tests.cli.run_drift import drift

HACK = {"who": "vex", "attributes": ["brain", "eyes"], "label": "hack", "dice": [13]}


def journal(page):
    open_tab(page, "Journal")
    return page.get_by_role("region", name="Journal panel")


def previously(page):
    return page.get_by_role("region", name="Previously")


def test_an_evening_is_ended_edited_added_to_and_recalled(table, screens, space_man, ada):
    television = screens.laptop(table.television())
    for _ in range(5):
        table.do("task", **HACK)

    button(tools(space_man), "End the evening").click()
    ending = space_man.get_by_role("region", name="End the evening")
    expect(ending).to_contain_text("Due for hack")
    expect(ending).to_contain_text("None yet, in 1 evening")
    assert_accessible(space_man)
    button(ending, "Grant Vex experience").click()
    button(dialog(space_man), "Skin 3").click()
    expect(ending).to_contain_text("Last granted this evening")
    assert card(table, "Vex")["numbers"]["health"] == 4
    button(ending, "End it").click()

    button(space_man, "Edit evening 1").click()
    space_man.get_by_label("Title").fill("Doors")
    space_man.reload()
    journal(space_man).get_by_label("The next evening's “Previously”").fill("A door <b>gave</b> in.")
    button(journal(space_man), "Save").click()

    button(ada, "Read the journal").click()
    hers = ada.get_by_role("region", name="Journal panel")
    expect(hers).to_contain_text("Doors")
    button(hers, "Add a line").click()
    hers.get_by_label("Your line").fill("It was unlocked.")
    button(hers, "Save").click()
    expect(journal(space_man)).to_contain_text("Ada: It was unlocked.")
    assert_accessible(ada)

    open_tab(ada, "Table")
    expect(previously(ada)).to_have_count(0)
    table.do("task", **HACK)
    for page in (space_man, ada, television):
        expect(previously(page)).to_contain_text("A door <b>gave</b> in.")
    expect(button(ada, "Read the journal")).to_have_count(0)
    button(ada, "Carry on").click()
    ada.reload()
    expect(journal(ada)).to_contain_text("Previously: A door <b>gave</b> in.")
    open_tab(ada, "Table")
    expect(previously(ada)).to_have_count(0)


def test_a_player_has_the_journal_once_play_begins_and_previously_gives_way_to_a_fight(table, ada):
    expect(ada.get_by_role("tab", name="Log")).to_be_visible()
    expect(ada.get_by_role("tab", name="Journal")).to_have_count(0)
    table.do("task", **HACK)
    expect(ada.get_by_role("tab", name="Journal")).to_be_visible()
    table.do("end_evening")
    table.do("task", **HACK)
    expect(previously(ada)).to_be_visible()
    table.do("start")
    expect(previously(ada)).to_have_count(0)


def test_what_he_saves_holds_no_secret_unless_he_asks(table, space_man, ada):
    table.do("add", character=PIRATE, alias="A shape")
    table.do("start")
    table.do("attack", who="vex", target="pirate", dice=[13, 19])
    table.do("set", who="pirate", state="dead")

    his = journal(space_man)
    expect(his).to_contain_text("A shape did not survive")
    button(his, "Print").click()
    assert saved(space_man, button(his, "Save the journal as a PDF")).read_bytes().startswith(b"%PDF")
    assert "Pirate" not in saved(space_man, button(his, "Markdown")).read_text()
    switch(his, "Include secrets")
    expect(his).to_contain_text("Pirate did not survive")
    expect(button(his, "Edit evening 1")).to_have_count(0)
    assert "Pirate is dead" in saved(space_man, button(his, "HTML")).read_text()
    scene = saved(space_man, button(his, "Save the latest fight as a scene file"))
    assert "attack" in [step["do"] for step in json.loads(scene.read_text())["steps"]]
    assert drift("replay", scene).status == 0


def test_the_log_shows_times_and_is_searched(table, ada):
    table.do("say", text="Mind the hatch")
    table.do("task", **HACK)
    expect(log(ada).locator("time").first).to_be_visible()
    button(ada, "Search the log").click()
    found = ada.get_by_role("region", name="Found in the log")
    ada.get_by_role("textbox", name="Search the log").fill("HATCH")
    expect(found.locator(".entry")).to_have_text(["Space Man: Mind the hatch"])
    switch(ada, "Rolls")
    expect(found).to_contain_text("Nothing in the log fits.")
    assert_accessible(ada)
    ada.keyboard.press("Escape")
    expect(button(ada, "Search the log")).to_be_focused()
