"""Deadlines and presence, between hosts that share a storage."""

import asyncio
import time

import pytest

from drifting.host.jobs import Plan
from drifting.table.campaign import seating
from tests.host.hosting import SPACE_MAN, host_on, new_table, on_a_loop, send
from tests.table.playing import ANA, BO, CAST

DAY = 86_400


@pytest.fixture
def skip(monkeypatch):
    """Moves the clock on the wall forward."""

    def forward(seconds):
        earlier = time.time
        monkeypatch.setattr(time, "time", lambda: earlier() + seconds)

    return forward


async def stopped_in_a_slow_fight(storage):
    table = await new_table(host_on(storage))
    for seat, who in ((ANA, "vex"), (BO, "doc")):
        await table.submit(lambda batch, seat=seat: Plan(seating.sit(batch.state, seat, batch.now)))
        await send(table, "add", character=CAST[who], owner=seat.id)
    await send(table, "set_pace", deadline_seconds=DAY)
    await send(table, "start")
    table.close()
    return table


async def sweeping_until(hosts, check):
    while not await check():
        for host in hosts:
            await host._sweep()
        await asyncio.sleep(0.01)


async def after_a_restart(storage, stopped):
    """What two new hosts add to the log, with nobody at the table."""
    hosts = [host_on(storage), host_on(storage)]

    async def moved():
        return (await storage.heading(stopped.id)).head > stopped.state.seq

    await sweeping_until(hosts, moved)
    for host in hosts:
        table = await host.table(stopped.id)
        await table.refresh()
        await table.send_due()
        table.close()
    page = await table.history.page(SPACE_MAN, table.state.seq)
    return table.state, [line["what"] for entry in page["entries"] for line in entry["lines"]]


@on_a_loop
async def test_a_deadline_falls_once_after_a_restart_though_nobody_opens_the_table(storage, skip):
    stopped = await stopped_in_a_slow_fight(storage)
    assert await storage.with_deadlines(time.time() + 60) == []
    skip(DAY + 1)
    state, told = await after_a_restart(storage, stopped)
    assert (told.count("turn_lapsed"), state.situation.turn) == (1, "doc")


@on_a_loop
async def test_after_a_long_stop_the_deadline_is_put_off(storage, skip):
    stopped = await stopped_in_a_slow_fight(storage)
    skip(30 * DAY)
    state, told = await after_a_restart(storage, stopped)
    assert (told[-2:], state.situation.turn) == (["turn", "deadline_put_off"], "vex")


@on_a_loop
async def test_hosts_learn_who_is_at_each_other_and_forget_a_host_that_has_died(storage, skip):
    one, other = host_on(storage), host_on(storage)
    here = await new_table(one)
    there = await other.table(here.id)
    here.presence.arrive("a phone", ANA.id, None)
    there.presence.arrive("a laptop", BO.id, None)
    for host in (one, other, one):
        await host._sweep()
    assert here.presence.connected() == there.presence.connected() == {ANA.id, BO.id}
    skip(31)
    await one._sweep()
    assert here.presence.connected() == {ANA.id}
