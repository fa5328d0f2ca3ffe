"""The bot-measured table of docs/stories.md: `python benchmarks/stories.py [RUNS] [RUNS_A_MIX]`."""

import json
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from statistics import mean, median

from drifting.stories import library
from drifting.stories.bots import scorecard
from drifting.stories.bots.players import at_random, careful
from drifting.stories.bots.solo_table import play_with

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
    main(*map(int, sys.argv[1:]))
