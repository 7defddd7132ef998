"""The nodes that wait to be expanded at any step of a tape, in the order that they will be."""

from collections.abc import Sequence

import numpy as np

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.outline import Indices
from nqueens_viz.runs.recorded.counters import Counters
from nqueens_viz.runs.recorded.tape import steps_where
from nqueens_viz.runs.recorded.tree import NEVER, RecordedTree
from nqueens_viz.runs.run import LazyNodes
from nqueens_viz.search.events import Kind, Queens

BLOCK, CHUNK = 8192, 65_536  # nodes


def taking_order(
    counters: Counters, tree: RecordedTree, frontier: Frontier, priorities: Sequence[int]
) -> Indices:
    """The steps at which nodes join the frontier, sorted by which would leave it first."""
    joined = steps_where(counters.changes > 0)
    if frontier is not Frontier.PRIORITY_QUEUE:
        return joined[::-1] if frontier is Frontier.STACK else joined
    # One sort in place, of each node's priority followed by its place among equals.
    by_step = np.zeros(counters.last + 1, np.int32)
    by_step[joined] = np.asarray(priorities)[: len(joined)]
    del joined
    ties = np.concatenate([born[counters.changes[born] > 0] for born in reversed(tree.all_births)])
    keys = np.empty(len(ties), np.int64)
    for first in range(0, len(ties), CHUNK):
        chunk = by_step[ties[first : first + CHUNK]].astype(np.int64)
        keys[first : first + CHUNK] = chunk << 32 | np.arange(first, first + len(chunk))
    del by_step
    keys.sort()
    keys &= 2**32 - 1
    return ties[keys]


class Waiting:
    """Every node that ever waits, in one fixed order. A step's frontier is a part of that list."""

    def __init__(self, counters: Counters, tree: RecordedTree, order: Indices) -> None:
        """`order` has the step at which each joins."""
        self._tape, self._joined = counters.tape, order
        taken = np.full(counters.last + 1, NEVER, np.int32)  # by the step of joining
        for depth in range(len(tree.levels)):
            expands = self._tape.steps_of(Kind.EXPAND, depth)
            taken[tree.births(depth, expands)] = expands
        self._taken = taken[order]

    def at(self, step: int) -> Sequence[Queens]:
        waits = (self._joined <= step) & (self._taken > step)
        blocks = [waits[first : first + BLOCK] for first in range(0, len(waits), BLOCK)]
        before = np.cumsum([0, *map(np.count_nonzero, blocks)])

        def find(index: int) -> Queens:
            block = int(before.searchsorted(index, "right")) - 1
            inside = blocks[block].nonzero()[0][index - before[block]]
            return self._tape.queens(self._joined[block * BLOCK + inside])

        return LazyNodes(int(before[-1]), find)
