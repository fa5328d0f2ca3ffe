"""Amending a roll, and a biscuit's reroll: what came after is decided again, and one undo restores it all."""

import pytest

from drifting.table import snapshots
from drifting.table.amending import NeedsConfirming
from drifting.table.core.records import Clock
from drifting.table.core.refusal import Refused
from drifting.table.view.log import log_entry
from tests.table.playing import ANA, BO, CAST, WIN, Table

HACK = ["brain", "eyes"]


def test_amending_a_roll_keeps_its_dice_and_the_consequences_follow():
    table = Table("vex", "beast").turn_of("beast").send("attack", "beast", "vex", dice=[10, 12])
    assert table["vex"].status == "dying"
    table.send("amend", index=1, specialty="brawling")
    assert [(each.die, each.level) for each in table.rolled] == [(10, "success"), (12, "super")]
    assert (table["vex"].health, table["vex"].biscuits, table["vex"].pile_on) == (3, 1, 1)
    assert table.send("amend", index=0, attributes=["mouth", "heart"]).totals == [6, 12]
    assert table.send("amend", index=1, specialty=None).totals == [6, 10]


def test_a_roll_that_waited_and_that_the_server_threw_can_be_amended_too():
    table = Table("vex").send("task", "vex", attributes=["brain", "eyes"], ask=True)
    (first,) = table.send("answer", roll=table.view()["rolls"][0]["id"], specialty="guns", by=ANA).rolled
    (again,) = table.send("amend", specialty=None, modifier=-2).rolled
    assert (again.die, first.total, again.total, table.view()["rolls"]) == (first.die, 18, 14, [])


def standing_lines(table):
    entries = [entry for event in table.events if (entry := log_entry(event, ANA))]
    undone = {entry["undoes"] or entry["redoes"]: bool(entry["undoes"]) for entry in entries}
    kept = (each for each in entries if not (each["undoes"] or each["redoes"] or undone.get(each["id"])))
    return [line["text"] for entry in kept for line in entry["lines"]]


def test_a_crew_member_made_after_the_roll_survives_its_amendment():
    table = Table("vex").send("task", "vex", attributes=HACK, dice=[17])
    doc = table.send("add", character=CAST["doc"], by=BO)["doc"], table.state.sheet("doc")
    table.send("amend", specialty="guns")
    assert (table["doc"], table.state.sheet("doc")) == doc
    assert table["vex"].biscuits == 1


def test_later_commands_keep_their_dice_their_ids_and_their_time():
    table = Table("vex", "doc").send("task", "vex", attributes=HACK, dice=[3])
    entry = table.events[-1].id
    table.send("add", character=CAST["grub"]).send("add_clock", name="Air", kind="real", value=100)
    table.send("task", "doc", attributes=HACK, ask=True).send(
        "answer", roll=table.view()["rolls"][0]["id"], by=BO
    )
    (die,) = [each.die for each in table.send("attack", "vex", table["grub"].public_id, by=ANA).rolled[:1]]
    cast, clocks = table.state.cast, table.state.of(Clock)
    table.now += 50
    table.send("amend", entry=entry, modifier=2)
    assert (table.state.cast, table.state.of(Clock), table.rolled[0].die) == (cast, clocks, die)


def test_what_no_longer_holds_is_named_first_and_the_rest_stands():
    table = Table("vex", "beast", "doc").turn_of("beast").send("attack", "beast", "vex", dice=WIN)
    entry = table.events[-1].id
    table.send("end_turn").send("first_aid", "doc", "vex", dice=[2]).send("biscuit", "doc")
    before = table.state
    with pytest.raises(NeedsConfirming) as asked:
        table.send("amend", entry=entry, modifier=-15)
    assert str(asked.value).splitlines()[1:] == [
        "“Doc gives First Aid to Vex.” Vex has no injury left to treat."
    ]
    assert table.state is before
    table.send("amend", entry=entry, modifier=-15, confirm=True)
    assert (table.turn, table["vex"].health, table["doc"].biscuits) == ("doc", 3, 1)


def test_the_end_of_one_persons_turn_does_not_end_anothers():
    table = Table("vex", "beast", "doc").send("set", "beast", health=1).turn_of("vex")
    entry = table.send("attack", "vex", "beast", dice=WIN).events[-1].id
    assert table.send("end_turn").send("end_turn").turn == "vex"
    with pytest.raises(NeedsConfirming, match="somebody else's turn"):
        table.send("amend", entry=entry, modifier=-14)
    assert table.send("amend", entry=entry, modifier=-14, confirm=True).turn == "beast"


