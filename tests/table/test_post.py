"""Waiting, stepping away, orders and deadlines, in a human Space Man's fights."""

import pytest

from drifting.table import standing_in
from drifting.table.core.records import Roll
from drifting.table.core.refusal import Forbidden, Refused
from drifting.table.post.deadlines import next_deadline
from drifting.table.post.orders import possible_orders
from drifting.table.post.waiting import waits
from drifting.table.view.log import log_entry
from tests.table.playing import ANA, BO, SPACE_MAN, TELEVISION, Table

DAY = 86_400
PAIR = ["brain", "eyes"]


def fight(slow=False, cast=("vex", "beast", "doc", "grub")):
    table = Table(*cast)
    if slow:
        table.send("set_pace", deadline_seconds=DAY)
    return table.send("start")


def waited_for(table, *known_to):
    return [(each.seat, each.words) for each in waits(table.state, *known_to)]


def let_it_happen(table, seat=TELEVISION, die=10):
    """Goes to the time of the next move that is made for somebody, and gives its lines."""
    table.now = max(table.now, standing_in.due_at(table.state))
    events = standing_in.stand_in(table.state, lambda: die, table.now)
    table.take(events)
    entries = filter(None, (log_entry(each, seat) for each in events))
    return [line["text"] for entry in entries for line in entry["lines"]]


def leave_order(table, who, action, target, seat, **more):
    offer = next(each for each in possible_orders(table.state, seat, who) if each["action"] == action)
    command = next(each["command"] for each in offer["choices"] if each["label"] == target)
    return table.send("leave_order", who, command=command, by=seat, **more)


def test_the_table_waits_for_a_turn_then_a_die_then_the_space_man():
    table = fight()
    assert waited_for(table) == [("ana", "to take a turn for Vex")]
    table.now += 5
    table.send("prefer", throws_own_defence=True, by=BO).send("attack", "vex", "doc", by=ANA)
    assert [(each.seat, each.kind, each.since) for each in waits(table.state)] == [("bo", "die", table.now)]
    table.send("answer", roll=next(iter(table.state.of(Roll)))).send("end_turn")
    assert waited_for(table) == [("gm", "to take a turn")]


def test_an_unseen_turn_looks_like_any_of_the_space_mans():
    table = fight(slow=True).turn_of("beast")
    seen = table.view(BO)["waiting"]
    assert table.send("set", "beast", hidden=True).view(BO)["waiting"] == seen
    table.send("set", "vex", hidden=True).turn_of("vex")
    assert table.view(BO)["waiting"] == table.view(TELEVISION)["waiting"] == seen
    assert waited_for(table, ANA) == [("ana", "to take a turn for Vex")]
    with pytest.raises(Refused, match="isn't waiting for Ana"):
        table.send("nudge", seat=ANA.id, by=BO)
    assert table.send("nudge", seat=ANA.id).lines(BO) == []
    assert let_it_happen(table, BO)[:1] != ["The deadline has passed, so the autopilot takes Vex's turn."]


def test_a_nudge_reaches_its_seat_and_cannot_be_repeated_at_once():
    table = fight().send("nudge", seat=ANA.id, by=BO)
    assert (table.view(ANA)["nudge"], table.view(BO)["nudge"]) == ({"at": table.now, "by": "Bo"}, None)
    with pytest.raises(Refused, match="only just"):
        table.send("nudge", seat=ANA.id)


def test_a_friend_plays_a_character_until_its_player_is_back_but_cannot_rewrite_them():
    table = fight().send("step_away", friend=BO.id, by=ANA)
    assert table.lines(TELEVISION) == ["Ana steps away, and Bo stands in."]
    assert waited_for(table) == [("bo", "to take a turn for Vex")]
    assert table.card("Vex", BO)["mine"] and table.view(BO)["offers"][0]["their_turn"]
    with pytest.raises(Forbidden, match="only standing in"):
        table.send("edit", "vex", character=table.state.sheet("vex").model_dump(), by=BO)
    table.send("attack", "vex", "grub", by=BO).send("come_back", by=ANA).send("undo")
    assert waited_for(table) == [("ana", "to take a turn for Vex")]
    with pytest.raises(Forbidden):
        table.send("attack", "vex", "grub", by=BO)


@pytest.mark.parametrize("secret", [{"hidden": True}, {"alias": "A shape"}, {"secret_numbers": True}])
def test_a_character_with_a_secret_falls_to_the_space_man_and_not_to_a_friend(secret):
    table = fight().send("set", "vex", **secret)
    before = table.view(BO)["cast"]
    table.send("step_away", friend=BO.id, by=ANA)
    assert table.view(BO)["cast"] == before
    assert waited_for(table, SPACE_MAN) == [("gm", "to take a turn")]


def test_the_space_man_is_offered_the_turn_of_a_player_who_left_it_to_him():
    table = fight().send("step_away", by=ANA)
    assert table.card("Vex")["mine"] and table.view()["offers"][0]["their_turn"]
    assert table.send("task", "vex", attributes=PAIR, ask=True).rolled
    assert standing_in.due_at(table.state) is None


def test_only_whoever_runs_the_table_sets_its_pace_or_marks_another_away():
    table = fight()
    for command in ({"do": "step_away", "seat": ANA.id}, {"do": "set_pace", "deadline_seconds": DAY}):
        with pytest.raises(Forbidden):
            table.send(**command, by=BO)
    assert table.send("step_away", seat=ANA.id).state.seats[ANA.id].away


