"""A voyage from its naming to its book. A tiny episode from a file stands in for the tales."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.crew import seat_player
from tests.browser.screens import assert_accessible, button, dialog, open_tab, renamed
from tests.browser.story_pages import option
from tests.server.story_tables import story_after, story_table, take, upload
from tests.server.test_voyages import ALPHA, play_to_an_ending, sail_on, voyage_table
from tests.serving import eventually, ok
from tests.stories.small_voyage import episode_data


@pytest.fixture
def owner(server):
    """Ada's seat, at the first port."""
    return voyage_table(server, ship="the Sieve", seed=1, episodes=[ALPHA], player="Ada")


def play_an_episode(seat):
    play_to_an_ending(seat)
    sail_on(seat)
    play_to_an_ending(seat)


def play_to_the_chart_table(seat):
    story = story_after(seat)
    while "gate" not in (prompt := story["prompt"])["options"][0]:
        seat.do("choose", prompt=prompt["id"], option=prompt["options"][0]["id"])
        story = story_after(seat, prompt)
    return prompt


def back_aboard(page):
    button(page.get_by_role("dialog", name="Previously"), "Back aboard").click()


def test_a_ship_is_named_after_a_first_story_and_then_waits_in_the_lobby(screens, server):
    ada = story_table(server, file=upload())
    take(ada, "Begin", "Give up")
    page = screens.phone(ada)
    button(page, "Begin a voyage").click()
    name = page.get_by_label("Ship's name")
    suggested = name.input_value()
    button(page, "Suggest another name").click()
    expect(name).not_to_have_value(suggested)
    name.fill("the <b>Sieve</b>")
    with page.expect_file_chooser() as chooser:
        button(page, "Add an episode from a file").click()
    episode = json.dumps(episode_data("alpha")).encode()
    chooser.value.set_files({"name": "alpha.json", "mimeType": "application/json", "buffer": episode})
    expect(button(page, "Leave out alpha.json")).to_be_visible()
    assert_accessible(page)
    button(page, "Sign for her").click()
    expect(page.get_by_role("heading", name="The <b>Sieve</b>", level=1)).to_be_visible()
    assert ada.view()["voyage"]["offers"][0]["risk"] == "All about alpha."

    page.goto(renamed(server.lobby))
    button(page, "Play now").click()
    first = dialog(page).locator(".sheet-body > *").first
    first.get_by_role("link", name="Carry on the voyage The <b>Sieve</b>, episode 1").click()
    expect(button(page, "Chart")).to_be_visible()


def test_a_route_is_picked_on_the_chart_and_its_episode_leaves_something_behind(screens, owner):
    prompt = play_to_the_chart_table(owner)
    route = prompt["options"][0]
    gate = next(each for each in owner.view()["voyage"]["gates"] if each["id"] == route["gate"])
    page = screens.phone(owner)
    expect(page.get_by_role("img", name="Chart")).to_be_in_viewport()
    expect(option(page, route["label"])).to_contain_text(gate["note"])
    option(page, route["label"]).click()
    story_after(owner, prompt)
    play_to_an_ending(owner)
    expect(page.get_by_role("heading", name=f"Bound for {gate['name']}").last).to_be_visible()
    button(page, "Cast off").click()
    eventually(lambda: owner.view()["voyage"]["leg"] == 2)
    play_to_an_ending(owner)

    ending = page.get_by_role("region", name="The end of the episode")
    expect(ending).to_contain_text("A goat")
    expect(button(page, "Copy seed")).to_have_count(0)
    page.reload()
    expect(dialog(page)).to_contain_text(f"Alpha ended at {gate['name']}: Won.")
    back_aboard(page)
    button(page, "Chart").click()
    for tab, words in (("Chart", gate["note"]), ("Ship", "A goat (Galley)"), ("Crew", "Wants")):
        dialog(page).get_by_role("tab", name=tab).click()
        expect(dialog(page)).to_contain_text(words)
        assert_accessible(page)
    button(dialog(page), "Close").click()
    button(page, f"Put in at {gate['name']}").click()
    expect(ending).to_have_count(0)
    assert owner.view()["story"]["billing"]["leg"] == "port"


