"""What a typed idea is taken to mean, among the deeds that can be tried in a scene."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from drifting.meaning.clauses import intent
from drifting.meaning.fit import Phrase, Typed, phrase
from drifting.meaning.words import Word, likeness, spellings, vocabulary, words

MOST_READINGS = 3

_FAIR = 0.36  # the least score that is worth offering
_FAINT = 0.22  # the least fit that earns any of the allowances below
_CLOSE = 0.72  # a later reading must score this nearly as well as the best
_SAME = 0.65  # a scene's deed that scores this as one of the stock is a version of it
_AKIN = 0.42  # but only for an idea that scores this as the scene's deed too
_OWN = 0.2  # the start that a scene's own deed has on the stock
_BARE = 0.1  # for a deed with only its label to go by
_ECHO = 0.45  # for a scene's own deed that has the very words that were typed
_AIMED = 0.08  # for being aimed at what was named
_UNAIMED = 0.14  # against being aimed at what was not even hinted at
_RESEMBLING = 0.4  # what it gets back for a target that is like a typed word, as a goose is like a bird
_ASTRAY = 0.15  # against being aimed at something else, or unasked at one of the crew
_SYNONYM = 0.52  # a word this like one of a target's names is taken to name it
_VERB = 1.35  # an idea's first word is usually its verb
_NAME = 0.8  # what is done says more than what it is done to
_SPEECH = 0.6  # and what is told says more than that it is told
_FADE = 0.96  # each word counts for this much of the one before, since people end on their reasons

_PERSON = {"he", "him", "his", "she", "her", "they", "them", "their", "you", "guy", "man", "woman", "lady"}
_SPEAKING = {"tell", "ask", "say"}
_THING = {"it", "thing"}


class Target(NamedTuple):
    """A thing or a person in the scene."""

    names: tuple[str, ...]
    kind: Literal["thing", "person", "crew"]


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
    if nearest is not None and scores[nearest] >= _FAIR and not idea.refusal:
        # The stock knows many ways to say a deed, and lends them to the scene's own version of it.
        named = {at for at in idea.named if at == idea.target(stock[nearest]) and targets[at].kind == "thing"}
        for at in scores.keys() - stock.keys():
            ways = (_Idea(said, targets, familiar) for said in deeds[at].phrases)
            same = (named <= way.named and way.amounts_to(nearest, stock) for way in ways)
            if scores[at] >= _AKIN and any(same):
                scores[at] = max(scores[at], scores[nearest] + _OWN)
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_READINGS]
    fair = [at for at in best if scores[at] >= max(_FAIR, _CLOSE * scores[best[0]])]
    return [Reading(at, idea.target(deeds[at])) for at in fair]


class _Idea:
    """A text, parted into what is done and what it is done to."""

    def __init__(self, text: str, targets: Sequence[Target], familiar: Collection[str]) -> None:
        text, self.refusal = intent(text)
        typed, said = words(text, familiar), set(spellings(text))
        self._targets = targets
        nearness = [_nearness(typed, target) for target in targets]
        # A word names only the target that it is nearest to.
        least = [max(_SYNONYM, *each) for each in zip(*nearness, strict=True)]
        naming = [[near * (near >= bar) for near, bar in zip(each, least, strict=True)] for each in nearness]
        self._names = [{word.key for word, near in zip(typed, each, strict=True) if near} for each in naming]
        self.named = {at for at, names in enumerate(self._names) if names}
        hints = {"thing": _THING, "person": _PERSON, "crew": set[str]()}
        self._hinted = {at for at, target in enumerate(targets) if said & hints[target.kind]}
        self._resemblance = [max(each, default=0) for each in nearness]
        # The likeliest target is the one named most fully, then soonest, and then the one nearest in meaning.
        self._likelihood = [
            (sum(sure), sure, targets[at].kind != "crew", self._resemblance[at])
            for at, sure in enumerate(naming)
        ]
        self._all_names = set[int | str]().union(*self._names)
        # Whoever is to do it is no part of the deed.
        crew = {key for at in self.named if targets[at].kind == "crew" for key in self._names[at]}
        self._words = _weighed([word for word in typed if word.key not in crew], self._all_names)
        self._parts: dict[frozenset[int | str], Typed] = {}

    def target(self, deed: Deed) -> int | None:
        return max(deed.targets, key=self._likelihood.__getitem__) if deed.targets else None

    def score(self, deed: Deed) -> float:
        phrases = _agreeing(deed.phrases, self.refusal)
        target, whole = self.target(deed), self._without(())
        if deed.stock or target is not None:
            beside = self._without(self.named if target is None else self.named & {target})
            fit = max(whole.fit(_examples(phrases)), beside.fit(_examples(phrases)))
            return fit + self._aim(target) + _OWN * (not deed.stock) if fit >= _FAINT else 0
        examples = [phrase(_weighed(_as_written(said), self._all_names)) for said in phrases]
        # A label says "him" where a player says who.
        unnamed = self._without([at for at in self.named if self._targets[at].kind != "thing"])
        fit = max(each.fit(examples) + _ECHO * each.echo(examples) for each in (whole, unnamed))
        return fit + _OWN + _BARE * (len(deed.phrases) == 1) if fit >= _FAINT else 0

    def amounts_to(self, deed: int, stock: Mapping[int, Deed]) -> bool:
        """Whether this is plainly that deed of the stock, and no other."""
        score = self.score(stock[deed])
        return score >= _SAME and all(self.score(other) <= score for other in stock.values())

    def _aim(self, target: int | None) -> float:
        if target is None:
            return 0
        if target in self.named:
            return _AIMED
        if target in self._hinted:
            return 0
        astray = bool(self.named) or self._targets[target].kind == "crew"
        return _RESEMBLING * self._resemblance[target] - _UNAIMED - _ASTRAY * astray

    def _without(self, targets: Collection[int]) -> Typed:
        names = frozenset(key for at in targets for key in self._names[at])
        if names not in self._parts:
            self._parts[names] = Typed([word for word in self._words if word.key not in names])
        return self._parts[names]


def _nearness(typed: Sequence[Word], target: Target) -> list[float]:
    """Of each word to the target's names. "Fire the engine" does not name a fire, since that is its verb."""
    # "A passenger with a trunk" is no trunk.
    heads = (re.split(r" (?:with|in|for|from|who) ", name)[0] for name in target.names)
    named = [each for head in heads for each in _as_written(head) if not each.slight]
    near = [0 if word.slight else max((likeness(word, each) for each in named), default=0) for word in typed]
    if len(near) > 1 and (target.kind == "thing" or near[0] < 1):
        near[0] = 0
    return near


@lru_cache(maxsize=1024)
def _agreeing(phrases: tuple[str, ...], refusal: bool) -> tuple[str, ...]:
    """Hitting him is no reading of "don't hit him", nor the other way about."""
    return tuple(each for each in phrases if intent(each).refusal == refusal)


@lru_cache(maxsize=2048)
def _as_written(text: str) -> list[Word]:
    """A writer's odd word is a name, and not a typo."""
    return words(text, spellings(text))


@lru_cache(maxsize=512)
def _examples(phrases: tuple[str, ...]) -> list[Phrase]:
    return [phrase(_weighed(_as_written(text))) for text in phrases]


def _weighed(read: list[Word], names: Collection[int | str] = ()) -> list[Word]:
    verb = next((word for word in read if not (word.slight or word.spelling.endswith("ly"))), None)

    def stress(word: Word) -> float:
        if word.spelling in _SPEAKING:
            return _SPEECH
        return _NAME if word.key in names else _VERB if word is verb else 1

    return [word._replace(weight=word.weight * stress(word) * _FADE**at) for at, word in enumerate(read)]
