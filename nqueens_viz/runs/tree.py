"""The interface to a run's tree, and a piece of one stored whole in arrays."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.search.events import Queens

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]
Indices = NDArray[np.int32]


class Span(NamedTuple):
    """A horizontal interval of the tree's layout, such as the one that a node's subtree fills."""

    left: float
    right: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2


class Outline:
    """The subtree whose root (level 0) is `prefix`. A node's rank is its index on its level.

    The children of node i on a level are the nodes starts[i] to starts[i + 1] of the next.
    """

    def __init__(self, prefix: Queens, starts: list[Indices], columns: list[bytes]) -> None:
        self.prefix, self.starts, self.columns = prefix, starts, columns
        self.levels = [1, *map(len, columns)]
        self._starts = [each.data for each in starts]  # memoryviews are faster for single items

    def __reduce__(self) -> tuple[object, ...]:
        return Outline, (self.prefix, self.starts, self.columns)

    def ranks(self, queens: Queens) -> list[int]:
        """Return, for each level, the number of nodes to the left of `queens`.

        Its ancestors and descendants are not counted. The tree's columns must run from left to
        right.
        """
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
        """Return a row for each node of a level: its subtree's size on each level from there."""
        edges = [np.arange(self.levels[level] + 1, dtype=np.int32)]
        for starts in self.starts[level:]:
            edges.append(starts[edges[-1]])
        return np.diff(np.column_stack(edges), axis=0).astype(np.int64)

    def boards(self, level: int) -> NDArray[np.uint8]:
        """Return all the nodes of a level, as an array with one row of columns per node."""
        boards = np.array([self.prefix], np.uint8)
        for starts, columns in zip(self.starts[:level], self.columns, strict=False):
            parents = np.repeat(boards, np.diff(starts), axis=0)
            boards = np.column_stack([parents, np.frombuffer(columns, np.uint8)])
        return boards

    def rank(self, queens: Queens) -> int | None:
        """Return the node's index on its level, or None if it is not in the tree."""
        rank = 0
        for level, column in enumerate(queens[len(self.prefix) :]):
            starts = self._starts[level]
            rank = self.columns[level].find(column, starts[rank], starts[rank + 1])
            if rank < 0:
                return None
        return rank

    @cached_property
    def edges(self) -> list[tuple[Indices, Indices]]:
        """For each level, the left and right edges of its nodes' spans. A leaf is one unit wide."""
        # Work in place and index only the parents: a recorded level may have millions of leaves.
        widths = [np.ones(count, np.int32) for count in self.levels]
        lefts = [np.zeros(count, np.int32) for count in self.levels]
        parents = [(starts[1:] > starts[:-1]).nonzero()[0] for starts in self.starts]
        for level in reversed(range(len(self.starts))):
            firsts = self.starts[level][parents[level]]
            widths[level][parents[level]] = np.add.reduceat(
                widths[level + 1], firsts, dtype=np.int32
            )
        for level, (starts, ranks) in enumerate(zip(self.starts, parents, strict=True)):
            below, firsts = lefts[level + 1], starts[ranks]
            np.cumsum(widths[level + 1][:-1], out=below[1:])
            below += np.repeat(lefts[level][ranks] - below[firsts], starts[ranks + 1] - firsts)
        return [
            (left, np.add(left, width, out=width))
            for left, width in zip(lefts, widths, strict=True)
        ]

    def span(self, queens: Queens) -> Span:
        """Return the node's span, or that of its nearest ancestor if it is not in the tree."""
        lefts, rights = self.edges[len(queens) - len(self.prefix)]
        if (rank := self.rank(queens)) is None:
            return self.span(queens[:-1])
        return Span(int(lefts[rank]), int(rights[rank]))

    def ranks_within(self, level: int, within: Span) -> range:
        lefts, rights = self.edges[level]
        return range(bisect_right(rights.data, within.left), bisect_left(lefts.data, within.right))

    def ranks_before(self, level: int, positions: Floats) -> Counts:
        """Return how many of the level's nodes start to the left of each position."""
        lefts, _ = self.edges[level]
        return lefts.searchsorted(np.ceil(positions).astype(np.int32))

    def nearest(self, level: int, position: float) -> Queens | None:
        lefts, rights = self.edges[level]
        after = bisect_right(lefts.data, position)
        ranks = range(max(after - 1, 0), min(after + 1, len(lefts)))
        if not ranks:
            return None
        rank = min(ranks, key=lambda at: max(lefts[at] - position, position - rights[at] + 1e-9))
        return self.node(level, rank)

    def columns_of(self, level: int) -> NDArray[np.uint8]:
        return np.frombuffer(self.columns[level - 1] if level else b"\0", np.uint8)


class Status(IntEnum):
    """A node's state at some step. The values are integers so that they fit in a NumPy array."""

    EXPANDING = 0
    LIVE = 1
    DEAD = 2
    REJECTED = 3
    SOLUTION = 4
    UNREACHED = 5
    MISTAKE = 6


class Child(NamedTuple):
    queens: Queens
    is_placed: bool


class Nodes(NamedTuple):
    """The nodes of a level, from left to right."""

    lefts: Floats
    rights: Floats
    columns: NDArray[np.uint8]
    statuses: NDArray[np.int8]


class Shades(NamedTuple):
    """A level too crowded to draw node by node: the number of nodes in each equal slice of it."""

    dead: Counts
    live: Counts  # includes the expanding node
    solutions: Counts
    total: Counts  # includes the nodes not yet reached
    mistakes: Counts


class SearchTree(Protocol):
    @property
    def levels(self) -> Sequence[int]:
        """How many nodes the whole run places at each depth, the root included."""

    def children(self, node: Queens) -> Sequence[Child]:
        """Return all the children of a node that the whole run tests, in the order tested."""

    def status(self, step: int, queens: Queens) -> Status: ...

    def is_cut(self, step: int, queens: Queens) -> bool:
        """Return whether, by this step, the bound has rejected this child or ended this node."""

    def test_step(self, child: Queens) -> int | None:
        """Return the step that places or rejects a child, or None if it is not known."""

    def span(self, node: Queens) -> Span: ...

    def node_at(self, depth: int, position: float) -> Queens | None:
        """Return the node at this depth that is nearest to a horizontal position, or None."""

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades:
        """Return the nodes at this depth that lie `within` a span.

        If the whole run puts more nodes there than there are slices, return Shades instead.
        """
