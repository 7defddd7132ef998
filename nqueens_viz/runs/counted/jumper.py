"""The base class for jumping to any step of DFS or BFS, using a census.

A subclass computes a landmark: the counters shortly before the wanted step. The generator is
restarted there and run for the remaining events.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.run import Snapshot
from nqueens_viz.runs.tree import Floats
from nqueens_viz.search.events import Event, Queens

LONGEST_WALK = 120  # events; for a greater distance, jumping is quicker than stepping
CACHED_SNAPSHOTS = 256


class SearchFront(NamedTuple):
    """Progress along a level: ranks below `dead` are dead; the rest below `reached` are live."""

    dead: int
    reached: int


class Cursor(NamedTuple):
    """The generator's current counters, and an iterator over those that follow."""

    counters: Snapshot
    following: Iterator[Snapshot]


class Jumper(ABC):
    def __init__(self, census: Census) -> None:
        self.census, self.puzzle = census, census.puzzle
        self._cursor: Cursor | None = None
        self._recent: dict[int, Snapshot] = {}

    @abstractmethod
    def _last(self) -> int: ...

    @abstractmethod
    def _landmark(self, step: int) -> Snapshot:
        """Return the counters at or shortly before a step, where the generator can restart."""

    @abstractmethod
    def _landmark_before_test(self, test: int) -> Snapshot: ...

    @abstractmethod
    def _events_after(self, landmark: Snapshot) -> Iterator[Event]: ...

    @abstractmethod
    def _completed(self, counters: Snapshot) -> Snapshot: ...

    @abstractmethod
    def test_step(self, child: Queens) -> int: ...

    @abstractmethod
    def is_tested(self, snapshot: Snapshot, child: Queens) -> bool: ...

    @abstractmethod
    def solution_step(self, queens: Queens) -> int: ...

    @abstractmethod
    def frontier(self, snapshot: Snapshot) -> Sequence[Queens]: ...

    @abstractmethod
    def peak(self, snapshot: Snapshot) -> int: ...

    @abstractmethod
    def fronts(self, snapshot: Snapshot) -> list[SearchFront]:
        """Return how far the search has come on each level."""

    @abstractmethod
    def frontier_curve(self, tests: Floats) -> Floats:
        """Return the frontier's size near each of these evenly spaced numbers of tests."""

    def solution_spread(self, ranks: Floats) -> Floats:
        """Return numbers that are spaced in proportion to the steps of these solutions."""
        return ranks

    @cached_property
    def last(self) -> int:
        """The last step that can be shown: the end, once the census is complete."""
        return self._last()

    def at(self, step: int) -> Snapshot:
        if step in self._recent:
            return self._recent[step]
        if not 0 <= step <= self.last:
            raise IndexError(f"step {step} is not in 0 to {self.last}")
        if self._cursor and 0 <= step - self._cursor.counters.step <= LONGEST_WALK:
            counters, following = self._cursor
        else:
            following = self._counters_from(self._landmark(step))
            counters = next(following)
        while counters.step < step:
            counters = next(following)
        return self._arrive(counters, following)

    def at_test(self, test: int) -> Snapshot:
        cursor = self._cursor
        if cursor and cursor.counters.tested == test and cursor.counters.is_test:
            return self.at(cursor.counters.step)
        if cursor and 0 < test - cursor.counters.tested <= LONGEST_WALK:
            following = cursor.following
        else:
            following = self._counters_from(self._landmark_before_test(test))
        return self._arrive(next(each for each in following if each.tested == test), following)

    def _arrive(self, counters: Snapshot, following: Iterator[Snapshot]) -> Snapshot:
        self._cursor = Cursor(counters, following)
        if len(self._recent) >= CACHED_SNAPSHOTS:
            self._recent.clear()
        snapshot = self._recent[counters.step] = self._completed(counters)
        return snapshot

    def _counters_from(self, landmark: Snapshot) -> Iterator[Snapshot]:
        return accumulate(self._events_after(landmark), Snapshot.after, initial=landmark)
