"""The ways into a story, and from one into the next."""

import re

from playwright.sync_api import expect

from drifting.table.story.records import MOST_CREW
from tests.browser.crew import CREW
from tests.browser.screens import NARROW, assert_accessible, button, dialog, open_tab, renamed
from tests.browser.story_pages import NEXT_STORY
from tests.server.story_tables import PUDDING, story_after, story_table, take, upload, vote


def pick_the_pudding(page):
    with page.expect_file_chooser() as chooser:
        button(page, "From a file").click()
    chooser.value.set_files(PUDDING)
    expect(button(page, "Begin")).to_be_visible()


def test_a_player_builds_their_own_crew_member_and_brings_them_again_next_time(screens, server):
    page = screens.visit(server.lobby, NARROW)

    def bring_my_own():
        button(page, "Play now").click()
        button(page, "Bring my own Crew Member").click()

    def assert_zed_is_one_of_three():
        button(page, "Pick the story").click()
        pick_the_pudding(page)
        open_tab(page, "Crew")
        expect(page.locator(".roster-row")).to_have_count(3)
        expect(page.locator(".roster-row", has_text="Zed Quill")).to_be_visible()
        expect(button(page, "New Crew Member")).to_have_count(0)

    bring_my_own()
    button(page, "Build a Crew Member").click()
    page.get_by_label("Name", exact=True).fill("Zed Quill")
    button(page, "That's me").click()
    assert_zed_is_one_of_three()

    page.goto(renamed(server.lobby))
    bring_my_own()
    zed = button(page, "Bring Zed Quill", exact=False)
    expect(zed).to_be_visible()
    assert_accessible(page)
    zed.click()
    assert_zed_is_one_of_three()


def test_a_latecomer_is_offered_a_crew_member_only_while_there_is_room(screens, server):
    ada = story_table(server)
    for number in range(MOST_CREW - 1):
        ada.do("add", character={**CREW["vex"], "id": None, "name": f"Vex {number}"})
    ada.post("/story", file=upload())
    page = screens.phone(ada.join("Bo"))
    expect(button(page, "Join the crew")).to_be_visible()
    ada.join("Cy").do("add", character=CREW["brick"])
    expect(button(page, "Join the crew")).to_have_count(0)
    expect(page.get_by_text("You have no Crew Member, but you can vote.")).to_be_visible()


def test_a_friend_begins_the_next_story_without_the_owner(screens, server):
    ada = story_table(server)
    bo = ada.join("Bo")
    ada.post("/story", file=upload())
    for label in ("Begin", "Give up"):
        prompt = vote(ada, label)
        vote(bo, label)
        story_after(bo, prompt)
    page = screens.phone(bo)
    button(page, NEXT_STORY).click()
    pick_the_pudding(page)


def test_the_first_story_picked_for_a_mix_is_its_main_plot(screens, server):
    page = screens.visit(server.lobby, NARROW)
    shelf = server.request("GET", "/api/stories").json()["stories"]
    button(page, "Play now").click()
    button(page, "Mix").click()
    for place in (2, 0, 1, 3):
        button(dialog(page), shelf[place]["title"], exact=False).click()
    expect(dialog(page).get_by_role("status")).to_have_text(f"The main plot is {shelf[2]['title']}.")
    expect(button(page, shelf[2]["title"], exact=False)).to_contain_text("Main plot")
    with page.expect_response("**/story-tables") as opened:
        button(page, "Mix these 3").click()
    play = opened.value.request.post_data_json["play"]
    assert (play["main"], play["stories"]) == (shelf[2]["id"], [shelf[place]["id"] for place in (2, 1, 3)])
    assert opened.value.ok


def test_a_bet_that_backs_no_suspect_is_not_called_crossed_off(screens, server):
    story, changed = re.subn(rb"bet: .*", b"bet: thief.id == 'nobody'", PUDDING.read_bytes())
    assert changed
    ada = story_table(server, file=upload(story), seed=1)
    assert [each["bet"]["suspects"] for each in take(ada, "Begin")["prompt"]["options"] if each["bet"]] == [
        []
    ]
    accusation = screens.phone(ada).locator(".story-option", has_text="Accuse the parrot")
    expect(accusation).to_be_visible()
    expect(accusation).not_to_contain_text("You crossed this off")


def test_a_story_played_again_from_its_seed_starts_with_nothing_crossed_off(screens, server):
    ada = story_table(server, file=upload(), seed=1)
    take(ada, "Begin")
    page = screens.phone(ada)
    accusation = page.locator(".story-option", has_text="Accuse the parrot")
    button(page, "Clues").click()
    button(page, "Cross off The parrot", exact=False).click()
    button(dialog(page), "Close").click()
    expect(accusation).to_contain_text("You crossed this off")
    ada.post("/story", file=upload(), seed=1, abandon=True)
    button(page, "Begin").click()
    expect(accusation).to_be_visible()
    expect(accusation).not_to_contain_text("You crossed this off")
