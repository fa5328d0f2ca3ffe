"""Frames share work between seats and gather several commands. Neither may change what a seat gets."""

import asyncio
import json
from functools import partial
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from drifting.host import pacing
from drifting.host.access import Access
from drifting.host.changes import Differences
from drifting.host.frames import as_json
from drifting.host.limits import Limits
from drifting.host.screens import Screens
from drifting.server.socket_screen import SocketScreen
from drifting.table.view.log import log_entry
from drifting.table.view.table import view
from tests.serving import apply_update
from tests.table.random_play import RandomGame
from tests.table.test_secrets import SecretiveGame


def plain(value):
    return json.loads(to_json(value))


class Listener:
    """In place of a wire."""

    def __init__(self):
        self.frames = []

    def send(self, message):
        self.frames.append(json.loads(message[message.index(b'{"type"') :]))

    def unsent_bytes(self):
        return 0

    def updates(self):
        frames, self.frames = self.frames, []
        return [frame for frame in frames if frame["type"] == "update"]


async def watch(game):
    table = game.table
    screens = Screens(table.state, Limits(), pacing.Pacer(lambda: False))
    wires, views = {seat: Listener() for seat in table.state.seats.values()}, {}
    for seat, wire in wires.items():
        screen = SocketScreen(wire, "", Limits())
        screen.begin(as_json({"type": "full", "view": screens.add(screen, seat, Access())}))
        views[seat] = wire.frames[0]["view"]
    for _ in range(40):
        first = len(table.events)
        for _ in range(game.rng.choice([1, 1, 3])):
            seen = len(table.events)
            game.step()
            screens.changed(table.state, table.events[seen:], {})
        await asyncio.sleep(0)
        for seat, wire in wires.items():
            entries = [entry for frame in wire.updates() for entry in apply_update(views[seat], frame)]
            assert views[seat] == plain(view(table.state, seat))
            assert entries == plain(
                [entry for each in table.events[first:] if (entry := log_entry(each, seat))]
            )


@settings(max_examples=10)
@given(st.sampled_from([RandomGame, SecretiveGame]), st.integers(0, 2**32))
def test_each_seats_frames_add_up_to_its_own_view_and_log_with_or_without_secrets(game, seed):
    asyncio.run(watch(game(seed)))


def test_what_happens_while_the_full_frame_is_being_made_comes_after_it():
    async def heard():
        wire = Listener()
        screen = SocketScreen(wire, "", Limits())
        screen.put(as_json({"type": "update"}))
        screen.begin(as_json({"type": "full"}))
        screen.put(as_json({"type": "beat"}))
        return [frame["type"] for frame in wire.frames]

    assert asyncio.run(heard()) == ["full", "update", "beat"]


def test_a_change_names_the_least_that_differs_but_sends_inner_lists_whole():
    old = {"cast": [{"id": "a", "numbers": {"health": 5}, "melee": ["b"]}], "rolls": [], "story": None}
    new = {"cast": [{"id": "a", "numbers": {"health": 4}, "melee": ["c"]}], "rolls": [1], "story": {"a": 1}}
    assert Differences().between(old, new) == [
        (("cast", 0, "numbers", "health"), 4),
        (("cast", 0, "melee"), ["c"]),
        (("rolls",), [1]),
        (("story",), {"a": 1}),
    ]


@pytest.mark.parametrize(
    ("crowded", "news", "expected"), [(False, "abac", "abc"), (True, "abac", "a"), (True, "abc", "abc")]
)
def test_tables_are_told_once_each_with_rests_only_in_a_crowd_whose_news_gathers(
    monkeypatch, crowded, news, expected
):
    monkeypatch.setattr(pacing.time, "thread_time", partial(next, count(step=100)))

    async def turns():
        told, one = [], pacing.Pacer(lambda: crowded)
        tells = {table: partial(told.append, table) for table in "abc"}
        for table in news:
            one.soon(tells[table])
        for _ in range(20):
            await asyncio.sleep(0)
        return "".join(told)

    assert asyncio.run(turns()) == expected
