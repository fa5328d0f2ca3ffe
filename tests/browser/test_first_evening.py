"""Whole evenings, with nothing done but through the interface."""

import json
import re

from playwright.sync_api import expect

from tests.browser.crew import CREW, PIRATE
from tests.browser.play_controls import card, chip, count_taps, dock, roll, roll_sheet, stage, task, tile
from tests.browser.screens import LAPTOP, button, dialog, log, open_tab, tab_to


def import_sheet(page, character):
    with page.expect_file_chooser() as chooser:
        button(dialog(page), "Import").click()
    content = json.dumps(character).encode()
    chooser.value.set_files({"name": "sheet.json", "mimeType": "application/json", "buffer": content})
    expect(dialog(page).get_by_label("Name", exact=True)).to_have_value(character["name"])


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").click()
    page.keyboard.type(name)
    button(page, "Come aboard").click()


def latest(phone):
    return phone.get_by_role("region", name="Latest")


def test_three_people_play_a_first_evening_and_carry_on_through_a_restart(screens, server):
    space_man = screens.visit(server.lobby, LAPTOP)
    button(space_man, "New table").click()
    link = space_man.locator(".link-text").inner_text()

    # Ada takes the Crew Member she is offered (the same each run), and rolls while she awaits approval.
    ada = screens.device()
    ada.route(
        "**/characters/random?seed=*",
        lambda route: route.continue_(url=re.sub(r"seed=\d+", "seed=1", route.request.url)),
    )
    taps = count_taps(ada)
    join(ada, link, "Ada")
    medic = ada.get_by_role("region", name="Your Crew Member").locator(".tape").inner_text()
    button(ada, "That's me").click()
    button(ada, "Make a roll").click()
    task(ada, "Climb").click()
    roll_sheet(ada)
    expect(latest(ada)).to_contain_text("Rolled")
    assert taps() == 6

    bo = screens.device()
    join(bo, link, "Bo")
    button(bo, "Make my own").click()
    import_sheet(bo, CREW["vex"])
    button(dialog(bo), "That's me").click()
    for name in (medic, "Vex"):
        button(space_man, f"Approve {name}").click()
        expect(log(space_man)).to_contain_text(f"{name} is cleared for duty")

    # A requested roll
    button(dock(space_man), "Ask Vex to roll").click()
    task(space_man, "Hack").click()
    button(dock(bo), "Specialty: hacking").click()
    expect(dock(bo)).to_contain_text("90%")
    roll(dock(bo))
    for screen in (log(space_man), latest(bo)):
        expect(screen).to_contain_text("Brain 9 + Eyes 7 + hacking 2 = 18. Rolled")
    expect(latest(ada)).to_contain_text("Vex: ")  # under her own result, while that is fresh

    # Teamwork
    button(dock(space_man), "Everyone").click()
    open_tab(dialog(space_man), "Teamwork")
    task(space_man, "Lift or push").click()
    roll(dock(ada))
    expect(dock(space_man)).to_contain_text("waits for Vex")
    roll(dock(bo))
    expect(log(space_man)).to_contain_text("Arms 2 + Skin 3 + teamwork 2 = 7")
    expect(latest(ada)).to_contain_text(re.compile("The (whole )?team"))

    # Versus
    button(dock(space_man), "Ask Vex to roll").click()
    open_tab(dialog(space_man), "Versus")
    chip(space_man, "Against", medic).click()
    task(space_man, "Sneak").click()
    task(space_man, "Notice").click()
    roll(dock(bo))
    roll(dock(ada))
    expect(latest(bo)).to_contain_text(f"Vex against {medic}")
    expect(latest(bo)).to_contain_text(re.compile("wins|doesn't win"))

    # A fight. Real dice decide the blows that the evening depends on.
    open_tab(space_man, "Tools")
    button(space_man, "House rules").click()
    button(dialog(space_man), "real dice", exact=False).click()
    button(dialog(space_man), "Close").click()
    button(space_man, "Edit first").click()
    button(space_man, "Amateur").click()
    import_sheet(space_man, PIRATE)
    button(dialog(space_man), "Bring them in").click()
    button(dock(space_man), "Dramatic Situation").click()
    expect(stage(ada).get_by_role("list", name="Order").get_by_role("listitem")).to_have_text(
        ["Vex", medic.split()[0], "Pirate"]
    )
    tile(dock(bo), "Pistol").click()
    roll_sheet(bo)
    expect(log(space_man)).to_contain_text("Vex attacks Pirate: pistol")
    for _ in range(2):
        button(dock(bo), "End turn").click()
        button(dock(ada), "End turn").click()
        tile(dock(space_man), "Cutlass").click()
        tile(dialog(space_man), "Vex").click()
        roll_sheet(space_man, "1 20")
        button(dock(space_man), "End turn").click()
    expect(card(bo, "Vex")).to_contain_text("Dying: 1 turn to save them")
    tile(dock(ada), "First Aid").click()
    roll_sheet(ada, "1")
    expect(card(bo, "Vex")).to_contain_text("Waking")
    expect(card(space_man, "Vex").get_by_role("img", name="Health 1 of 3")).to_be_visible()

    # A restart, in the middle of a turn and with a roll open
    button(space_man, f"A roll for {medic}").click()
    task(space_man, "Notice").click()
    expect(dock(bo)).to_contain_text(f"Notice waits for {medic}")
    everyone = (space_man, ada, bo)
    server.stop()
    try:
        for page in everyone:
            expect(page.locator(".offline")).to_be_visible()
    finally:
        server.start()
    for page in everyone:
        expect(page.locator(".offline")).to_be_hidden()
    roll(dock(ada))
    expect(latest(bo)).to_contain_text(f"{medic} tries: notice")
    button(dock(ada), "End turn").click()
    expect(dock(space_man)).to_contain_text("Pirate's turn")
    button(space_man, "End the situation").click()
    expect(button(dock(bo), "Make a roll")).to_be_visible()
    expect(card(ada, "Vex")).not_to_contain_text("Waking")


