"""Frames share work between seats and gather several commands. Neither may change what a seat gets."""

import asyncio
import json
from functools import partial
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from drifting.server import teller
from drifting.server.screens import Screen, Screens
from drifting.store.access import Access
from drifting.store.limits import Limits
from drifting.table.view.log import log_entry
from drifting.table.view.table import view
from tests.serving import apply_update
from tests.table.test_secrets import SecretiveGame


def plain(value):
    return json.loads(to_json(value))


async def frames_for(screen):
    screen.put("end")
    frames = []
    while (frame := await screen.get()) != "end":
        frames.append(json.loads(frame))
    return [frame for frame in frames if frame["type"] == "update"]


async def watch(game):
    table = game.table
    screens = Screens(table.state, Limits(), teller.Teller(lambda: False))
    seats = {seat: Screen("", Limits()) for seat in table.state.seats.values()}
    views = {seat: plain(screens.add(screen, seat, Access())) for seat, screen in seats.items()}
    for _ in range(30):
        first = len(table.events)
        for _ in range(game.rng.choice([1, 1, 3])):
            seen = len(table.events)
            game.step()
            screens.changed(table.state, table.events[seen:])
        await asyncio.sleep(0)
        for seat, screen in seats.items():
            entries = [
                entry for frame in await frames_for(screen) for entry in apply_update(views[seat], frame)
            ]
            assert views[seat] == plain(view(table.state, seat))
            assert entries == plain(
                [entry for each in table.events[first:] if (entry := log_entry(each, seat))]
            )


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_each_seats_frames_add_up_to_its_own_view_and_log_in_a_game_full_of_secrets(seed):
    asyncio.run(watch(SecretiveGame(seed)))


@pytest.mark.parametrize("crowded", [False, True])
def test_tables_are_told_in_turn_once_each_and_with_rests_only_in_a_crowd(monkeypatch, crowded):
    monkeypatch.setattr(teller.time, "thread_time", partial(next, count(step=100)))

    async def turns():
        told, one = [], teller.Teller(lambda: crowded)
        tells = {table: partial(told.append, table) for table in "abc"}
        for table in "abac":
            one.soon(tells[table])
        for _ in range(20):
            await asyncio.sleep(0)
        return "".join(told)

    assert asyncio.run(turns()) == ("a" if crowded else "abc")
