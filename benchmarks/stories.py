"""The figures of docs/stories.md: `python -m benchmarks.stories [RUNS] [RUNS_A_MIX]`.

`python -m benchmarks.stories sizes` measures only what a run stores and sends.
"""

import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean, median

from websockets.sync.client import connect

from drifting.store.database import FILE_NAME
from drifting.stories import library
from drifting.stories.bots import scorecard
from drifting.stories.bots.players import at_random, careful
from drifting.stories.bots.solo_table import play_with
from tests.server.story_tables import story_after, story_table
from tests.serving import Server

HEADINGS = (
    *("Story", "Situations", "`careful` wins", "`random` wins", "Choices", "Endings seen"),
    *("Repeated, mean", "Repeated, worst", "Blanks", "100 runs"),
)


def measured(story_id: str, runs: int) -> tuple[list[str], list[str]]:
    story = library.shipped(story_id)
    card = scorecard.measure([story], runs)
    repeats = card.repeats(card.careful)
    cells = [
        f"`{story_id}`",
        str(len(story.situations)),
        f"{card.careful_wins:.0%}",
        f"{card.random_wins:.0%}",
        f"{card.choices:g}",
        f"{len(card.endings)} of {len(story.endings)}",
        f"{mean(repeats):.0%}",
        f"{max(repeats):.0%}",
        str(len(card.blanks)),
    ]
    # The time is judged below, with start-up and nothing else running.
    return cells, [f"{story_id}: {target} ({found})" for target, found, met in card.targets()[:-1] if not met]


def seconds_for_a_hundred(story_id: str) -> float:
    command = [sys.executable, "-m", "drifting", "story", "play", story_id, "--bot", "careful", "--seed", "1"]
    start = time.perf_counter()
    printed = subprocess.run([*command, "--runs", "100", "--json"], capture_output=True, check=True).stdout
    assert len([json.loads(line) for line in printed.splitlines()]) == 100
    return time.perf_counter() - start


def mixed(mix: tuple[str, ...], runs: int) -> list[tuple[bool, bool, int, int]]:
    """For each run: whether the bot was careful, whether it won, its choices and its blanks."""
    played = [(bot, play_with(bot, mix, seed)) for seed in range(1, runs + 1) for bot in (careful, at_random)]
    return [(bot is careful, run.won, run.choices, len(scorecard.blanks(run.text))) for bot, run in played]


def sent_in_a_run(server: Server, story_id: str) -> int:
    """The bytes of the frames that one `careful` run sends its player, after the first view."""
    seat, sent = story_table(server, stories=[story_id], seed=1), 0
    url = f"{server.url.replace('http', 'ws', 1)}/api/tables/{seat.table}/socket"
    with connect(url, proxy=None, max_queue=None) as socket:
        socket.send(json.dumps({"token": seat.token, "patches": True}))
        socket.recv()
        view = story_after(seat)
        while prompt := view["prompt"]:
            option, way = careful(view, Random(0))
            seat.do("choose", prompt=prompt["id"], option=option["id"], way=way["id"])
            view = story_after(seat, prompt)
        with suppress(TimeoutError):
            while True:
                sent += len(socket.recv(0.5, decode=False))
    return sent


def sizes() -> None:
    ids = library.story_ids()
    with tempfile.TemporaryDirectory() as data:
        with Server(data) as server:
            sent = mean(sent_in_a_run(server, each) for each in ids)
        with closing(sqlite3.connect(Path(data, FILE_NAME))) as database:
            [[stored]] = database.execute("SELECT total(length(body)) + total(length(reply)) FROM events")
    print(f"A run stores {stored / len(ids) / 1000:.0f} KB, and sends a seat {sent / 1000:.0f} KB.")


def main(runs: int = 500, runs_a_mix: int = 5) -> None:
    ids = library.story_ids()
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(measured, ids, [runs] * len(ids)))
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    misses = [miss for _, missed in rows for miss in missed]
    for story_id, (cells, _) in zip(ids, rows, strict=True):
        seconds = seconds_for_a_hundred(story_id)
        print(f"| {' | '.join(cells)} | {seconds:.1f} s |")
        misses += [f"{story_id}: 100 runs in under 10 s"] if seconds >= 10 else []
    for size in (2, 3):
        mixes = list(combinations(ids, size))
        with ProcessPoolExecutor() as pool:
            played = [run for each in pool.map(mixed, mixes, [runs_a_mix] * len(mixes)) for run in each]
        if careful_runs := [run for run in played if run[0]]:
            blanks = sum(run[3] for run in played)
            print(
                f"\n{len(mixes)} mixes of {size}: {len(played)} runs ended, with {blanks} blanks. "
                f"`careful` won {mean(run[1] for run in careful_runs):.0%}, in "
                f"{median(run[2] for run in careful_runs):g} choices at the median."
            )
    print("\nMissed:" if misses else "\nEvery target is met.", *misses, sep="\n")


if __name__ == "__main__":
    if sys.argv[1:] != ["sizes"]:
        main(*map(int, sys.argv[1:]))
    sizes()
