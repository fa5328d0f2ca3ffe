"""Specialties and Flaws are free text. A story knows when they count by the tags guessed from that text."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from drifting.meaning.fit import Phrase, Typed, phrase
from drifting.meaning.words import Word, spellings, words
from drifting.table.story.records import MOST_TAGS

_TABLE = tomllib.loads(Path(__file__).with_name("tags.toml").read_text(encoding="utf-8"))

TAGS: dict[str, str] = {tag: each["label"] for tag, each in _TABLE.items()}

_THEME = 0.7  # what the examples as a whole count for, beside the nearest of them
_FAIR = 0.36  # the least fit that is worth a guess
_CLOSE = 0.85  # a second tag must fit this nearly as well as the first

# These say how somebody gets on with a thing, and the tag goes by the thing.
_ATTITUDES = frozenset(
    """
    good great excellent expert master skilled skill skills brilliant natural amateur professional former ex
    trained bad terrible awful poor hopeless useless rubbish afraid scared fear fears terrified frightened
    phobia hates hate loves love likes obsessed addicted knows easily extremely constantly compulsive
    chronic space allergic petrified total absolutely resist stand stop help used champion retired
    """.split()  # noqa: SIM905
)
_SIMILE = re.compile(r" (?:as|like) (?:an?|the) ", re.IGNORECASE)
_MUTED_WEIGHT = 0.25


@lru_cache(maxsize=1024)
def guessed_tags(text: str) -> tuple[str, ...]:
    """Best first, and empty where there is no fair guess."""
    if listed := _listed().get(tuple(spellings(text))):
        return tuple(listed[:MOST_TAGS])
    read = _words(text)
    if all(word.slight for word in read):
        return ()
    typed = Typed(read)
    fits = {
        tag: typed.fit(examples) + _THEME * typed.theme(examples) for tag, examples in _examples().items()
    }
    best = sorted(fits, key=fits.__getitem__, reverse=True)[:MOST_TAGS]
    return tuple(tag for tag in best if fits[tag] >= max(_FAIR, _CLOSE * fits[best[0]]))


@cache
def _listed() -> dict[tuple[str, ...], list[str]]:
    """The tags of each example. These need no vectors, so a random crew never loads them."""
    found: dict[tuple[str, ...], list[str]] = {}
    for tag, each in _TABLE.items():
        for example in each["examples"]:
            found.setdefault(tuple(spellings(example)), []).append(tag)
    return found


@cache
def _examples() -> dict[str, list[Phrase]]:
    return {tag: [phrase(_words(text)) for text in each["examples"]] for tag, each in _TABLE.items()}


@cache
def _familiar() -> frozenset[str]:
    return frozenset(spelling for example in _listed() for spelling in example)


def _words(text: str) -> list[Word]:
    """In "quiet as a cat", the cat counts for little."""
    subject, *simile = _SIMILE.split(text, maxsplit=1)
    return [
        *(_muted(word) if word.spelling in _ATTITUDES else word for word in words(subject, _familiar())),
        *map(_muted, words("".join(simile), _familiar())),
    ]


def _muted(word: Word) -> Word:
    return word._replace(weight=_MUTED_WEIGHT)
