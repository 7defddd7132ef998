"""One search, open at any step.

The generator stays in charge. A subclass only works out, from the census, a snapshot shortly
before the wanted step and restarts the generator there; the last few events are really run.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import ClassVar, NamedTuple

from nqueens_viz.runs.counted.bitboards import Floats
from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.snapshot import Snapshot, Status
from nqueens_viz.search.events import Event, Kind, Queens

LONGEST_WALK = 120  # events; a jump is quicker beyond it


class Span(NamedTuple):
    """On one level, the nodes ranked below `dead` are dead; up to `reached`, not yet."""

    dead: int
    reached: int


class Timeline(ABC):
    name: ClassVar[str]
    generator: ClassVar[Callable[..., Iterator[Event]]]
    coarse_stops: ClassVar[frozenset[Kind]]  # the events that end a coarse step
    frontier_is_path: ClassVar[bool]  # its entries share one board, and need no copies

    def __init__(self, census: Census) -> None:
        self.census, self.puzzle = census, census.puzzle
        self._cursor: tuple[Snapshot, Iterator[Snapshot]] | None = None

    @abstractmethod
    def _reach(self) -> int: ...

    @abstractmethod
    def _landmark(self, step: int) -> Snapshot:
        """A snapshot at or shortly before a step, from which the generator can restart."""

    @abstractmethod
    def _landmark_before_test(self, test: int) -> Snapshot: ...

    @abstractmethod
    def _events_after(self, landmark: Snapshot) -> Iterator[Event]: ...

    @abstractmethod
    def test_step(self, child: Queens) -> int:
        """The step that places or rejects a child."""

    @abstractmethod
    def solution_step(self, number: int) -> int:
        """The step that reports a solution, counting from 1."""

    @abstractmethod
    def frontier(self, snapshot: Snapshot) -> int:
        """The size of the path or queue."""

    @abstractmethod
    def frontier_node(self, snapshot: Snapshot, index: int) -> Queens:
        """An entry of the path or queue, the oldest being 0."""

    @abstractmethod
    def expanding(self, snapshot: Snapshot) -> Queens | None:
        """The node that is getting children now."""

    @abstractmethod
    def spans(self, snapshot: Snapshot) -> list[Span]:
        """How far the search has come on each level."""

    @abstractmethod
    def frontier_curve(self, tests: Floats) -> Floats:
        """The frontier's size near each of these evenly spaced numbers of tests."""

    @abstractmethod
    def _is_tested(self, snapshot: Snapshot, child: Queens) -> bool: ...

    @abstractmethod
    def _is_finished(self, snapshot: Snapshot, queens: Queens) -> bool: ...

    @property
    def solutions_after_last_test(self) -> int:
        return 0

    @abstractmethod
    def _peak(self) -> int: ...

    @abstractmethod
    def _steps_of_whole_run(self) -> int: ...

    @cached_property
    def reach(self) -> int:
        """The last step that can be shown: the end, once the census is complete."""
        return self._steps_of_whole_run() if self.census.complete else self._reach()

    @cached_property
    def peak(self) -> int:
        """The largest frontier of the whole run. It needs a complete census."""
        return self._peak()

    @cached_property
    def solutions_in_reach(self) -> int:
        return self.census.solutions if self.census.complete else self._jump(self.reach).solutions

    @cached_property
    def first_solution_step(self) -> int | None:
        return self.solution_step(1) if self.solutions_in_reach else None

    def at(self, step: int) -> Snapshot:
        if not 0 <= step <= self.reach:
            raise IndexError(f"step {step} is not in 0 to {self.reach}")
        if self._cursor and 0 <= step - self._cursor[0].step <= LONGEST_WALK:
            snapshot, following = self._cursor
        else:
            following = self._snapshots(self._landmark(step))
            snapshot = next(following)
        while snapshot.step < step:
            snapshot = next(following)
        self._cursor = snapshot, following
        return snapshot

    def walk(self, first: int) -> Iterator[Snapshot]:
        """The snapshots from a step on, as far as the reach."""
        for snapshot in self._snapshots(self._landmark(first)):
            if snapshot.step >= first:
                yield snapshot
            if snapshot.step == self.reach:
                return

    def at_test(self, test: int) -> Snapshot:
        """The snapshot of the step that makes the given test, counting from 1."""
        if self._cursor and 0 < test - self._cursor[0].tested <= LONGEST_WALK:
            following = self._cursor[1]
        else:
            following = self._snapshots(self._landmark_before_test(test))
        snapshot = next(snapshot for snapshot in following if snapshot.tested == test)
        self._cursor = snapshot, following
        return snapshot

    def status(self, snapshot: Snapshot, queens: Queens) -> Status:
        """What a node, or a rejected child of one, is at this snapshot."""
        if queens and not self._is_tested(snapshot, queens):
            return Status.UNREACHED
        if queens and self.puzzle.conflict(queens[:-1], queens[-1]):
            return Status.REJECTED
        if len(queens) == self.puzzle.n and self._is_reported(snapshot, queens):
            return Status.SOLUTION
        if queens == self.expanding(snapshot):
            return Status.EXPANDING
        return Status.DEAD if self._is_finished(snapshot, queens) else Status.LIVE

    def _is_reported(self, snapshot: Snapshot, solution: Queens) -> bool:
        return solution != snapshot.queens or snapshot.kind in (Kind.SOLUTION, Kind.BACKTRACK)

    def _jump(self, step: int) -> Snapshot:
        return next(self.walk(step))

    def _snapshots(self, landmark: Snapshot) -> Iterator[Snapshot]:
        return accumulate(self._events_after(landmark), Snapshot.after, initial=landmark)
