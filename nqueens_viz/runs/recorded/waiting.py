"""The nodes that wait to be expanded at any step of a tape, in the order that they will be."""

from collections.abc import Sequence

import numpy as np

from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.recorded.counters import Counters
from nqueens_viz.runs.recorded.tree import NEVER
from nqueens_viz.runs.run import LazyNodes
from nqueens_viz.search.events import Kind, Queens

BLOCK = 8192  # nodes


class Waiting:
    """Every node that ever waits, in one fixed order. A step's frontier is a part of that list."""

    def __init__(self, counters: Counters, frontier: Frontier) -> None:
        self._tape = tape = counters.tape
        joined = (counters.changes > 0).nonzero()[0].astype(np.int32)
        self._joined = joined[::-1] if frontier is Frontier.STACK else joined
        self._taken = np.full(len(joined), NEVER, np.int32)
        depths = tape.depths[self._joined]
        for depth in range(int(depths.max()) + 1):
            if len(expands := tape.steps_of(Kind.EXPAND, depth)):
                indices = (depths == depth).nonzero()[0].astype(np.int32)
                keys = tape.keys[self._joined[indices]]
                order = keys.argsort()
                found = keys.searchsorted(tape.keys[expands], sorter=order)
                self._taken[indices[order[found]]] = expands

    def at(self, step: int) -> Sequence[Queens]:
        waits = (self._joined <= step) & (self._taken > step)
        blocks = [waits[first : first + BLOCK] for first in range(0, len(waits), BLOCK)]
        before = np.cumsum([0, *map(np.count_nonzero, blocks)])

        def find(index: int) -> Queens:
            block = int(before.searchsorted(index, "right")) - 1
            inside = blocks[block].nonzero()[0][index - before[block]]
            return self._tape.queens(self._joined[block * BLOCK + inside])

        return LazyNodes(int(before[-1]), find)