def press(target):
    tab_to(target, most=120)
    target.page.keyboard.press("Enter")


def press_focused(target):
    """The obvious next button takes the focus by itself."""
    expect(target).to_be_focused()
    target.page.keyboard.press("Enter")


def test_a_short_evening_is_played_by_keyboard_alone(table, space_man, ada):
    table.do("add", character=PIRATE)
    taps = [count_taps(page) for page in (space_man, ada)]

    press(button(dock(ada), "Make a roll"))
    press(task(ada, "Sneak"))
    press_focused(button(dialog(ada), "Roll"))
    expect(latest(ada)).to_contain_text("Legs 5 + Eyes 7 = 12")

    press(button(dock(space_man), "Ask Vex to roll"))
    press(button(dialog(space_man), "Hard"))
    press(task(space_man, "Hack"))
    press_focused(button(dock(ada), "Roll"))
    expect(latest(ada)).to_contain_text("Brain 9 + Eyes 7 − hard 2 = 14")

    press(button(dock(space_man), "Dramatic Situation"))
    press_focused(tile(dock(ada), "Pistol"))
    press(button(dialog(ada), "Specialty: pistols"))
    press(button(dialog(ada), "Roll"))
    expect(latest(ada)).to_contain_text("Fingers 8 + Eyes 7 + pistols 2 = 17")
    press_focused(button(dock(ada), "End turn"))

    press_focused(tile(dock(space_man), "Cutlass"))
    press(button(dialog(space_man), "Real dice"))
    expect(dialog(space_man).get_by_label("Faces, in order: Pirate, Vex")).to_be_focused()
    space_man.keyboard.type("1 20\n")
    expect(card(ada, "Vex").get_by_role("img", name="Health 1 of 3")).to_be_visible()
    press_focused(button(dock(space_man), "End turn"))
    expect(dock(ada)).to_contain_text("Your turn")

    press(button(space_man, "End the situation"))
    expect(button(dock(ada), "Make a roll")).to_be_focused()
    assert [count() for count in taps] == [0, 0]
