"""Kill a server with SIGKILL at random moments under a stream of commands, and check what it kept.

python -m tests.server.killing [--kills 100] [--seed 0] [--postgres]
"""

import argparse
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx

from tests.postgres import Postgres
from tests.server.cast import HACK, VEX
from tests.serving import Server, eventually


class Sender:
    """One seat, sending a line and a roll by turns until a command gets no answer."""

    def __init__(self, seat):
        self.seat, self.acknowledged = seat, []

    def send(self, number):
        if number % 2:
            return self.seat.do("task", id=f"{id(self)}-{number}", **HACK)
        return self.seat.do("say", id=f"{id(self)}-{number}", text=f"{id(self)} {number}")

    def send_next(self):
        self.acknowledged.append(self.send(len(self.acknowledged)))

    def stream(self):
        try:
            while True:
                self.send_next()
        except httpx.TransportError:
            pass


def survive_kills(server, kills, seed):
    """Gives the number of commands acknowledged, and of those that were stored but not yet answered."""
    rng, total, unanswered = random.Random(seed), 0, 0
    for _ in range(kills):
        tables = [server.open_table() for _ in range(2)]
        for table in tables:
            table.do("add", character=VEX)
        opening = len(tables[0].log())
        senders = [Sender(table) for table in tables for _ in range(2)]
        with ThreadPoolExecutor(len(senders)) as threads:
            streams = [threads.submit(sender.stream) for sender in senders]
            try:
                eventually(lambda senders=senders: all(sender.acknowledged for sender in senders))
                time.sleep(rng.uniform(0, 0.3))
            finally:
                server.kill()
        for stream in streams:
            stream.result()
        server.start()
        for table in tables:
            own = [sender for sender in senders if sender.seat is table]
            kept = table.log()[opening:]
            assert all(entry in kept for entry in _entries(own)), "an acknowledged command was lost"
            unanswered += len(kept) - len(_entries(own))
            for sender in own:
                last = len(sender.acknowledged) - 1
                assert sender.send(last) == sender.acknowledged[last], "a retry got another reply"
                sender.send_next()
            assert _by_id(table.log()[opening:]) == _by_id(_entries(own)), "a retry landed twice"
            total += len(_entries(own))
    return total, unanswered


def _entries(senders):
    return [entry for sender in senders for receipt in sender.acknowledged for entry in receipt["entries"]]


def _by_id(entries):
    return sorted(entries, key=lambda entry: entry["id"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--postgres", action="store_true")
    given = parser.parse_args()
    with ExitStack() as stack:
        flags = ["--database", stack.enter_context(Postgres()).url] if given.postgres else []
        running = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory()), *flags))
        commands, stored_unanswered = survive_kills(running, given.kills, given.seed)
    print(f"{given.kills} kills, {commands:,} commands: none lost, none twice.")
    print(f"{stored_unanswered} had been stored but not answered, and their retries landed once.")
