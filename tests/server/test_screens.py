"""When a socket's frames are sent, and in what order."""

import asyncio
import json
from functools import partial
from itertools import count

import pytest

from drifting.host import pacing
from drifting.host.frames import as_json
from drifting.host.limits import Limits
from drifting.server.socket_screen import SocketScreen


class Listener:
    """In place of a wire."""

    def __init__(self):
        self.frames = []

    def send(self, message):
        self.frames.append(json.loads(message[message.index(b'{"type"') :]))

    def unsent_bytes(self):
        return 0


def test_what_happens_while_the_full_frame_is_being_made_comes_after_it():
    async def heard():
        wire = Listener()
        screen = SocketScreen(wire, "", Limits())
        screen.put(as_json({"type": "update"}))
        screen.begin(as_json({"type": "full"}))
        screen.put(as_json({"type": "beat"}))
        return [frame["type"] for frame in wire.frames]

    assert asyncio.run(heard()) == ["full", "update", "beat"]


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
