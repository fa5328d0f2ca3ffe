"""Each action of the book, taken by a player on a phone."""

from playwright.sync_api import expect

from drifting.rules.custom_actions import STOCK_ACTIONS
from tests.browser.crew import PIRATE, seat_player
from tests.browser.play_controls import card, dock, roll_sheet, story, take_action, tile
from tests.browser.screens import button, dialog
from tests.serving import eventually

ROLL = object()
ARMOURED = PIRATE | {"armour": 2, "gear": ["parrot"]}
IN_MELEE = [("set", {"who": "vex", "melee": ["pirate"]})]
HELD = [("set", {"who": "vex", "held_by": "pirate"})]
HOLDING = [
    ("set", {"who": "pirate", "held_by": "vex"}),
    *[("end_turn", {})] * 4,
]

# What the Space Man sets up, what the player taps, and what the log then says.
ACTIONS = [
    ([], ["Pistol", "Pirate 2", ROLL], "Vex attacks Pirate 2: pistol"),
    ([], ["Fist", ROLL], "Vex attacks Pirate: fist"),
    ([], ["Kick", ROLL], "Vex attacks Pirate: kick"),
    ([], ["Trip", ROLL], "Vex tries to trip Pirate"),
    ([], ["Manoeuvre", ROLL], "Vex tries a Manoeuvre on Pirate"),
    ([], ["Grab", ROLL], "Vex grabs at Pirate"),
    ([], ["Disarm", ROLL], "Vex tries to disarm Pirate"),
    ([], ["Shove", ROLL], "Vex tries to shove Pirate"),
    (HELD, ["Break free", ROLL], "Vex tries to break free of Pirate"),
    (HELD, ["Reverse the hold", ROLL], "Vex tries to reverse Pirate's hold"),
    (HOLDING, ["Hurt and pin", ROLL], "Vex tries to pin Pirate"),
    (HOLDING[:1], ["Let go"], "Vex lets go of Pirate"),
    (IN_MELEE, ["Withdraw", ROLL], "Vex tries to withdraw"),
    (IN_MELEE, ["Move", "Out of melee"], "Pirate gets a free attack"),
    ([], ["Move", "galley"], "Vex moves to galley"),
    ([], ["Move Faster"], "Vex moves faster"),
    ([("set", {"who": "vex", "on_floor": True})], ["Stand up"], "Vex stands up"),
    ([], ["Swap places"], "Vex lets Brick go first"),
    ([("hurt", {"who": "brick", "damage": 1})], ["First Aid", ROLL], "Vex gives First Aid to Brick"),
    ([], ["Grenade", "Pirate 2", ROLL], "Pirate 2: Legs 5 + Eyes 4"),
    ([], ["Break a fall", ROLL], "Vex tries: Break a fall"),
    ([], ["Change weapon"], "Vex's hands are empty"),
    ([], ["Drop"], "Vex drops: pistol"),
    ([("drop", {"who": "pirate", "weapon": "cutlass"})], ["Pick up"], "Vex picks up: cutlass"),
    ([], ["Hand over"], "Vex hands Brick: pistol"),
    (
        [("set", {"who": "pirate", "bound": True})],
        ["Loot", "parrot, from Pirate"],
        "relieves Pirate of: parrot",
    ),
]


def test_a_player_reaches_every_action_on_their_turn(table, ada):
    seat_player(table, "Bo", "brick")
    table.do("add", character=ARMOURED)
    table.do("clone", who="pirate", count=1)
    table.do("configure", zones=["galley", "airlock"])
    for action in STOCK_ACTIONS:
        table.do("offer_action", action=action.model_dump(mode="json"))
    table.do("start")
    for setting, (label, *steps), said in ACTIONS:
        for verb, fields in setting:
            table.do(verb, **fields)
        heard = story(table).count(said)
        table.do("say", text=f"Next: {said.upper()}")
        expect(dock(ada)).to_contain_text(said.upper())
        take_action(ada, label)
        for step in steps:
            roll_sheet(ada) if step is ROLL else tile(dialog(ada), step).click()
        eventually(lambda said=said, heard=heard: story(table).count(said) > heard, 10)
        for _ in range(len(setting) + 1):
            table.do("undo")
    assert "Pirate: Legs 5 + Eyes 4" in story(table).partition("Vex tries: Grenade")[2]


def test_downing_someone_offers_the_knock_out(table, ada):
    table.do("add", character=PIRATE)
    table.do("set", who="pirate", health=1, bound=True)
    table.do("start")
    # Tapping someone lists what can be done to them.
    button(card(ada, "Pirate"), "Pirate").click()
    tile(dialog(ada), "Pistol").click()
    roll_sheet(ada)
    tile(dock(ada), "Knock out instead").click()
    expect(card(ada, "Pirate")).to_contain_text("Knocked out")


def test_outside_a_fight_a_death_waits_for_each_companion_and_the_space_man(table, space_man, ada):
    seat_player(table, "Bo", "brick")
    table.do("set", who="brick", health=0)
    confirm = tile(dock(space_man), "Confirm the death of Brick")
    expect(confirm).to_contain_text("Vex could still try First Aid")
    expect(tile(dock(ada), "First Aid")).to_contain_text("75%")
    tile(dock(ada), "Pass on First Aid").click()
    expect(confirm).not_to_contain_text("could still try")
    confirm.click()
    expect(card(ada, "Brick")).to_contain_text("Dead")
