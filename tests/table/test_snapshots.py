"""A table opens from its snapshot without reading what a first view doesn't need."""

import pytest

from drifting.host.rows import from_snapshot
from drifting.table import codec, snapshots
from drifting.table.catalogue import BULKY_PARTS
from drifting.table.core.state import State
from tests.table.playing import ANA, Table


@pytest.fixture
def campaign():
    table = Table("vex", "beast")
    for number in range(3):
        table.send("add_page", title=f"Page {number}", text="> Hello").send("biscuit", "vex")
    return table


def test_views_and_ordinary_commands_leave_the_bulky_parts_unread(campaign, monkeypatch):
    assert BULKY_PARTS & campaign.state.parts.keys()
    campaign.state = snapshots.load_state(snapshots.dump_state(campaign.state))
    monkeypatch.setattr(codec, "load_part", lambda part, _: pytest.fail(f"{part} was read"))
    campaign.send("task", "vex", attributes=["brain", "eyes"], by=ANA).send("say", text="Hm").send("start")
    assert campaign.view()["cast"] and campaign.view(ANA)["cast"]
    assert snapshots.dump_state(campaign.state)


def test_what_was_left_unread_is_all_there_for_undo(campaign):
    before = campaign.state
    campaign.state = snapshots.load_state(snapshots.dump_state(before))
    assert campaign.state == before
    for step in ["undo"] * len(before.undo) + ["redo"] * len(before.undo):
        campaign.send(step)
    assert campaign.state.parts == before.parts


def test_damage_in_an_unread_part_is_found_at_once_so_that_the_log_is_replayed(campaign):
    stored = bytearray(snapshots.dump_state(campaign.state))
    stored[-5] ^= 1
    assert from_snapshot("a table", bytes(stored)) == State()
