"""A story's design, measured by the bots against its targets."""

import re
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from statistics import mean, median
from typing import NamedTuple

from drifting.rules.attributes import ATTRIBUTES
from drifting.stories.bots.beats import Beat
from drifting.stories.bots.players import at_random, careful, greedy
from drifting.stories.bots.rehearsal import explore
from drifting.stories.bots.solo_table import BotRun, play_with
from drifting.stories.effects.crew_changes import SMALLEST_CREW
from drifting.stories.language.run import Run
from drifting.stories.language.story import Story
from drifting.stories.runtime.space_man import resumed
from drifting.stories.runtime.stored_copies import stories_at
from drifting.table.core.state import State

LONG_SENTENCE = 6  # words

_MOST_WILD_RUNS = 50  # of each kind that only looks for slips in a story in scenes

_SENTENCE_END = re.compile(r"""(?<=[.!?])["'’”]?\s+|\n""")
# What a blank leaves behind when it is unfilled, or filled with the wrong thing.
_BLANK = re.compile(r"[<>{}|@]|[a-z] None\b|\b[Tt]he the\b|\b[Aa]n? (?:an?|the|no)\b| [,.]|[a-z]  +[a-z]")


def every_sentence(text: str) -> list[str]:
    """Those of six or more words and no digit."""
    found = (each.strip(" >=") for each in _SENTENCE_END.split(text))
    return [each for each in found if len(each.split()) >= LONG_SENTENCE and not re.search(r"\d", each)]


def sentences(text: str) -> set[str]:
    return set(every_sentence(text))


def blanks(text: str) -> list[str]:
    return [line for line in text.splitlines() if _BLANK.search(line.removeprefix("> "))]


def _outside_fights(run: BotRun) -> list[Beat]:
    return [each for each in run.beats if not each["fight"]]


def _most_picked(run: BotRun) -> int:
    return max(Counter(each["picked"] for each in _outside_fights(run)).values(), default=0)


def _least_share_of_rolls(run: BotRun) -> float:
    rolls = Counter(name for each in run.beats for name in each["rolled"])
    return min(rolls.values()) / rolls.total() if len(rolls) >= SMALLEST_CREW else 0


def _words_before_a_choice(run: BotRun) -> int:
    return sum(len(each.split()) for beat in run.beats[:1] for each in beat["prose"])


class Target(NamedTuple):
    target: str
    found: str
    met: bool


@dataclass(frozen=True)
class Scorecard:
    careful: list[BotRun]
    greedy: list[BotRun]
    random: list[BotRun]
    explored: list[State]  # at the ends of runs that try everything, typed ideas too
    seconds: float  # of CPU, for 100 careful runs
    in_scenes: bool

    @property
    def careful_wins(self) -> float:
        return mean(each.won for each in self.careful)

    @property
    def greedy_wins(self) -> float:
        return mean(each.won for each in self.greedy)

    @property
    def random_wins(self) -> float:
        return mean(each.won for each in self.random)

    @property
    def choices(self) -> float:
        return median(each.choices for each in self.careful)

    @property
    def endings(self) -> Counter[str]:
        return Counter(each.ending for each in self.careful)

    @property
    def from_a_standing_list(self) -> float:
        return mean(beat["hub"] for each in self.careful for beat in _outside_fights(each))

    @property
    def spoken(self) -> float:
        return mean(bool(beat["speakers"]) for each in self.careful for beat in _outside_fights(each))

    @property
    def most_picked(self) -> float:
        return median(map(_most_picked, self.careful))

    @property
    def least_share_of_rolls(self) -> float:
        return median(map(_least_share_of_rolls, self.careful))

    @property
    def opening_words(self) -> int:
        return max(map(_words_before_a_choice, self.runs))

    @property
    def two_private_decisions(self) -> float:
        """The share of runs in which the bot's seat has them."""
        return mean(sum(beat["private"] for beat in each.beats) >= 2 for each in self.careful)

    def repeats(self, runs: list[BotRun]) -> list[float]:
        """For each run, the share of its sentences that the run before had too."""
        said = [sentences(each.text) for each in runs]
        return [len(now & before) / max(1, len(now)) for before, now in pairwise(said)] or [0]

    @property
    def runs(self) -> list[BotRun]:
        return [*self.careful, *self.greedy, *self.random]

    @property
    def blanks(self) -> list[str]:
        return sorted({line for each in self.runs for line in blanks(each.text)})

    @cached_property
    def finished(self) -> list[Run]:
        states = [*(each.state for each in self.runs), *self.explored]
        return [resumed(each, stories_at(each)) for each in states]

    @property
    def slips(self) -> dict[str, int]:
        """Each with a seed that shows it."""
        return {slip: each.stage.seed for each in reversed(self.finished) for slip in each.memory.slips}

    def targets(self) -> list[Target]:
        wins, repeats = self.careful_wins, self.repeats(self.careful)
        rival, rival_wins = ("greedy", self.greedy_wins) if self.in_scenes else ("random", self.random_wins)
        lead, longest, repeated = (20, 60, 0.25) if self.in_scenes else (30, 80, 0.5)
        return [
            Target("careful wins 55% to 85%", f"{wins:.0%}", 0.55 <= wins <= 0.85),
            Target(
                f"{lead} points more than {rival}",
                f"{(wins - rival_wins) * 100:.0f} "
                f"(greedy {self.greedy_wins:.0%}, random {self.random_wins:.0%})",
                (wins - rival_wins) * 100 >= lead,
            ),
            Target(
                f"30 to {longest} choices at the median", f"{self.choices:g}", 30 <= self.choices <= longest
            ),
            Target("four endings or more turn up", str(len(self.endings)), len(self.endings) >= 4),
            Target(
                f"at most {repeated:.0%} of the sentences repeat from the run before",
                f"mean {mean(repeats):.0%}, worst {max(repeats):.0%}",
                mean(repeats) <= repeated,
            ),
            *(self._targets_for_scenes() if self.in_scenes else ()),
            Target("no unfilled blanks", str(len(self.blanks)), not self.blanks),
            Target(
                "100 runs in under 15 s", f"{self.seconds:.1f} s of CPU, without start-up", self.seconds < 13
            ),
        ]

    def _targets_for_scenes(self) -> list[Target]:
        hub, spoken, picked = self.from_a_standing_list, self.spoken, self.most_picked
        share, opening = self.least_share_of_rolls, self.opening_words
        real = all(len(each.beats[0]["options"]) > 1 for each in self.runs if each.beats)
        private = self.two_private_decisions
        return [
            Target("at most 25% of choices are from a standing list", f"{hub:.0%}", hub <= 0.25),
            Target("no label is picked over three times, in the median run", f"{picked:g}", picked <= 3),
            Target(
                "at most 120 words come before the first choice, which is a real one",
                f"{opening} at most{'' if real else '; it can have one option'}",
                opening <= 120 and real,
            ),
            Target("somebody speaks in 40% of beats", f"{spoken:.0%}", spoken >= 0.4),
            Target(
                "each of the crew makes 20% of the rolls, in the median run", f"{share:.0%}", share >= 0.2
            ),
            Target("a seat has two private decisions", f"in {private:.0%} of runs", private >= 0.95),
            Target("no slips of continuity", str(len(self.slips)), not self.slips),
        ]


