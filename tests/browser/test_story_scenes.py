"""A story in scenes, on screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crew import CREW
from tests.browser.screens import NARROW, assert_accessible, button, dialog
from tests.browser.story_pages import KETTLE, option, passage, verdict
from tests.server.story_tables import story_table, take, vote

VEX = {**CREW["vex"], "specialties": ["hacking", "pistols", "xqzzy"]}


def stage(page):
    return page.locator(".story-stage")


def idea_box(page):
    return page.get_by_label("Your own idea")


def try_typing(page, text):
    idea_box(page).fill(text)
    button(page, "Try it").click()
    return page.locator(".story-meanings")


def aboard(server):
    ada = story_table(server)
    ada.do("add", character=VEX)
    return ada


@pytest.fixture
def alone(screens, server):
    """A small phone, at the first choice."""
    ada = aboard(server)
    ada.post("/story", file=KETTLE, seed=1)
    return screens.phone(ada, NARROW)


@pytest.fixture
def friends(screens, server):
    """Ada's phone and Bo's, at the first choice."""
    ada = aboard(server)
    bo = ada.join("Bo")
    bo.do("add", character=CREW["brick"])
    ada.post("/story", file=KETTLE, seed=1)
    return screens.phone(ada), screens.phone(bo)


def test_people_speak_with_their_faces_and_options_are_not_rated(alone):
    expect(stage(alone)).to_contain_text("Galley")
    expect(alone.get_by_role("list", name="Who is here")).to_have_text("Beryl")
    expect(alone.locator(".story-speech:has(.portrait)")).to_have_text(
        [
            "Beryl Who left this on?",
            re.compile("Not me."),
            "Osric on the radio I can smell it from here.",
            "Osric out of sight And from here.",
            "Osric a recording Remember to switch it off.",
        ]
    )
    expect(alone.locator(".story-speech.teal")).to_contain_text("Not me.")  # the crew's colour
    expect(option(alone, "Grab the handle")).to_have_text("Grab the handle Risks Health −1")
    expect(option(alone, "Reprogram it")).to_contain_text("Specialty: hacking")
    expect(button(alone, "Improvise")).to_have_count(0)
    assert_accessible(alone)

    button(alone, re.compile(r"\d+%.*Change who or how: Grab the handle")).click()
    button(dialog(alone), "Vex:", exact=False).click()
    button(dialog(alone), "Roll: Vex").click()
    expect(passage(alone)).to_contain_text("Vex: Fingers 8 + Skin 3")


def test_a_fight_shows_its_foe_and_leaves_no_time_for_typing(alone):
    option(alone, "Lift the lid").click()
    choices = alone.get_by_role("region", name="Choices")
    expect(choices).to_contain_text("Large rat means to")
    expect(choices).not_to_contain_text(re.compile(r"[▲▼]|\d min"))  # the clock has not started
    expect(idea_box(alone)).to_have_count(0)
    assert_accessible(alone)


def test_the_clock_a_meter_and_a_page_of_the_notebook_appear_when_they_first_matter(alone):
    expect(stage(alone)).not_to_contain_text(re.compile("Until tea|Steam"))
    option(alone, "Read the rota").click()
    expect(stage(alone)).to_contain_text(re.compile("Until tea 30 min.*Steam 2/9"))
    expect(passage(alone).get_by_role("cell").last).to_contain_text("Overworked")
    assert_accessible(alone)

    button(alone, "Notebook 1").click()
    expect(dialog(alone)).to_contain_text(re.compile("Find out who boiled it dry.*The tea rota New"))
    expect(dialog(alone).get_by_role("cell").last).to_be_in_viewport(ratio=1)
    assert_accessible(alone)
    alone.reload()
    button(alone, "Notebook").click()
    expect(dialog(alone).get_by_role("article")).not_to_contain_text("New")


def test_a_typed_idea_shows_its_odds_first_and_nonsense_costs_nothing(alone):
    asked = alone.seat.view()["story"]["prompt"]
    reply = alone.seat.post("/ideas", text="aaaa")["reply"]
    expect(try_typing(alone, "aaaa")).to_have_text(f"{reply} That cost nothing.")

    idea_box(alone).fill("")
    button(alone, "the kettle").click()
    alone.keyboard.type("unplug")
    expect(idea_box(alone)).to_have_value("unplug the kettle")
    alone.keyboard.press("Enter")
    meanings = alone.locator(".story-meanings")
    expect(meanings).to_contain_text(re.compile(r"^You mean…Pull out the plug Arms \+ Brain \d+%"))
    assert_accessible(alone)
    assert alone.seat.view()["story"]["prompt"] == asked
    option(meanings, "Pull out the plug").click()
    expect(passage(alone)).to_contain_text("The flex is warm.")


def test_a_friend_reads_and_backs_an_idea_and_the_oracle_disturbs_nothing(friends):
    ada, bo = friends
    option(try_typing(ada, "unplug the <b>kettle"), "Pull out the plug").click()
    expect(option(bo, "Pull out the plug")).to_contain_text("Ada's idea: “unplug the <b>kettle”")
    button(bo, "Change who or how: Pull out the plug", exact=False).click()

    button(ada, "Ask the oracle").click()
    ada.get_by_label("A yes-or-no question").fill("Is it hot?")
    button(ada, "Ask").click()
    expect(passage(bo)).to_contain_text("Is it hot?")
    expect(bo.locator(".story-offer", has_text="Pull out the plug").locator(".badge")).to_have_text("Ada")
    button(dialog(bo), "Vote:", exact=False).click()
    expect(passage(ada)).to_contain_text("The flex is warm.")


def test_what_is_half_typed_outlives_a_scene_and_goes_once_its_writer_chooses(alone):
    idea_box(alone).fill("hide the ket")
    take(alone.seat, "Hear the whole history")
    expect(option(alone, "Nod")).to_be_attached()
    expect(idea_box(alone)).to_have_value("hide the ket")
    option(alone, "Nod").click()
    expect(option(alone, "Own up")).to_be_visible()
    expect(idea_box(alone)).to_have_value("")


def test_a_choice_turns_the_page_but_one_made_elsewhere_leaves_a_reader_their_place(alone):
    option(alone, "Hear the whole history").click()
    opening = alone.locator(".story-speech", has_text="It was my mother's.")
    expect(opening).to_be_in_viewport(ratio=1)
    expect(option(alone, "Nod")).not_to_be_in_viewport()
    take(alone.seat, "Nod")
    expect(passage(alone)).to_contain_text("Well, who was it?")
    expect(opening).to_be_in_viewport(ratio=1)
    button(alone, "Skip to now").click()
    expect(alone.locator(".story-speech", has_text="Well, who was it?")).to_be_in_viewport(ratio=1)


def test_a_private_scene_says_so_and_the_others_and_the_television_wait(screens, friends):
    ada, bo = friends
    television = screens.laptop(ada.seat.television())
    for page in friends:
        vote(page.seat, "Go and think")
    expect(stage(ada)).to_contain_text("Only you see this. Vex, alone.")
    tinted = ada.locator(".story-private, .story-private ~ *")
    expect(tinted.filter(has_text="It may have been you.")).to_have_count(1)
    expect(passage(ada)).to_contain_text("Go and think")
    expect(tinted.filter(has_text="Go and think")).to_have_count(0)
    assert_accessible(ada)
    option(ada, "Keep quiet").click()
    for page in (ada, television):
        expect(page.get_by_role("region", name="Waiting")).to_contain_text("Waiting for Bo.")
        assert_accessible(page)
    expect(television.locator(".story")).not_to_contain_text("It may have been you.")
    option(bo, "Keep quiet").click()
    expect(option(television, "Own up")).to_be_visible()
    expect(stage(ada)).not_to_contain_text("Only you")


def test_a_laptops_log_leaves_the_prose_to_the_story_until_asked(screens, alone):
    laptop = screens.laptop(alone.seat)
    option(laptop, "Read the rota").click()
    log = laptop.get_by_role("region", name="Log", exact=True)
    expect(log.get_by_text("Read the rota")).to_be_visible()
    expect(log.get_by_text("Overworked")).to_be_hidden()
    button(laptop, "Prose").click()
    expect(log.get_by_text("Overworked")).to_be_visible()


def test_a_party_sees_who_is_with_it_and_who_is_elsewhere(friends):
    for page in friends:
        vote(page.seat, "Search the ship")
    for page in friends:
        crew = page.get_by_role("list", name="The crew").get_by_role("listitem")
        expect(stage(page)).to_contain_text("Split up.")
        expect(crew.filter(has_text="elsewhere")).to_have_count(3 - len(scene_of(page)["crew"]))
        expect(stage(page).get_by_role("heading")).to_have_text(scene_of(page)["place"])


def scene_of(page):
    return page.seat.view()["story"]["prompt"]["scene"]


def test_a_specialty_with_no_fair_guess_is_asked_about_and_the_crew_have_their_parts(alone):
    question = alone.get_by_label("xqzzy counts for")
    question.select_option("explosives")
    button(alone, "Set").click()
    expect(question).to_have_count(0)
    story = alone.seat.view()["story"]
    assert [each["tags"] for each in story["traits"] if each["text"] == "xqzzy"] == [["explosives"]]

    button(alone, "People").click()
    expect(dialog(alone)).to_contain_text("owes Beryl a teapot.")
    for role in story["roles"]:
        expect(dialog(alone)).to_contain_text(f"Wants {role['wants']}.")
    assert_accessible(alone)


def test_hints_come_one_at_a_time_and_once_a_browser(alone):
    hint = alone.get_by_role("note")
    expect(hint).to_contain_text("Pick what the crew do.")
    option(alone, "Reprogram it").click()
    expect(hint).to_contain_text("Type it below.")
    option(alone, "Own up").click()
    expect(verdict(alone)).to_be_attached()
    alone.seat.post("/story", file=KETTLE, seed=1)
    alone.reload()
    expect(hint).to_contain_text("The figure is the chance")
