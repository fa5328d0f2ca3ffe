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
from itertools import combinations, product
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import NamedTuple

from websockets.sync.client import connect

from drifting.store.database import FILE_NAME
from drifting.stories import library
from drifting.stories.bots import scorecard
from drifting.stories.bots.players import at_random, careful
from drifting.stories.bots.solo_table import play_with
from drifting.table.story.records import panel
from tests.server.story_tables import story_after, story_table
from tests.serving import Server

HEADINGS = (
    *("Story", "Scenes", "`careful` wins", "`greedy` wins", "Choices", "Endings seen", "Standing list"),
    *("Most picks of a label", "Opening words", "Speech", "Least share of rolls", "Two private decisions"),
    *("Repeated", "Slips and blanks", "100 runs"),
)
MOST_SECONDS = 15  # for 100 runs
LONGEST_MIX = 1.5  # times its main plot alone


class Measured(NamedTuple):
    cells: list[str]
    misses: list[str]
    choices: float


class MixedRun(NamedTuple):
    main: str
    careful: bool
    won: bool
    choices: int
    faults: list[str]  # slips and blanks


def measured(story_id: str, runs: int) -> Measured:
    story = library.shipped(story_id)
    card = scorecard.measure([story], runs)
    cells = [
        f"`{story_id}`",
        str(len(story.situations)),
        f"{card.careful_wins:.0%}",
        f"{card.greedy_wins:.0%}",
        f"{card.choices:g}",
        f"{len(card.endings)} of {len(story.endings)}",
        f"{card.from_a_standing_list:.0%}",
        f"{card.most_picked:g}",
        str(card.opening_words),
        f"{card.spoken:.0%}",
        f"{card.least_share_of_rolls:.0%}",
        f"{card.two_private_decisions:.0%}",
        f"{mean(card.repeats(card.careful)):.0%}",
        str(len(card.slips) + len(card.blanks)),
    ]
    # The time is judged below, with start-up and nothing else running.
    misses = [f"{story_id}: {target} ({found})" for target, found, met in card.targets()[:-1] if not met]
    return Measured(cells, misses, card.choices)


def seconds_for_a_hundred(story_id: str) -> float:
    command = [sys.executable, "-m", "drifting", "story", "play", story_id, "--bot", "careful", "--seed", "1"]
    start = time.perf_counter()
    printed = subprocess.run([*command, "--runs", "100", "--json"], capture_output=True, check=True).stdout
    assert len([json.loads(line) for line in printed.splitlines()]) == 100
    return time.perf_counter() - start


def mixed(mix: tuple[str, ...], runs: int) -> list[MixedRun]:
    """Each story takes its turn as the main plot."""
    found = []
    for seed, main, bot in product(range(1, runs + 1), mix, (careful, at_random)):
        run = play_with(bot, mix, seed, main)
        faults = [*panel(run.state, "memory")["slips"], *scorecard.blanks(run.text)]
        where = f"{' '.join(mix)} --main {main} --seed {seed}"
        found.append(
            MixedRun(main, bot is careful, run.won, run.choices, [f"{where}: {each}" for each in faults])
        )
    return found


def report_mixes(size: int, runs: int, alone: dict[str, float]) -> list[str]:
    """Gives the misses. `alone` has each story's choices when it is not mixed."""
    mixes = list(combinations(alone, size))
    with ProcessPoolExecutor() as pool:
        played = [run for each in pool.map(mixed, mixes, [runs] * len(mixes)) for run in each]
    careful_runs = [run for run in played if run.careful]
    longer = {
        main: median(run.choices for run in careful_runs if run.main == main) / alone[main] for main in alone
    }
    faults = [fault for run in played for fault in run.faults]
    print(
        f"\n{len(mixes)} mixes of {size}: {len(played)} runs ended, with {len(faults)} slips and blanks. "
        f"`careful` won {mean(run.won for run in careful_runs):.0%}, in "
        f"{median(run.choices for run in careful_runs):g} choices at the median: "
        f"{min(longer.values()):.2f} to {max(longer.values()):.2f} times its main plot's alone."
    )
    too_long = [
        f"{main}: a mix of {size} is {times:.2f} times as long"
        for main, times in longer.items()
        if times > LONGEST_MIX
    ]
    return [*too_long, *faults]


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


def main(runs: int = 500, runs_a_mix: int = 2) -> None:
    ids = library.story_ids()
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(measured, ids, [runs] * len(ids)))
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    misses = [miss for row in rows for miss in row.misses]
    for story_id, row in zip(ids, rows, strict=True):
        seconds = seconds_for_a_hundred(story_id)
        print(f"| {' | '.join(row.cells)} | {seconds:.1f} s |")
        misses += [f"{story_id}: 100 runs in under {MOST_SECONDS} s"] if seconds >= MOST_SECONDS else []
    for size in (2, 3) if runs_a_mix else ():
        misses += report_mixes(
            size, runs_a_mix, {name: row.choices for name, row in zip(ids, rows, strict=True)}
        )
    print("\nMissed:" if misses else "\nEvery target is met.", *misses, sep="\n")


if __name__ == "__main__":
    if sys.argv[1:] != ["sizes"]:
        main(*map(int, sys.argv[1:]))
    sizes()
