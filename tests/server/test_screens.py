"""When a socket's frames are sent, and in what order."""

import asyncio
from functools import partial
from itertools import count

import pytest

from drifting.host import pacing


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
