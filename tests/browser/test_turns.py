import re

import pytest
from playwright.sync_api import expect

from tests.browser.crew import CREW, PIRATE, seat_player
from tests.browser.play_controls import (
    card,
    chip,
    count_taps,
    dock,
    roll_sheet,
    stage,
    story,
    take_action,
    tile,
)
from tests.browser.screens import NARROW, assert_accessible, button, dialog, log, toast


@pytest.fixture
def vex(table):
    """The seat of Vex, who goes first in a fight of four against four that is yet to start."""
    seat = seat_player(table, "Ada", "vex")
    for name in ("Brick", "Mortar", "Trowel"):
        table.do("add", character=CREW["brick"] | {"id": name.lower(), "name": name})
    table.do("add", character=PIRATE)
    table.do("clone", who="pirate", count=3)
    return seat


def test_your_turn_is_unmistakable_and_an_attack_on_any_of_four_takes_three_taps(screens, table, vex):
    phone = screens.phone(vex)
    phone.evaluate("navigator.vibrate = () => (window.buzzed = true), null")
    stage(phone).get_by_text("you").click(force=True)
    button(dialog(phone), "Close").click()
    table.do("start")
    expect(dock(phone).get_by_role("heading")).to_have_text("Your turn")
    expect(phone).to_have_title(re.compile("^▶ Your turn"))
    expect(phone.locator(".announcer")).to_contain_text("Your turn.")
    assert phone.evaluate("window.buzzed")

    taps = count_taps(phone)
    for step in (tile(dock(phone), "Pistol"), tile(dialog(phone), "Pirate 4"), button(dialog(phone), "Roll")):
        expect(step).to_be_in_viewport(ratio=1)
        expect(phone.locator("body")).not_to_contain_text("%")
        step.click()
    expect(dock(phone)).to_contain_text("Vex attacks Pirate 4: pistol")
    assert taps() == 3

    button(dock(phone), "All actions").click()
    expect(dialog(phone).get_by_role("region", name="Not now")).to_contain_text("Pistol")
    expect(tile(dialog(phone), "Pistol")).to_have_count(0)
    button(dialog(phone), "Close").click()
    button(dock(phone), "End turn").click()
    expect(dock(phone)).to_contain_text("Brick's turn")
    expect(phone).to_have_title(re.compile("^The Leaky Bucket"))


def test_a_double_tap_ends_one_turn_though_the_next_is_the_same_seats(screens, table, vex):
    table.do("start")
    table.do("set_turn", who="pirate")
    phone = screens.phone(table)
    button(dock(phone), "End turn").dblclick(delay=30)
    expect(dock(phone)).to_contain_text("Pirate 2's turn")
    # Commands leave a page in order, so a second End turn would land before this does.
    button(stage(phone), "End the situation").click()
    expect(button(dock(phone), "Dramatic Situation")).to_be_visible()
    assert "Pirate 3's turn" not in story(table)


def test_a_button_left_from_an_earlier_turn_is_refused_kindly(screens, table, vex):
    table.do("start")
    phone, held = screens.device(), None

    def relay(socket):
        socket.connect_to_server().on_message(lambda frame: socket.send(frame) if held is None else None)

    phone.route_web_socket(re.compile("/socket$"), relay)
    phone.goto(vex.link)
    tile(dock(phone), "Pistol").click()
    table.do("end_turn")
    expect(toast(phone)).to_contain_text("That turn is over")
    expect(phone.get_by_role("dialog")).to_have_count(0)

    table.do("set_turn", who="vex")
    expect(dock(phone)).to_contain_text("Your turn")
    held = True  # the phone hears nothing more
    table.do("end_turn")
    button(dock(phone), "End turn").click()
    expect(toast(phone)).to_contain_text("That turn is over, so nothing was done")
    assert table.view()["situation"]["turn"] == "brick"


def test_the_space_man_has_the_last_word_on_an_action(table, vex, space_man):
    table.do("start")
    button(dock(space_man), "Act for them").click()
    tile(dialog(space_man), "Pistol").click()
    button(dialog(space_man), "Anyone else").click()
    tile(dialog(space_man), "Brick").click()
    dialog(space_man).get_by_text("The Space Man's say").click()
    button(dialog(space_man), "Raise Modifier").click()
    button(dialog(space_man), "Lower Defence modifier").click()
    chip(space_man, "Brick's defence", "Specialty: brawling").click()
    expect(dialog(space_man).get_by_role("status").filter(has_text="to win")).to_contain_text("= 16")
    roll_sheet(space_man, "3, 19")
    expect(log(space_man)).to_contain_text("Fingers 8 + Eyes 7 + modifier 1 = 16. Rolled 3")
    expect(log(space_man)).to_contain_text("Legs 7 + Eyes 4 + brawling 2 − modifier 1 = 12. Rolled 19")

    # A second action breaks the rules, and goes ahead.
    take_action(space_man, "Shove", menu="Act for them")
    dialog(space_man).get_by_text("The Space Man's say").click()
    for _ in range(2):
        button(dialog(space_man), "Raise Drop beside them").click()
    assert_accessible(space_man)
    expect(button(dialog(space_man), "Roll anyway")).to_be_visible()
    roll_sheet(space_man, "9 1 1")
    expect(toast(space_man)).to_contain_text("Done, but the rules object")
    expect(log(space_man)).to_contain_text("Vex falls 2 m")

    # From a sheet, out of turn.
    button(stage(space_man), "Pirate 2").click()
    button(dialog(space_man), "What they can do").click()
    tile(dialog(space_man), "Cutlass").click()
    tile(dialog(space_man), "Mortar").click()
    dialog(space_man).get_by_text("The Space Man's say").click()
    button(dialog(space_man), "Unaware: no defence").click()
    roll_sheet(space_man, "5")
    expect(log(space_man)).to_contain_text("Mortar doesn't defend")


