"""From text as people type it to the words that carry its meaning."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from drifting.meaning.idioms import plainly
from drifting.meaning.table import cosine, rows

MOST_WORDS = 40  # the rest of a longer text is not read

_EMPTY = frozenset(
    """
    a an the i im ive id ill me my mine myself we our ours us you your youre he him his she her hers it its
    they them em their this that these those some any is am are was were be been being has have had having do
    does did doing will would shall should can could may might must to of and or but so if as than then at
    by for from with about just very really quite please try tries trying attempt lets let want wants going
    gonna maybe there here ok okay himself herself themselves yourself ourselves
    """.split()  # noqa: SIM905
)
_SLIGHT = frozenset(
    """
    not no on off in into onto out up down over under through around away back behind inside what who why
    how where when which all too get gets go use using make makes put one thing things something anything
    everything someone somebody anyone everyone everybody always like more bit again now people stuff
    """.split()  # noqa: SIM905
)
_NEGATIVE = re.compile(r"never|cannot|(ca|do|does|did|wo|is|are|could|would|should)nt")
_ENDING = re.compile(r"(?<=\w{4})(ing|ery|ed|es|e|s)$")
_PREFIX = re.compile(r"^(astro|bio|cryo|cyber|exo|holo|hyper|mega|micro|nano|robo|super|ultra|xeno)")
_SAME_STEM = 0.85
_SLIGHT_WEIGHT = 0.35
_UNKNOWN_WEIGHT = 0.7
_SHORT = 3
_LONGEST_TYPO = 24


class Word(NamedTuple):
    spelling: str
    row: int | None  # None for a word that the table lacks, such as a name
    weight: float
    stem: str

    @property
    def key(self) -> int | str:
        """The same for every form of the word."""
        return self.spelling if self.row is None else self.row

    @property
    def slight(self) -> bool:
        """It only colours the words around it."""
        return self.spelling in _SLIGHT


def spellings(text: str) -> list[str]:
    """In lower case, without accents or apostrophes."""
    plain = re.sub(r"['’`]s\b|['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"[^\W_]+", plain)[:MOST_WORDS]


@lru_cache(maxsize=512)
def vocabulary(texts: tuple[str, ...]) -> frozenset[str]:
    return frozenset(spelling for text in texts for spelling in spellings(text))


def words(text: str, familiar: Collection[str] = ()) -> list[Word]:
    """A typo is taken for a `familiar` spelling sooner than for any other."""
    meant = plainly([each for spelling in spellings(text) for each in _meant(spelling, familiar)])
    return [_word(spelling) for spelling in meant if spelling not in _EMPTY]


def likeness(word: Word, other: Word) -> float:
    """1 for the same word, and about 0 for words that have nothing to do with each other."""
    if word.row is None or other.row is None:
        return float(word.stem == other.stem)
    near = cosine(word.row, other.row)
    # The model takes "bribing" and "bribery" for distant cousins.
    return max(near, _SAME_STEM) if word.stem == other.stem else near


def _word(spelling: str) -> Word:
    row, stem = rows().get(spelling), _ENDING.sub("", spelling)
    if spelling in _SLIGHT:
        return Word(spelling, row, _SLIGHT_WEIGHT, stem)
    # A rare word says more than a common one.
    weight = _UNKNOWN_WEIGHT if row is None else min(1.0, 0.2 + math.log10(row + 10) / 4)
    return Word(spelling, row, weight, stem)


def _meant(spelling: str, familiar: Collection[str]) -> list[str]:
    """The spelling itself, the word that it is a typo for or is coined from, or two that ran together."""
    known = rows()
    if _NEGATIVE.fullmatch(spelling):
        return ["not"]
    if spelling in known or spelling in familiar or spelling in _EMPTY or len(spelling) > _LONGEST_TYPO:
        return [spelling]
    near = [
        (each not in familiar, unlikely, known.get(each, 0), each)
        for unlikely, each in _slips(spelling)
        # Any few letters are one slip from some word, so a short typo must be a likely one.
        if (each in familiar or each in known)
        and (len(spelling) > _SHORT or (each in familiar and not unlikely))
    ]
    if near:
        return [min(near)[-1]]
    if (root := _PREFIX.sub("", spelling)) in known and len(root) > _SHORT:
        return [root]
    halves = ([spelling[:at], spelling[at:]] for at in range(_SHORT, len(spelling) - _SHORT + 1))
    whole = [pair for pair in halves if all(half in known for half in pair)]
    return min(whole, key=lambda pair: max(known[half] for half in pair), default=[spelling])


def _slips(spelling: str) -> Iterator[tuple[int, str]]:
    """Every spelling that is one slip away, after a rank of how unlikely that slip is."""
    for at in range(len(spelling) + 1):
        head, tail = spelling[:at], spelling[at:]
        if len(tail) > 1:
            yield 0, head + tail[1] + tail[0] + tail[2:]
        if tail:
            yield 0, head + tail[0] + tail
            yield 0 if head.endswith(tail[0]) else 2, head + tail[1:]
        # People seldom get the first letter wrong.
        for letter in ascii_lowercase if head else "":
            yield 1, head + letter + tail
            yield 2, head + letter + tail[1:]
