"""What a host relies on, of every storage: alone, and then with hosts on it."""

import asyncio

import pytest

from drifting.host.errors import NoTable
from drifting.host.limits import Limits, PastLimit
from drifting.host.rows import SNAPSHOT_EVERY, Heading, StoredEvent, Write
from drifting.table import snapshots
from drifting.table.core.records import Clock
from drifting.table.core.refusal import Refused, Unknown
from tests.host.hosting import SPACE_MAN, host_on, new_table, on_a_loop, send


def event(seq, command=None, reply=None):
    return StoredEvent(seq, b"id %d" % seq, b"body\0%d" % seq, command, reply)


async def created(storage, name="one", token=None, limits=None):
    token, far_future = token or f"{name}'s token", 4e9
    heading = Heading(name, b"name", far_future, far_future, 1, 0, token.encode())
    return await storage.create(Write(heading, [event(1)]), token, limits or Limits())


def after(heading, *events):
    return Write(heading._replace(head=heading.head + len(events), revision=heading.revision + 1), events)


async def said(table):
    page = await table.history.page(SPACE_MAN, table.state.seq)
    return [line["text"] for entry in page["entries"][1:] for line in entry["lines"]]


@on_a_loop
async def test_what_is_committed_is_read_back_and_only_at_its_own_table(storage):
    one, two = await created(storage), await created(storage, "two")
    write = after(one, event(2, b"ada 1", b"done"), event(3), event(4, b"automatic 1", b""))
    assert await storage.commit(write)
    assert (await storage.heading("one"), await storage.heading("two")) == (write.heading, two)
    assert await storage.revisions(["one", "two", "three"]) == {"one": 1, "two": 0}
    assert await storage.events("one", 1, 3) == [event(2).body, event(3).body]
    assert (await storage.find("one", "id 3"))[:3] == event(3)[:3]
    keys = [b"ada 1", b"automatic 1", b"bo 1"]
    assert await storage.replies("one", keys) == {b"ada 1": b"done", b"automatic 1": b""}
    assert await storage.events("two", 1, 3) == []
    assert await storage.find("two", "id 3") is None
    assert await storage.replies("two", keys) == {}


@on_a_loop
async def test_of_racing_writes_one_is_stored_and_other_tables_writes_are_unharmed(storage):
    one, two = await created(storage), await created(storage, "two")
    writes = [after(one, event(2)), after(one, event(2), event(3)), after(two)]
    first, second, innocent = await asyncio.gather(*map(storage.commit, writes))
    assert innocent
    assert first != second
    assert await storage.heading("one") == writes[second].heading
    assert len(await storage.events("one", 0, 9)) == writes[second].heading.head


@on_a_loop
async def test_a_write_that_repeats_a_command_stores_nothing(storage):
    write = after(await created(storage), event(2, b"ada 1", b"first"))
    await storage.commit(write)
    assert not await storage.commit(after(write.heading, event(3), event(4, b"ada 1", b"second")))
    assert await storage.heading("one") == write.heading
    assert await storage.events("one", 2, 4) == []
    assert await storage.replies("one", [b"ada 1"]) == {b"ada 1": b"first"}


@on_a_loop
async def test_a_retry_makes_no_second_table_and_tables_are_counted(storage):
    one = await created(storage, "one", "same token")
    assert await created(storage, "two", "same token", Limits(tables=1)) == one
    with pytest.raises(PastLimit, match="DRIFT_MAX_TABLES"):
        await created(storage, "two", limits=Limits(tables=1))
    assert await storage.heading("two") is None


@on_a_loop
async def test_the_last_snapshot_is_given_unless_it_is_from_after_the_head(storage):
    await created(storage)
    assert await storage.snapshot("one", 9) is None
    await storage.save_snapshot("one", 3, b"old")
    await storage.save_snapshot("one", 5, b"new")
    assert [await storage.snapshot("one", head) for head in (4, 5)] == [None, b"new"]


@on_a_loop
async def test_a_deleted_table_can_be_neither_read_nor_written(storage):
    one = await created(storage)
    await storage.save_snapshot("one", 1, b"state")
    await storage.delete("one")
    assert not await storage.commit(after(one, event(2)))
    assert (await storage.heading("one"), await storage.snapshot("one", 1)) == (None, None)
    assert (await storage.revisions(["one"]), await storage.events("one", 0, 1)) == ({}, [])


@on_a_loop
async def test_two_hosts_give_racing_commands_one_order_and_a_retry_its_first_reply(storage):
    here = await new_table(host_on(storage))
    there = await host_on(storage).table(here.id)
    receipts = await asyncio.gather(
        *(send(table, "say", id=str(n), text=f"line {n}") for n in range(20) for table in (here, there))
    )
    assert receipts[::2] == receipts[1::2]
    await asyncio.gather(here.refresh(), there.refresh())
    assert here.state == there.state
    assert len(set(await said(here))) == len(await said(here)) == 20


@on_a_loop
async def test_a_refusal_never_rests_on_an_old_copy_or_hides_a_retry(storage):
    here = await new_table(host_on(storage))
    there = await host_on(storage).table(here.id)
    await send(here, "add_clock", name="Air", value=60)
    undone = await send(there, "undo", id="once")
    assert await send(there, "undo", id="once") == undone
    with pytest.raises(Refused):
        await send(here, "undo", id="again")
    assert not here.state.of(Clock)


@on_a_loop
async def test_a_long_table_gets_a_snapshot_loads_whole_and_pages_both_ways(storage):
    table = await new_table(host_on(storage))
    await asyncio.gather(*(send(table, "say", text=f"line {n}") for n in range(SNAPSHOT_EVERY + 70)))
    head = table.state.seq
    while not (snapshot := await storage.snapshot(table.id, head)):
        await asyncio.sleep(0.01)
    assert SNAPSHOT_EVERY <= snapshots.load_state(snapshot).seq < head
    assert (await host_on(storage).load(table.id)).state == table.state

    async def whole_log(backwards):
        pages = [await table.history.page(SPACE_MAN, head, None, backwards)]
        while cursor := pages[-1]["next"]:
            pages.append(await table.history.page(SPACE_MAN, head, cursor, backwards))
        return [entry["id"] for page in pages[:: -1 if backwards else 1] for entry in page["entries"]]

    forwards = await whole_log(False)
    assert forwards == await whole_log(True)
    assert len(set(forwards)) == len(forwards) >= SNAPSHOT_EVERY + 70
    with pytest.raises(Unknown):
        await table.history.page(SPACE_MAN, head, "no such entry")


@on_a_loop
async def test_a_table_deleted_at_one_host_is_gone_at_the_other(storage):
    host = host_on(storage)
    there = await host_on(storage).table((await new_table(host)).id)
    await host.delete_table(there.id)
    with pytest.raises(NoTable):
        await send(there, "say", text="Anyone?")
    assert there.gone
