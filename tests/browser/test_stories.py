"""Whole stories, and the screen of a `drift-story/1` file."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.screens import NARROW, assert_accessible, button, dialog, open_tab, tab_to
from tests.browser.story_pages import NEXT_STORY, choices_until_the_end, option, passage, verdict
from tests.server.story_tables import PUDDING, story_table, take, upload
from tests.serving import Seat, ok

HUNT = "Something Is Eating People"


@pytest.fixture
def pudding(screens, server):
    """A small phone, at the first choice of a short story."""
    ada = story_table(server, file=upload(), seed=1)
    take(ada, "Begin")
    page = screens.phone(ada, NARROW)
    expect(option(page, "Give up")).to_be_visible()
    return page


def test_two_taps_lead_into_a_story_that_plays_to_its_end_on_a_phone(screens, server):
    page, rng = screens.visit(server.lobby), Random(1)
    seeded = {"play": {"stories": ["hunt"], "seed": 7}}  # so that a failure can be played again
    page.route("**/story-tables", lambda route: route.continue_(post_data=seeded))
    button(page, "Play now").click()
    button(dialog(page), HUNT, exact=False).click()
    for options in choices_until_the_end(page):
        options.nth(rng.randrange(options.count())).click()

    expect(page.get_by_role("region", name="The end")).to_contain_text("Seed 7")
    with page.expect_download() as saved:
        button(page, "Save the log").click()
    assert saved.value.suggested_filename.endswith(".txt")
    assert "drift story play hunt --seed 7" in saved.value.path().read_text(encoding="utf-8")
    button(page, NEXT_STORY).click()
    button(dialog(page), HUNT, exact=False).click()
    expect(page.get_by_role("region", name="Choices")).to_be_visible()
    expect(page.locator(".story-page")).to_have_count(1)


def test_a_story_plays_by_keyboard_alone_and_is_read_out(screens, server):
    page = screens.laptop(story_table(server, file=upload(), seed=1))
    spoken = page.locator(".announcer").first

    def press(target):
        tab_to(target)
        page.keyboard.press("Enter")

    press(button(page, "Begin"))
    expect(spoken).to_contain_text("Until supper: 90 min.")
    press(option(page, "Sweep up"))
    expect(button(dialog(page), "Roll:", exact=False)).to_be_focused()
    page.keyboard.press("Enter")
    expect(spoken).to_contain_text(re.compile(r"Rolled \d+.*You find", re.DOTALL))
    press(option(page, "Open the larder"))
    expect(spoken).to_contain_text("Large rat means to")
    for options in choices_until_the_end(page):
        expect(page.locator(".story-choices h3")).to_be_focused()
        press(options.filter(has_text=re.compile("^(Run|Give up|First Aid)")).first)
    expect(verdict(page)).to_be_focused()
    expect(spoken).to_contain_text("The end. You lose.")


def test_friends_gather_and_vote_in_front_of_a_television_and_one_leaves(screens, server):
    ada = screens.visit(server.lobby)
    button(ada, "Play with friends").click()
    ada.get_by_label("Your name").fill("Ada")
    button(ada, "Gather the crew").click()
    button(ada, "That's me").click()
    invite = ada.locator(".link-text").inner_text()
    bo = screens.visit(invite)
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Come aboard").click()
    button(bo, "That's me").click()
    expect(bo.get_by_text("Ada picks the story")).to_be_visible()
    open_tab(bo, "Sheet")
    expect(bo.get_by_role("article")).to_contain_text("Played by Bo")
    expect(bo.get_by_role("article")).not_to_contain_text("approval")
    open_tab(bo, "Story")
    button(ada, "Pick the story").click()
    with ada.expect_file_chooser() as chooser:
        button(ada, "From a file").click()
    chooser.value.set_files(PUDDING)
    for page in (ada, bo):
        button(page, "Begin").click()

    table = invite.split("/")[-2]
    owner = ok(server.request("POST", f"/api/tables/{table}/owner", server.host_key))
    seat = Seat(server, table, owner["token"])
    television = screens.laptop(seat.television())
    option(ada, "Look in the sink").click()
    expect(option(television, "Look in the sink")).to_contain_text("Ada")
    expect(bo.get_by_text("Waiting for you.")).to_be_visible()
    option(bo, "Give up").click()  # a tie goes to the first vote
    expect(television.get_by_role("complementary")).to_contain_text("spoon in the sink")
    assert_accessible(television)

    bo.close()
    option(ada, "Give up").click()
    expect(ada.get_by_text(re.compile(r"Waiting for Bo\. The votes are counted in \d+\ss"))).to_be_visible()
    [gone] = [each["id"] for each in seat.view()["seats"] if each["name"] == "Bo"]
    ok(seat.request("DELETE", f"/seats/{gone}"))
    expect(verdict(ada)).to_be_visible(timeout=10_000)
    expect(verdict(television)).to_be_visible()


def test_a_choice_made_while_the_server_is_down_lands_when_it_is_back(server, pudding):
    server.kill()
    try:
        option(pudding, "Look in the sink").click()
    finally:
        server.start()
    expect(passage(pudding)).to_contain_text("spoon in the sink")
    expect(pudding.locator(".story-clock")).to_contain_text("87 min")


def test_every_part_of_a_story_is_accessible_on_a_narrow_phone(pudding):
    def look_in(opener, words):
        opener.click()
        expect(dialog(pudding)).to_contain_text(words)
        assert_accessible(pudding)
        button(dialog(pudding), "Close").click()

    option(pudding, "Look in the sink").click()
    expect(passage(pudding)).to_contain_text("Clue.")
    expect(option(pudding, "Sweep up")).to_contain_text("nothing gained")
    expect(option(pudding, "Open the larder")).to_contain_text("about 6 min")
    look_in(option(pudding, "Sweep up"), "Carefully")
    look_in(button(pudding, "Ship"), re.compile(r"Engine Room:\s*locked"))
    look_in(button(pudding, "Clues 1"), re.compile("Spoon: (tin|wooden)"))
    look_in(button(pudding, "People"), "Wants her basin back.")
    look_in(button(pudding, "Improvise"), "two Attributes")
    option(pudding, "Open the larder").click()
    expect(passage(pudding)).to_contain_text("Large rat means to")
    assert_accessible(pudding)


def test_what_a_player_crosses_off_is_kept_and_warns_them(pudding):
    button(pudding, "Clues").click()
    button(pudding, "Cross off The parrot", exact=False).click()
    pudding.reload()
    expect(option(pudding, "Accuse the parrot")).to_contain_text("You crossed this off")
    option(pudding, "Accuse the parrot").click()
    expect(pudding.get_by_role("region", name="The end")).to_contain_text(re.compile("Who took it. The p"))
    assert_accessible(pudding)


def test_a_player_asks_the_oracle_and_tries_something_else(pudding):
    button(pudding, "Improvise").click()
    open_tab(pudding, "Oracle")
    pudding.get_by_label("A yes-or-no question").fill("Is there <b>jam</b>?")
    button(pudding, "Ask").click()
    expect(passage(pudding)).to_contain_text(re.compile(r"^Begin.*Is there <b>jam</b>\?", re.S))
    button(pudding, "Improvise").click()
    pudding.get_by_label("What do you try?").fill("sniff about")
    for attribute in ("Heart", "Mouth"):
        button(dialog(pudding), attribute, exact=False).click()
    pudding.get_by_label("In order to").select_option(label="Sweep up")
    button(pudding, "Try it").click()
    expect(passage(pudding)).to_contain_text(
        re.compile(r"sniff about.*Heart \d+ \+ Mouth \d+.*You find", re.S)
    )


def test_an_open_improvise_sheet_drops_an_aim_that_is_no_longer_on_offer(pudding):
    button(pudding, "Improvise").click()
    aim = pudding.get_by_label("In order to")
    aim.select_option(label="Sweep up")
    take(pudding.seat, "Look in the sink")
    expect(passage(pudding)).to_contain_text("spoon in the sink")
    expect(aim.locator("option:checked")).to_have_text("Sweep up")
    take(pudding.seat, "Open the larder")
    expect(aim.locator("option:checked")).to_have_text("Help the next roll")
    expect(dialog(pudding)).not_to_contain_text("In place of")


def test_a_file_is_mixed_with_a_seed_and_a_tag_is_corrected(screens, server):
    page = screens.visit(server.lobby, NARROW)
    button(page, "Play now").click()
    button(page, "Mix").click()
    button(dialog(page), HUNT, exact=False).click()
    button(page, "Seed").click()

    def from_file(seed):
        page.get_by_label("Seed, from").fill(seed)
        with page.expect_file_chooser() as chooser:
            button(page, "From a file").click()
        chooser.value.set_files(PUDDING)

    from_file("lucky")
    expect(page.get_by_role("alert")).to_contain_text("A seed is a whole number")
    assert_accessible(page)
    from_file(" 1,234 ")
    same = story_table(server, stories=["hunt"], file=upload(), seed=1234).view()["story"]
    expect(button(page, f"Deck plan: {same['decks'][0]['name']}")).to_be_visible()
    button(page, "Check the Specialties and Flaws").click()
    with page.expect_response("**/commands"):
        dialog(page).get_by_role("combobox").first.select_option("explosives")
    page.reload()
    button(page, "Check the Specialties and Flaws").click()
    expect(dialog(page).get_by_role("combobox").first).to_have_value("explosives")
