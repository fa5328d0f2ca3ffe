"""What a typed idea is taken to mean, among the deeds that can be tried in a scene."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from drifting.meaning.fit import Phrase, Typed, phrase
from drifting.meaning.words import Word, likeness, spellings, vocabulary, words

MOST_READINGS = 3

_FAIR = 0.42  # the least fit that is worth offering
_CLOSE = 0.72  # a later reading must score this nearly as well as the best
_SAME = 0.75  # a scene's deed that scores this as one of the stock is a version of it
_OWN = 0.12  # the start that a scene's own deed has on the stock
_AIMED = 0.06  # for being aimed at what was named
_ASTRAY = 0.2  # for being aimed at something else
_SYNONYM = 0.6  # a word this like one of a target's names is taken to name it
_VERB = 1.6  # an idea's first word is usually its verb
_NAME = 0.5  # what is done says more than what it is done to

_PERSON = {"he", "him", "his", "she", "her", "they", "them", "their", "you", "guy", "man", "woman", "person"}
_THING = {"it", "thing"}


class Target(NamedTuple):
    """A thing or a person in the scene."""

    names: tuple[str, ...]
    person: bool


class Deed(NamedTuple):
    phrases: tuple[str, ...]  # its label, and other ways to say it
    targets: tuple[int, ...] | None  # the targets that it may be aimed at, or None if it takes none
    stock: bool  # from the general stock, and not written for this scene


class Reading(NamedTuple):
    deed: int
    target: int | None


def readings(text: str, deeds: Sequence[Deed], targets: Sequence[Target]) -> list[Reading]:
    """Best first, and empty if nothing fairly fits."""
    familiar = frozenset[str]().union(
        *(vocabulary(deed.phrases) for deed in deeds), *(vocabulary(target.names) for target in targets)
    )
    idea = _Idea(text, targets, familiar)
    scores = {at: idea.score(deed) for at, deed in enumerate(deeds) if deed.targets != ()}
    stock = {at: deeds[at] for at in scores if deeds[at].stock}
    nearest = max(stock, key=scores.__getitem__, default=None)
    if nearest is not None and scores[nearest]:
        # The stock knows many ways to say a deed, and lends them to the scene's own version of it.
        named = idea.named & {idea.target(stock[nearest])}
        for at in scores.keys() - stock.keys():
            ways = (_Idea(said, targets, familiar) for said in deeds[at].phrases)
            if any(named <= way.named and way.amounts_to(nearest, stock) for way in ways):
                scores[at] = max(scores[at], scores[nearest] + _OWN)
    best = sorted(filter(scores.get, scores), key=scores.__getitem__, reverse=True)[:MOST_READINGS]
    return [Reading(at, idea.target(deeds[at])) for at in best if scores[at] >= _CLOSE * scores[best[0]]]


class _Idea:
    """A text, parted into what is done and what it is done to."""

    def __init__(self, text: str, targets: Sequence[Target], familiar: Collection[str]) -> None:
        typed, said = words(text, familiar), set(spellings(text))
        nearness = [[_nearness(word, target) for word in typed] for target in targets]
        naming = [[near if near >= _SYNONYM else 0 for near in each] for each in nearness]
        self.named = {at for at, each in enumerate(naming) if any(each)}
        self._hinted = {
            at for at, target in enumerate(targets) if said & (_PERSON if target.person else _THING)
        }
        # The likeliest target is the one named most fully, then soonest, and then the one nearest in meaning.
        self._likelihood = [
            (sum(sure), sure, at in self._hinted, max(nearness[at], default=0))
            for at, sure in enumerate(naming)
        ]
        self._names = {word.key for at, word in enumerate(typed) if any(each[at] for each in naming)}
        self._whole = Typed(_weighed(typed, self._names))
        self._action = Typed(_weighed([word for word in typed if word.key not in self._names]))

    def target(self, deed: Deed) -> int | None:
        return max(deed.targets, key=self._likelihood.__getitem__) if deed.targets else None

    def score(self, deed: Deed) -> float:
        """0 if the deed is no fair reading."""
        if deed.stock or deed.targets:
            fit = max(self._whole.fit(_examples(deed.phrases)), self._action.fit(_examples(deed.phrases)))
        else:
            fit = self._whole.fit([phrase(_weighed(_as_written(said), self._names)) for said in deed.phrases])
        target = self.target(deed)
        if target is not None and self.named and target not in self.named:
            fit -= _ASTRAY
        aimed = target in (self.named or self._hinted)
        return fit + _AIMED * aimed + _OWN * (not deed.stock) if fit >= _FAIR else 0

    def amounts_to(self, deed: int, stock: Mapping[int, Deed]) -> bool:
        """Whether this is plainly that deed of the stock, and no other."""
        score = self.score(stock[deed])
        return score >= _SAME and all(self.score(other) <= score for other in stock.values())


def _nearness(word: Word, target: Target) -> float:
    named = (each for name in target.names for each in _as_written(name) if not each.slight)
    return 0 if word.slight else max((likeness(word, each) for each in named), default=0)


@lru_cache(maxsize=1024)
def _as_written(text: str) -> list[Word]:
    """A writer's odd word is a name, and not a typo."""
    return words(text, spellings(text))


@lru_cache(maxsize=512)
def _examples(phrases: tuple[str, ...]) -> list[Phrase]:
    return [phrase(_weighed(_as_written(text))) for text in phrases]


def _weighed(read: list[Word], names: Collection[int | str] = ()) -> list[Word]:
    verb = next((word for word in read if not word.slight), None)
    return [
        word._replace(weight=word.weight * (_NAME if word.key in names else _VERB if word is verb else 1))
        for word in read
    ]
