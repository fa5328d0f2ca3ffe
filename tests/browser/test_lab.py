import re

from playwright.sync_api import expect

from tests.browser.crew import CREW, PIRATE
from tests.browser.screens import NARROW, assert_accessible, button, dialog, open_tab, toast

VERDICT = re.compile(r"\w+: the crew .*win.*, and (someone|nobody) .*dies")


def open_lab(page):
    open_tab(page, "Lab")
    return page.get_by_role("region", name="Lab panel")


def crew_chance(lab):
    return lab.get_by_text(re.compile(r"^Crew [<>]?\d+%$"))


def test_the_verdict_follows_the_picks_and_a_made_fight_is_added_in_a_tap(space_man, table):
    for character in (*CREW.values(), PIRATE):
        table.do("add", character=character)
    lab = open_lab(space_man)
    expect(lab.get_by_role("status")).to_contain_text(VERDICT)
    with_brick = crew_chance(lab).inner_text()

    button(lab, "Brick").click()
    expect(lab.get_by_role("rowheader")).to_have_text(["Vex"])
    expect(crew_chance(lab)).not_to_have_text(with_brick)

    button(lab, "Brick").click()
    button(lab, "Last stand").click()
    expect(lab.get_by_role("status")).to_contain_text("Grim")
    expect(button(lab, "Pirate")).to_have_attribute("aria-pressed", "false")
    assert_accessible(space_man)
    promised, names = crew_chance(lab).inner_text(), lab.locator(".lab-extra b").all_inner_texts()

    button(lab, re.compile(r"Add \d+ badd")).click()
    expect(toast(space_man)).to_contain_text("added")
    for name in names:
        expect(button(lab, name)).to_have_attribute("aria-pressed", "true")
    expect(crew_chance(lab)).to_have_text(promised)
    assert len(table.view()["cast"]) == 3 + len(names)


def test_the_picks_outlive_a_reload_and_the_fight_that_starts_is_the_one_rated(screens, table):
    for character in (*CREW.values(), PIRATE):
        table.do("add", character=character)
    table.do("add", character={**PIRATE, "id": "spy", "name": "Spy"}, hidden=True)
    page = screens.phone(table)
    lab = open_lab(page)
    expect(button(lab, "Spy · hidden")).to_have_attribute("aria-pressed", "false")
    button(lab, "Vex").click()
    button(lab, "Amateur").click()
    button(lab, re.compile("^Another")).click()
    names = lab.locator(".lab-extra b")
    expect(names).to_have_count(2)
    on_trial = names.all_inner_texts()

    page.reload()
    lab = open_lab(page)
    expect(names).to_have_text(on_trial)
    expect(button(lab, "Vex")).to_have_attribute("aria-pressed", "false")
    rated = crew_chance(lab).inner_text()
    expect(button(page, "Dramatic Situation")).to_have_count(0)
    assert_accessible(page)

    button(page, "Start this fight").click()
    expect(button(page, "Start this fight")).to_have_count(0)
    open_lab(page)
    expect(lab.get_by_role("tab", name="From here")).to_have_attribute("aria-selected", "true")
    expect(crew_chance(lab)).to_have_text(rated)
    cast = table.view()["cast"]
    assert len({card["name"] for card in cast}) == len({card["portrait"] for card in cast}) == 6


def test_from_here_follows_a_fight_on_a_narrow_phone(screens, table):
    for character in (CREW["brick"], PIRATE):
        table.do("add", character=character)
    page = screens.phone(table, NARROW)
    lab = open_lab(page)
    button(lab, "Master").click()
    expect(button(lab, "Add 1 baddie")).to_be_visible()
    assert_accessible(page)

    table.do("start")
    open_lab(page)
    expect(lab.get_by_role("tab", name="From here")).to_have_attribute("aria-selected", "true")
    expect(lab).to_contain_text("Walkover")
    table.do("attack", who="brick", target="pirate", weapon="wrench", dice=[15, 20])
    table.do("attack", who="brick", target="pirate", weapon="wrench", dice=[15, 20])
    expect(lab).to_contain_text("the fight is already over")


def test_a_player_has_no_lab_but_sees_the_dice_and_what_a_point_is_worth(screens, table):
    seat = table.join("Ada")
    table.do("add", character=CREW["vex"], owner=seat.id)
    table.do("task", who="vex", attributes=["brain", "eyes"], dice=[7])
    table.do("send_back", who="vex")
    page = screens.phone(seat)
    expect(page.get_by_role("tab", name="Lab")).to_have_count(0)

    button(page, "Menu").click()
    button(page, "Are the dice fair?").click()
    expect(dialog(page).get_by_role("img", name="Face 6: 0, Face 7: 1,")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")

    open_tab(page, "Sheet")
    button(page, "Edit", exact=False).first.click()
    hacking = dialog(page).locator(".lab-build dl > div", has_text="Hacking")
    expect(hacking).to_contain_text("80%")
    button(dialog(page), "Lower Brain").click()
    expect(hacking).to_contain_text(re.compile("−5.*75%"))
    assert_accessible(page)
