"""When notices are due, by a clock that the tests move."""

from dataclasses import replace

import pytest

from drifting.notices.due import Progress, Timing, review
from drifting.table import codec
from drifting.table.core.records import Pace
from drifting.table.view.journal.chronicle import BREAK_BETWEEN_EVENINGS, Chronicle
from drifting.table.view.journal.skimming import skimmed
from tests.table.playing import ANA, BO, Table

MINUTE = Timing(60)
ANAS_TURN = "Waiting for Ana to take a turn for Vex."
BOS_TURN = "Waiting for Bo to take a turn for Doc."


class Watched(Table):
    def __init__(self, *cast):
        super().__init__(*cast)
        self.progress, self.connected = Progress(recapped_to=0), set()

    def look(self):
        chronicle = Chronicle()
        chronicle.take(skimmed(codec.dump_event(event)) for event in self.events)
        self.progress, notices, self.look_again = review(
            self.progress, self.state, chronicle.evenings(), self.connected, self.now, MINUTE
        )
        return [notice.text for notice in notices]

    def wait(self, seconds):
        """All that the channel hears meanwhile."""
        heard = self.look()
        for _ in range(int(seconds / MINUTE.between_looks)):
            self.now += MINUTE.between_looks
            heard += self.look()
        return heard

    def go_by_post(self, seconds):
        pace = Pace(deadline_seconds=seconds)
        self.state = replace(self.state, parts={**self.state.parts, Pace.part: {pace.id: pace}})


@pytest.fixture
def table():
    return Watched("vex", "doc")


def test_a_wait_is_announced_after_fifteen_seconds_and_only_once(table):
    table.send("start")
    assert [table.wait(12), table.wait(3), table.wait(120)] == [[], [ANAS_TURN], []]
    assert table.look_again > table.now + 3600


def test_a_phone_that_keeps_reconnecting_is_not_announced(table):
    table.send("start")
    for table.connected in [set(), {ANA.id}] * 4:
        assert table.wait(12) == []


def test_turns_that_pass_quickly_are_not_announced(table):
    table.send("start")
    for _ in range(6):
        assert table.wait(9) == []
        table.send("end_turn")


def test_the_next_wait_is_held_back_but_still_comes_within_the_minute(table):
    table.send("start").wait(15)
    table.send("end_turn")
    assert [table.wait(42), table.wait(3)] == [[], [BOS_TURN]]
    table.send("end_turn")
    assert table.wait(45) == [ANAS_TURN]


def test_the_turns_of_the_unseen_cannot_be_counted_from_the_channel():
    table = Watched("vex", "beast", "grub", "doc")
    table.connected = {ANA.id, BO.id}
    table.turn_of("beast")
    assert table.wait(60) == ["Waiting for the Space Man to take a turn."]
    table.turn_of("grub")
    assert table.wait(60) == []
    table.turn_of("beast")
    assert len(table.wait(60)) == 1


@pytest.mark.parametrize(
    ("hours", "left"),
    [(1, "about 1 hour"), (24, "about 24 hours"), (72, "about 3 days"), (0.5, "30 minutes")],
)
def test_by_post_the_deadline_is_given(table, hours, left):
    table.go_by_post(hours * 3600)
    assert table.send("start").wait(15) == [f"{ANAS_TURN} The deadline is in {left}."]


def test_an_ending_that_is_undone_sends_no_recap_and_one_made_again_no_second(table):
    table.send("task", "vex", attributes=["brain", "eyes"], dice=[20])
    table.send("end_evening").wait(6)
    assert table.send("undo").wait(60) == []
    assert len(table.send("end_evening").wait(15)) == 1
    assert table.send("undo").send("end_evening").wait(60) == []


@pytest.mark.parametrize(("by_post", "recaps"), [(False, 1), (True, 0)])
def test_a_long_break_brings_the_recap_except_by_post(table, by_post, recaps):
    if by_post:
        table.go_by_post(86400)
    assert table.send("task", "vex", attributes=["brain", "eyes"], dice=[20]).look() == []
    assert table.look_again == table.now + BREAK_BETWEEN_EVENINGS + MINUTE.gathering
    table.now = table.look_again
    assert len(table.wait(60)) == recaps
    assert table.look_again is None
