"""Drawing one outcome for each of many fights, each from its own row of a table of chances."""

import numpy as np

from drifting.odds.lookup_tables import Floats, Ints


class Sampler:
    """`weights` and `prizes` have a row for each case and a column for each outcome."""

    def __init__(self, weights: Ints, results: Ints) -> None:
        self.results = results
        self.edges = np.ascontiguousarray(
            (weights.cumsum(axis=1) / weights.sum(axis=1, keepdims=True)).T[:-1]
        )

    def _results_at(self, rows: Ints, points: Floats) -> Ints:
        """`points` lie between 0 and 1."""
        rows = rows.astype(np.intp, copy=False)
        outcomes = (points >= self.edges.take(rows, axis=1)).sum(axis=0, dtype=np.uint8)
        results: Ints = self.results.take(rows * self.results.shape[1] + outcomes)
        return results

    def draw(self, rows: Ints, rng: np.random.Generator) -> Ints:
        return self._results_at(rows, rng.random(len(rows)))


class ByteSampler(Sampler):
    """A quicker `Sampler` with a larger table: most draws take one random byte and one look-up.

    The byte picks a slice of the range from 0 to 1. Nearly every slice lies within one outcome. For the few
    that straddle an edge, more random bits settle it, so no chance is rounded to a 256th.
    """

    MOST_CELLS = 2**19
    BLOCK = 2**15  # draws at a time, so that their wide indices stay in the processor's cache

    def __init__(self, weights: Ints, results: Ints) -> None:
        super().__init__(weights, results.astype(np.min_scalar_type(int(results.max()) + 1)))
        self.on_an_edge = int(results.max()) + 1
        self.bits = min(8, (self.MOST_CELLS // len(weights)).bit_length() - 1)
        self.slices = 1 << self.bits
        edges = self.edges.T * self.slices
        widths = np.diff(edges.astype(np.intp), prepend=0, append=self.slices, axis=1)
        self.cells = np.repeat(self.results.ravel(), widths.ravel())
        rows, columns = np.nonzero(edges % 1)
        self.cells[rows * self.slices + edges[rows, columns].astype(np.intp)] = self.on_an_edge

    def draw(self, rows: Ints, rng: np.random.Generator) -> Ints:
        count = len(rows)
        slices = rng.bit_generator.random_raw(count // 8 + 1).view(np.uint8)[:count]
        if self.bits < 8:
            slices &= np.uint8(self.slices - 1)
        drawn = np.empty(count, self.cells.dtype)
        for start in range(0, count, self.BLOCK):
            block = slice(start, start + self.BLOCK)
            cells = rows[block].astype(np.uint32)
            cells <<= self.bits
            cells |= slices[block]
            self.cells.take(cells, out=drawn[block], mode="clip")  # all in range, and quicker than checking
        (again,) = (drawn == self.on_an_edge).nonzero()
        points = (slices.take(again) + rng.random(len(again))) / self.slices
        drawn[again] = self._results_at(rows.take(again), points)
        return drawn
