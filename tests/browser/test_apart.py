"""Friends who are apart: who is here, stepping away, orders, and the chat box's commands."""

from playwright.sync_api import expect

from tests.browser.crew import PIRATE
from tests.browser.play_controls import dock
from tests.browser.screens import assert_accessible, button, dialog, log, open_tab, toast
from tests.server.story_tables import story_table


def open_company(page):
    button(page, "Who is here", exact=False).click()
    return dialog(page)


def test_a_player_completes_a_roll_and_corrects_a_post_that_a_friend_saw_being_typed(ada, bo):
    for page in (ada, bo):
        open_tab(page, "Log")
    box = ada.get_by_label("Message")
    box.fill("Is it ment to smoke?")
    expect(bo.get_by_text("Ada is typing…")).to_be_visible()
    box.press("Enter")
    button(ada, "Correct").click()
    dialog(ada).get_by_label("Post").fill("Is it meant to smoke?")
    button(ada, "Save").click()
    expect(log(bo)).to_contain_text("Ada: Is it meant to smoke? (corrected)")

    box.fill("/ro")
    for completion in ("/roll", "brain", "eyes"):
        button(ada, completion, exact=False).click()
    box.press("Enter")
    expect(log(bo)).to_contain_text("Vex: Brain")

    box.fill("/w Bob the cook did it")
    box.press("Enter")
    expect(toast(ada)).to_contain_text("Whisper to whom?")
    expect(box).to_have_value("/w Bob the cook did it")


def test_a_fight_by_post_with_a_nudge_an_order_and_a_player_who_steps_away(table, ada, bo):
    table.do("add", character=PIRATE)
    table.do("set_pace", deadline_seconds=86_400)
    table.do("start")
    expect(dock(bo)).to_contain_text("Waiting for Ada to take a turn for Vex. 24 hours left.")
    button(bo, "Nudge").click()
    expect(toast(ada)).to_contain_text("Bo nudges you.")
    button(bo, "Leave an order").click()
    button(dialog(bo), "End turn").click()
    expect(dock(bo)).to_contain_text("Brick's order: End turn")

    button(open_company(ada), "Step away").click()
    button(dialog(ada), "Bo").click()
    button(dialog(ada), "Step away").click()
    expect(dock(bo)).to_contain_text("Your turn")
    table.do("hurt", who="vex", damage=1)
    assert_accessible(ada)
    button(dialog(ada), "I'm back").click()
    button(dialog(ada), "Close").click()
    expect(ada.get_by_label("While you were away")).to_contain_text("Vex takes 1")
    button(ada, "Read it all").click()
    expect(ada.get_by_text("New since you left")).to_be_in_viewport()


def test_somebody_who_plays_alone_sees_none_of_it(screens, server):
    page = screens.laptop(story_table(server))
    page.get_by_label("Message").fill("Hello?")
    page.get_by_label("Message").press("Enter")
    expect(log(page)).to_contain_text("Hello?")
    for name in ("Who is here", "A longer post", "Correct"):
        expect(button(page, name, exact=False)).to_have_count(0)
