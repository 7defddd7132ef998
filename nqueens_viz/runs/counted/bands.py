"""The whole tree as one band a row. Each node is as wide as its subtree, in DFS order."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from nqueens_viz.runs.counted.bitboards import Floats
from nqueens_viz.runs.counted.census import Census


class Bands:
    """Places are fractions of the whole width. A node of depth d adds `weights[d]` to it.

    Beneath the stored top, a prefix's nodes are spread evenly over its width, which is under a
    pixel: only trees of thousands of prefixes are stored that way.
    """

    def __init__(self, census: Census, weights: Sequence[float]) -> None:
        self.census, self.rows = census, range(1, census.puzzle.n + 1)
        depth, starts = census.prefix_depth, census.top.starts
        self._weights = np.array(weights[depth:], float)
        widths = [np.diff(census.before, axis=0) @ self._weights]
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

    def coverage(self, row: int, slices: int, gap: float = 0) -> Floats:
        """How much of each upright slice the row's nodes cover, each less a gap at its right."""
        level = min(row, self.census.prefix_depth)
        lefts, widths = self._lefts[level], self._widths[level]
        if not len(lefts):
            return np.zeros(slices)
        covered = np.maximum(widths - gap * self._whole, widths / 2)
        widths = covered
        if row > level:
            beneath = np.diff(self.census.before, axis=0)[:, row - level :]
            covered = beneath @ self._weights[row - level :]
        edges = np.linspace(0, self._whole, slices + 1)
        index = np.maximum(lefts.searchsorted(edges, "right") - 1, 0)
        past = np.clip(
            (lefts[index] + widths[index] - edges) / np.maximum(widths[index], 1e-9), 0, 1
        )
        total: Floats = covered.cumsum()[index] - covered[index] * past
        return np.diff(total) * slices / self._whole

    def left(self, row: int, rank: int) -> float:
        """Where the node with this rank starts; past the last node, the right edge."""
        return self._place(row, rank, 0) if rank < self.census.levels[row] else 1.0

    def right(self, row: int, rank: int) -> float:
        return self._place(row, rank, 1)

    def _place(self, row: int, rank: int, side: int) -> float:
        level = min(row, self.census.prefix_depth)
        index, share = rank, float(side)
        if row > level:
            before = self.census.before[:, row - level]
            index = int(before.searchsorted(rank, "right")) - 1
            share = (rank + side - before[index]) / (before[index + 1] - before[index])
        return float(self._lefts[level][index] + share * self._widths[level][index]) / self._whole

    def rank_at(self, row: int, place: float) -> int:
        """The last node of a row that starts at or before a place, or else the first."""
        ranks = range(self.census.levels[row])
        return max(bisect_right(ranks, place, key=lambda rank: self.left(row, rank)) - 1, 0)
