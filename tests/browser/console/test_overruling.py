from playwright.sync_api import expect

from tests.browser.console.tools import card, close, enter, locker, switch, tools
from tests.browser.crew import CREW, PIRATE, seat_player
from tests.browser.screens import NARROW, assert_accessible, button, dialog, log, toast
from tests.serving import eventually


def test_a_baddie_arrives_in_secret_and_is_revealed_a_piece_at_a_time(table, space_man, ada):
    panel, heard = tools(space_man), log(ada)
    switch(panel, "Hidden")
    switch(panel, "Alias")
    panel.get_by_label("Players see them as").fill("A shape")
    button(panel, "Master").click()
    expect(toast(space_man)).to_contain_text("lying in wait")
    sheet = table.view()["cast"][-1]["numbers"]["sheet"]
    name = sheet["name"]
    assert sum(sheet["attributes"].values()) == 55
    assert sheet["weapons"]
    assert [each["name"] for each in ada.seat.view()["cast"]] == ["Vex"]

    button(panel, f"Reveal {name}").click()
    expect(heard).to_contain_text("A shape steps out of hiding")
    assert name not in ada.content()
    assert_accessible(space_man)

    button(panel, f"{name} as A shape").click()
    switch(dialog(space_man), "True name")
    expect(heard).to_contain_text(f"A shape turns out to be {name}")
    assert card(ada.seat, name)["numbers"] is None
    switch(dialog(space_man), "Numbers")
    assert card(ada.seat, name)["numbers"]["sheet"]["attributes"] == sheet["attributes"]
    close(space_man)

    rows = panel.get_by_role("listitem")
    button(panel, f"Clone {name} ×5").click()
    expect(rows).to_have_count(6)
    button(panel, f"Remove {name}").click()
    expect(rows).to_have_count(5)

    switch(panel, "Edit first")
    button(panel, "Amateur").click()
    dialog(space_man).get_by_label("Name", exact=True).fill("Kevin")
    button(dialog(space_man), "Bring them in").click()
    expect(rows.last).to_contain_text("Kevin hidden, as A shape")
    expect(ada.get_by_role("tab", name="Tools")).to_have_count(0)


def test_undo_says_what_it_takes_back_and_an_amended_roll_keeps_its_die(table, space_man):
    seat_player(table, "Ada", "vex")
    table.do("hurt", who="vex", damage=1)
    button(space_man, "Undo: Vex takes 1 damage", exact=False).click()
    expect(button(space_man, "Redo: Vex takes 1 damage", exact=False)).to_be_visible()
    assert card(table, "Vex")["numbers"]["health"] == 3
    space_man.keyboard.press("Control+Shift+Z")
    expect(button(space_man, "Nothing to redo")).to_be_visible()
    assert card(table, "Vex")["numbers"]["health"] == 2
    space_man.keyboard.press("Control+z")
    expect(button(space_man, "Redo: Vex takes 1 damage", exact=False)).to_be_visible()

    table.do("task", who="vex", attributes=["arms", "skin"], dice=[11])
    table.do("set", who="vex", bound=True)
    button(log(space_man), "Amend").click()
    sheet = dialog(space_man)
    sheet.get_by_label("Rolled on", exact=True).select_option("brain")
    switch(sheet, "hacking")
    switch(sheet, "heights")
    button(sheet, "Raise Modifier").click()
    assert_accessible(space_man)
    button(sheet, "Amend, keeping the die").click()
    expect(log(space_man)).to_contain_text("= 13. Rolled 11 on a real die: Success")
    assert card(table, "Vex")["backstage"]["bound"]

    # Each side of a Versus can be amended.
    table.do("add", character=PIRATE)
    pair = ["arms", "legs"]
    table.do(
        "versus", who="vex", attributes=pair, target="pirate", defence={"attributes": pair}, dice=[2, 12]
    )
    expect(button(log(space_man), "Amend")).to_have_count(2)
    button(log(space_man), "Amend").last.click()
    switch(sheet, "Pirate")
    button(sheet, "Raise Modifier").click()
    button(sheet, "Amend, keeping the die").click()
    expect(log(space_man)).to_contain_text("= 12. Rolled 12 on a real die: Super Success")


