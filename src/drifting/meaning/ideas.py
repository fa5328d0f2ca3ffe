"""What a typed idea is taken to mean, among the deeds that can be tried in a scene."""

import re
from collections.abc import Sequence
from typing import NamedTuple

MOST_READINGS = 3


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
    typed = _words(text)
    named = [at for at, target in enumerate(targets) if typed & _words(*target.names)]
    found = []
    for at, deed in enumerate(deeds):
        if deed.targets != () and (shared := typed & _words(*deed.phrases)):
            aim = None if deed.targets is None else max(deed.targets, key=named.__contains__)
            found.append((-len(shared), deed.stock, Reading(at, aim)))
    return [reading for *_, reading in sorted(found)[:MOST_READINGS]]


def _words(*texts: str) -> set[str]:
    return set(re.findall(r"\w{3,}", " ".join(texts).lower())) - {"the"}
