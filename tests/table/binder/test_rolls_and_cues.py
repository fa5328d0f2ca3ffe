import pytest

from drifting.table.campaign.binder.markup import blocks
from drifting.table.campaign.ship.records import Purse
from drifting.table.core.records import Clock
from drifting.table.core.refusal import Refused
from drifting.table.view.search import search
from tests.table.binder.pages import Binder, spans_in
from tests.table.playing import ANA


def rolls(text):
    return [span["command"] for span in spans_in(blocks(text), "roll")]


def cue(text):
    [found] = blocks(text)
    return found


@pytest.mark.parametrize(
    ("text", "attributes", "modifier"),
    [
        ("Brain+Eyes", "brain eyes", None),
        ("Brain + Eyes, hard", "brain eyes", -2),
        ("Try eyes and brain (hard) here", "eyes brain", -2),
        ("Eyes & Ears + Brain -2", "eyes brain", -2),
        ("Brain + Eyes and Ears, +3.", "brain eyes", 3),
        ("MOUTH\u00a0+\u00a0HEART − easy", "mouth heart", 2),
        ("**Mouth + Heart**, easy", "mouth heart", 2),
        ("a hard Arms + Skin roll", "arms skin", -2),
        ("Roll legs and eyes to get past", "legs eyes", None),
        ("(Arms + Eyes; easy with pepper)", "arms eyes", None),
        ("(Mouth + Heart; hard, but easy with the tape)", "mouth heart", -2),
        ("Skin + Legs, -2 Health on a fail", "skin legs", None),
    ],
)
def test_a_roll_is_read_as_people_write_it(text, attributes, modifier):
    [command] = rolls(text)
    assert (command["attributes"], command.get("modifier")) == (attributes.split(), modifier)


@pytest.mark.parametrize(
    "text", ["It is all arms and legs.", "> Brain + Eyes", "`Brain + Eyes`", "Brainy + Eyes"]
)
def test_other_words_are_no_roll(text):
    assert rolls(text) == []


def test_bold_words_just_before_a_roll_name_it_and_it_can_be_sent():
    named, unnamed = rolls("- **Hack the _door_** (Brain + Eyes, hard). **Or** else try Arms + Skin")
    assert "label" not in unnamed
    table = Binder("vex").send(who="vex", dice=[3], **named)
    assert (table.totals, named["label"]) == ([9 + 7 - 2], "Hack the door")


@pytest.mark.parametrize(
    ("text", "name", "amount"),
    [
        ("Clock: Air, 30 minutes", "Air", 1800),
        ("**Clock:** Ready, steady, 1 hour 30 min, secret.", "Ready, steady", 5400),
        ("time: half an hour", None, 1800),
        ("Time: 10 minutes, to walk there", None, 600),
        ("Thing: Cutting torch", "Cutting torch", 1),
        ("Thing: Ration tin, 6", "Ration tin", 6),
        ("Thing: Room 101", "Room 101", 1),
        ("Credits: 1,500, for the salvage", "for the salvage", 1500),
        ("Credits: −50 Credits, the fine", "the fine", -50),
        ("Backdrop: Galley %%or the bar%%", "galley", None),
        ("Place: Ceres, low orbit", "Ceres, low orbit", None),
    ],
)
def test_a_cue_gives_its_name_and_amount(text, name, amount):
    assert (cue(text)["problem"], cue(text)["name"], cue(text)["amount"]) == (None, name, amount)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Clock: Air", "a comma and a length"),
        ("Clock: Air, 30", "a comma and a length"),
        ("Clock: Fuse, 4 rounds, real", "not rounds"),
        ("Time: a while", "how much time"),
        ("Credits: 1.500, wages", "whole number"),
        ("Credits: 1 500, wages", "whole number"),
        ("Thing: Tin, 0", "how many"),
        ("Backdrop: kitchen", "no backdrop called “kitchen”"),
        ("Here: [[Nub]], [[Odile]]", "no person in the roster called “Nub” or “Odile”"),
        ("Place: [[Anna]], Galley", "no map called “Anna”"),
        ("Handout:", "after the colon"),
    ],
)
def test_a_cue_that_cannot_be_understood_says_why(text, problem):
    assert problem in cue(text)["problem"]
    assert cue(text)["command"] is None


def test_a_cue_is_a_line_of_its_own_outside_any_quote():
    found = blocks("Notes\nTime: 1 minute\nMore, and Time: 2 minutes\n\n> Time: 3 minutes")
    assert [each["kind"] for each in found] == ["paragraph", "cue", "paragraph", "quote"]
    assert found[3]["blocks"][0]["kind"] == "paragraph"


def test_clocks_are_started_run_down_and_wound():
    table = Binder()
    for line in ("Clock: Air, 30 minutes", "Time: 10 minutes", "Clock: air, +20 minutes"):
        table.send(**cue(line)["command"])
    for line in ("Clock: Fuse, 4 rounds, secret", "Clock: Fuse, -1 round", "Clock: Talk, 5 minutes, real"):
        table.send(**cue(line)["command"])
    assert [(each.kind, each.value, each.secret) for each in table.state.of(Clock).values()] == [
        ("story", 2400, False),
        ("rounds", 3, True),
        ("real", 300, False),
    ]
    with pytest.raises(Refused, match="Fuse counts rounds"):
        table.send(**cue("Clock: Fuse, +1 minute")["command"])


def test_credits_are_paid_and_a_thing_can_be_linked_to_and_found():
    table = Binder().send(**cue("Credits: 200, salvage")["command"]).send(**cue("Credits: -50")["command"])
    assert table.state.the(Purse).credits == 150
    table.send("add_thing", name="Cutting torch").add("Hold", "[[cutting torch]]")
    [link] = spans_in(table.open("Hold")["blocks"], "link")
    assert link["to"]["kind"] == "thing"
    assert [each["id"] for each in search(table.state, ANA, "torch")["hits"]] == [link["to"]["id"]]