def test_part_of_the_crew_fights_and_the_stage_shows_where_everyone_stands(screens, table, vex, space_man):
    television = screens.laptop(table.television())
    table.do("set", who="trowel", zone="galley")
    button(dock(space_man), "Choose who takes part").click()
    chip(space_man, "Who takes part", "Trowel").click()
    button(dialog(space_man), "Start with 7").click()
    expect(television.get_by_role("region", name="Outside the fight")).to_contain_text("Trowel")
    button(space_man, "Bring in Trowel").click()
    expect(television.get_by_role("region", name="galley")).to_contain_text("Trowel")

    for pirate in ("pirate", "pirate-2"):
        table.do("attack", who=pirate, target="brick", dice=[20, 1])
    melee = stage(television).locator(".play-melee")
    expect(melee.get_by_role("listitem")).to_have_count(3)
    expect(melee.get_by_role("listitem").first).to_contain_text("In melee with Pirate, Pirate 2")
    expect(melee.get_by_role("listitem").first).to_contain_text("Pile-on")
    expect(stage(television)).to_be_in_viewport(ratio=1)
    expect(stage(television).get_by_role("button")).to_have_count(0)
    assert_accessible(television)
    assert_accessible(space_man)

    table.do("start", who=["vex"])
    table.do("set", who="vex", state="knocked_out")
    button(dock(space_man), "End their turn").click()
    expect(stage(television)).to_contain_text("Nobody can act")
    before = table.view()["situation"]["round"]
    button(dock(space_man), "Let a round pass").click()
    expect(stage(television)).to_contain_text(f"Round {before + 1}")


def test_the_screens_of_play_are_accessible_at_320_px(screens, table, vex):
    phone = screens.phone(vex, NARROW)
    button(dock(phone), "Make a roll").click()
    assert_accessible(phone)
    button(dialog(phone), "Close").click()

    table.do("start")
    table.do("set", who="brick", health=0)
    table.do("set", who="vex", melee=["pirate"])
    expect(card(phone, "Brick")).to_contain_text("Dying")
    expect(button(dock(phone), "End turn")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)
    button(dock(phone), "All actions").click()
    assert_accessible(phone)
    tile(dialog(phone), "First Aid").click()
    expect(dialog(phone)).to_contain_text("to succeed")
    assert_accessible(phone)
    button(dialog(phone), "Close").click()

    table.do("task", who="vex", attributes=["brain", "eyes"], ask=True, blind=True)
    expect(button(dock(phone), "Roll")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)


def test_all_actions_opens_at_full_height_while_its_list_is_on_the_way(screens, table, vex):
    table.do("start")
    phone, held = screens.phone(vex), []
    phone.route("**/offers?*", lambda route: held.append(route))
    button(dock(phone), "All actions").click()
    expect(dialog(phone)).to_contain_text("Working out the odds")
    waiting = dialog(phone).bounding_box()
    phone.unroute("**/offers?*")
    expect(tile(dialog(phone), "Trip")).to_be_visible()
    assert dialog(phone).bounding_box() == waiting


def test_help_comes_before_blows_until_a_fight_starts(screens, table, vex):
    table.do("set", who="trowel", injuries=1)
    phone = screens.phone(vex)
    button(dock(phone), "Actions").click()
    headings = dialog(phone).get_by_role("heading", level=3)
    expect(headings).to_contain_text(["Help", "Attack"])
    table.do("start")
    expect(headings).to_contain_text(["Attack", "Help"])


def test_a_card_offers_tactics_against_a_baddie_and_neither_blows_nor_gifts_to_a_friend(screens, table, vex):
    table.do("set", who="trowel", injuries=1)
    table.do("start")
    phone = screens.phone(vex)
    card(phone, "Pirate 2").get_by_role("button").first.click()
    expect(tile(dialog(phone), "Trip")).to_be_visible()
    button(dialog(phone), "Close").click()
    card(phone, "Trowel").get_by_role("button").first.click()
    expect(tile(dialog(phone), "First Aid")).to_be_visible()
    expect(dialog(phone).locator(".play-offers").get_by_role("button")).to_have_count(1)


def test_a_roll_asks_for_no_odds_between_its_result_and_its_reply(screens, table, vex):
    table.do("start")
    phone, held, asked = screens.phone(vex), [], []
    target = next(each["id"] for each in vex.view()["cast"] if each["name"] == "Pirate 4")
    tile(dock(phone), "Pistol").click()
    with phone.expect_response(
        lambda reply: "/roll-preview" in reply.url and target in reply.request.post_data
    ):
        tile(dialog(phone), "Pirate 4").click()
    phone.route("**/commands", lambda route: held.append(route))
    with phone.expect_request("**/commands") as sent:
        button(dialog(phone), "Roll").click()
    phone.on("request", lambda request: asked.append(request.url))
    vex.do(**sent.value.post_data_json)  # it lands, and the page's own copy is answered later
    expect(dock(phone)).to_contain_text("Vex attacks Pirate 4: pistol")
    phone.wait_for_timeout(200)
    held[0].continue_()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert [url for url in asked if "/roll-preview" in url or "/offers" in url] == []


def test_a_player_who_is_dying_or_waking_is_told_what_comes_next(screens, table, vex):
    table.do("set", who="vex", health=0)
    phone = screens.phone(vex)
    expect(dock(phone)).to_contain_text("You're dying. Each companion gets one try at First Aid.")
    table.do("start")
    table.do("first_aid", who="brick", target="vex", dice=[1])
    expect(dock(phone)).to_contain_text("You'll miss a turn")
