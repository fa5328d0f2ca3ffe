import asyncio
import subprocess
import sys
import threading

import pytest

from drifting.host.errors import Unavailable
from drifting.host.memory import MemoryStorage
from drifting.table.core.refusal import Refused
from tests.host.hosting import host_on, new_table, on_a_loop, send

ALONE = """
import sys, threading
threading.Thread.start = None

from drifting.stories.bots.solo_table import SoloTable
from drifting.table.catalogue import parse_command

table = SoloTable()
table.play(parse_command({"do": "say", "text": "Anyone aboard?"}))
assert "Anyone aboard?" in table.read()[0]["text"]
table.begin(["air"], 1)
prompt = table.view["prompt"]
table.choose(prompt, prompt["options"][0], prompt["options"][0]["ways"][0])
assert table.view["prompt"]["id"] != prompt["id"]
print(*sys.modules)
"""


def test_a_host_plays_a_command_and_a_story_with_nothing_that_a_browser_lacks():
    played = subprocess.run([sys.executable, "-c", ALONE], capture_output=True, text=True)
    assert played.returncode == 0, played.stderr
    loaded = set(played.stdout.split())
    assert "drifting.host.live_table" in loaded
    web, sql = {"fastapi", "starlette", "uvicorn", "websockets"}, {"sqlalchemy", "sqlite3", "psycopg"}
    # `logging` imports `threading`, so the script takes away its way to start a thread instead.
    pools = {"concurrent.futures.thread", "multiprocessing"}
    assert loaded & {*web, *sql, *pools, "shapely", "PIL", "numpy"} == set()


@on_a_loop
async def test_a_stuck_command_holds_its_own_table_in_order_and_no_other(storage):
    host, freed, started = host_on(storage, aside=asyncio.to_thread), threading.Event(), threading.Event()
    stuck, other = await new_table(host, "one"), await new_table(host, "two")

    def slowly_refused(_):
        started.set()
        freed.wait(60)
        raise Refused("No.")

    try:
        first = asyncio.create_task(stuck.submit(slowly_refused, slow=True))
        await asyncio.to_thread(started.wait, 60)
        second = asyncio.create_task(send(stuck, "say", text="After you."))
        assert (await send(other, "say", text="Still here."))["entries"]
        assert not first.done() and not second.done()
    finally:
        freed.set()
    with pytest.raises(Refused):
        await first
    assert (await second)["entries"]


@on_a_loop
async def test_a_commit_whose_answer_was_lost_is_found_by_the_retry():
    class Forgetful(MemoryStorage):
        async def commit(self, write):
            if await super().commit(write):
                raise Unavailable("no answer")
            return False

    table = await new_table(host_on(Forgetful()))
    before = table.state.seq
    with pytest.raises(Unavailable):
        await send(table, "say", id="1", text="Once.")
    assert table.state.seq == before
    assert (await send(table, "say", id="1", text="Once."))["entries"]
    assert table.state.seq == before + 1