def test_anything_about_anyone_can_be_set_from_the_narrowest_phone(screens, table):
    player = table.join("Bo")
    table.do("add", character=CREW["brick"])
    table.do("add", character=PIRATE)
    table.do("start")
    page = screens.phone(table, NARROW)

    def becomes(value, *path):
        def found():
            part = card(table, "Brick")
            for key in path:
                part = part[key]
            return part

        eventually(lambda: found() == value)

    enter(locker(page, "Zones"), "New zone", "galley")
    expect(button(page, "Remove galley")).to_be_visible()
    for zone in ("galley", ""):
        switch(page.get_by_role("group", name="Who is in galley"), "Brick", on=bool(zone))
        becomes(zone, "zone")
    close(page)
    button(tools(page), "Biscuit").click()
    becomes(1, "numbers", "biscuits")
    assert_accessible(page)

    sheet = locker(page, "More on Brick's sheet").get_by_role("region", name="Overrides")
    button(sheet, "Lower Health").click()
    becomes(8, "numbers", "health")
    button(sheet, "Damage").click()
    becomes(6, "numbers", "health")
    button(sheet, "Experience").click()
    enter(dialog(page), "New Specialty", "falling")
    expect(page.get_by_role("dialog")).to_have_count(1)
    assert card(table, "Brick")["numbers"]["sheet"]["specialties"][-1] == "falling"
    button(sheet, "Fall").click()
    becomes(True, "on_floor")
    button(sheet, "Vacuum").click()
    becomes(True, "backstage", "in_vacuum")
    button(sheet, "Give air").click()
    becomes(False, "backstage", "in_vacuum")

    sheet.get_by_label("Place in the order").select_option("2")
    eventually(lambda: table.view()["situation"]["order"] == ["pirate", "brick"])
    button(sheet, "Leave the order").click()
    eventually(lambda: table.view()["situation"]["order"] == ["pirate"])
    button(sheet, "Join the order").click()
    button(sheet, "Give them the turn").click()
    eventually(lambda: table.view()["situation"]["turn"] == "brick")

    sheet.get_by_text("Overrule anything else").click()
    sheet.get_by_label("Played by").select_option(label="Bo")
    becomes(player.id, "owner")
    sheet.get_by_label("Zone").select_option("galley")
    becomes("galley", "zone")
    switch(sheet, "Pirate")
    becomes(["pirate"], "melee")
    sheet.get_by_label("Held by").select_option(label="Pirate")
    becomes("pirate", "backstage", "held_by")
    switch(sheet, "Bound")
    switch(sheet, "Dying")
    sheet.get_by_label("Dies when the order reaches").select_option(label="Pirate")
    becomes("pirate", "backstage", "dies_at")
    assert_accessible(page)
    switch(sheet, "Knocked out")
    button(sheet, "Set time out").click()
    eventually(lambda: card(player, "Brick")["badges"][0]["text"] == "Knocked out, 5 min")
    close(page)

    table.do("end")
    enter(locker(page, "More…"), "Time to pass", "5")
    becomes("ok", "state")
    button(page, "A week's rest").click()
    becomes(3, "numbers", "health")
    sheet = locker(page, "More…")
    switch(sheet, "With a medic")
    button(sheet, "Let them mend").click()
    becomes(6, "numbers", "health")


def test_what_an_amendment_would_take_back_is_named_before_he_confirms(table, space_man):
    seat_player(table, "Ada", "vex")
    table.do("fall", who="vex", metres=2, dice=[10])
    table.do("first_aid", who="vex", target="vex", dice=[2])
    button(log(space_man), "Amend").first.click()
    for _ in range(2):
        button(dialog(space_man), "Raise Modifier").click()
    button(dialog(space_man), "Amend, keeping the die").click()
    expect(dialog(space_man)).to_contain_text(
        "“Vex gives First Aid to Vex.” Vex has no injury left to treat."
    )
    button(dialog(space_man), "Amend, and take them back").click()
    expect(log(space_man)).not_to_contain_text("First Aid")
    space_man.keyboard.press("Control+z")
    expect(log(space_man)).to_contain_text("Vex gives First Aid to Vex.")
