"""What a phone says of a roll, and what the Space Man is asked before one counts."""

from playwright.sync_api import expect

from tests.browser.console.tools import card, locker, switch, tools
from tests.browser.crew import CREW, PIRATE, seat_player
from tests.browser.play_controls import chip, dock, roll, roll_sheet, stage, story, task, tile
from tests.browser.screens import assert_accessible, button, dialog, open_tab

PAIR = ["brain", "eyes"]


def latest(page):
    return page.get_by_role("region", name="Latest")


def test_an_old_result_never_passes_for_that_of_a_blind_or_unfinished_roll(table, ada):
    seat_player(table, "Bo", "brick")
    table.do("task", who="vex", attributes=PAIR, dice=[3])
    expect(latest(ada)).to_contain_text("Rolled 3")
    table.do("task", who="vex", attributes=PAIR, ask=True, blind=True)
    roll(dock(ada))
    expect(latest(ada)).to_contain_text("Vex rolls blind")
    expect(latest(ada)).not_to_contain_text("Rolled")

    table.do("team", members=[{"who": who, "attributes": PAIR} for who in CREW], ask=True)
    roll(dock(ada))
    expect(latest(ada)).to_have_count(0)


def test_in_a_roll_by_everyone_your_result_and_biscuit_stay_however_slow_the_others_are(table, ada):
    bo = seat_player(table, "Bo", "brick")
    table.do("configure", real_dice=True, house_rules={"biscuits": "reroll"})
    table.do("biscuit", who="vex")
    ada.clock.set_fixed_time(1000)
    for who in CREW:
        table.do("task", who=who, attributes=PAIR, label="notice", ask=True)
    roll(dock(ada), "19")
    expect(latest(ada)).to_contain_text("Rolled 19")
    ada.clock.set_fixed_time(1100)
    bo.do("answer", roll=bo.view()["rolls"][0]["id"], dice=[2])
    expect(latest(ada)).to_contain_text("Brick: Success")
    expect(latest(ada)).to_contain_text("Rolled 19")
    tile(dock(ada), "Spend a biscuit").click()
    expect(latest(ada)).not_to_contain_text("on a real die")
    expect(latest(ada)).to_contain_text("Vex: Brain 9 + Eyes 7 = 16. Rolled")


def test_the_space_mans_blind_roll_makes_no_sound_and_reaches_no_player(table, space_man, ada):
    table.do("add", character=PIRATE)
    expect(stage(space_man)).to_contain_text("Pirate")
    before = story(ada.seat)
    space_man.evaluate(
        """() => {
        window.sounds = 0;
        for (const {prototype} of [AudioScheduledSourceNode, AudioBufferSourceNode])
            prototype.start = () => window.sounds++, prototype.stop = () => {};
    }"""
    )
    for name, choices in (("Pirate", ["Blind"]), ("Vex", ["Blind", "Without telling them"])):
        button(stage(space_man), f"A roll for {name}").click()
        for choice in choices:
            switch(dialog(space_man), choice)
        task(space_man, "Notice").click()
        if name == "Pirate":
            roll_sheet(space_man)
        expect(space_man.get_by_role("region", name="Log", exact=True)).to_contain_text(f"{name} (blind)")
    assert story(ada.seat) == before
    assert space_man.evaluate("sounds") == 0
    table.do("task", who="pirate", attributes=PAIR)
    space_man.wait_for_function("() => sounds > 0")


