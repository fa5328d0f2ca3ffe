"""A browser's table, on a host in memory."""

import asyncio

import pytest

from drifting.host.limits import Limits
from drifting.host.memory import MemoryStorage
from drifting.host.tables import Host
from drifting.site.live_table import BrowserTable
from drifting.stories.bots.solo_table import PLAYER, Kept, SoloTable
from drifting.stories.runtime import space_man
from drifting.table.core.refusal import Refused
from drifting.table.story.commands import Choose
from drifting.table.story.records import panel


def test_a_choice_is_stored_with_its_answer_in_one_write_and_lands_once():
    storage = MemoryStorage()
    begun = SoloTable(kept=Kept(storage, asyncio.run, None))
    begun.begin(["hunt"], 7)
    asked = begun.view["prompt"]
    choice = Choose(do="choose", id="tap", prompt=asked["id"], option=asked["options"][0]["id"])

    async def play():
        host = Host(storage, space_man, Limits())
        host.table_class = BrowserTable
        table = await host.table(begun.id)
        [token_hash], before = table.access.seats, table.heading.revision
        assert table.access.seats[token_hash] == PLAYER.id
        receipt = await table.send(token_hash, choice)
        assert panel(table.state, "prompt")["number"] == asked["number"] + 1
        assert await table.send(token_hash, choice) == receipt
        with pytest.raises(Refused):
            await table.send(token_hash, choice.model_copy(update={"id": "late"}))
        assert (await storage.heading(begun.id)).revision == before + 1

    asyncio.run(play())
