"""DFS laid out along a time axis: each node is a band as long as the time spent in its subtree."""

from collections.abc import Sequence

import numpy as np

from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.outline import Counts, Floats

FINE_ENOUGH = 4000  # a level with this many nodes gives enough detail


def _prefixes(census: Census) -> tuple[int, Counts]:
    """Return a depth to take as the prefix level, and the `Census.before` table for its nodes.

    For a tree that is stored whole, the census's own prefixes are far too many.
    """
    levels = enumerate(census.top.levels)
    depth = next((depth for depth, size in levels if size >= FINE_ENOUGH), census.prefix_depth)
    if depth == census.prefix_depth or census.prefix_depth < census.puzzle.n:
        return census.prefix_depth, census.before
    beneath = census.top.counts_beneath(depth)
    return depth, np.vstack([np.zeros(beneath.shape[1], np.int64), beneath.cumsum(0)])


class Bands:
    """The bands of all the nodes. A node of depth d adds `weights[d]` to the total width.

    Positions are fractions of that width. Below a level of thousands of prefixes, each prefix's
    descendants are spread evenly over its band, which is under a pixel wide.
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
        """Return the fraction of each vertical slice that the row's nodes cover."""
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
        overhang = lefts[index] + widths[index] - edges  # how far the cut node passes each edge
        past = np.clip(overhang / np.maximum(widths[index], 1e-9), 0, 1)
        total: Floats = covered.cumsum()[index] - covered[index] * past
        return np.diff(total) * slices / self._whole

    def left(self, row: int, rank: int) -> float:
        """Return the position where the band of the row's node with this rank starts."""
        level = min(row, self._depth)
        index, share = rank, 0.0
        if row > level:
            before = self._before[:, row - level]
            index = int(before.searchsorted(rank, "right")) - 1
            share = (rank - before[index]) / (before[index + 1] - before[index])
        return float(self._lefts[level][index] + share * self._widths[level][index]) / self._whole
