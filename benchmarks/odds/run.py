"""Times the odds, the simulator and the lab against their yardsticks: `python benchmarks/odds/run.py`.

Rivals take turns in one process, and must agree. Each figure is the best of its turns, in CPU time.
Name some of memory, brawl, versus, duels, verdict and matchmaker to run only those.
"""

import random
import resource
import subprocess
import sys
import time
from functools import partial
from math import sqrt

import libraries
from cast import BADDIES, CREW
from plain_brawl import plain_brawl
from rich.console import Console
from rich.table import Table

from drifting.characters import random_crew
from drifting.lab.fight_maker import AIMS, make_fight
from drifting.lab.fights import planned_fight, unhurt
from drifting.lab.verdict import judge
from drifting.odds import lookup_tables
from drifting.odds.duel import duel_odds
from drifting.odds.exact import versus_odds
from drifting.odds.fight import Fight
from drifting.odds.simulate import simulate
from drifting.rules.house import HouseRules
from drifting.table.scenes.replay import Scene, replay

HOUSE = HouseRules()
FIGHT = Fight.starting([unhurt(each) for each in CREW + BADDIES], HOUSE)


def cold(work):
    """CPU seconds and the result, with the simulator's one cache emptied first. Exact odds have no cache."""
    lookup_tables.counted_throws.cache_clear()
    started = time.process_time()
    result = work()
    return time.process_time() - started, result


def race(rivals, turns):
    laps = [{name: cold(work) for name, work in rivals.items()} for _ in range(turns)]
    return {name: min(lap[name][0] for lap in laps) for name in rivals}, {
        name: laps[0][name][1] for name in rivals
    }


def brawl():
    few, many, loop = 100_000, 2_000_000, plain_brawl(FIGHT)
    rivals = {
        "loop": lambda: loop(few, 1),
        "ours": lambda: simulate(FIGHT, many, tactic="brawl", seed=1).crew_win,
    }
    seconds, wins = race(rivals, turns=5)
    assert abs(wins["ours"] - wins["loop"]) < 4 * sqrt(0.25 / few), wins
    ours, theirs = many / seconds["ours"], few / seconds["loop"]
    yield (
        "4 against 4, brawl",
        f"{ours:,.0f} fights/s",
        f"plain loop {theirs:,.0f}/s",
        f"{ours / theirs:.0f}×",
        "25×",
    )


def exact(work, ours, rivals, cases):
    def each_case(solve):
        return [solve(*case, HOUSE) for case in cases]

    solvers = {"ours": lambda *case: ours(*case).win, **rivals}
    seconds, answers = race({name: partial(each_case, solve) for name, solve in solvers.items()}, turns=3)
    assert all(each == answers["ours"] for each in answers.values())
    mine = seconds.pop("ours")
    against = "\n".join(f"{name} {each / len(cases) * 1e3:.2f} ms" for name, each in seconds.items())
    return work, f"{mine / len(cases) * 1e3:.3f} ms", against, f"{min(seconds.values()) / mine:.0f}×", "10×"


def versus():
    rivals = {
        "icepool, rule": libraries.icepool_versus_by_rule,
        "icepool, scores": libraries.icepool_versus_by_score,
    }
    yield exact("Versus odds", versus_odds, rivals, [(a, b) for a in range(2, 21) for b in range(2, 21)])


def duels():
    rivals = {
        "icepool, chain": libraries.icepool_duel_as_chain,
        "icepool, recursion": partial(libraries.duel_by_recursion, libraries.icepool_blow),
        "dyce, recursion": partial(libraries.duel_by_recursion, libraries.dyce_blow),
    }
    yield exact("An exact duel", duel_odds, rivals, [(a, b) for a in CREW for b in BADDIES])


def verdict():
    runs = [cold(lambda: judge(FIGHT)) for _ in range(10)]
    low, high = runs[0][1].outlook.interval
    slowest = max(seconds for seconds, _ in runs)
    yield (
        f"The lab's verdict, to ±{(high - low) * 50:.2f}",
        f"{slowest:.3f} s, slowest of 10",
        "",
        "",
        "0.25 s",
    )


def matchmaker():
    times, misses = [], []
    for seed in range(12):
        rng = random.Random(seed)
        state = replay(Scene(cast=[random_crew(rng) for _ in range(4)], house_rules=HOUSE)).state
        for aim, wanted in AIMS.items():
            seconds, made = cold(partial(make_fight, state, state.cast, aim, seed))
            fight = planned_fight(state, state.cast, made.baddies)
            times.append(seconds)
            misses.append(abs(simulate(fight, 40_000, seed=1000 + seed).crew_win - wanted))
    mean = sum(times) / len(times)
    yield "Make me a fight", f"{mean:.2f} s; {max(times):.2f} s, slowest of {len(times)}", "", "", "2 s"
    yield "  a fresh simulation", f"{max(misses) * 100:.1f} points off at worst", "", "", "5 points"


def memory():
    for tactic in ("brawl", "sensible"):
        said = subprocess.run(
            [sys.executable, __file__, "--child", tactic], capture_output=True, text=True, check=True
        )
        yield f"10 million fights, {tactic}", said.stdout.strip(), "", "", "300 MB"


def ten_million(tactic):
    seconds, _ = cold(lambda: simulate(FIGHT, 10_000_000, tactic=tactic, seed=1))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{peak:.0f} MB at peak, {seconds:.1f} s")


def main(names):
    table = Table("Work", "Ours", "Against", "Ratio", "Aim")
    # Memory goes first: a child process starts with its parent's peak.
    for measure in (memory, brawl, versus, duels, verdict, matchmaker):
        for row in measure() if measure.__name__ in names or not names else ():
            table.add_row(*row)
    Console(width=120).print(table)


if __name__ == "__main__":
    ten_million(sys.argv[2]) if "--child" in sys.argv else main(sys.argv[1:])
