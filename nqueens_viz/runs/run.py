"""`Run`, the interface to a whole search, which `counted` and `recorded` both implement."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple, Protocol, overload

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.algorithms import Algorithm, Frontier
from nqueens_viz.runs.tree import Floats, Indices, SearchTree
from nqueens_viz.search.events import Event, Kind, Queens, Reason
from nqueens_viz.search.puzzle import Puzzle, attack_on


class Snapshot(NamedTuple):
    """The last event (None at step 0), and the counters after it."""

    step: int = 0
    event: Event | None = None
    placed: int = 0
    rejected: int = 0
    backtracks: int = 0
    solutions: int = 0
    # The six fields above mean the same in every search. The rest depend on its kind of frontier.
    frontier: int = 0  # the frontier's size
    expanding: Queens | None = None
    board: Queens = ()  # the queens on the board
    is_undecided: bool = False  # a student has yet to say whether the search stops here

    @property
    def tested(self) -> int:
        return self.placed + self.rejected

    @property
    def kind(self) -> Kind | None:
        return self.event.kind if self.event else None

    @property
    def queens(self) -> Queens:
        return self.event.queens if self.event else ()

    @property
    def is_test(self) -> bool:
        return self.kind in (Kind.PLACE, Kind.REJECT)

    @property
    def is_cut(self) -> bool:
        """Whether the bound has just ruled a node out."""
        return self.event is not None and self.event.reason is Reason.BOUND

    @property
    def is_lift(self) -> bool:
        """Whether a queen has just been taken off the board."""
        return self.kind is Kind.BACKTRACK and self.board != self.queens

    def after(self, event: Event) -> "Snapshot":
        """Return the counters after one more event. `on_path` or `with_queue` adds the rest."""
        step, _, placed, rejected, backtracks, solutions = self[:6]
        kind = event.kind
        return Snapshot(
            step + 1,
            event,
            placed + (kind is Kind.PLACE),
            rejected + (kind is Kind.REJECT),
            backtracks + (kind is Kind.BACKTRACK),
            solutions + (kind is Kind.SOLUTION),
        )

    def on_path(self, is_over: bool) -> "Snapshot":
        path = self.queens[: self.placed - self.backtracks]
        return Snapshot(*self[:6], len(path), None if is_over else path, path)

    def with_queue(self, size: int, is_never_queued: bool) -> "Snapshot":
        """Return a copy with the frontier, expanding node and board set for a search with a queue.

        `is_never_queued` marks a solution that was reported as soon as it was placed.
        """
        kind, queens = self.kind, self.queens
        expanding: Queens | None = queens
        if kind in (None, Kind.BACKTRACK):
            expanding = None
        elif self.is_test or is_never_queued:
            expanding = queens[:-1]
        board = queens[:-1] if kind is Kind.REJECT else queens
        return Snapshot(*self[:6], size, expanding, board)


PROFILE_POINTS = 1600


class Ending(Enum):
    UNKNOWN = auto()  # background work will add steps
    FINISHED = auto()
    CUT_SHORT = auto()  # stopped by the step limit or a failure, so it proves nothing


class Failure(NamedTuple):
    """Why a search could not go on from its last step."""

    cause: Message
    line: int | None = None  # the line number in the run's listing


class Listing(NamedTuple):
    """The source code that produces a run's events."""

    lines: Sequence[str] = ()
    first: int = 1  # the line number of lines[0]


class MistakeKind(StrEnum):
    ATTACKED = "attacked"  # the new queen is on an attacked square
    REPEATED = "repeated"  # the node was placed before


@dataclass(frozen=True, eq=False)  # hashed by identity
class Profile:
    """A run's summary for a chart: exact up to PROFILE_POINTS tests, and an estimate beyond."""

    tests: Floats  # evenly spaced numbers of tests, from 0
    sizes: Floats  # the frontier's size after each of those numbers of tests
    solution_steps: Floats  # the steps of an even sample of solutions, with the first and last


