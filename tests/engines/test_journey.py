"""Short stretches of play, in the engines of Firefox and of an iPhone."""

from tests.browser.crew import CREW, PIRATE, seat_player

LATEST = "[aria-label=Latest]"
SPARE_HEIGHTS = """[...document.querySelectorAll("dialog fieldset")].map((group) =>
  Math.round(group.getBoundingClientRect().bottom - group.lastElementChild.getBoundingClientRect().bottom))"""


def test_a_player_joins_rolls_fights_and_talks_on_after_a_restart(window, server):
    table = server.open_table()
    window.visit(table.get("/invite")["link"])
    window.tap("Your name")
    window.type("Ada")
    window.tap("Come aboard")
    window.tap("That's me")
    window.tap("Make a roll")
    window.tap("Brain")
    window.tap("Eyes")
    window.tap("Roll")
    window.expect("Rolled", LATEST)

    [ada] = [seat["id"] for seat in table.view()["seats"] if seat["name"] == "Ada"]
    table.do("add", character=CREW["vex"], owner=ada)
    table.do("add", character=PIRATE)
    table.do("start", who=["vex", "pirate"])
    window.tap("Pistol")
    window.tap("Specialty: pistols")
    window.tap("Roll")
    window.expect("Fingers 8 + Eyes 7 + pistols 2 = 17", LATEST)

    server.stop()
    try:
        window.expect("Reconnecting by itself")
    finally:
        server.start()
    window.expect_no(".offline")
    window.tap("Log")
    window.tap("Message")
    window.type("Still here")
    window.tap("Send")
    window.expect("Ada: Still here", ".line-chat")
    assert table.chat() == ["Still here"]


def test_the_first_tap_counts_in_a_sheet_with_a_labelled_group_of_controls(window, server):
    window.visit(seat_player(server.open_table(), "Ada", "vex").link)
    window.tap("Make a roll")
    window.expect("Or any two Attributes", "dialog")
    # Spare height goes at the next layout. Whether that falls inside the tap is a matter of timing.
    assert window.evaluate(SPARE_HEIGHTS) == [0]
    window.tap("Hack")
    window.expect("Does any of this apply?", "dialog")
