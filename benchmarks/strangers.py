"""A table's delay with 500 idle connections and a stream of wrong tokens, against its usual delay.

    python -m benchmarks.strangers [GUESSERS]

It starts a server of its own on loopback, with the usual limits, and stops after about a minute. Players and
strangers share one address. The status is 1 if the median or the 95th percentile is over twice the usual.
"""

import asyncio
import json
import multiprocessing
import secrets
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress

from benchmarks.server import wire
from drifting.host.limits import Limits
from tests.serving import Server

IDLE = 500
TURNS = 6
TURN_SECONDS = 4
USUAL_LIMITS = {
    "DRIFT_MAX_STRANGER_RATE": str(Limits.stranger_rate),
    "DRIFT_MAX_PAGE_RATE": str(Limits.page_rate),
}


async def pester(port, table, guessers, pipe):
    """Half of the idle connections send half a request. Each guesser asks again as soon as it is answered."""
    idle = [(await asyncio.open_connection("127.0.0.1", port))[1] for _ in range(IDLE)]
    for writer in idle[::2]:
        writer.write(b"GET / HTTP/1.1\r\nHost: local")
    refusals = Counter()

    async def guess():
        http = await wire.connect(port, wire.Http())
        while True:
            try:
                await http.request("GET", f"/api/tables/{table}", secrets.token_urlsafe(24))
            except RuntimeError as refusal:
                refusals[429 if "Too many" in str(refusal) else 401] += 1
            except asyncio.CancelledError:
                http.transport.abort()
                raise

    pipe.send("begun")
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(guess() for _ in range(guessers))), TURN_SECONDS)
    pipe.send(refusals)


def strangers(*arguments):
    asyncio.run(pester(*arguments))


def play(seats, screens):
    """The times from a command's leaving to its showing on all six screens."""
    delays, end = [], time.monotonic() + TURN_SECONDS
    while time.monotonic() < end:
        text, began = secrets.token_hex(4), time.perf_counter()
        seats[len(delays) % len(seats)].do("say", text=text)
        for screen in screens:
            while text not in json.dumps(screen.next()):
                pass
        delays.append(time.perf_counter() - began)
        time.sleep(0.02)
    return delays


def main(guessers=20):
    quiet, pestered, refusals = [], [], Counter()
    processes = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, env=USUAL_LIMITS) as server,
        ExitStack() as stack,
    ):
        space_man = server.open_table()
        seats = [space_man, *(space_man.join(f"Player {number}") for number in range(5))]
        screens = [stack.enter_context(seat.socket()) for seat in seats]
        for _ in range(TURNS):
            quiet += play(seats, screens)
            ours, theirs = processes.Pipe()
            crowd = processes.Process(target=strangers, args=(server.port, space_man.table, guessers, theirs))
            crowd.start()
            theirs.close()
            ours.recv()
            pestered += play(seats, screens)
            refusals += ours.recv()
            crowd.join()

    print(
        f"{guessers} guessers were refused {refusals[401]:,} times with 401, and {refusals[429]:,} with 429"
    )
    ratios = []
    for name, share in (("median", 50), ("95th percentile", 95)):
        usual, now = (statistics.quantiles(delays, n=100)[share - 1] * 1000 for delays in (quiet, pestered))
        ratios.append(now / usual)
        print(f"{name}: {now:.1f} ms against {usual:.1f} ms, {now / usual:.2f} times")
    return int(max(ratios) > 2)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
