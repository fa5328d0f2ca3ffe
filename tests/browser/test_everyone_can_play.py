from playwright.sync_api import expect

from tests.browser.crew import CREW, PIRATE, seat_player
from tests.browser.screens import NARROW, assert_accessible, button, dialog, log, open_tab, tab_to

ZOOMED_LAPTOP = (683, 384)  # 200%


def test_the_way_in_is_accessible_at_320_px(screens, server, table):
    page = screens.visit(server.lobby, NARROW)
    expect(button(page, "New table")).to_be_visible()
    assert_accessible(page)
    button(page, "Read the rules").click()
    page.get_by_label("Search the rules").fill("super success")
    assert_accessible(page)

    page = screens.visit(table.get("/invite")["link"], NARROW)
    page.get_by_label("Your name").fill("Ada")
    assert_accessible(page)
    button(page, "Come aboard").click()
    expect(button(page, "That's me")).to_be_visible()
    assert_accessible(page)
    button(page, "Make my own").click()
    button(page, "Blank").click()
    button(page, "Add weapon").click()
    expect(button(page, "Make it legal")).to_be_visible()
    assert_accessible(page)


def test_a_players_sheet_and_log_are_accessible_at_320_px(screens, table):
    page = screens.phone(seat_player(table, "Ada", "vex"), NARROW)
    table.do("add", character=PIRATE)
    table.do("attack", who="pirate", target="vex", weapon="fist", dice=[5, 19])
    table.do("say", text="W" * 300)
    open_tab(page, "Sheet")
    expect(page.get_by_role("region", name="Latest")).to_contain_text("WWW")
    assert_accessible(page)
    log(page)
    button(page, "Whisper").click()
    assert_accessible(page)


def test_the_space_mans_screens_and_the_television_are_accessible(screens, table, space_man):
    table.join().do("add", character=CREW["vex"])
    table.do("task", who="vex", attributes=["brain", "eyes"], dice=[3])
    expect(log(space_man)).to_contain_text("Rolled 3")
    assert_accessible(space_man)
    space_man.set_viewport_size(dict(zip(("width", "height"), ZOOMED_LAPTOP, strict=True)))
    button(space_man, "Menu").click()
    button(space_man, "Invite and seats").click()
    expect(dialog(space_man).get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(space_man)
    assert_accessible(screens.laptop(table.television()))


def test_joining_and_talking_work_by_keyboard_alone(screens, table):
    page = screens.visit(table.get("/invite")["link"])
    tab_to(page.get_by_label("Your name"))
    page.keyboard.type("Ada\n")
    tab_to(button(page, "That's me"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("tab", name="Sheet")).to_be_visible()
    tab_to(page.get_by_role("tab", name="Table"), key="Shift+Tab")
    page.keyboard.press("ArrowLeft")
    tab_to(page.get_by_label("Message"))
    page.keyboard.type("No mouse\n")
    expect(log(page)).to_contain_text("Ada: No mouse")
