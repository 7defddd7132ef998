"""A run worked out from a census.

The generator stays in charge. A `Jumper` only works out a snapshot shortly before the wanted
step and restarts the generator there; the last few events are really run.
"""

from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.counted.jumper import Jumper
from nqueens_viz.runs.counted.tree import CountedTree
from nqueens_viz.runs.run import PROFILE_POINTS, Ending, LazyNodes, Profile
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Queens

MOST_SOLUTIONS_PLACED = 100  # exactly, in a profile


class Counted:
    """It holds a cursor, so give each thread its own."""

    def __init__(self, algorithm: Algorithm, jumper: Jumper) -> None:
        self.algorithm, self.puzzle = algorithm, jumper.puzzle
        self.ending = Ending.FINISHED if jumper.census.complete else Ending.UNKNOWN
        self._jumper, self.tree = jumper, CountedTree(jumper)

    @cached_property
    def final(self) -> Snapshot:
        return self.at(self._jumper.last)

    @cached_property
    def solutions(self) -> Sequence[Queens]:
        return LazyNodes(self.final.solutions, partial(self._jumper.census.node, self.puzzle.n))

    @cached_property
    def profile(self) -> Profile:
        final, jumper = self.final, self._jumper
        if final.tested <= PROFILE_POINTS:
            tests = np.arange(final.tested + 1, dtype=float)
            snapshots = [self.at(0), *map(self.at_test, range(1, final.tested + 1))]
            sizes = np.array([each.frontier for each in snapshots], float)
        else:
            tests = np.linspace(0, final.tested, PROFILE_POINTS // 4)
            sizes = jumper.frontier_curve(tests)
        is_held_whole = jumper.census.prefix_depth == self.puzzle.n
        if not final.solutions or (is_held_whole and final.solutions <= MOST_SOLUTIONS_PLACED):
            return Profile(
                tests, sizes, np.array([*map(self.solution_step, self.solutions)], float)
            )
        first, last = (self.solution_step(self.solutions[end]) for end in (0, -1))
        ranks = np.linspace(0, final.solutions - 1, min(final.solutions, PROFILE_POINTS // 2))
        spread = jumper.solution_spread(ranks)
        shares = (spread - spread[0]) / max(spread[-1] - spread[0], 1e-9)
        return Profile(tests, sizes, first + shares * (last - first))

    def at(self, step: int) -> Snapshot:
        return self._jumper.at(step)

    def at_test(self, test: int) -> Snapshot:
        return self._jumper.at_test(test)

    def solution_step(self, queens: Queens) -> int:
        return self._jumper.solution_step(queens)

    def frontier(self, step: int) -> Sequence[Queens]:
        return self._jumper.frontier(self.at(step))

    def peak(self, step: int) -> int:
        return self._jumper.peak(self.at(step))
