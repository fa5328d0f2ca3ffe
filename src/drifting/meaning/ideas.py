"""What a typed idea is taken to mean, among the deeds that can be tried in a scene."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from drifting.meaning.clauses import intent
from drifting.meaning.fit import Phrase, Typed, phrase
from drifting.meaning.words import Word, likeness, spellings, vocabulary, words

MOST_READINGS = 3

_FAIR = 0.36  # the least score that is worth offering
_FAINT = 0.22  # the least fit that earns any of the allowances below
_CLOSE = 0.68  # a later reading must score this nearly as well as the best
_START = {"scene": 0.55, "story": 0.38, "stock": 0}  # the stock has many more examples to score by
_BARE = 0.2  # for a deed with only its label to go by
_ECHO = 0.45  # for a deed that has the very words that were typed
_THEME = 0.25  # for being near all of a deed's examples, and not just one
_NAME_ONLY = 0.2  # against a deed that has nothing in common with the text but what it names
_AIMED = 0.26  # for being aimed at what was named
_UNAIMED = 0.14  # against being aimed at what was not even hinted at
_RESEMBLING = 0.4  # what it gets back for a target that is like a typed word, as a goose is like a bird
_ASTRAY = 0.15  # against being aimed at something else
_UNLIKE = 0.3  # a word less like a target's names than this can't be meant for it
_SYNONYM = 0.52  # a word this like one of a target's names is taken to name it
_VERB = 1.35  # an idea's first word is usually its verb
_NAME = 0.8  # what is done says more than what it is done to
_SPEECH = 0.6  # and what is told says more than that it is told
_FADE = 0.96  # each word counts for this much of the one before, since people end on their reasons

_PERSON = {"he", "him", "his", "she", "her", "they", "them", "their", "you", "guy", "man", "woman", "lady"}
_HINTS = {"thing": {"it", "thing"}, "person": _PERSON, "crew": {"crew", "crewmate", "friend", "mate"}}
_SPEAKING = {"tell", "ask", "say"}
_VERB_AND_OBJECT = re.compile(r"\w+ (?:at |on )?(?:the|that|this) \w+ ")  # "hit the cake"

Source = Literal["scene", "story", "stock"]


class Target(NamedTuple):
    """A thing or a person in the scene."""

    names: tuple[str, ...]
    kind: Literal["thing", "person", "crew"]


class Deed(NamedTuple):
    phrases: tuple[str, ...]  # its label, and other ways to say it
    targets: tuple[int, ...] | None  # the targets that it may be aimed at, or None if it takes none
    source: Source  # written for this scene, for anywhere in its story, or for the general stock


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
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_READINGS]
    fair = [at for at in best if scores[at] >= max(_FAIR, _CLOSE * scores[best[0]])]
    return [Reading(at, idea.target(deeds[at])) for at in fair]


class _Idea:
    """A text, parted into what is done and what it is done to."""

    def __init__(self, text: str, targets: Sequence[Target], familiar: Collection[str]) -> None:
        text, self._refusal, stopped = intent(text)
        typed, said = words(text, familiar), set(spellings(text))
        self._targets = targets
        self._stopped = {word.key for word in typed if word.spelling in stopped}
        nearness = [_nearness(typed, target) for target in targets]
        # A word names only the target that it is nearest to.
        least = [max(_SYNONYM, *each) for each in zip(*nearness, strict=True)]
        naming = [[near * (near >= bar) for near, bar in zip(each, least, strict=True)] for each in nearness]
        self._names = [{word.key for word, near in zip(typed, each, strict=True) if near} for each in naming]
        self.named = {at for at, names in enumerate(self._names) if names}
        self._hinted = {at for at, target in enumerate(targets) if said & _HINTS[target.kind]}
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
        self._object = typed[-1] if typed and _VERB_AND_OBJECT.fullmatch(text) else None
        self._parts: dict[frozenset[int | str], Typed] = {}

    def target(self, deed: Deed) -> int | None:
        return max(deed.targets, key=self._likelihood.__getitem__) if deed.targets else None

    def score(self, deed: Deed) -> float:
        phrases, target = _agreeing(deed.phrases, self._refusal), self.target(deed)
        if self._is_stopped(phrases) or (target is not None and self._is_unmeant(target, phrases)):
            return 0
        if deed.source == "stock" or target is not None:
            fit = self._general_fit(phrases, target)
        else:
            fit = self._particular_fit(phrases)
        return fit and fit + _START[deed.source]

    def _general_fit(self, phrases: tuple[str, ...], target: int | None) -> float:
        """To examples that say "it" and "him", and so name nothing in the scene."""
        examples = _examples(phrases)
        beside = self._without(self.named if target is None else self.named & {target})
        fit = max(self._without(()).fit(examples), beside.fit(examples))
        if fit < _FAINT:
            return 0
        return fit + _ECHO * self._without(self.named).echo(examples) + self._aim(target)

    def _particular_fit(self, phrases: tuple[str, ...]) -> float:
        examples = [phrase(_weighed(_as_written(said), self._all_names)) for said in phrases]
        # A label says "him" where a player says who.
        unnamed = self._without([at for at in self.named if self._targets[at].kind != "thing"])
        fit = max(each.fit(examples) + _ECHO * each.echo(examples) for each in (self._without(()), unnamed))
        if fit < _FAINT:
            return 0
        name_only = self._without(self.named).fit(examples) < _FAINT
        return fit + _THEME * unnamed.theme(examples) + _BARE * (len(phrases) == 1) - _NAME_ONLY * name_only

    def _is_stopped(self, phrases: tuple[str, ...]) -> bool:
        """Cutting is no reading of "stop cutting", unless the deed is to stop."""
        if not self._stopped:
            return False
        said = {word.key for text in phrases for word in _as_written(text)}
        return bool(said & self._stopped) and vocabulary(phrases).isdisjoint(("stop", "quit", "cease"))

    def _is_unmeant(self, target: int, phrases: tuple[str, ...]) -> bool:
        """A crewmate who was not mentioned, or a stand-in for somebody else or for what is not here."""
        if target in self.named or target in self._hinted:
            return False
        if self._targets[target].kind == "crew":
            return True
        if any(self._targets[at].kind == self._targets[target].kind == "person" for at in self.named):
            return True
        if self._object is None or self._object.spelling in vocabulary(phrases):
            return False
        return _nearness([self._object], self._targets[target])[0] < _UNLIKE

    def _aim(self, target: int | None) -> float:
        if target is None:
            return 0
        if target in self.named:
            return _AIMED
        if target in self._hinted:
            return 0
        return _RESEMBLING * self._resemblance[target] - _UNAIMED - _ASTRAY * bool(self.named)

    def _without(self, targets: Collection[int]) -> Typed:
        names = frozenset(key for at in targets for key in self._names[at])
        if names not in self._parts:
            self._parts[names] = Typed([word for word in self._words if word.key not in names])
        return self._parts[names]


def _nearness(typed: Sequence[Word], target: Target) -> list[float]:
    """Of each word to the target's names. "Fire the engine" does not name a fire, since that is its verb."""
    # "A passenger with a trunk" is no trunk.
    heads = [re.split(r" (?:with|in|for|from|who) ", name)[0] for name in target.names]
    if target.kind == "person":
        # Nor is "the tuba player".
        heads[1:] = [role.split(" of ")[0].rpartition(" ")[2] for role in heads[1:]]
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
