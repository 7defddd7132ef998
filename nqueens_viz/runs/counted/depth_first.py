"""Jumping to any step of DFS. When a node is placed, everything to its left is finished."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.counted.jumper import Jumper, SearchFront
from nqueens_viz.runs.run import Snapshot
from nqueens_viz.runs.tree import Counts, Floats
from nqueens_viz.search.best import Best
from nqueens_viz.search.dfs import backtrack
from nqueens_viz.search.events import Event, Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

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


@dataclass(frozen=True)
class ResumedPuzzle(Puzzle):
    """A puzzle that leads the generator straight down `path`, by hiding the columns left of it."""

    path: Queens = ()

    def columns(self, queens: Queens) -> Sequence[int]:
        columns, depth = self.branches(queens), len(queens)
        if depth < len(self.path) and queens == self.path[:depth]:
            return columns[columns.index(self.path[depth]) :]
        return columns


class DepthFirst(Jumper):
    def at_place(self, queens: Queens) -> Snapshot:
        """Return the snapshot at a node's `place` event.

        For a rejected child, only the step and the number of tests are right.
        """
        if not queens:
            return Snapshot()
        finished = self.census.ranks(queens)
        tested = self.census.tests_of(finished) + self._tests_on_path(queens)
        backtracks, solutions = sum(finished), finished[-1]
        placed = backtracks + len(queens)
        step = tested + backtracks + solutions
        event = Event(Kind.PLACE, queens)
        return Snapshot(step, event, placed, tested - placed, backtracks, solutions)

    def _tests_on_path(self, queens: Queens) -> int:
        columns = self.puzzle.columns
        return sum(columns(queens[:row]).index(column) + 1 for row, column in enumerate(queens))

    def _last(self) -> int:
        census = self.census
        if census.complete:
            return census.tests + sum(census.levels[1:]) + census.solutions
        return self.test_step(census.node(census.prefix_depth, census.known_prefixes)) - 1

    def _landmark(self, step: int) -> Snapshot:
        return self.at_place(self.census.descend(self.test_step, step, self.puzzle.n))

    def _landmark_before_test(self, test: int) -> Snapshot:
        return self.at_place(self.last_placed(test, self.puzzle.n))

    def last_placed(self, test: int, depth: int) -> Queens:
        """Return the last node placed by this test or earlier, or its ancestor at `depth`."""
        return self.census.descend(lambda queens: self.at_place(queens).tested, test, depth)

    def _events_after(self, landmark: Snapshot) -> Iterator[Event]:
        puzzle, path = self.puzzle, landmark.queens
        resumed = ResumedPuzzle(puzzle.n, puzzle.closed, tree=puzzle.tree, path=path)
        return islice(backtrack(resumed, Best(resumed), ()), len(path), None)

    def test_step(self, child: Queens) -> int:
        return self.at_place(child).step

    def _completed(self, counters: Snapshot) -> Snapshot:
        return counters.on_path(is_over=self.census.complete and counters.step == self.last)

    def solution_step(self, queens: Queens) -> int:
        return self.test_step(queens) + 1

    def frontier(self, snapshot: Snapshot) -> Sequence[Queens]:
        return [snapshot.board[: row + 1] for row in range(snapshot.frontier)]

    def fronts(self, snapshot: Snapshot) -> list[SearchFront]:
        path = snapshot.expanding
        if path is None:
            return [SearchFront(level, level) for level in self.census.levels]
        ranks = self.census.ranks_after if snapshot.kind is Kind.BACKTRACK else self.census.ranks
        finished = ranks(snapshot.queens)
        return [
            SearchFront(dead, dead + (depth <= len(path))) for depth, dead in enumerate(finished)
        ]

    def frontier_curve(self, tests: Floats) -> Floats:
        """Return the path's mean length near each point. It changes too often to draw exactly."""
        levels = np.array(self.census.levels)
        children = np.append(levels[1:], 0) / np.maximum(levels, 1)
        # Weight each node by the tests that leave it at the end of the path: its own placement, and
        # its rejected children.
        bands = Bands(self.census, (1 - children + self.census.tests_per_node).tolist())
        return sum((bands.coverage(row, len(tests)) for row in bands.rows), np.zeros(len(tests)))

    def is_tested(self, snapshot: Snapshot, child: Queens) -> bool:
        last = snapshot.queens
        if snapshot.kind is Kind.BACKTRACK:  # the finished node's whole subtree is tested too
            return child[: len(last)] <= last
        return child <= last

    def peak(self, snapshot: Snapshot) -> int:
        return max(depth for depth, front in enumerate(self.fronts(snapshot)) if front.reached)

    def solution_spread(self, ranks: Floats) -> Floats:
        bands = Bands(self.census, [1] * len(self.census.levels))
        return np.array([bands.left(self.puzzle.n, int(rank)) for rank in ranks])