def test_under_ask_a_specialty_waits_for_one_tap_even_in_an_open_sheet(table, space_man, ada):
    def claim(job):
        button(dock(ada), "Make a roll").click()
        task(ada, job).click()
        button(dialog(ada), "Specialty: hacking").click()
        roll_sheet(ada)

    settings = locker(space_man, "House rules")
    for words in ("The roll waits for your yes", "but not trips or falls", "Half of Health is lost"):
        answer = button(settings, words, exact=False)
        answer.click()
        expect(answer).to_have_attribute("aria-pressed", "true")
    house = table.view()["table"]["house"]
    assert (house["specialties"], house["armour"], house["wounds"]) == ("ask", "weapons", "lost")

    claim("Jump")
    expect(dock(ada)).to_contain_text("Jump waits for the Space Man's word on hacking")
    expect(settings).to_contain_text("Does Vex's hacking count?")
    assert_accessible(space_man)
    button(settings, "No").click()
    expect(latest(ada)).to_contain_text("Skin 3 + Legs 5 = 8")

    button(settings, "Close").click()
    claim("Hack")
    button(dock(space_man), "Yes").click()
    expect(latest(ada)).to_contain_text("hacking 2 = 18")
    claim("Hack")
    assert story(table).count("hacking 2 = 18") == 2


def test_something_else_in_a_fight_is_put_in_words_and_uses_the_action(table, ada):
    table.do("add", character=PIRATE)
    table.do("start")
    button(dock(ada), "All actions").click()
    button(dialog(ada), "Something else: uses the action").click()
    expect(dialog(ada)).to_contain_text("This uses up your action")
    dialog(ada).get_by_label("What does Vex try?").fill("swing from the <b>lamp")
    task(ada, "Jump").click()
    roll_sheet(ada)
    expect(latest(ada)).to_contain_text("Vex tries: swing from the <b>lamp")
    expect(dock(ada)).to_contain_text("Action used")
    button(dock(ada), "All actions").click()
    expect(button(dialog(ada), "Something else: the action is used")).to_be_disabled()


def test_the_space_man_is_told_who_will_die_before_time_passes(table, space_man):
    seat_player(table, "Ada", "vex")
    seat_player(table, "Bo", "brick")
    table.do("set", who="vex", health=0)
    table.do("vacuum", who="brick", exposed=True)
    for key in ("A week's rest", "+1 min"):
        button(tools(space_man), key).click()
        expect(dialog(space_man)).to_contain_text("Vex (dying) and Brick (in vacuum) will die")
        button(dialog(space_man), "Cancel").click()
    assert table.view()["story_seconds"] == 0
    button(tools(space_man), "+1 min").click()
    button(dialog(space_man), "Let time pass").click()
    expect(tools(space_man)).not_to_contain_text("will die")
    assert [each["state"] for each in table.view()["cast"]] == ["dead", "dead"]


def test_the_health_stepper_is_one_correction_however_many_taps_it_takes(table, space_man):
    seat_player(table, "Bo", "brick")
    button(stage(space_man), "Brick").click()
    expect(button(dialog(space_man), "Raise Health")).to_be_disabled()
    for health in ("8", "7", "6"):
        button(dialog(space_man), "Lower Health").press("Enter")
        expect(dialog(space_man).get_by_role("status", name="Health")).to_have_text(health)
        expect(button(dialog(space_man), "Lower Health")).to_have_attribute("aria-busy", "false")
    assert card(table, "Brick")["numbers"]["injuries"] == 1


def test_the_dead_and_the_unconscious_are_left_out_of_rolls_and_new_fights(table, space_man):
    seat_player(table, "Ada", "vex")
    seat_player(table, "Bo", "brick")
    table.do("add", character=PIRATE)
    table.do("set", who="brick", state="knocked_out")
    table.do("set", who="pirate", state="dead")
    button(dock(space_man), "Anyone").click()
    open_tab(dialog(space_man), "Teamwork")
    expect(dialog(space_man).get_by_role("group", name="The team").get_by_role("button")).to_have_text(
        ["Vex"]
    )
    button(dialog(space_man), "Close").click()
    button(dock(space_man), "Choose who takes part").click()
    expect(chip(space_man, "Who takes part", "Brick knocked out")).to_have_attribute("aria-pressed", "false")
    expect(dialog(space_man)).not_to_contain_text("Pirate")
    expect(button(dialog(space_man), "Start with 1")).to_be_visible()
