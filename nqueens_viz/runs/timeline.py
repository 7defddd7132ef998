"""The timelines that Play, Step and the slider move along: one run, or two being compared."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from nqueens_viz.runs.run import Ending, Run, Snapshot, first_solution, mistakes_until
from nqueens_viz.runs.track import Track
from nqueens_viz.runs.tree import Floats
from nqueens_viz.search.events import Kind

CACHED_POSITIONS = 16
MOST_MISTAKES_MARKED = 400


class Side(NamedTuple):
    """One run of a timeline, cut off at its first solution if the timeline stops there."""

    run: Run
    final: Snapshot
    ending: Ending
    stops_at_first: bool

    @staticmethod
    def of(run: Run, first_only: bool) -> "Side":
        if first_only and (first := first_solution(run)):
            return Side(run, first, Ending.FINISHED, True)
        return Side(run, run.final, run.ending, False)


class Timeline(Track):
    """A track over one or two tree searches, each of which is a `Side`."""

    def __init__(self, runs: Sequence[Run], first_only: bool) -> None:
        self.sides = [Side.of(run, first_only) for run in runs]
        self.first_only = first_only
        self.is_complete = all(side.ending is not Ending.UNKNOWN for side in self.sides)
        self.is_cut_short = any(side.ending is Ending.CUT_SHORT for side in self.sides)
        self.most_solutions = max(side.final.solutions for side in self.sides)
        self._cached: dict[int, tuple[Snapshot, ...]] = {}
        self._cached_solutions: dict[tuple[int, int], int] = {}

    @abstractmethod
    def _snapshot(self, side: int, position: int) -> Snapshot: ...

    @abstractmethod
    def position_of(self, side: int, step: int) -> int:
        """Return the first position at which a side has made this step's test or solution."""

    def snapshots(self, position: int) -> tuple[Snapshot, ...]:
        """Return each side's snapshot at a position."""
        if position not in self._cached:
            if len(self._cached) >= CACHED_POSITIONS:
                self._cached.clear()
            sides = range(len(self.sides))
            self._cached[position] = tuple(self._snapshot(side, position) for side in sides)
        return self._cached[position]

    def is_solution(self, position: int) -> bool:
        before, now = self.snapshots(max(position - 1, 0)), self.snapshots(position)
        return any(old.solutions < new.solutions for old, new in zip(before, now, strict=True))

    def solution_of(self, side: int, number: int) -> int | None:
        """Return the position of a side's solution `number`, counting from 1, or None."""
        run, final, _, _ = self.sides[side]
        if not 0 < number <= final.solutions:
            return None
        if (side, number) not in self._cached_solutions:
            if len(self._cached_solutions) >= CACHED_POSITIONS:
                self._cached_solutions.clear()
            step = run.solution_step(run.solutions[number - 1])
            self._cached_solutions[side, number] = self.position_of(side, step)
        return self._cached_solutions[side, number]

    def solution(self, number: int) -> int | None:
        """Return the earliest position at which any side reports solution `number`, or None."""
        return min(self._solutions([number] * len(self.sides)), default=None)

    def next_solution(self, position: int) -> int | None:
        numbers = [each.solutions + 1 for each in self.snapshots(position)]
        return min(self._solutions(numbers), default=None)

    def previous_solution(self, position: int) -> int | None:
        numbers = [each.solutions for each in self.snapshots(max(position - 1, 0))]
        return max(self._solutions(numbers), default=None)

    def _solutions(self, numbers: list[int]) -> list[int]:
        positions = (self.solution_of(side, number) for side, number in enumerate(numbers))
        return [each for each in positions if each is not None and each <= self.last]

    @cached_property
    def mistake_positions(self) -> list[int]:
        """The positions of the mistakes, or of an even sample if there are many."""
        positions = []
        for index, (run, final, _, _) in enumerate(self.sides):
            steps = run.mistakes[: mistakes_until(run, final.step)]
            sample = steps[:: len(steps) // MOST_MISTAKES_MARKED + 1].tolist()
            positions += [self.position_of(index, step) for step in sample]
        return positions

    def next_mistake(self, position: int, direction: int) -> int | None:
        positions = []
        for index, (run, final, _, _) in enumerate(self.sides):
            now = self.snapshots(position if direction > 0 else max(position - 1, 0))[index]
            wanted = mistakes_until(run, now.step) - (direction < 0)
            if 0 <= wanted < mistakes_until(run, final.step):
                positions.append(self.position_of(index, int(run.mistakes[wanted])))
        return min(positions, key=lambda each: each * direction, default=None)

    @cached_property
    def firsts(self) -> list[Snapshot | None]:
        """Each side's snapshot at its first solution, or None if it has none."""
        return [first_solution(side.run) for side in self.sides]

    @cached_property
    def solution_positions(self) -> Floats:
        """The positions of the solutions, or of an even sample if there are many.

        Each side's first and last are exact. The others may be estimates.
        """
        spreads = [np.zeros(0)]
        for index, side in enumerate(self.sides):
            first, last = self.solution_of(index, 1), self.solution_of(index, side.final.solutions)
            if first is not None and last is not None:
                steps = np.zeros(1) if side.stops_at_first else side.run.profile.solution_steps
                spreads.append(np.interp(steps, steps[[0, -1]], [first, last]))
        return np.concatenate(spreads)


class Solo(Timeline):
    """The timeline of a single run, on which a position is a step."""

    def __init__(self, runs: Sequence[Run], first_only: bool) -> None:
        super().__init__(runs, first_only)
        self._run, self.last = runs[0], self.sides[0].final.step
        final = self._run.final
        self._stops = {Kind.BACKTRACK, Kind.SOLUTION}
        moves = final.backtracks
        if not self._run.algorithm.has_queue:
            self._stops.add(Kind.PLACE)
            moves += final.placed
        self.stride = max(1, final.step / max(moves, 1))

    def _snapshot(self, side: int, position: int) -> Snapshot:
        return self._run.at(position)

    def position_of(self, side: int, step: int) -> int:
        return step

    def move(self, position: int, direction: int) -> int:
        while True:
            position = self.clamp(position + direction)
            if position in (0, self.last) or self._run.at(position).kind in self._stops:
                return position


class Pair(Timeline):
    """The timeline of two runs, on which a position is a number of tests.

    One side may end before the other. After its last test a side may still hold solutions in its
    queue, and each of those takes one more position.
    """

    def __init__(self, runs: Sequence[Run], first_only: bool) -> None:
        super().__init__(runs, first_only)
        self._last_tests = [self._at_last_test(side) for side in self.sides]
        self.ends = [
            side.final.tested + side.final.solutions - tested.solutions
            for side, tested in zip(self.sides, self._last_tests, strict=True)
        ]
        growing = [side.final.tested - 1 for side in self.sides if side.ending is Ending.UNKNOWN]
        self.last = max(0, min(growing)) if growing else max(self.ends)
        self.tests = max(side.final.tested for side in self.sides)

    @staticmethod
    def _at_last_test(side: Side) -> Snapshot:
        """Return the snapshot at a side's last test, or at the solution right after it, if any."""
        run, final, _, _ = side
        snapshot = run.at_test(final.tested) if final.tested else run.at(0)
        following = run.at(min(snapshot.step + 1, final.step))
        return following if following.kind is Kind.SOLUTION else snapshot

    def position_of(self, side: int, step: int) -> int:
        snapshot, tested = self.sides[side].run.at(step), self._last_tests[side]
        return snapshot.tested + max(0, snapshot.solutions - tested.solutions)

    def _snapshot(self, side: int, position: int) -> Snapshot:
        run, final, _, _ = self.sides[side]
        tested = self._last_tests[side]
        if position >= self.ends[side]:
            return final
        if not position:
            return run.at(0)
        if position == final.tested:
            return tested
        if position > final.tested:
            number = tested.solutions + position - final.tested
        else:
            snapshot = run.at_test(position)
            number = run.at_test(position + 1).solutions
            if number == snapshot.solutions:
                return snapshot
        return run.at(run.solution_step(run.solutions[number - 1]))
