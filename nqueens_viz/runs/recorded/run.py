"""A run read from a tape. Nothing in it changes, so threads may share it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from nqueens_viz.runs.algorithms import Algorithm, Frontier
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.recorded.counters import Counters
from nqueens_viz.runs.recorded.lean import lean_events
from nqueens_viz.runs.recorded.tape import record
from nqueens_viz.runs.recorded.tree import RecordedTree
from nqueens_viz.runs.recorded.waiting import Waiting, taking_order
from nqueens_viz.runs.run import PROFILE_POINTS, Ending, LazyNodes, Profile
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle


class Recorded:
    def __init__(
        self, algorithm: Algorithm, puzzle: Puzzle, steps: int, limit: int, progress: Progress
    ) -> None:
        """Records so many steps. It is cut short only if those are the limit."""
        events, priorities = lean_events(algorithm, puzzle)
        tape = record(events, steps, progress)
        del events  # and its queue, before the tape is sorted
        self.algorithm, self.puzzle = algorithm, puzzle
        self._counters = counters = Counters(tape, algorithm.frontier is Frontier.PATH)
        self.final = self.at(counters.last)
        self.ending = Ending.FINISHED
        if tape.following:
            self.ending = Ending.CUT_SHORT if counters.last >= limit else Ending.UNKNOWN
        self.tree = RecordedTree(counters, puzzle.n)
        self._waiting = None
        if not counters.is_path:
            order = taking_order(counters, self.tree, algorithm.frontier, priorities)
            self._waiting = Waiting(counters, self.tree, order)
        self._solution_steps = found = tape.steps_of(Kind.SOLUTION)
        self.solutions = LazyNodes(len(found), lambda index: tape.queens(found[index]))

    @cached_property
    def profile(self) -> Profile:
        steps, last = self._solution_steps, self.final.tested
        points = last + 1 if last <= PROFILE_POINTS else PROFILE_POINTS // 4
        tests = np.linspace(0, last, points).round()
        snapshots = [self.at(0), *(self.at_test(int(test)) for test in tests[1:])]
        chosen = np.linspace(0, len(steps) - 1, min(len(steps), PROFILE_POINTS // 2)).round()
        sizes = np.array([each.frontier for each in snapshots], float)
        return Profile(tests, sizes, steps[chosen.astype(int)].astype(float))

    def at(self, step: int) -> Snapshot:
        return self._counters.at(step)

    def at_test(self, test: int) -> Snapshot:
        return self.at(self._counters.test_step(test))

    def solution_step(self, queens: Queens) -> int:
        return self.tree.solution_step(queens)

    def frontier(self, step: int) -> Sequence[Queens]:
        if self._waiting:
            return self._waiting.at(step)
        path = self.at(step).board
        return [path[: row + 1] for row in range(len(path))]

    def peak(self, step: int) -> int:
        return self._counters.peak(step)
