"""A run read from a tape. Nothing in it changes, so threads may share it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.recorded.checks import checked
from nqueens_viz.runs.recorded.counters import Counters
from nqueens_viz.runs.recorded.tape import Tape
from nqueens_viz.runs.recorded.tree import RecordedTree
from nqueens_viz.runs.recorded.waiting import Waiting, taking_order
from nqueens_viz.runs.run import PROFILE_POINTS, Ending, Failure, LazyNodes, Listing, Profile
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle


class Continuing(Protocol):
    def run(self, steps: int, progress: Progress = ...) -> "Recorded": ...


class Recorded:
    def __init__(
        self,
        algorithm: Algorithm,
        puzzle: Puzzle,
        tape: Tape,
        find_listing: Callable[[], Listing],
        failure: Failure | None = None,
        recorder: Continuing | None = None,
        priorities: Sequence[int] = (),
        marks_mistakes: bool = True,
    ) -> None:
        """Check the tape, and build the run from it.

        If the search goes on past the tape, the run is cut short unless `recorder` can continue it.
        """
        tape, fault = checked(tape, puzzle, algorithm.frontier)
        self.algorithm, self.puzzle, self.failure = algorithm, puzzle, fault or failure
        self._tape, self._find_listing = tape, find_listing
        self.recorder = recorder if tape.following else None
        self.ending = Ending.CUT_SHORT if self.failure or tape.following else Ending.FINISHED
        if self.recorder:
            self.ending = Ending.UNKNOWN
        self._counters = Counters(tape, algorithm.frontier, self.ending is Ending.FINISHED)
        self.final = self.at(tape.last)
        self.tree = RecordedTree(self._counters, puzzle, marks_mistakes)
        self.mistakes = self.tree.mistakes
        self._waiting = None
        if algorithm.has_queue:
            order = taking_order(self._counters, self.tree, algorithm.frontier, puzzle, priorities)
            self._waiting = Waiting(self._counters, order)
        self._solution_steps = tape.steps_of(Kind.SOLUTION)
        self.solutions = LazyNodes(len(self._solution_steps), self._solution)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"listing": self.listing, "_find_listing": None}

    def _solution(self, index: int) -> Queens:
        return self._tape.queens(self._solution_steps[index])

    @cached_property
    def listing(self) -> Listing:
        return self._find_listing()

    def line_at(self, step: int) -> int | None:
        return int(self._tape.lines[step]) or None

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
        path = self.at(step).board if self._counters.is_path else ()
        return [path[: row + 1] for row in range(len(path))]

    def peak(self, step: int) -> int:
        return self._counters.peak(step)
