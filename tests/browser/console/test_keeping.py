from playwright.sync_api import expect

from tests.browser.console.tools import card, close, enter, locker, saved, switch
from tests.browser.crew import PIRATE, seat_player
from tests.browser.screens import assert_accessible, button, dialog, log, toast
from tests.serving import eventually


def test_clocks_and_notes_reach_a_player_only_when_they_are_public(screens, table, space_man, ada):
    def start(name, kind, length, *chips):
        sheet = locker(space_man, "New clock")
        sheet.get_by_label("Name").fill(name)
        for chip in (kind, *chips):
            switch(sheet, chip)
        sheet.get_by_label("Length").fill(length)
        button(sheet, "Start it").click()
        expect(sheet).to_be_hidden()

    def reading(name):
        return ada.locator(".console-gauge", has_text=name).get_by_role("timer")

    start("Reactor", "Real time", "10", "Secret")
    start("Oxygen", "Story time", "180")
    start("Doors", "Rounds", "1")
    expect(reading("Doors")).to_have_text("1 round")
    button(space_man, "+10 min").click()
    expect(reading("Oxygen")).to_have_text("2:50:00")
    table.do("start")
    table.do("end_turn")
    expect(reading("Doors")).to_have_text("Time's up")
    assert "Reactor" not in ada.content()
    television = screens.laptop(table.television())
    expect(television.get_by_role("timer")).to_have_text(["2:49:50", "Time's up"])
    television.close()

    button(space_man.get_by_role("region", name="Clocks"), "Reactor", exact=False).click()
    sheet = dialog(space_man)
    switch(sheet, "Secret", on=False)
    switch(sheet, "×5")
    expect(reading("Reactor")).not_to_have_text(reading("Reactor").inner_text())
    button(sheet, "Pause").click()
    sheet.get_by_text("Exact settings").click()
    enter(sheet, "Time left", "1.5")
    expect(reading("Reactor")).to_have_text("1:30")
    assert_accessible(space_man)
    button(sheet, "Resume").click()
    eventually(lambda: table.view()["clocks"][0]["rate"] == 5)
    button(sheet, "Put away").click()
    expect(reading("Reactor")).to_have_count(0)

    button(locker(space_man, "Notes"), "New note").click()
    sheet.get_by_label("Title").fill("Manifest")
    sheet.get_by_label("Text").fill("Forty <b>crates</b> of eels")
    button(sheet, "Save").click()
    expect(sheet.get_by_role("article")).to_contain_text("eels")
    assert ada.seat.view()["notes"] == []
    switch(sheet, "Shared")
    button(ada, "Handout: Manifest").click()
    expect(dialog(ada)).to_contain_text("Forty <b>crates</b> of eels")
    button(ada, "New note").click()
    dialog(ada).get_by_label("Text").fill("I ate the eels")
    ada.keyboard.press("Escape")
    button(dialog(ada), "Cancel").click()
    button(dialog(ada), "Save").click()
    expect(dialog(ada).get_by_role("article")).to_have_count(2)
    assert [note["title"] for note in table.view()["notes"]] == ["Manifest"]
    close(ada)
    expect(button(ada, "Handout: Manifest")).to_have_count(0)
    assert_accessible(ada)


def test_actions_and_baddies_outlast_their_table_and_move_as_a_file(screens, server, table, space_man):
    player = seat_player(table, "Ada", "vex")
    table.do("add", character=PIRATE)
    sheet = locker(space_man, "Actions")
    switch(sheet.get_by_role("listitem").filter(has_text="Grenade"), "On offer")
    button(sheet, "New action").click()
    sheet.get_by_label("Name").fill("Throw soup")
    switch(sheet, "One target")
    switch(sheet, "Targets roll against it")
    button(sheet, "Raise Damage to targets").click()
    sheet.get_by_label("Words for a Success").fill("It is leek and potato.")
    assert_accessible(space_man)
    button(sheet, "Save and offer").click()
    expect(sheet).to_contain_text("Brain + Fingers against Legs + Eyes, 1 damage")
    eventually(lambda: [each["name"] for each in player.view()["actions"]] == ["Grenade", "Throw soup"])
    table.do("custom", who="vex", action="Throw soup", targets=["pirate"], dice=[5, 15])
    assert card(table, "Pirate")["numbers"]["health"] == 5
    close(space_man)
    expect(log(space_man)).to_contain_text("leek and potato")
    button(locker(space_man, "Pirate"), "Keep in library").click()
    expect(toast(space_man)).to_contain_text("Pirate is in the library")

    next_week = screens.phone(server.open_table())
    sheet = locker(next_week, "Actions")
    file = saved(next_week, button(sheet, "Export"))
    button(sheet, "Delete Throw soup").click()
    button(sheet, "Delete").click()
    expect(sheet).not_to_contain_text("Throw soup")
    with next_week.expect_file_chooser() as chooser:
        button(sheet, "Import").click()
    chooser.value.set_files({"name": "mine.yaml", "mimeType": "text/yaml", "buffer": file.read_bytes()})
    expect(sheet).to_contain_text("Throw soup")
    sheet.get_by_role("tab", name="Baddies").click()
    button(sheet.get_by_role("listitem").filter(has_text="Pirate"), "Send in").click()
    expect(toast(next_week)).to_contain_text("Pirate turns up")
    assert card(next_week.seat, "Pirate")["numbers"]["health"] == 6
    assert_accessible(next_week)


def test_every_house_rule_can_be_switched(table, space_man):
    before = table.view()["table"]
    sheet = locker(space_man, "House rules")
    switches = sheet.get_by_role("group")
    expect(switches).to_have_count(len(before["house"]))
    for answers in switches.all():
        switch(answers, answers.get_by_role("button").last.inner_text())
    button(sheet, "Raise Seconds in a round").click()
    switch(sheet, "Players may throw real dice, and type the face")
    after = table.view()["table"]
    assert [name for name, value in after["house"].items() if value == before["house"][name]] == []
    assert (after["round_seconds"], after["real_dice"]) == (11, True)
    assert_accessible(space_man)
