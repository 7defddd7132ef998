"""A run worked out from a census.

The generator stays in charge. A `Jumper` only works out a snapshot shortly before the wanted
step and restarts the generator there; the last few events are really run.
"""

from collections.abc import Sequence
from functools import cache, cached_property, partial

import numpy as np

from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.counted.jumper import Jumper
from nqueens_viz.runs.counted.tree import CountedTree
from nqueens_viz.runs.recorded.recorder import Recorder
from nqueens_viz.runs.run import (
    PROFILE_POINTS,
    Ending,
    Failure,
    LazyNodes,
    Listing,
    Profile,
    Snapshot,
    walk,
)
from nqueens_viz.runs.tree import Indices
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import GoalTest, Puzzle

MOST_SOLUTIONS_PLACED = 100  # a profile estimates the solutions' steps if there are more


@cache
def _sample(
    algorithm: Algorithm, goal_test: GoalTest
) -> tuple[Listing, dict[tuple[Kind | None, bool], int | None]]:
    """Return the listing, and the source line for each (kind of event, is the board full).

    A counted run stores no source lines, so they are taken from a recording of 4 queens.
    """
    run = Recorder(algorithm, Puzzle(4, goal_test=goal_test), limit=1000).run(1000)
    lines = {(now.kind, len(now.queens) == 4): run.line_at(now.step) for now in walk(run, 0)}
    return run.listing, lines


class Counted:
    """A `Run` computed from a census. It holds a cursor, so give each thread its own."""

    def __init__(self, algorithm: Algorithm, jumper: Jumper) -> None:
        self.algorithm, self.puzzle = algorithm, jumper.puzzle
        self.ending = Ending.FINISHED if jumper.census.complete else Ending.UNKNOWN
        self._jumper = jumper
        self.tree = CountedTree(jumper)
        self.failure: Failure | None = None
        self.mistakes: Indices = np.zeros(0, np.int32)

    def __reduce__(self) -> tuple[object, ...]:
        return Counted, (self.algorithm, self._jumper)

    @property
    def listing(self) -> Listing:
        listing, _ = _sample(self.algorithm, self.puzzle.goal_test)
        return listing

    def line_at(self, step: int) -> int | None:
        now = self.at(step)
        _, lines = _sample(self.algorithm, self.puzzle.goal_test)
        return lines[now.kind, len(now.queens) == self.puzzle.n]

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
            steps = [self.solution_step(solution) for solution in self.solutions]
            return Profile(tests, sizes, np.array(steps, float))
        first = self.solution_step(self.solutions[0])
        last = self.solution_step(self.solutions[-1])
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
