"""The voyage's figures.

python -m benchmarks.voyage [VOYAGES]       the bots' scorecard, over 200 voyages by default
python -m benchmarks.voyage cost            the CPU of a choice in the last episode, against the first
python -m benchmarks.voyage habits [SEEDS]  whether a fixed route or purchase beats `careful`; 20 seeds
"""

import sys
import time
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import mean
from typing import NamedTuple

from msgspec import convert

from drifting.stories.bots import voyage_scorecard
from drifting.stories.bots.players import Senses, careful
from drifting.stories.bots.solo_table import SoloTable, play_out
from drifting.stories.bots.voyages import sail_out
from drifting.stories.language.memory import Attempt, Plan
from drifting.table.story.records import panel
from drifting.table.story.shapes import Option, Prompt, StoryView, Way

TIMED_VOYAGES = 6

Habit = Callable[[SoloTable, Prompt], Option | None]  # None leaves the choice to `careful`


class Outcome(NamedTuple):
    won: bool
    debt: int  # as the voyage's last run began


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


def written_as(table: SoloTable, prompt: Prompt, start: str) -> list[Option]:
    """The options whose ids in the story file start so. An id is the scene's, and the label's first words."""
    if "apart" in prompt:
        return []
    plans = convert(panel(table.state, "memory")["offered"], dict[str, Plan])
    return [
        option
        for option in prompt["options"]
        if isinstance(plan := plans.get(option["id"]), Attempt) and plan.approach.startswith(start)
    ]


def buys(start: str) -> Habit:
    return lambda table, prompt: next(iter(written_as(table, prompt, f"port_reckoning:{start}")), None)


def steers(merit: Callable[[int, int], int]) -> Habit:
    """`merit` is given a route's place in the list, and its fee."""

    def habit(table: SoloTable, prompt: Prompt) -> Option | None:
        routes, offers = written_as(table, prompt, "chart_table:take_"), table.voyage["offers"]
        if not routes:
            return None
        return routes[max(range(len(offers)), key=lambda place: merit(place, offers[place]["fee"]))]

    return habit


HABITS: dict[str, Habit] = {
    "plain careful": lambda table, prompt: None,
    "the richest route": steers(lambda place, fee: fee),
    "the poorest route": steers(lambda place, fee: -fee),
    "the first gate": steers(lambda place, fee: -place),
    "the last gate": steers(lambda place, fee: place),
    "always the lender": buys("port_whole_tin"),
    "always repairs": buys("mend"),
    "always the doctor": buys("get"),
    "always a refit": buys("buy"),
    "always the wish": buys("let"),
}


def sail_by(habit: Habit, seed: int) -> Outcome:
    table, debt = SoloTable(), 0

    def bot(view: StoryView, rng: Random, senses: Senses) -> tuple[Option, Way]:
        nonlocal debt
        assert view["prompt"]
        debt = panel(table.state, "season")["carried"]["values"].get("voyage.debt", debt)
        # It always chooses, so that its later whims are the same under every habit.
        usual = careful(view, rng, senses)
        option = habit(table, view["prompt"])
        return (option, option["ways"][0]) if option else usual

    table.launch(seed)
    return Outcome(sail_out(bot, table, seed).won, debt)


def habits(seeds: int) -> None:
    """On each seed, the best is whichever won with the least debt. Those that tie all count."""
    played = {name: [sail_by(habit, seed) for seed in range(1, seeds + 1)] for name, habit in HABITS.items()}
    best = Counter[str]()
    for outcomes in zip(*played.values(), strict=True):
        top = max(outcomes, key=lambda each: (each.won, -each.debt))
        best.update(name for name, outcome in zip(played, outcomes, strict=True) if outcome == top)
    for name, results in played.items():
        wins, debt = mean(each.won for each in results), mean(each.debt for each in results)
        print(f"{name:<18} wins {wins:>4.0%}, owes {debt:>5,.0f} at the end, best on {best[name]} of {seeds}")


if __name__ == "__main__":
    if sys.argv[1:] == ["cost"]:
        cost()
    elif sys.argv[1:2] == ["habits"]:
        habits(int(sys.argv[2]) if sys.argv[2:] else 20)
    else:
        print(voyage_scorecard.report(int(sys.argv[1]) if sys.argv[1:] else 200, 1))
