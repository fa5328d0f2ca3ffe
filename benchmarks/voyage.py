"""The voyage's figures.

python -m benchmarks.voyage [VOYAGES]    the bots' scorecard, over 200 voyages by default
python -m benchmarks.voyage cost         the CPU that a choice takes in the last episode, against the first
"""

import sys
import time
from statistics import mean

from drifting.stories.bots import voyage_scorecard
from drifting.stories.bots.players import careful
from drifting.stories.bots.solo_table import SoloTable, play_out

TIMED_VOYAGES = 12


def seconds_a_choice(seed: int) -> list[float]:
    """For each episode, with its port and with starting and closing both."""
    table, found = SoloTable(), []
    started, choices = time.process_time(), 0
    table.launch(seed)
    while True:
        choices += play_out(careful, table, seed).choices
        if table.voyage["bound"] is None:
            found.append((time.process_time() - started) / max(1, choices))
            started, choices = time.process_time(), 0
        if table.voyage["end"]:
            return found
        table.sail_on()


def cost() -> None:
    seeds = range(1, TIMED_VOYAGES + 1)
    for seed in seeds:  # so that no story is read or compiled on the clock
        seconds_a_choice(seed)
    timed = [seconds_a_choice(seed) for seed in seeds]
    first = mean(each[0] for each in timed)
    for name, at in (("first", 0), ("last but one", -2), ("last", -1)):
        taken = mean(each[at] for each in timed)
        print(f"{name} episode: {taken * 1000:.1f} ms a choice, {taken / first:.2f} times the first")


if __name__ == "__main__":
    if sys.argv[1:] == ["cost"]:
        cost()
    else:
        print(voyage_scorecard.report(int(sys.argv[1]) if sys.argv[1:] else 200, 1))
