"""What the transport moves along: one search by its steps, or all of them by their tests."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from nqueens_viz.runs.counted.bands import Bands
from nqueens_viz.runs.counted.bitboards import Floats
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.events import Kind

MOST_SOLUTIONS_MARKED = 100  # one by one; more are shown as a density


class Track(ABC):
    """Positions run from 0 to `last`. Until `is_complete`, the count will move `last` on."""

    name: str
    last: int
    is_complete: bool
    stride = 1.0  # the mean length of a coarse move

    def __init__(self, lines: Sequence[Timeline], first_only: bool) -> None:
        self.lines, self.first_only = lines, first_only
        self.census = lines[0].census
        self.snapshots = lru_cache(8)(self._snapshots)

    @abstractmethod
    def _snapshots(self, position: int) -> tuple[Snapshot, ...]:
        """One for each line."""

    @abstractmethod
    def position_of(self, line: Timeline, number: int) -> int:
        """Where a line reports a solution, counting from 1."""

    def move(self, position: int, direction: int) -> int:
        """A coarse step."""
        return self.clamp(position + direction)

    def clamp(self, position: int) -> int:
        return min(max(position, 0), self.last)

    def is_end(self, position: int) -> bool:
        return self.is_complete and position == self.last

    def solutions_of(self, line: Timeline) -> int:
        return min(line.solutions_in_reach, 1) if self.first_only else line.solutions_in_reach

    def is_solution(self, position: int) -> bool:
        before, now = self.snapshots(max(position - 1, 0)), self.snapshots(position)
        return any(old.solutions < new.solutions for old, new in zip(before, now, strict=True))

    def solution(self, number: int) -> int | None:
        """Where the first line to get there reports a solution."""
        return self._earliest([number] * len(self.lines))

    def next_solution(self, position: int) -> int | None:
        return self._earliest([each.solutions + 1 for each in self.snapshots(position)])

    def previous_solution(self, position: int) -> int | None:
        found = zip(self.lines, self.snapshots(max(position - 1, 0)), strict=True)
        places = [self.position_of(line, each.solutions) for line, each in found if each.solutions]
        return max(places, default=None)

    def _earliest(self, numbers: list[int]) -> int | None:
        wanted = zip(self.lines, numbers, strict=True)
        places = [
            self.position_of(line, k) for line, k in wanted if 0 < k <= self.solutions_of(line)
        ]
        return min((place for place in places if place <= self.last), default=None)

    def solution_density(self, bands: Bands, slices: int) -> Floats:
        """How many solutions are reported in each equal slice of the track."""
        edges, counts = np.linspace(0, self.last, slices + 1), np.zeros(slices)
        for line in self.lines:
            total = self.solutions_of(line)
            if total <= MOST_SOLUTIONS_MARKED and self.census.prefix_depth == line.puzzle.n:
                places = [self.position_of(line, number + 1) for number in range(total)]
                counts += np.histogram(places, edges)[0]
            elif total:
                # Between its first and last, a line meets them evenly or as the tree spreads them.
                first, last = self.position_of(line, 1), self.position_of(line, total)
                ranks = np.linspace(0, total - 1, 4 * slices)
                spread = ranks
                if line.frontier_is_path:
                    spread = np.array([bands.left(line.puzzle.n, int(rank)) for rank in ranks])
                along = (spread - spread[0]) / max(spread[-1] - spread[0], 1e-9)
                counts += (
                    np.histogram(first + along * (last - first), edges)[0] * total / len(ranks)
                )
        return counts


class Solo(Track):
    """A position is a step."""

    def __init__(self, line: Timeline, first_only: bool) -> None:
        super().__init__([line], first_only)
        self.line, self.name = line, line.name
        stop = line.first_solution_step if first_only else None
        self.last = stop or line.reach
        self.is_complete = bool(stop) or line.census.complete
        self.stride = max(
            1, line.reach / len(line.coarse_stops & _PER_NODE) / sum(self.census.levels)
        )

    def _snapshots(self, position: int) -> tuple[Snapshot, ...]:
        return (self.line.at(position),)

    def position_of(self, line: Timeline, number: int) -> int:
        return line.solution_step(number)

    def move(self, position: int, direction: int) -> int:
        while 0 < (position := self.clamp(position + direction)) < self.last:
            kind = self.line.at(position).kind
            if kind in self.line.coarse_stops or kind is Kind.SOLUTION:
                break
        return position


_PER_NODE = frozenset({Kind.PLACE, Kind.BACKTRACK})


class Race(Track):
    """A position is a number of tests. Past the last test, each is a solution leaving a queue."""

    name = "compare"

    def __init__(self, lines: Sequence[Timeline], first_only: bool) -> None:
        super().__init__(lines, first_only)
        self.is_complete = self.census.complete
        self.tests = self.census.tests
        self.whole = self.tests + max(line.solutions_after_last_test for line in lines)
        if not self.is_complete:
            self.last = max(0, min(line.at(line.reach).tested for line in lines) - 1)
        elif first_only and self.census.solutions:
            self.last = max(self.position_of(line, 1) for line in lines)
        else:
            self.last = self.whole

    @cached_property
    def firsts(self) -> list[int | None]:
        """Where each line finds its first solution."""
        return [
            self.position_of(line, 1) if line.solutions_in_reach else None for line in self.lines
        ]

    def position_of(self, line: Timeline, number: int) -> int:
        if line.solutions_after_last_test:
            return self.tests + number
        return line.at(line.solution_step(number)).tested

    def _snapshots(self, position: int) -> tuple[Snapshot, ...]:
        sides = zip(self.lines, self.firsts, strict=True)
        return tuple(self._side(line, first, position) for line, first in sides)

    def _side(self, line: Timeline, first: int | None, position: int) -> Snapshot:
        if self.first_only and first and position >= first:
            return line.at(line.first_solution_step or 0)
        if self.is_complete and (position > self.tests or position == self.whole):
            is_draining = line.solutions_after_last_test and position < self.whole
            return line.at(line.solution_step(position - self.tests) if is_draining else line.reach)
        if not position:
            return line.at(0)
        snapshot = line.at_test(position)
        is_full = snapshot.kind is Kind.PLACE and len(snapshot.queens) == line.puzzle.n
        is_reported_at_once = is_full and not line.solutions_after_last_test
        return line.at(snapshot.step + 1) if is_reported_at_once else snapshot
