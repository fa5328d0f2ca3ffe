"""Closes hairline gaps between walls. A seal is a short segment from one wall's end to another wall."""

from typing import NamedTuple

import numpy as np
import shapely

from drifting.errors import BadInput
from drifting.maps.segments import TOUCH, Flags, Floats, as_lines, corners_of, distinct, near, nearest_points

HAIRLINE = 0.05  # a gap narrower than this was meant to be a joint
_MOST_NEAR_PAIRS = 2_000_000


class Seals(NamedTuple):
    of: Floats
    segments: Floats  # each starts at the end that it seals
    near_pairs: int


def seal(segments: Floats) -> Seals:
    return Seals(segments, *_across_gaps(segments, segments.reshape(-1, 2), 0))


def reseal(old: Seals, segments: Floats, changed: Floats) -> Seals:
    """What `seal` would give, worked out only round the segments that have come or gone."""
    corners = corners_of(changed)

    def affected(ends: Floats) -> Flags:
        return near(np.hstack([ends, ends]), *corners, 2 * HAIRLINE)

    def afresh(among: Floats, pairs: int) -> tuple[Floats, int]:
        among = among[near(among, *corners, 4 * HAIRLINE)]
        ends = among.reshape(-1, 2)
        return _across_gaps(among, ends[affected(ends)], pairs)

    found, pairs = afresh(segments, old.near_pairs - afresh(old.of, 0)[1])
    kept = old.segments[~affected(old.segments[:, :2])]
    return Seals(segments, distinct(np.vstack([kept, found])), pairs)


def _across_gaps(segments: Floats, ends: Floats, pairs: int) -> tuple[Floats, int]:
    tree, ends = shapely.STRtree(as_lines(segments)), distinct(ends)
    found = [np.empty((0, 4))]
    for batch in np.array_split(ends, len(ends) // 64 + 1):
        end, other = tree.query(shapely.points(batch), predicate="dwithin", distance=HAIRLINE)
        pairs += len(end)
        if pairs > _MOST_NEAR_PAIRS:
            raise BadInput("Thousands of walls lie on top of each other; check the length of a square.")
        meeting = nearest_points(segments[other], batch[end])
        apart = np.abs(meeting - batch[end]).max(axis=1) > TOUCH
        found.append(np.hstack([batch[end], meeting])[apart])
    return distinct(np.vstack(found)), pairs
