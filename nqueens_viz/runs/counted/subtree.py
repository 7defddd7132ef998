"""A piece of the search tree held whole, at five bytes a node."""

from bisect import bisect_left, bisect_right

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.counted.bitboards import Counts, board_of, children_in_order, open_rows
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle


class Subtree:
    """The nodes beneath `prefix`, down to row `last_row`. Its level 0 is the prefix itself.

    The children of node i on a level are the nodes starts[i] to starts[i + 1] of the next.
    """

    def __init__(self, puzzle: Puzzle, prefix: Queens, last_row: int) -> None:
        self.prefix = prefix
        self.starts: list[NDArray[np.int32]] = []
        self.columns: list[bytes] = []
        boards = board_of(prefix)
        for open_squares in open_rows(puzzle)[len(prefix) : last_row]:
            boards, bits, starts = children_in_order(boards, boards.free(open_squares))
            self.starts.append(starts)
            self.columns.append((np.bitwise_count(bits - 1) + 1).tobytes())
        self.levels = [1, *map(len, self.columns)]
        self._starts = [starts.data for starts in self.starts]  # read singly, these are faster

    def ranks(self, queens: Queens) -> list[int]:
        """On each level, the nodes to the left of `queens`, its ancestors and its subtree."""
        below = queens[len(self.prefix) :]
        ranks = [0]
        for level, starts in enumerate(self._starts):
            rank = starts[ranks[-1]]
            if level < len(below):
                rank = bisect_left(self.columns[level], below[level], rank, starts[ranks[-1] + 1])
            ranks.append(rank)
        return ranks

    def node(self, level: int, rank: int) -> Queens:
        upwards = []
        for above in reversed(range(level)):
            upwards.append(self.columns[above][rank])
            rank = bisect_right(self._starts[above], rank) - 1
        return (*self.prefix, *reversed(upwards))

    def counts_beneath(self, level: int) -> Counts:
        """A row for each node of a level: its descendants on that level and each one below."""
        edges = [np.arange(self.levels[level] + 1, dtype=np.int32)]
        for starts in self.starts[level:]:
            edges.append(starts[edges[-1]])
        return np.diff(np.column_stack(edges), axis=0).astype(np.int64)

    def boards(self, level: int) -> NDArray[np.uint8]:
        """All the nodes of a level, a row of columns each."""
        boards = np.array([self.prefix], np.uint8)
        for starts, columns in zip(self.starts[:level], self.columns, strict=False):
            parents = np.repeat(boards, np.diff(starts), axis=0)
            boards = np.column_stack([parents, np.frombuffer(columns, np.uint8)])
        return boards