def test_a_friend_takes_the_chair_and_keeps_no_secret_after_handing_it_back(screens, owner):
    play_an_episode(owner)
    ada, bo = screens.phone(owner), screens.phone(owner.join("Bo"))
    for page in (ada, bo):
        back_aboard(page)
    button(ada, "Let a person run the next episode").click()
    button(dialog(ada), "Bo").click()
    expect(dialog(ada)).to_contain_text("Bo will see the secrets")
    button(ada, "Give Bo the chair").click()

    expect(bo.get_by_role("heading", name="Read me first")).to_be_visible()
    expect(ada.get_by_text("Bo is running this episode.")).to_be_visible()
    open_tab(bo, "Log")
    secret = bo.get_by_text("An adventure is in the binder").first
    expect(secret).to_be_attached()
    assert "binder-page" in bo.evaluate("Object.keys(localStorage).join()")
    outcome = bo.seat.get("/chair")["outcomes"][0]
    button(bo, "Hand back").click()
    button(dialog(bo), outcome["title"], exact=False).first.click()
    assert_accessible(bo)
    button(dialog(bo), "Hand back").click()

    back_aboard(bo)
    open_tab(bo, "Log")
    expect(bo.get_by_text("The program takes the Space Man's chair.").first).to_be_attached()
    expect(secret).to_have_count(0)
    assert "binder-page" not in bo.evaluate("Object.keys(localStorage).join()")
    assert owner.view()["voyage"]["chapters"][-1]["ending"] == outcome["id"]


def test_a_friend_who_is_still_reading_an_ending_keeps_it_when_another_carries_on(screens, owner):
    play_an_episode(owner)
    page = screens.phone(owner.join("Bo"))
    back_aboard(page)
    page.clock.set_fixed_time("2020-01-01")  # so that Bo has had no time to read
    button(page, "Notebook", exact=False).click()
    sail_on(owner)
    expect(page.locator(".story-choices")).to_be_attached()
    button(dialog(page), "Close").click()
    expect(page.locator(".story-pages").get_by_text("Well done.")).to_be_in_viewport()


def test_a_space_man_hands_his_own_campaign_over_and_takes_the_chair_back(space_man, table):
    ada = seat_player(table, "Ada", "vex")
    open_tab(space_man, "Tools")
    button(space_man, "Hand to the program").click()
    button(space_man, "Hand over").click()
    expect(button(space_man, "Chart")).to_be_visible()
    play_to_an_ending(ada)
    button(space_man, "Let a person run the next episode").click()
    button(dialog(space_man), "(you)", exact=False).click()
    button(space_man, "Take the chair").click()
    expect(space_man.get_by_role("heading", name="Read me first")).to_be_visible()


def test_the_end_prints_as_a_book_and_its_survivors_are_sent_with_the_next_voyage(screens, server, owner):
    play_an_episode(owner)
    while not (voyage := owner.view()["voyage"])["end"]:  # the chair is the quick way through an episode
        ok(owner.request("PUT", "/chair", json={"seat": owner.id}))
        ending = owner.get("/chair")["outcomes"][0]["id"]
        ok(owner.request("PUT", "/chair", json={"seat": None, "ending": ending}))
        eventually(lambda: owner.view()["story"])
        play_to_an_ending(owner)
    survivors = voyage["end"]["survivors"]
    page = screens.phone(owner)
    expect(page.get_by_role("region", name="The end of the voyage")).to_contain_text(survivors[0]["fate"])

    button(page, "Read the season's log").click()
    expect(dialog(page).get_by_role("heading", name="What became of everyone")).to_be_visible()
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="Alpha")).to_have_count(1)
    expect(page.locator(".table")).to_be_hidden()
    assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") > 5
    page.emulate_media(media="screen")

    page.goto(renamed(server.lobby))
    button(page, "Play now").click()
    button(page, "Begin a voyage").click()
    with page.expect_response("**/voyage-tables") as opened:
        button(page, "Sign for her").click()
    assert (opened.value.ok, opened.value.request.post_data_json["veterans"]) == (True, survivors)
