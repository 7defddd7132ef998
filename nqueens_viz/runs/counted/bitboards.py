"""Whole levels of the search tree at once, as arrays of 16-bit boards. Bit 0 is column 1."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.tree import Counts, Outline
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

Bits = NDArray[np.uint16]
Borders = NDArray[np.intp]
FEW = 4000  # below this many children, the cost of calling NumPy dominates
# Levels are built in order until this far below a batch's root. Order costs time, but each
# unordered level splits the nodes into more groups (see `count_by_child`).
LAST_IN_ORDER = 7
_NO_BORDERS = np.zeros(0, np.intp)
_SQUARES = (1 << np.arange(16)).astype(np.uint16)


class Boards(NamedTuple):
    """For each node of a level, the squares of the next row that its queens attack."""

    columns: Bits
    rightward: Bits
    leftward: Bits

    def free(self, open_squares: np.uint16) -> Bits:
        free: Bits = self.columns | self.rightward
        free |= self.leftward
        np.invert(free, out=free)
        free &= open_squares
        return free

    def take(self, indices: NDArray[np.intp]) -> "Boards":
        return Boards(*(bits.take(indices, mode="wrap") for bits in self))  # wrap: no bounds check

    def with_queens(self, bits: Bits) -> "Boards":
        rightward, leftward = (self.rightward | bits) << 1, (self.leftward | bits) >> 1
        return Boards(self.columns | bits, rightward.view(np.uint16), leftward.view(np.uint16))


def board_of(queens: Queens) -> Boards:
    columns = rightward = leftward = 0
    for column in queens:
        bit = 1 << (column - 1)
        columns |= bit
        rightward = (rightward | bit) << 1
        leftward = (leftward | bit) >> 1
    return Boards(*np.array([[columns], [rightward & 0xFFFF], [leftward]], np.uint16))


@lru_cache(maxsize=32)
def open_rows(puzzle: Puzzle) -> list[np.uint16]:
    """Return a mask for each row, of the squares where a queen may stand."""
    indices = range(1, puzzle.n + 1)
    rows = []
    for row in indices:
        columns = [column for column in indices if (row, column) not in puzzle.closed]
        rows.append(np.uint16(sum(1 << (column - 1) for column in columns)))
    return rows


def count_levels(puzzle: Puzzle, batch: Queens) -> Counts:
    """Return the level sizes of the subtree of node `batch`, as an array with one row."""
    *rows, last_row = open_rows(puzzle)[len(batch) :]
    boards, levels = board_of(batch), [1]
    for open_squares in rows:
        boards, _ = _children_in_any_order(boards, boards.free(open_squares), _NO_BORDERS)
        levels.append(len(boards.columns))
    return np.array([[*levels, np.count_nonzero(boards.free(last_row))]], np.int64)


def count_by_child(puzzle: Puzzle, batch: Queens) -> Counts:
    """Return a row of level sizes for each child of `batch`.

    This takes about a quarter longer than `count_levels`. The children are counted together, since
    each NumPy call has an overhead. A level is then a series of groups of adjacent nodes, which
    belong to the children in rotation; `borders` holds where each group starts.
    """
    first_row, *rows = open_rows(puzzle)[len(batch) :]
    parent = board_of(batch)
    boards, _ = _children_in_any_order(parent, parent.free(first_row), _NO_BORDERS)
    children = len(boards.columns)  # so few are always produced in order
    starts = np.zeros((len(rows) + 1, children + 1), np.int64)  # group starts, summed by child
    starts[0] = borders = np.arange(children + 1)
    borders = borders[:-1]
    for level, open_squares in enumerate(rows, start=1):
        free = boards.free(open_squares)
        if level < len(rows) and level < LAST_IN_ORDER and len(free) > FEW // 4:
            boards, _, firsts = children_in_order(boards, free)
            borders, nodes = firsts.take(borders).astype(np.intp), len(boards.columns)
        elif level < len(rows):
            boards, borders = _children_in_any_order(boards, free, borders)
            nodes = len(boards.columns)
        else:  # the last row, where a node has at most one free column
            solved = (free != 0).nonzero()[0]
            borders, nodes = solved.searchsorted(borders), len(solved)
        if not nodes:
            break
        np.add.reduce(borders.reshape(-1, children), out=starts[level, :-1])
        starts[level, -1] = starts[level, 0] + nodes
    return np.diff(starts).T


def _children_in_any_order(boards: Boards, free: Bits, borders: Borders) -> tuple[Boards, Borders]:
    """Return the next level, unordered, and the borders of its groups (see `count_by_child`).

    Each pass takes every node's lowest free square, and drops the nodes that have none left.
    """
    # Rows 0 to 2 hold the parents' Boards. Row 3 holds the new queens, which are merged in last.
    children = np.empty((4, np.bitwise_count(free).sum(dtype=np.uint32)), np.uint16)
    done = 0
    new_borders = [borders[:0]]
    while done < children.shape[1]:
        alive = (free != 0).nonzero()[0]  # three times faster than indexing by a boolean mask
        borders = alive.searchsorted(borders)
        if children.shape[1] - done < FEW:  # finish in one pass, to save NumPy calls
            squares = (free.take(alive)[:, None] & _SQUARES).ravel()
            chosen = (squares != 0).nonzero()[0]
            children[:3, done:] = boards.take(alive.take(chosen // len(_SQUARES)))
            children[3, done:] = squares.take(chosen)
            new_borders.append(done + chosen.searchsorted(borders * len(_SQUARES)))
            break
        *parents, lowest = children[:, done : done + len(alive)]
        for bits, into in zip(boards, parents, strict=True):
            bits.take(alive, out=into, mode="wrap")
        boards, free = Boards(*parents), free.take(alive, mode="wrap")
        free ^= np.bitwise_and(free, -free, out=lowest)
        new_borders.append(done + borders)
        done += len(alive)
    children[:3] |= children[3]
    columns, rightward, leftward = children[:3]
    rightward <<= 1
    leftward >>= 1
    return Boards(columns, rightward, leftward), np.concatenate(new_borders)


def children_in_order(boards: Boards, free: Bits) -> tuple[Boards, Bits, NDArray[np.int32]]:
    """Return the children from left to right, their new queens, and where each parent's start."""
    starts = np.zeros(len(free) + 1, np.int32)
    np.cumsum(np.bitwise_count(free), out=starts[1:])
    bits, parents = np.empty(starts[-1], np.uint16), np.empty(starts[-1], np.intp)
    alive = (free != 0).nonzero()[0]
    free, slots = free.take(alive), starts.take(alive).astype(np.intp)
    while len(alive):
        lowest = free & -free
        bits[slots], parents[slots] = lowest, alive
        free ^= lowest
        more = (free != 0).nonzero()[0]
        alive, free, slots = alive.take(more), free.take(more), slots.take(more) + 1
    return boards.take(parents).with_queens(bits), bits, starts


def subtree(puzzle: Puzzle, prefix: Queens, last_row: int) -> Outline:
    boards = board_of(prefix)
    all_starts, columns = [], []
    for open_squares in open_rows(puzzle)[len(prefix) : last_row]:
        boards, bits, starts = children_in_order(boards, boards.free(open_squares))
        all_starts.append(starts)
        columns.append((np.bitwise_count(bits - 1) + 1).tobytes())
    return Outline(prefix, all_starts, columns)