class Run(Protocol):
    algorithm: Algorithm
    puzzle: Puzzle
    ending: Ending
    failure: Failure | None
    mistakes: Indices  # the steps of the placements that are wrong, in order

    @property
    def listing(self) -> Listing: ...

    def line_at(self, step: int) -> int | None:
        """Return the number of the source line that produced a step's event, or None."""

    @property
    def final(self) -> Snapshot:
        """The snapshot at the last step that is known so far."""

    @property
    def solutions(self) -> Sequence[Queens]:
        """The solutions, in the order that they were found."""

    @property
    def tree(self) -> SearchTree: ...

    @property
    def profile(self) -> Profile:
        """The summary for charts. Read it only once the ending is known."""

    def at(self, step: int) -> Snapshot: ...

    def at_test(self, test: int) -> Snapshot:
        """Return the snapshot at the step that makes this test. Tests count from 1."""

    def solution_step(self, queens: Queens) -> int: ...

    def frontier(self, step: int) -> Sequence[Queens]:
        """Return the path from the top row down, or the waiting nodes in the order of leaving."""

    def peak(self, step: int) -> int:
        """Return the largest size that the frontier has reached by this step."""


class LazyNodes(Sequence[Queens]):
    """A sequence of nodes that may be too long to store, so each is computed on demand."""

    def __init__(self, length: int, find: Callable[[int], Queens]) -> None:
        self._indices, self._find = range(length), find

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Queens: ...

    @overload
    def __getitem__(self, index: slice) -> list[Queens]: ...

    def __getitem__(self, index: int | slice) -> Queens | list[Queens]:
        if isinstance(index, slice):
            return [self._find(each) for each in self._indices[index]]
        return self._find(self._indices[index])


def walk(run: Run, first: int) -> Iterator[Snapshot]:
    return map(run.at, range(first, run.final.step + 1))


class Edge(IntEnum):
    """The side of the tree where a search starts. The value is its direction from there."""

    LEFT = 1
    RIGHT = -1


def starting_edge(run: Run) -> Edge | None:
    """Return the side where the search starts, or None if it spreads over the whole width."""
    frontier = run.algorithm.frontier
    if frontier is Frontier.STACK:
        return Edge.RIGHT
    takes_the_deepest = frontier is Frontier.PRIORITY_QUEUE and not run.puzzle.costs
    return Edge.LEFT if frontier is Frontier.PATH or takes_the_deepest else None


def tried_children(run: Run, snapshot: Snapshot) -> list[Queens]:
    """Return the children of the expanding node that have been tested so far, in order."""
    node = snapshot.expanding or ()
    children = [child.queens for child in run.tree.children(node)]
    latest = snapshot.queens[: len(node) + 1]
    return children[: children.index(latest) + 1] if latest in children else []


def mistakes_until(run: Run, step: int) -> int:
    return int(run.mistakes.searchsorted(step, "right"))


def mistake_at(run: Run, snapshot: Snapshot) -> MistakeKind | None:
    made = mistakes_until(run, snapshot.step)
    if not made or run.mistakes[made - 1] != snapshot.step:
        return None
    is_attacked = attack_on(snapshot.queens[:-1], snapshot.queens[-1])
    return MistakeKind.ATTACKED if is_attacked else MistakeKind.REPEATED


def why_cut_short(run: Run, at_limit: str = "story.cut_short") -> Message:
    return run.failure.cause if run.failure else message(at_limit, steps=run.final.step)


def first_solution(run: Run) -> Snapshot | None:
    return run.at(run.solution_step(run.solutions[0])) if run.solutions else None


def best_solution(run: Run, snapshot: Snapshot) -> Queens | None:
    """Return the best solution so far, or None if there is none or the puzzle has no costs.

    With costs, each solution improves on the one before, so the latest is the best.
    """
    has_best = run.puzzle.costs and snapshot.solutions
    return run.solutions[snapshot.solutions - 1] if has_best else None


def best_sum(run: Run, snapshot: Snapshot) -> int | None:
    solution = best_solution(run, snapshot)
    return None if solution is None else run.puzzle.paid(solution)


def optimum(run: Run, snapshot: Snapshot) -> Queens | None:
    """Return the best solution if the search has ended and so proved it optimal, or None."""
    is_proved = run.puzzle.costs and run.ending is Ending.FINISHED and snapshot == run.final
    return best_solution(run, snapshot) if is_proved else None