def test_the_autopilot_shoots_from_where_it_stands_and_ends_the_turn():
    table = fight().send("step_away", autopilot=True, by=ANA)
    assert waited_for(table) == []
    assert let_it_happen(table)[:2] == ["The autopilot takes Vex's turn.", "Vex attacks Beast: pistol."]
    assert (table.turn, table["vex"].melee) == ("beast", ())


def test_the_autopilot_saves_a_friend_before_it_fights():
    table = fight().turn_of("doc").send("set", "vex", health=0).send("step_away", autopilot=True, by=BO)
    let_it_happen(table, die=5)
    assert table["vex"].status != "dying"


def test_the_autopilot_starts_no_melee():
    table = fight(cast=("tank", "grub")).send("set", "tank", owner=ANA.id).turn_of("tank")
    table.send("step_away", autopilot=True, by=ANA)
    assert not any("attacks" in line for line in let_it_happen(table))
    assert table.turn == "grub"


def test_autopilots_alone_leave_the_turn_to_the_space_man():
    table = fight(cast=("vex", "doc"))
    table.send("step_away", autopilot=True, by=ANA).send("step_away", autopilot=True, by=BO)
    assert standing_in.due_at(table.state) is None
    assert waited_for(table) == [("gm", "to take a turn")]


def test_the_space_man_has_time_to_undo_all_of_an_autopilots_turn():
    table = fight().send("step_away", autopilot=True, by=ANA)
    let_it_happen(table)
    table.send("undo")
    assert (table.turn, standing_in.due_at(table.state)) == ("vex", table.now + 60)


def test_by_post_defences_are_thrown_for_a_player():
    table = fight(slow=True).send("prefer", throws_own_defence=True, by=BO).turn_of("beast")
    assert len(table.send("attack", "beast", "doc").rolled) == 2


def test_at_the_deadline_the_turn_is_taken_and_the_next_player_has_their_whole_time():
    table = fight(slow=True, cast=("vex", "doc", "grub"))
    assert table.view(BO)["waiting"][0]["deadline"] == table.now + DAY == next_deadline(table.state)
    assert let_it_happen(table)[0] == "The deadline has passed, so the autopilot takes Vex's turn."
    assert (table.turn, next_deadline(table.state)) == ("doc", table.now + DAY)
    assert standing_in.due_at(table.send("end_turn").state) is None  # the Space Man has no deadline


def test_at_the_deadline_a_die_is_thrown():
    table = Table("vex").send("set_pace", deadline_seconds=DAY).send("task", "vex", attributes=PAIR, ask=True)
    assert let_it_happen(table)[0] == "The deadline has passed, so Vex's die is thrown for them."
    assert not table.state.of(Roll)


def test_after_a_long_stop_nobody_loses_a_turn_at_once():
    table = fight(slow=True)
    table.now += 30 * DAY
    assert let_it_happen(table) == [
        "The table was shut when a deadline came, so everyone has at least 1 hour more."
    ]
    assert (table.turn, next_deadline(table.state)) == ("vex", table.now + 3600)


def test_a_turn_that_an_undo_brings_back_is_not_already_late():
    table = fight(slow=True).send("end_turn")
    table.now += 3 * DAY
    assert next_deadline(table.send("undo").state) == table.now + 3600


def test_an_order_is_private_and_is_carried_out_when_the_turn_comes():
    table = leave_order(fight(slow=True), "doc", "attack:bow", "Grub", BO, specialty="guns")
    assert [each["label"] for each in table.view(BO)["orders"]] == ["Bow: Grub"]
    assert table.view(ANA)["orders"] == table.view(TELEVISION)["orders"] == []
    lines = let_it_happen(table.turn_of("doc"))
    assert lines[:2] == ["Doc follows an order that was left for this turn.", "Doc attacks Grub: bow."]
    assert "guns" in lines[2]
    assert (table.turn, table.view(BO)["orders"]) == ("grub", [])


@pytest.mark.parametrize("change", [{"health": 0}, {"hidden": True}, {"state": "dead"}])
def test_an_order_that_no_longer_makes_sense_is_dropped_and_its_player_keeps_the_turn(change):
    table = leave_order(fight(slow=True), "doc", "attack:bow", "Grub", BO).send("set", "grub", **change)
    [line] = let_it_happen(table.turn_of("doc"), BO)
    assert line.startswith("The order “Bow: Grub” is dropped.")
    assert table.lines(ANA) == []
    assert waited_for(table) == [("bo", "to take a turn for Doc")]


def test_an_order_ends_with_its_fight():
    table = leave_order(fight(), "doc", "attack:bow", "Grub", BO).send("end")
    assert (
        table.lines(BO)[-1] == "The order “Bow: Grub” is dropped. They are no longer in a Dramatic Situation."
    )


def test_only_what_is_on_offer_can_be_ordered():
    with pytest.raises(Refused, match="can't do that"):
        fight().send("leave_order", "doc", command={"do": "hurt", "who": "grub", "damage": 9}, by=BO)


def test_an_order_whose_roll_waits_for_a_ruling_ends_its_turn_afterwards():
    table = fight().send("configure", house_rules={"specialties": "ask"})
    let_it_happen(leave_order(table, "doc", "attack:bow", "Grub", BO, specialty="guns").turn_of("doc"))
    assert (table.turn, standing_in.due_at(table.state)) == ("doc", None)
    let_it_happen(table.send("allow", roll=next(iter(table.state.of(Roll)))))
    assert table.turn != "doc"
