"""A run read from a checked tape. Nothing in it changes, so threads may share it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.algorithms import Algorithm, Frontier
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.recorded.tape import (
    CODES,
    Counters,
    Tape,
    are_tests,
    frontier_changes,
    pieces,
    steps_where,
)
from nqueens_viz.runs.recorded.tree import RecordedTree
from nqueens_viz.runs.run import (
    PROFILE_POINTS,
    Ending,
    Failure,
    LazyNodes,
    Listing,
    Profile,
    Snapshot,
)
from nqueens_viz.runs.tree import Counts, Indices
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

BLOCK = 8192  # nodes


def taking_order(
    counters: Counters,
    tree: RecordedTree,
    frontier: Frontier,
    puzzle: Puzzle,
    priorities: Sequence[int],
) -> Indices:
    """Return the steps at which nodes join the frontier, sorted by which would leave it first.

    `priorities` holds those that our own queue has already computed, and is otherwise empty.
    """
    joined = steps_where(counters.changes > 0)
    if frontier is not Frontier.PRIORITY_QUEUE:
        return joined[::-1] if frontier is Frontier.STACK else joined
    # Sort once, in place, on keys made of a node's priority and then its tie-break position.
    by_step = np.zeros(counters.last + 1, np.int32)
    if priorities:
        by_step[joined] = priorities[: len(joined)]
    else:
        by_step[joined] = [puzzle.priority(counters.tape.queens(step)) for step in joined]
    del joined
    ties = np.concatenate([born[counters.changes[born] > 0] for born in reversed(tree.born)])
    keys = np.arange(len(ties), dtype=np.int64)
    for piece in pieces(len(keys)):
        keys[piece] |= by_step[ties[piece]].astype(np.int64) << 32
    keys.sort()
    order = by_step[: len(ties)]  # reuse this array's memory
    for piece in pieces(len(keys)):
        order[piece] = ties[keys[piece] & 0xFFFF_FFFF]
    return order


def _takings(counters: Counters) -> tuple[Indices, Indices]:
    """Return the steps at which the expanded nodes joined the queue, and at which they left it.

    A node that joins twice is taken twice, in the same order.
    """
    tape = counters.tape
    joins, takes = [np.zeros(0, np.int32)], [np.zeros(0, np.int32)]
    for depth in range(int(tape.depths.max()) + 1):
        taken = tape.by_node(tape.steps_of(Kind.EXPAND, depth))
        if not len(taken):
            continue
        joined = tape.by_node(steps_where((counters.changes > 0) & (tape.depths == depth)))
        keys = tape.keys[taken]
        times_before = np.arange(len(keys)) - keys.searchsorted(keys)
        found = tape.keys[joined].searchsorted(keys) + times_before
        joins.append(joined[found[found < len(joined)]])
        takes.append(taken[found < len(joined)])
    return np.concatenate(joins), np.concatenate(takes)


class _Present(NamedTuple):
    """Masks of which nodes in `Waiting`'s list are in the queue at one step."""

    step: int
    blocks: list[NDArray[np.bool_]]
    before: Counts  # how many wait before each block; then how many in all


class Waiting:
    """A list of every node ever queued, in one fixed order. Any step's queue is a subset."""

    def __init__(self, counters: Counters, order: Indices) -> None:
        """`order` holds the step at which each node joins the queue, as from `taking_order`."""
        self._tape, self._joined = counters.tape, order
        joined, expands = _takings(counters)
        is_taken = np.zeros(counters.last + 1, np.bool_)
        is_taken[joined] = True
        self._taken = steps_where(is_taken[order])  # as indices into `order`
        by_joining = joined.argsort()
        found = joined.searchsorted(order[self._taken], sorter=by_joining)
        self._taken_at = expands[by_joining[found]]
        self._cached: _Present | None = None  # several parts of a frame ask for the same step

    def at(self, step: int) -> Sequence[Queens]:
        if (present := self._cached) is None or present.step != step:
            present = self._cached = self._present(step)
        _, blocks, before = present

        def find(index: int) -> Queens:
            block = int(before.searchsorted(index, "right")) - 1
            inside = blocks[block].nonzero()[0][index - before[block]]
            return self._tape.queens(self._joined[block * BLOCK + inside])

        return LazyNodes(int(before[-1]), find)

    def _present(self, step: int) -> _Present:
        waits = self._joined <= step
        waits[self._taken[self._taken_at <= step]] = False
        blocks = [waits[first : first + BLOCK] for first in range(0, len(waits), BLOCK)]
        return _Present(step, blocks, np.cumsum([0, *map(np.count_nonzero, blocks)]))


class Fault(NamedTuple):
    step: int
    key: str


def checked(tape: Tape, puzzle: Puzzle, frontier: Frontier) -> tuple[Tape, Failure | None]:
    """Return the tape up to its first fault, and that fault as a Failure (or None)."""
    faults = [
        *_orphans(tape, puzzle.n),
        *_false_solutions(tape, puzzle),
        *_frontier_faults(tape, frontier),
    ]
    if not faults:
        return tape, None
    step, key = min(faults)
    return tape.until(step - 1), Failure(message(key, step=step, node=str(tape.queens(step))))


def _first(steps: Indices, key: str) -> list[Fault]:
    return [Fault(int(steps.min()), key)] if len(steps) else []


def _orphans(tape: Tape, n: int) -> Iterator[Fault]:
    """Yield faults where a test's parent, or any other event's own node, is not yet placed."""
    is_test = are_tests(tape.kinds)
    yield from _first(steps_where(is_test & (tape.depths == 0)), "failure.orphan")
    needed_depths = tape.depths - is_test
    for depth in range(1, n + 1):
        needing = steps_where(needed_depths == depth)
        if not len(needing):
            continue
        placed = tape.by_node(tape.steps_of(Kind.PLACE, depth))
        if not len(placed):
            yield from _first(needing, "failure.orphan")
            continue
        keys = tape.keys[placed]
        for piece in pieces(len(needing)):
            steps = needing[piece]
            needed = tape.ancestors(steps, depth)
            found = np.minimum(keys.searchsorted(needed), len(keys) - 1)
            is_orphan = (keys[found] != needed) | (placed[found] > steps)
            yield from _first(steps[is_orphan], "failure.orphan")


def _false_solutions(tape: Tape, puzzle: Puzzle) -> Iterator[Fault]:
    steps = tape.by_node(tape.steps_of(Kind.SOLUTION))
    if not len(steps):
        return
    is_false = tape.depths[steps] != puzzle.n
    for row in range(2, puzzle.n + 1):
        is_false |= tape.is_attacked(steps, row)
    for row, column in puzzle.closed:
        is_false |= tape.columns(steps, row) == column
    is_false[1:] |= tape.keys[steps[1:]] == tape.keys[steps[:-1]]
    yield from _first(steps[is_false], "failure.no_solution")


def _frontier_faults(tape: Tape, frontier: Frontier) -> Iterator[Fault]:
    """Yield faults where a path changes other than at its end, or an empty queue is popped."""
    changes = frontier_changes(tape, frontier)
    size = 0
    for piece in pieces(len(changes)):
        sizes = size + changes[piece].cumsum(dtype=np.int32)
        size = int(sizes[-1])
        is_wrong = sizes < 0
        if frontier is Frontier.PATH:
            kinds = tape.kinds[piece]
            is_beyond = (kinds == CODES[Kind.REJECT]) | (kinds == CODES[Kind.BACKTRACK])
            is_wrong |= tape.depths[piece] != sizes + is_beyond
        yield from _first(steps_where(is_wrong) + piece.start, "failure.unheld")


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
