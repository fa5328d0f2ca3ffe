from playwright.sync_api import expect

from tests.browser.crew import PIRATE, seat_player
from tests.browser.play_controls import chip, count_taps, dock, roll, roll_sheet, story, task, tile
from tests.browser.screens import button, dialog, log, open_tab, toast


def test_the_space_man_asks_in_two_taps_and_the_player_rolls_in_one(space_man, ada):
    asking, rolling = count_taps(space_man), count_taps(ada)
    button(dock(space_man), "Ask Vex to roll").click()
    task(space_man, "Hack").click()
    expect(dock(ada)).to_contain_text("80%")
    expect(ada).to_have_title("▶ Your roll · The Leaky Bucket · Drifting Through Space")
    roll(dock(ada))
    expect(log(space_man)).to_contain_text("Brain 9 + Eyes 7 = 16. Rolled")
    expect(ada).to_have_title("The Leaky Bucket · Drifting Through Space")
    assert (asking(), rolling()) == (2, 1)

    # Any two Attributes, hard and blind. One Specialty replaces another, and Flaws add up.
    button(dock(space_man), "Ask Vex to roll").click()
    for name in ("Hard", "Blind", "Mouth 6", "Heart 5"):
        button(dialog(space_man), name).click()
    for name in ("Specialty: hacking", "Specialty: lying", "Flaw: zero-g", "Flaw: heights"):
        button(dock(ada), name).click()
    expect(dock(ada)).to_contain_text("35%")
    roll(dock(ada))
    expect(log(space_man)).to_contain_text("Mouth 6 + Heart 5 + lying 2 − zero-g 2 − heights 2 − hard 2 = 7")
    expect(log(ada)).to_contain_text("Vex rolls blind")
    expect(log(ada)).not_to_contain_text("Mouth 6")


def test_several_rolls_wait_at_once_and_the_space_man_throws_or_calls_them_off(table, space_man, ada):
    seat_player(table, "Bo", "brick")
    for name in ("Notice", "Jump"):
        button(dock(space_man), "Everyone").click()
        task(space_man, name).click()
    waiting = dock(space_man).get_by_role("listitem")
    expect(waiting).to_have_count(4)
    expect(dock(ada).get_by_role("heading")).to_have_text("Notice")

    button(waiting.filter(has_text="Notice waits for Vex"), "Call off Notice").click()
    expect(dock(ada).get_by_role("heading")).to_have_text("Jump")
    button(waiting.filter(has_text="Notice waits for Brick"), "Throw for Brick").click()
    expect(log(space_man)).to_contain_text("Eyes 4 + Heart 4 = 8. Rolled")
    button(dock(space_man), "Open Jump for Brick").click()
    button(dialog(space_man), "Specialty: lifting").click()
    roll_sheet(space_man, "11")
    expect(log(space_man)).to_contain_text("Skin 9 + Legs 7 + lifting 2 = 18. Rolled 11")

    # A player types a die only once the table allows it, and only one that a d20 has.
    expect(button(dock(ada), "Real die")).to_have_count(0)
    table.do("configure", real_dice=True)
    roll(dock(ada), "21")
    expect(toast(ada)).to_contain_text("from 1 to 20")
    dock(ada).get_by_label("Face of the die").fill(" 8 ")
    button(dock(ada), "Use it").click()
    expect(log(space_man)).to_contain_text("Skin 3 + Legs 5 = 8. Rolled 8")
    expect(waiting).to_have_count(0)


def test_players_propose_teamwork_and_versus_rolls_themselves(table, ada, bo):
    table.do("add", character=PIRATE)
    button(dock(ada), "Make a roll").click()
    open_tab(dialog(ada), "Teamwork")
    task(ada, "Hack").click()
    expect(toast(ada)).to_contain_text("A team takes two or more")
    expect(chip(ada, "The team", "Pirate")).to_have_count(0)
    chip(ada, "The team", "Brick").click()
    button(dialog(ada), "all must succeed", exact=False).click()
    task(ada, "Hack").click()
    task(ada, "Lift or push").click()
    button(dialog(ada), "Specialty: hacking").click()
    expect(dialog(ada)).to_contain_text("100%")
    roll_sheet(ada)
    expect(dock(bo)).to_contain_text("Arms 10 + Skin 9 + teamwork 2 = 21")
    roll(dock(bo))
    expect(dock(ada)).to_contain_text("Brain 9 + Eyes 7 + hacking 2 + teamwork 2 = 20")
    assert "everyone must succeed" in story(table)

    button(dock(ada), "Make a roll").click()
    open_tab(dialog(ada), "Versus")
    chip(ada, "Against", "Pirate").click()
    task(ada, "Be nice").click()
    button(dialog(ada), "The same: Mouth + Heart").click()
    expect(dialog(ada)).to_contain_text("The other side's numbers are secret")
    expect(dialog(ada)).not_to_contain_text("%")
    roll_sheet(ada)
    assert "Pirate: Mouth 4 + Heart 3 = 7" in story(table)


def test_a_player_throws_their_own_defence_and_spends_a_biscuit_on_it(table, ada):
    table.do("add", character=PIRATE)
    table.do("configure", real_dice=True, house_rules={"biscuits": "reroll"})
    table.do("biscuit", who="vex")
    button(dock(ada), "Actions").click()
    own = button(dialog(ada), "Throw my own defences")
    own.click()
    expect(own).to_have_attribute("aria-pressed", "true")
    button(dialog(ada), "Close").click()

    table.do("attack", who="pirate", target="vex", weapon="fist", dice=[2])
    expect(dock(ada).get_by_role("heading")).to_contain_text("Defend!")
    roll(dock(ada), "20")
    expect(dock(ada)).to_contain_text("Vex takes 1 damage")
    tile(dock(ada), "Spend a biscuit").click()
    expect(log(ada)).to_contain_text("Vex spends a biscuit on a new die")
