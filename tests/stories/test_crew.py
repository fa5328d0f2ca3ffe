"""Steps see the crew as the steps before them left it, and only those who are up count."""

import pytest

from drifting.table.combat.actions.withdraw import withdrawing_throws
from drifting.table.combat.chances import to_beat_all
from drifting.table.combat.totals import total_of
from drifting.table.core.records import Roll
from tests.stories.small_stories import ALWAYS, ATTRIBUTES, Friends, attempt, tale, told

VEX = {"set": "who = first(crew)"}  # whose Skin is 3


def after(*steps, **parts):
    friends = Friends(tale(actions={"go": {"label": "Go", "do": [VEX, *steps]}}, **parts))
    friends.choose("Go")
    return friends


def rollers(friends):
    return [fact.who.id for event in friends.events for fact in event.facts if hasattr(fact, "die")]


@pytest.mark.parametrize(
    ("steps", "health"),
    [
        ([{"hurt": 1}, {"heal": 1}], 2),
        ([{"heal": 1}, {"hurt": 1}], 2),
        ([{"hurt": 1}, {"heal": 1}, {"heal": 1}], 3),
        ([{"hurt": 2}, {"heal": 3, "whom": "who"}], 3),
        ([{"hurt": 9}, {"heal": 9, "whom": "who"}], -7),
    ],
)
def test_hurts_and_heals_add_up_in_order(steps, health):
    friends = Friends(tale(opening=[VEX, {"hurt": 1}], actions={"go": {"label": "Go", "do": [VEX, *steps]}}))
    friends.choose("Go")
    assert friends.state.cast["vex"].health == health


def test_a_biscuit_can_be_taken_as_soon_as_it_is_given():
    assert after({"biscuit": 2}, {"biscuit": -1}).state.cast["vex"].biscuits == 1


def test_formulas_read_what_the_step_before_did():
    lines = told(VEX, {"hurt": 1, "biscuit": 1}, "<who.health>, <who.biscuits>.", {"hurt": 9}, "<crew>.")
    assert "Two, one." in lines
    assert lines[-1] == "Doc and Tank."


def test_somebody_who_has_just_been_felled_is_no_companion():
    assert told({"hurt": 5, "whom": "[c for c in crew if c.skin == 5]"}, VEX, "<other>.")[-1] == "Tank."


def test_somebody_killed_in_an_ending_is_no_survivor():
    ending = {"title": "Ouch", "won": True, "text": {"hurt": 9}}
    assert after({"end": "ouch"}, endings={"ouch": ending}).view["ending"]["survivors"] == ["Doc", "Tank"]


def test_somebody_killed_as_a_fight_begins_is_not_in_its_order():
    grub = {"name": "Grub", "attributes": dict.fromkeys(ATTRIBUTES, 1)}
    brawl = {"text": {"hurt": 9}, "fight": {"foes": {"grub": 1}, "won": "Won.", "fled": "Fled."}}
    friends = after({"next": "brawl"}, baddies={"grub": grub}, situations={"brawl": brawl})
    assert friends.state.situation.order[:2] == ("doc", "tank")


@pytest.mark.parametrize(
    ("way", "rolled", "line"), [("vex", [], "It fails."), ("team:", ["doc"], "It works.")]
)
def test_somebody_felled_on_the_way_to_a_roll_does_not_make_it(way, rolled, line):
    friends = Friends(tale(actions={"a": attempt(modifier=ALWAYS, do=[VEX, {"hurt": 3}])}))
    friends.choose("Try", way)
    assert rollers(friends) == rolled
    assert line in friends.lines


def test_the_dead_witness_nothing():
    people = {"cook": {"role": "a cook"}, "mate": {"role": "a mate"}}
    friends = after({"set": "cook.alive = 0"}, {"remember": "You ran.", "by": "people"}, people=people)
    assert [each["remembers"] for each in friends.view["people"]] == [[], ["You ran."]]


def test_the_dying_are_offered_first_aid_however_much_time_the_story_takes():
    friends = after({"hurt": 3}, {"delay": 500})
    assert friends.prompt["kind"] == "rescue"
    assert [way["who"] for way in friends.option("First Aid for Vex")["ways"]] == [["doc"], ["tank"]]


def test_somebody_still_dying_at_the_end_carries_on_into_the_next_story():
    friends = after({"hurt": 3}, {"end": "late"})
    assert "Vex" in friends.view["ending"]["survivors"]
    friends.start(tale())
    assert (friends.state.cast["vex"].status, friends.state.cast["vex"].health) == ("ok", 3)


def test_a_storys_roll_never_waits_for_a_yes_to_a_specialty():
    friends = Friends(tale(actions={"a": attempt(modifier=ALWAYS, tags="computers")}), begin=False)
    friends.rule({"do": "configure", "house_rules": {"specialties": "ask"}})
    friends.choose("Begin")
    friends.choose("Try", "vex")
    assert not friends.state.of(Roll)
    assert any("hacking" in line for line in friends.lines) and "It works." in friends.lines


@pytest.mark.parametrize("both_fail", ["highest", "reroll"])
def test_the_chance_to_run_is_the_tables_chance_to_withdraw(both_fail):
    grub = {"name": "Grub", "attributes": dict.fromkeys(ATTRIBUTES, 2)}
    brawl = {"text": "Oh.", "fight": {"foes": {"grub": 2}, "won": "Won.", "fled": "Fled."}}
    brawl["options"] = [{"label": "Hum"}]
    friends = Friends(tale(baddies={"grub": grub}, opening={"next": "brawl"}, situations={"brawl": brawl}))
    friends.choose("Hum")
    foes = [who for who in friends.state.cast if who.startswith("foe")]
    friends.rule({"do": "set", "who": "tank", "melee": foes})
    friends.rule({"do": "configure", "house_rules": {"both_fail": both_fail}})
    friends.choose("Hum")
    assert friends.prompt["question"] == "Tank's turn."
    state, [way] = friends.state, friends.option("Run")["ways"]
    own, *theirs = (total_of(state, each) for each in withdrawing_throws(state, state.cast["tank"]))
    assert (way["note"], len(theirs)) == ("bad knee −2", 2)
    assert way["chance"] == to_beat_all(own - 2, theirs, state.settings.house)
