"""The voyage's design, measured by the bots against its targets."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import mean, median

from drifting.stories.bots.players import at_random, careful
from drifting.stories.bots.scorecard import Target, blanks, every_sentence
from drifting.stories.bots.voyages import BotVoyage, sail_with
from drifting.stories.language.story import Story
from drifting.table.core.state import State

FULL_LENGTH = 8  # episodes
_MOST_LISTED = 12


def repeats(voyage: BotVoyage) -> list[str]:
    """Each sentence of six or more words, as often as it comes again."""
    return list((Counter(_sentences(voyage)) - Counter(set(_sentences(voyage)))).elements())


def _sentences(voyage: BotVoyage) -> list[str]:
    return [each for episode in voyage.episodes for each in every_sentence(episode["text"])]


def targets(played: list[BotVoyage], random: list[BotVoyage]) -> list[Target]:
    wins, random_wins = mean(each.won for each in played), mean(each.won for each in random)
    whole = mean(len(each.episodes) >= FULL_LENGTH for each in played)
    endings = len({each.ending for each in played})
    recalls = median([len(episode["recalls"]) for each in played for episode in each.episodes[2:]] or [0])
    repeated = [len(repeats(each)) / len(_sentences(each)) for each in played]
    faults = len(_faults([*played, *random]))
    return [
        Target("careful wins 45% to 80%", f"{wins:.0%}", 0.45 <= wins <= 0.8),
        Target("30 points more than random", f"random {random_wins:.0%}", wins - random_wins >= 0.3),
        Target("80% reach eight episodes", f"{whole:.0%}", whole >= 0.8),
        Target("six or more endings", str(endings), endings >= 6),
        Target("three recalls in the median episode", f"{recalls:g}", recalls >= 3),
        Target(
            "at most 10% of sentences repeat",
            f"mean {mean(repeated):.1%}, worst {max(repeated):.1%}",
            max(repeated) <= 0.1,
        ),
        Target("no blank, and no slip of continuity", str(faults), not faults),
    ]


def _faults(voyages: list[BotVoyage]) -> list[str]:
    found = {slip: each.seed for each in voyages for slip in each.slips}
    found |= {line: v.seed for v in voyages for each in v.episodes for line in blanks(each["text"])}
    return [f"{fault} (seed {seed})" for fault, seed in found.items()]


def _tally(names: Iterable[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in Counter(names).most_common())


def report(runs: int, seed: int, added: Sequence[Story] = ()) -> str:
    """`random` plays half as many."""
    started = time.process_time()
    played = [sail_with(careful, each, added)._replace(state=State()) for each in range(seed, seed + runs)]
    seconds = (time.process_time() - started) / runs
    seeds = range(seed, seed + (runs + 1) // 2)
    random = [sail_with(at_random, each, added)._replace(state=State()) for each in seeds]
    episodes = [episode for each in played for episode in each.episodes]
    wins = {
        story: mean(each["won"] for each in episodes if each["story"] == story)
        for story in sorted({each["story"] for each in episodes})
    }
    repeated = Counter(sentence for each in played for sentence in repeats(each))
    return "\n".join(
        [
            *(
                f"{'met' if met else 'MISSED':<7}{name}: {found}"
                for name, found, met in targets(played, random)
            ),
            f"Endings: {_tally(each.ending for each in played)}",
            f"Episodes played: {_tally(each['story'] for each in episodes)}",
            f"Episodes won: {', '.join(f'{story} {share:.0%}' for story, share in wins.items())}",
            f"Choices in the median episode, with its port: {median(each['choices'] for each in episodes):g}",
            f"CPU: {seconds:.1f} s a voyage",
            *(f"Repeated {count} times: {each}" for each, count in repeated.most_common(_MOST_LISTED)),
            *_faults([*played, *random])[: 3 * _MOST_LISTED],
        ]
    )
