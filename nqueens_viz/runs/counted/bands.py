"""DFS along its time: each node is a band as long as the search stays beneath it."""

from collections.abc import Sequence

import numpy as np

from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.outline import Counts, Floats

FINE_ENOUGH = 4000  # nodes on a level


def _prefixes(census: Census) -> tuple[int, Counts]:
    """A depth, and `Census.before` for its nodes. A tree that is held whole has far too many."""
    levels = enumerate(census.top.levels)
    depth = next((depth for depth, size in levels if size >= FINE_ENOUGH), census.prefix_depth)
    if depth == census.prefix_depth or census.prefix_depth < census.puzzle.n:
        return census.prefix_depth, census.before
    beneath = census.top.counts_beneath(depth)
    return depth, np.vstack([np.zeros(beneath.shape[1], np.int64), beneath.cumsum(0)])


class Bands:
    """Positions are fractions of the whole width. A node of depth d adds `weights[d]` to it.

    Beneath a level of thousands of prefixes, each one's nodes are spread evenly over its width,
    which is under a pixel.
    """

    def __init__(self, census: Census, weights: Sequence[float]) -> None:
        self.rows = range(1, census.puzzle.n + 1)
        self._depth, self._before = _prefixes(census)
        depth, starts = self._depth, census.top.starts
        self._weights = np.array(weights[depth:], float)
        widths = [np.diff(self._before, axis=0) @ self._weights]
        sums: list[Floats] = []
        for level in reversed(range(depth)):
            sums.insert(0, np.concatenate([[0], widths[0].cumsum()]))
            widths.insert(0, np.diff(sums[0][starts[level]]) + weights[level])
        lefts = [np.zeros(1)]
        for level in range(depth):
            shift = lefts[-1] + weights[level] - sums[level][starts[level][:-1]]
            lefts.append(np.repeat(shift, np.diff(starts[level])) + sums[level][:-1])
        self._whole = float(widths[0][0])
        self._lefts, self._widths = lefts, widths

    def coverage(self, row: int, slices: int) -> Floats:
        """How much of each upright slice the row's nodes cover."""
        level = min(row, self._depth)
        lefts, widths = self._lefts[level], self._widths[level]
        if not len(lefts):
            return np.zeros(slices)
        covered = widths
        if row > level:
            beneath = np.diff(self._before, axis=0)[:, row - level :]
            covered = beneath @ self._weights[row - level :]
        edges = np.linspace(0, self._whole, slices + 1)
        index = np.maximum(lefts.searchsorted(edges, "right") - 1, 0)
        overhang = lefts[index] + widths[index] - edges  # of the node that each edge cuts
        past = np.clip(overhang / np.maximum(widths[index], 1e-9), 0, 1)
        total: Floats = covered.cumsum()[index] - covered[index] * past
        return np.diff(total) * slices / self._whole

    def left(self, row: int, rank: int) -> float:
        """Where the node with this rank starts."""
        level = min(row, self._depth)
        index, share = rank, 0.0
        if row > level:
            before = self._before[:, row - level]
            index = int(before.searchsorted(rank, "right")) - 1
            share = (rank - before[index]) / (before[index + 1] - before[index])
        return float(self._lefts[level][index] + share * self._widths[level][index]) / self._whole
