"""Refuses lines so tangled that sight, air or a path among them would take minutes to work out."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike

from drifting.errors import BadInput
from drifting.maps.segments import TOUCH, Flags, Floats, as_lines, corners_of, near

SPARE_CROSSINGS = 5_000  # beyond one for each line
_MOST_NEIGHBOURS = 2_000_000
_BATCH = 64


class Tangle(NamedTuple):
    """How many lines there are, and how many pairs of them. Each pair counts twice, once from each line."""

    lines: int = 0
    neighbours: int = 0  # pairs whose bounding boxes meet
    crossings: int = 0

    def plus(self, other: "Tangle", times: int = 1) -> "Tangle":
        return Tangle(*(mine + times * theirs for mine, theirs in zip(self, other, strict=True)))

    def check(self, what: str, advice: str) -> None:
        most = SPARE_CROSSINGS + self.lines
        if self.crossings > 2 * most:
            raise BadInput(f"{what} would cross each other over {most:,} times; {advice}.")
        if self.neighbours > _MOST_NEIGHBOURS:
            raise BadInput(f"{what} would lie in a heap, thousands deep; {advice}.")


def refuse_tangle(segments: ArrayLike, what: str, advice: str) -> None:
    """It stops counting at the limit, so a refusal is quick."""
    lines = np.asarray(segments, float).reshape(-1, 4)
    for so_far in _counting(lines, lines):
        so_far.check(what, advice)


def tangle_of(some: Floats, among: Floats) -> Tangle:
    """The part of the tangle of `among` that would go if `some` of its lines did."""
    if not len(some):
        return Tangle()
    *_, with_any = _counting(some, among[near(among, *corners_of(some), 0)])
    if len(some) == len(among):
        return with_any
    return with_any.plus(with_any).plus(tangle_of(some, some), -1)


def _counting(some: Floats, among: Floats) -> Iterator[Tangle]:
    """The running count of pairs that have their first line in `some`, and their second in `among`."""
    tree, count = shapely.STRtree(as_lines(among)), Tangle(lines=len(some))
    for start in range(0, len(some), _BATCH):
        one, other = tree.query(as_lines(some[start : start + _BATCH]))
        first, second = some[one + start].reshape(-1, 2, 2), among[other].reshape(-1, 2, 2)
        crossings = int(np.count_nonzero(_straddles(first, second) & _straddles(second, first)))
        count = count.plus(Tangle(0, len(one), crossings))
        yield count


def _straddles(segments: Floats, lines: Floats) -> Flags:
    """Which segments have an end on each side of their line."""
    run, offsets = lines[:, 1:] - lines[:, :1], segments - lines[:, :1]
    sides = run[..., 0] * offsets[..., 1] - run[..., 1] * offsets[..., 0]
    straddling: Flags = sides.prod(axis=1) < -TOUCH
    return straddling
