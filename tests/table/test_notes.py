import pytest

from drifting.table.campaign import seating
from drifting.table.core.refusal import Refused, Unknown
from tests.table.playing import ANA, BO, Table


def shared_note():
    table = Table().send("note", text="The cook did it", shared=True, by=ANA)
    return table, table.view(ANA)["notes"][0]


def test_a_note_saved_from_a_stale_screen_is_refused_and_stays_unshared():
    table, stale = shared_note()
    table.send("note", note=stale["id"], text="The cook did it", revision=stale["revision"], by=ANA)
    with pytest.raises(Refused, match="changed since") as refused:
        table.send("note", note=stale["id"], text="No", shared=True, revision=stale["revision"], by=ANA)
    assert (refused.value.status, table.view(BO)["notes"]) == (409, [])


def test_the_space_man_takes_a_shared_note_down_and_its_writer_keeps_it():
    table, note = shared_note()
    with pytest.raises(Unknown):
        table.send("remove_note", note=note["id"], by=BO)
    table.send("remove_note", note=note["id"])
    assert (table.view(BO)["notes"], table.view(ANA)["notes"][0]["text"]) == ([], "The cook did it")


def test_a_removed_players_shared_note_can_be_taken_down():
    table, note = shared_note()
    table.take(seating.unseat(table.state, ANA.id, table.now))
    assert [table.view(BO)["notes"][0]["may_remove"], table.view()["notes"][0]["may_remove"]] == [False, True]
    assert table.send("remove_note", note=note["id"]).view(BO)["notes"] == []
