"""The nodes waiting in the queue at any step of a tape, in the order that they would leave it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.outline import Counts, Indices
from nqueens_viz.runs.recorded.counters import Counters
from nqueens_viz.runs.recorded.tape import pieces, steps_where
from nqueens_viz.runs.recorded.tree import RecordedTree
from nqueens_viz.runs.run import LazyNodes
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
