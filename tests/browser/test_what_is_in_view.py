"""What each screen puts in front of people, and whether it can be read."""

import re
from itertools import product

from playwright.sync_api import expect

from tests.browser.console.tools import locker
from tests.browser.crew import CREW, seat_player
from tests.browser.play_controls import dock, task
from tests.browser.screens import NARROW, ROOT, button


def test_the_laptop_shows_waiting_sheets_and_then_the_tools_and_puts_the_invite_away(table, space_man):
    for name in ("Dagny Tanaka-Boyle", "Ignatius Fontaine", "Philippa Lagrange"):
        table.do("add", character=CREW["brick"] | {"id": None, "name": name}, owner=table.join(name).id)
    expect(button(space_man, "Average")).to_be_in_viewport()
    table.join().do("add", character=CREW["vex"])
    button(space_man, "Approve Vex").click()
    expect(button(space_man, "Average")).to_be_in_viewport()

    invite, everyone = space_man.get_by_role("region", name="Invite"), button(dock(space_man), "Everyone")
    expect(invite).to_be_visible()
    expect(everyone).to_be_in_viewport(ratio=1)
    everyone.click()
    task(space_man, "Notice").click()
    expect(invite).to_have_count(0)

    actions = locker(space_man, "Actions")
    expect(button(actions, "Edit Break a fall")).to_be_visible()
    expect(button(actions, "Delete Break a fall")).to_have_count(0)


def test_a_fight_clears_the_last_roll_from_a_phone_and_the_dock_says_who_is_dying(table, ada):
    seat_player(table, "Bo", "brick")
    latest = ada.get_by_role("region", name="Latest")
    table.do("task", who="vex", attributes=["brain", "eyes"], dice=[3])
    expect(latest).to_be_visible()
    table.do("start")
    expect(latest).to_have_count(0)
    table.do("end_turn")
    table.do("attack", who="brick", target="vex", weapon="wrench", dice=[2, 20])
    expect(dock(ada)).to_contain_text("You're dying: ")
    table.do("knock_out", target="vex")
    expect(latest).to_contain_text("only knocked out")
    table.do("undo")
    expect(latest).to_contain_text("Undone")
    table.do("redo")
    expect(latest).to_contain_text("Redone")


def test_a_result_gives_way_to_later_play_once_it_has_had_time_to_be_read(table, ada):
    latest = ada.get_by_role("region", name="Latest")
    ada.clock.set_fixed_time(1000)
    table.do("task", who="vex", attributes=["brain", "eyes"], dice=[3])
    table.do("set", who="vex", biscuits=2)
    expect(ada.locator(".announcer p")).to_have_count(2)
    expect(latest).to_contain_text("Rolled 3")
    ada.clock.set_fixed_time(1021)
    table.do("set", who="vex", biscuits=3)
    expect(latest).to_have_count(0)


def test_a_small_phone_keeps_the_outcome_in_view_when_its_turn_comes(screens, table):
    phone = screens.phone(seat_player(table, "Ada", "vex"), NARROW)
    seat_player(table, "Bo", "brick")
    table.do("start")
    table.do("end_turn")
    table.do("grab", who="brick", target="vex", dice=[2, 20])
    outcome = phone.get_by_role("region", name="Latest").get_by_text("Brick has hold of Vex")
    expect(outcome).to_be_visible()
    table.do("end_turn")
    expect(dock(phone)).to_contain_text("One action, held fast")
    expect(outcome).to_be_in_viewport(ratio=1)


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_the_palette_has_the_contrast_that_axe_cannot_judge_on_a_textured_ground():
    css = (ROOT / "web/src/look/base.css").read_text(encoding="utf-8")
    light = {name: luminance(colour) for name, colour in re.findall(r"--([\w-]+): #(\w{6});", css)}
    inks = ("text", "dim", "amber", "teal", "red", "biro", "fail")
    grounds = ("void", "hull", "plate", "raised", "glass")
    pairs = [*product(inks, grounds), ("paper", "ink"), ("text", "red-deep"), ("text", "teal-deep")]
    assert [(a, b) for a, b in pairs if (light[a] + 0.05) / (light[b] + 0.05) < 4.5] == []