def measure(stories: Sequence[Story], runs: int, seed: int = 1) -> Scorecard:
    seeds, in_scenes = range(seed, seed + runs), all(each.in_scenes for each in stories)
    start = time.process_time()
    careful_runs = [play_with(careful, stories, each) for each in seeds]
    seconds = (time.process_time() - start) * 100 / runs
    ends = (each.state for each in explore(stories, seed) if each.view["ending"])
    return Scorecard(
        careful_runs,
        [play_with(greedy, stories, each) for each in seeds],
        [play_with(at_random, stories, each) for each in seeds[: _MOST_WILD_RUNS if in_scenes else runs]],
        list(islice(ends, min(_MOST_WILD_RUNS, max(1, runs // 2)) if in_scenes else 0)),
        seconds,
        in_scenes,
    )


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


def report(stories: Sequence[Story], card: Scorecard) -> str:
    """The targets, and what a writer needs in order to meet them."""
    lines = [f"{'ok  ' if met else 'MISS'} {target}: {found}" for target, found, met in card.targets()]
    reached = {key for each in card.finished for key in each.memory.seen}
    careful_runs = card.finished[: len(card.careful)]
    lost = [str(each.seed) for each in card.careful if not each.won]
    lines += [
        f"Careful endings: {_tally(card.endings)}",
        f"Greedy endings: {_tally(Counter(each.ending for each in card.greedy))}",
        f"Random endings: {_tally(Counter(each.ending for each in card.random))}",
        f"Careful: {median(each.spent for each in careful_runs):g} spent at the median; "
        f"{mean(len(each.memory.fallen) for each in careful_runs):.2f} crew dead a run; "
        f"loses seeds {' '.join(lost[:8])}",
    ]
    for story in stories:
        rolled = Counter[str](name for each in story.approaches.values() for name in each.roll or ())
        unseen = [name for name in story.situations if f"{story.id}:{name}" not in reached]
        met = mean(
            sum(f"{story.id}:{name}" in each.memory.seen for name in story.situations)
            for each in careful_runs
        )
        lines += [
            f"{story.id}: {len(story.situations)} situations ({met:.1f} a run), {len(story.endings)} endings",
            f"  Never met: {', '.join(unseen) or 'none'}",
            f"  Rolls by Attribute: {', '.join(f'{name} {rolled[name]}' for name in ATTRIBUTES)}",
        ]
    said = Counter(sentence for each in card.careful for sentence in sentences(each.text))
    lines += [
        "In the most runs:",
        *(f"  {n / len(card.careful):4.0%} {text}" for text, n in said.most_common(20)),
    ]
    lines += [f"Slip, with seed {seed}: {slip}" for slip, seed in sorted(card.slips.items())]
    return "\n".join([*lines, *(f"Blank? {line}" for line in card.blanks[:8])])
