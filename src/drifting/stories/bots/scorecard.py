"""A story's design, measured by the bots against its targets."""

import re
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean, median

from drifting.rules.attributes import ATTRIBUTES
from drifting.stories.bots.players import at_random, careful
from drifting.stories.bots.solo_table import BotRun, play_with
from drifting.stories.language.story import Story
from drifting.stories.runtime.space_man import resumed
from drifting.stories.runtime.stored_copies import stories_at

LONG_SENTENCE = 6  # words

_SENTENCE_END = re.compile(r"""(?<=[.!?])["'’”]?\s+|\n""")
# What a blank leaves behind when it is unfilled, or filled with the wrong thing.
_BLANK = re.compile(r"[<>{}|@]|[a-z] None\b|\b[Tt]he the\b|\b[Aa]n? (?:an?|the|no)\b| [,.]|[a-z]  +[a-z]")


def sentences(text: str) -> set[str]:
    """The distinct ones of six or more words and no digit."""
    found = (each.strip(" >=") for each in _SENTENCE_END.split(text))
    return {each for each in found if len(each.split()) >= LONG_SENTENCE and not re.search(r"\d", each)}


def blanks(text: str) -> list[str]:
    return [line for line in text.splitlines() if _BLANK.search(line.removeprefix("> "))]


@dataclass(frozen=True)
class Scorecard:
    careful: list[BotRun]
    random: list[BotRun]
    seconds: float  # of CPU, for 100 careful runs

    @property
    def careful_wins(self) -> float:
        return mean(each.won for each in self.careful)

    @property
    def random_wins(self) -> float:
        return mean(each.won for each in self.random)

    @property
    def choices(self) -> float:
        return median(each.choices for each in self.careful)

    @property
    def endings(self) -> Counter[str]:
        return Counter(each.ending for each in self.careful)

    def repeats(self, runs: list[BotRun]) -> list[float]:
        """For each run, the share of its sentences that the run before had too."""
        said = [sentences(each.text) for each in runs]
        return [len(now & before) / max(1, len(now)) for before, now in pairwise(said)] or [0]

    @property
    def blanks(self) -> list[str]:
        return sorted({line for each in (*self.careful, *self.random) for line in blanks(each.text)})

    def targets(self) -> list[tuple[str, str, bool]]:
        """Each target, what was measured, and whether it is met."""
        lead, repeats = self.careful_wins - self.random_wins, self.repeats(self.careful)
        return [
            ("careful wins 55% to 85%", f"{self.careful_wins:.0%}", 0.55 <= self.careful_wins <= 0.85),
            ("30 points more than random", f"{lead * 100:.0f} (random {self.random_wins:.0%})", lead >= 0.3),
            ("30 to 80 choices at the median", f"{self.choices:g}", 30 <= self.choices <= 80),
            ("four endings or more turn up", str(len(self.endings)), len(self.endings) >= 4),
            (
                "at most half of the sentences repeat",
                f"mean {mean(repeats):.0%}, worst {max(repeats):.0%}",
                max(repeats) <= 0.5,
            ),
            ("no unfilled blanks", str(len(self.blanks)), not self.blanks),
            ("100 runs in under 10 s", f"{self.seconds:.1f} s of CPU, without start-up", self.seconds < 9),
        ]


def measure(stories: Sequence[Story], runs: int, seed: int = 1) -> Scorecard:
    seeds = range(seed, seed + runs)
    start = time.process_time()
    careful_runs = [play_with(careful, stories, each) for each in seeds]
    seconds = (time.process_time() - start) * 100 / runs
    return Scorecard(careful_runs, [play_with(at_random, stories, each) for each in seeds], seconds)


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


def report(stories: Sequence[Story], card: Scorecard) -> str:
    """The targets, and what a writer needs in order to meet them."""
    lines = [f"{'ok  ' if met else 'MISS'} {target}: {found}" for target, found, met in card.targets()]
    finished = [resumed(each.state, stories_at(each.state)) for each in (*card.careful, *card.random)]
    reached, careful_runs = (
        {key for each in finished for key in each.memory.seen},
        finished[: len(card.careful)],
    )
    lost = [str(each.seed) for each in card.careful if not each.won]
    lines += [
        f"Careful endings: {_tally(card.endings)}",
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
        *(f"  {n / len(card.careful):4.0%} {text}" for text, n in said.most_common(12)),
    ]
    return "\n".join([*lines, *(f"Blank? {line}" for line in card.blanks[:8])])
