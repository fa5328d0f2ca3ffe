"""Refuses lines so tangled that sight, air or a path among them would take minutes to work out."""

import numpy as np
import shapely
from numpy.typing import ArrayLike

from drifting.errors import BadInput
from drifting.maps.segments import TOUCH, Flags, Floats, as_lines

SPARE_CROSSINGS = 5_000  # beyond one for each line
_MOST_NEIGHBOURS = 2_000_000  # twice the pairs of lines whose bounding boxes meet
_BATCH = 64


def refuse_tangle(segments: ArrayLike, what: str, advice: str) -> None:
    """It stops counting at the limit, so a refusal is quick."""
    ends = np.asarray(segments, float).reshape(-1, 2, 2)
    lines = as_lines(ends)
    tree, neighbours, crossings = shapely.STRtree(lines), 0, 0
    most = SPARE_CROSSINGS + len(lines)
    for start in range(0, len(lines), _BATCH):
        one, other = tree.query(lines[start : start + _BATCH])
        first, second = ends[one + start], ends[other]
        neighbours += len(one)
        crossings += int(np.count_nonzero(_straddles(first, second) & _straddles(second, first)))
        if crossings > 2 * most:  # each is met from both its lines
            raise BadInput(f"{what} would cross each other over {most:,} times; {advice}.")
        if neighbours > _MOST_NEIGHBOURS:
            raise BadInput(f"{what} would lie in a heap, thousands deep; {advice}.")


def _straddles(segments: Floats, lines: Floats) -> Flags:
    """Which segments have an end on each side of their line."""
    run, offsets = lines[:, 1:] - lines[:, :1], segments - lines[:, :1]
    sides = run[..., 0] * offsets[..., 1] - run[..., 1] * offsets[..., 0]
    straddling: Flags = sides.prod(axis=1) < -TOUCH
    return straddling
