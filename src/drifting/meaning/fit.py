"""How well a typed phrase fits a set of examples."""

import math
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from drifting.meaning.words import Word, likeness

_CHANCE = 0.2  # unrelated words are often this alike
_KIN = 0.7  # and words this alike mean much the same


class Phrase(NamedTuple):
    words: tuple[Word, ...]
    weight: float  # of all its words
    length: float  # of the weighted sum of their vectors


def phrase(words: Sequence[Word]) -> Phrase:
    across = sum(one.weight * two.weight * likeness(one, two) for one, two in combinations(words, 2))
    length = math.sqrt(sum(word.weight**2 for word in words) + 2 * across)
    return Phrase(tuple(words), sum(word.weight for word in words), length)


class _Likenesses(NamedTuple):
    """Of one word of an example to the typed words."""

    each: list[float]
    summed: float  # by their weights
    best: float


class Typed:
    """What somebody typed, ready to be held against many examples."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._phrase = phrase(words)
        self._compared: dict[str, _Likenesses] = {}

    def fit(self, examples: Sequence[Phrase]) -> float:
        """From about 0 to 1. It asks whether the text says what one example says, and how much of the text is
        accounted for by the examples together."""
        typed, examples = self._phrase, [each for each in examples if each.words]
        if not (typed.words and examples):
            return 0
        best = sorted(((self._cosine(each) + self._covered(each)) / 2 for each in examples), reverse=True)[:3]
        nearest = map(
            max, zip(*(self._compare(word).each for one in examples for word in one.words), strict=True)
        )
        explained = sum(
            word.weight * _beyond_chance(near) for word, near in zip(typed.words, nearest, strict=True)
        )
        return 0.35 * best[0] + 0.3 * fmean(best) + 0.35 * explained / typed.weight

    def echo(self, examples: Sequence[Phrase]) -> float:
        """The share of the text whose very words, or their near kin, are in the examples."""
        rows = (self._compare(word).each for one in examples for word in one.words)
        pairs = zip(self._phrase.words, map(max, zip(*rows, strict=True)), strict=False)
        return sum(word.weight for word, near in pairs if near >= _KIN) / (self._phrase.weight or 1)

    def theme(self, examples: Sequence[Phrase]) -> float:
        """How near the text is to the examples as a whole, which one word in common doesn't sway."""
        return fmean(self._cosine(each) for each in examples if each.words) if self._phrase.words else 0

    def _cosine(self, example: Phrase) -> float:
        dot = sum([word.weight * self._compare(word).summed for word in example.words])
        return dot / (self._phrase.length * example.length)

    def _covered(self, example: Phrase) -> float:
        return sum([word.weight * self._compare(word).best for word in example.words]) / example.weight

    def _compare(self, word: Word) -> _Likenesses:
        if word.spelling not in self._compared:
            each = [likeness(word, typed) for typed in self._phrase.words]
            summed = sum([near * typed.weight for near, typed in zip(each, self._phrase.words, strict=True)])
            self._compared[word.spelling] = _Likenesses(each, summed, _beyond_chance(max(each, default=0)))
        return self._compared[word.spelling]


def _beyond_chance(cosine: float) -> float:
    return max(0, cosine - _CHANCE) / (1 - _CHANCE)