def test_what_the_space_man_overruled_the_first_time_still_holds():
    table = Table("vex", "beast").turn_of("vex").send("task", "vex", attributes=HACK, dice=[3])
    entry = table.events[-1].id
    assert table.send("attack", "beast", "vex", dice=WIN).warnings
    assert table.send("amend", entry=entry, modifier=1)["vex"].status == "dying"


def test_undoing_an_amendment_brings_back_the_roll_and_all_that_followed_and_redo_amends_again():
    table = Table("vex", "beast", "doc").turn_of("beast").send("attack", "beast", "vex", dice=WIN)
    entry = table.events[-1].id
    table.send("end_turn").send("first_aid", "doc", "vex", dice=[2])
    first = table.state.parts, standing_lines(table)
    table.send("amend", entry=entry, modifier=-15, confirm=True)
    amended = table.state.parts, standing_lines(table)
    assert table.view()["history"]["undo"] == "The Space Man amends Beast's roll. The dice stand."
    for _ in range(2):
        table.state = snapshots.load_state(snapshots.dump_state(table.state))
        assert (table.send("undo").state.parts, standing_lines(table)) == first
        assert (table.send("redo").state.parts, standing_lines(table)) == amended
    assert table.send("undo").send("undo")["vex"].status == "dying"


def test_a_roll_that_was_decided_again_can_itself_be_amended():
    table = Table("vex", "doc").send("task", "vex", attributes=HACK, dice=[17])
    first = table.events[-1].id
    table.send("task", "doc", attributes=HACK, dice=[13]).send("amend", entry=first, modifier=2)
    table.send("amend", modifier=2)
    assert (table["vex"].biscuits, table["doc"].biscuits) == (1, 1)
    assert (table.send("undo")["vex"].biscuits, table["doc"].biscuits) == (1, 0)


def test_only_the_amended_roll_is_news():
    table = Table("vex").send("task", "vex", attributes=HACK, dice=[17]).send("biscuit", "vex")
    seen = len(table.events)
    entries = [log_entry(event, ANA) for event in table.send("amend", modifier=2).events[seen:]]
    assert [entry["lines"][0]["what"] for entry in entries if not entry["echo"]] == [
        "amended",
        "earlier_roll",
    ]


def test_an_amendment_says_who_ends_up_differently():
    table = Table("vex", "beast").send("attack", "beast", "vex", dice=WIN).send("biscuit", "beast")
    seen = len(table.events)
    entry = log_entry(table.send("amend", modifier=-15).events[seen], ANA)
    assert [line["text"] for line in entry["lines"][1:]] == [
        "So Vex's Health is 3.",
        "So Vex is up and about.",
    ]


def test_a_map_made_after_the_roll_survives_its_amendment():
    table = Table("vex").send("task", "vex", attributes=HACK, dice=[17]).send("map_generate", rooms=4)
    maps = table.view()["maps"]
    assert table.send("amend", modifier=2).view()["maps"] == maps != []


def with_a_biscuit(*cast, **house_rules):
    return Table(*cast, biscuits="reroll", **house_rules).send("biscuit", "vex")


def test_a_biscuit_rerolls_the_latest_die_of_a_versus_that_was_thrown_again():
    table = with_a_biscuit("vex", "doc", both_fail="reroll")
    table.send("versus", "vex", "doc", attributes=HACK, defence={"attributes": HACK}, dice=[18, 19, 17, 5])
    assert table.offer("vex", "reroll", ANA)["choices"][0]["label"] == "Reroll the 17"
    assert [each.die for each in table.send("reroll", "vex", dice=[6]).rolled] == [18, 19, 6, 5]
    assert (table.outcome.winner, table["vex"].biscuits) == ("vex", 0)


def test_in_a_roll_by_everyone_a_biscuit_can_be_spent_after_the_others_have_thrown():
    table = with_a_biscuit("vex", "doc").send("task", "vex", attributes=HACK, dice=[20])
    table.send("task", "doc", attributes=HACK, ask=True).send(
        "answer", roll=table.view()["rolls"][0]["id"], by=BO
    )
    (theirs,) = table.rolled
    table.send(**table.offer("vex", "reroll", ANA)["choices"][0]["command"], by=ANA)
    assert (table.rolled, table.view()["rolls"]) == ([theirs], [])
    assert table.send("undo")["vex"].biscuits == 1


def test_a_biscuit_comes_too_late_once_anything_else_has_happened():
    table = with_a_biscuit("vex", "beast").send("task", "vex", attributes=HACK, dice=[20])
    with pytest.raises(Refused, match="before anything else"):
        table.send("fall", "beast", metres=2).send("reroll", "vex", by=ANA)
