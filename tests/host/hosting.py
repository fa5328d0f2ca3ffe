"""Hosts in the test's own process."""

import asyncio
import json
from functools import wraps

from drifting.host.limits import Limits
from drifting.host.tables import Host
from drifting.stories.runtime import space_man
from drifting.table.catalogue import parse_command
from drifting.table.core.records import Seat

SPACE_MAN = Seat(id="the-owner", name="Space Man", role="space_man", owner=True)


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 60))

    return run


def host_on(storage, **given):
    return Host(storage, space_man, Limits(), **given)


async def new_table(host, token="token"):
    return await host.table((await host.create_table("The Leaky Bucket", SPACE_MAN, token)).id)


async def send(table, do, **fields):
    """As the owner. Gives the receipt."""
    [token] = table.access.seats
    return json.loads(await table.send(token, parse_command({"do": do, **fields})))
