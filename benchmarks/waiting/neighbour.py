"""Two other tables that send commands steadily, from a process of their own, and time each one."""

import json
import multiprocessing
import os
import time
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tests.table.maps.map_table import character

PAUSE_SECONDS = 0.01


class Wait(NamedTuple):
    """For one command, in seconds. A busy machine stretches `wall`, and hardly changes the CPU times."""

    on_a_map: bool
    wall: float
    loop_cpu: float
    server_cpu: float


def cpu_seconds(pid):
    """Of the event loop's thread, and of all the server's threads, as Linux counts them."""
    stats = (Path(f"/proc/{pid}/{each}").read_text() for each in (f"task/{pid}/stat", "stat"))
    return [
        sum(map(int, each.rpartition(")")[2].split()[11:13])) / os.sysconf("SC_CLK_TCK") for each in stats
    ]


def _keep_sending(pipe, port, pid, tables):
    http, waits = HTTPConnection("127.0.0.1", port), []
    for number in count():
        if pipe.poll(PAUSE_SECONDS):
            tables += pipe.recv()
            pipe.send(waits)
            waits = []
        on_a_map = number % len(tables) == 1
        table, token = tables[on_a_map]
        walk = {"do": "walk", "who": "vex", "to": (5 + number % 4, 5)}
        body = json.dumps({"id": str(number), **(walk if on_a_map else {"do": "say", "text": "Still here."})})
        before, start = cpu_seconds(pid), time.perf_counter()
        http.request("POST", f"/api/tables/{table}/commands", body, {"Authorization": f"Bearer {token}"})
        reply = http.getresponse()
        text, wall = reply.read(), time.perf_counter() - start
        assert reply.status == 200, text
        waits.append(Wait(on_a_map, wall, *(b - a for a, b in zip(before, cpu_seconds(pid), strict=True))))


class Neighbours:
    """One table chats. At the other, somebody walks up and down a small map."""

    def __init__(self, server):
        self._server, chatting = server, server.open_table()
        tables = [(chatting.table, chatting.token)]
        self._pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("spawn").Process(
            target=_keep_sending, args=(theirs, server.port, server.process.pid, tables), daemon=True
        )
        self._process.start()
        theirs.close()

    def start_walking(self):
        """Gives the chat's waits meanwhile. The server's first map makes it import Shapely."""
        walking = self._server.open_table()
        walking.do("map_blank")
        walking.do("add", character=character("vex"))
        walking.do("place", who=["vex"], map=walking.view()["maps"][0]["id"], at=(5, 5))
        return self.waits((walking.table, walking.token))

    def waits(self, *more_tables):
        """Those since this was last asked."""
        self._pipe.send(more_tables)
        return self._pipe.recv()

    def close(self):
        self._process.kill()
