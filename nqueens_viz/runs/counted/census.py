"""The census: node counts that locate any node in the tree, though only the top is stored.

DFS and BFS both meet the nodes of a level from left to right. So a node's `ranks`, the number of
nodes to its left on each level, determine every counter at the step that meets it.
"""

import os
from bisect import bisect_right
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import accumulate

import numpy as np

from nqueens_viz.resources import IN_BROWSER
from nqueens_viz.runs.counted.bitboards import count_by_child, count_levels, subtree
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.tree import Counts, Outline
from nqueens_viz.search.book_numbers import branching
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

Ranks = list[int]
CACHED_SUBTREES = 32  # about 0.3 MB each at N = 16
CACHED_NODES = 4096


class Census:
    """The top levels of a tree, and the level sizes below each prefix (a node on top's last level).

    A partial census, from `head_start`, knows the first `known_prefixes` prefixes to the bottom,
    and all of them to `known_depth`. It treats the rest as empty, so ask it only about nodes inside
    those bounds.
    """

    def __init__(
        self, puzzle: Puzzle, top: Outline, beneath: Counts, known_prefixes: int, known_depth: int
    ) -> None:
        self.puzzle, self.top = puzzle, top
        self.known_prefixes, self.known_depth = known_prefixes, known_depth
        self.prefix_depth = len(top.starts)
        self.complete = known_prefixes == len(beneath) or known_depth == puzzle.n
        # before[i, k]: the nodes on level prefix_depth + k that lie left of prefix i
        self.before: Counts = np.vstack([np.zeros(beneath.shape[1], np.int64), beneath.cumsum(0)])
        self.levels: list[int] = top.levels[:-1] + self.before[-1].tolist()
        self.tests_per_node = [branching(puzzle, depth) for depth in range(puzzle.n + 1)]
        self.subtree = lru_cache(CACHED_SUBTREES)(
            lambda index: subtree(puzzle, top.node(len(top.starts), index), puzzle.n)
        )
        # above[d]: the count of nodes above level d, and so the breadth-first number of its first
        self.above = [0, *accumulate(self.levels)]
        self._nodes: dict[tuple[int, int], Queens] = {}

    def __reduce__(self) -> tuple[object, ...]:
        beneath = np.diff(self.before, axis=0)
        return Census, (self.puzzle, self.top, beneath, self.known_prefixes, self.known_depth)

    @property
    def solutions(self) -> int:
        return self.levels[-1]

    @property
    def tests(self) -> int:
        return self.tests_of(self.levels)

    def tests_of(self, counts: list[int]) -> int:
        """Return the number of tests made in expanding `counts[d]` nodes at each depth d."""
        return sum(count * tests for count, tests in zip(counts, self.tests_per_node, strict=False))

    def ranks(self, queens: Queens) -> Ranks:
        """Return, for each level, the number of nodes to the left of `queens`.

        Its ancestors and descendants are not counted. Its last queen may be a rejected one, or
        stand one column past the edge.
        """
        *above, index = self.top.ranks(queens)
        below: Ranks = self.before[index].tolist()
        if len(queens) > self.prefix_depth:
            inside = self.subtree(index).ranks(queens)
            below = [left + within for left, within in zip(below, inside, strict=True)]
        return above + below

    def ranks_after(self, queens: Queens) -> Ranks:
        """Return ranks that also count the node and its subtree as lying to the left."""
        return self.ranks((*queens[:-1], queens[-1] + 1)) if queens else self.levels

    def node(self, depth: int, rank: int) -> Queens:
        """Return the node that has `rank` others to its left at this depth."""
        if depth <= self.prefix_depth:
            return self.top.node(depth, rank)
        # Without this cache, a list of far-apart nodes would rebuild a subtree each, every frame.
        if (node := self._nodes.get((depth, rank))) is None:
            if len(self._nodes) >= CACHED_NODES:
                self._nodes.clear()
            level = depth - self.prefix_depth
            index = int(self.before[:, level].searchsorted(rank, "right")) - 1
            node = self.subtree(index).node(level, rank - int(self.before[index, level]))
            self._nodes[depth, rank] = node
        return node

    def numbered(self, number: int) -> Queens:
        """Return the node with this number, counting level by level from 0 at the root."""
        depth = bisect_right(self.above, number) - 1
        return self.node(depth, number - self.above[depth])

    def children(self, queens: Queens) -> list[Queens]:
        columns = self.puzzle.columns(queens)
        return [(*queens, column) for column in columns if not self.puzzle.conflict(queens, column)]

    def descend(self, cost: Callable[[Queens], int], budget: int, depth: int) -> Queens:
        """Walk down to at most `depth`, and return the node reached.

        Each move goes to the last child whose `cost` is within the budget.
        """
        queens: Queens = ()
        while len(queens) < depth:
            children = self.children(queens)
            affordable = bisect_right(children, budget, key=cost)
            if not affordable:
                break
            queens = children[affordable - 1]
        return queens


LARGEST_HELD_WHOLE = 12  # the largest N whose whole tree is stored: 856,189 nodes
LARGEST_AT_ONCE = 11  # the largest N whose whole tree is made within a frame
BATCH_DEPTH = 3  # a subtree from this depth has levels that fit in the processor's cache
PREFIX_DEPTH = BATCH_DEPTH + 1  # counts are kept for each node here; a jump rebuilds one subtree
HEAD_START_NODES = 40_000  # counted while the user waits, so it must take less than a frame
KEPT_BYTES = 4_000_000
MOST_THREADS = 4  # NumPy releases the interpreter lock only inside its calls


def is_countable(puzzle: Puzzle) -> bool:
    """Return whether the puzzle can be counted on bitboards.

    They understand only the fields named here. Every other field, including any added later, must
    have its default value.
    """
    return puzzle == Puzzle(puzzle.n, puzzle.blocked, puzzle.pins, puzzle.tree, puzzle.goal_test)


def batches_of(puzzle: Puzzle) -> list[Queens]:
    """Return the roots of the subtrees that are processed one at a time."""
    return [()] if puzzle.n <= LARGEST_HELD_WHOLE else _batch_roots(puzzle)


def _batch_roots(puzzle: Puzzle) -> list[Queens]:
    return [*map(tuple, subtree(puzzle, (), BATCH_DEPTH).boards(BATCH_DEPTH).tolist())]


def _whole(puzzle: Puzzle) -> Census:
    top = subtree(puzzle, (), puzzle.n)
    return Census(puzzle, top, top.counts_beneath(puzzle.n), 0, puzzle.n)


def head_start(puzzle: Puzzle) -> Census:
    """Return a census within a few frames' time.

    It covers all of a small tree, but only the left edge and top levels of a large one.
    """
    if puzzle.n <= min(LARGEST_AT_ONCE, LARGEST_HELD_WHOLE):
        return _whole(puzzle)
    depth = PREFIX_DEPTH
    top = subtree(puzzle, (), depth)
    beneath = np.zeros((top.levels[-1], puzzle.n - depth + 1), np.int64)
    shallow = top
    while len(shallow.starts) < puzzle.n and sum(shallow.levels) < HEAD_START_NODES:
        shallow = subtree(puzzle, (), len(shallow.starts) + 1)
    beneath[:, : len(shallow.starts) - depth + 1] = shallow.counts_beneath(depth)
    known = work = 0
    batches = _batch_roots(puzzle) if len(shallow.starts) < puzzle.n else []
    for batch in batches:
        counted = count_by_child(puzzle, batch)
        beneath[known : known + len(counted)] = counted
        known += len(counted)
        work += max(counted.sum(), HEAD_START_NODES // 20)  # even a tiny subtree takes time
        if work >= HEAD_START_NODES:
            break
    return Census(puzzle, top, beneath, known, len(shallow.starts))


def count(puzzle: Puzzle, progress: Progress = ignore_progress, for_totals: bool = False) -> Census:
    """Return the complete census. With `for_totals` it is quicker to make but slower to jump in."""
    if puzzle.n <= LARGEST_HELD_WHOLE:
        return _whole(puzzle)
    top = subtree(puzzle, (), BATCH_DEPTH if for_totals else PREFIX_DEPTH)
    counter = count_levels if for_totals else count_by_child
    # Once glibc has freed a block this large, it keeps smaller ones for reuse. Otherwise a fifth
    # of the time goes on asking the kernel for each temporary array, and handing it back.
    np.empty(KEPT_BYTES, np.uint8)
    batches = batches_of(puzzle)
    stand_ins = _stand_ins(puzzle, batches)
    distinct = list(dict.fromkeys(stand_ins))
    counted: dict[Queens, Counts] = {}

    def count_batch(prefix: Queens) -> Counts:
        progress(len(counted) / len(distinct))  # the callback may pause this thread
        return counter(puzzle, prefix)

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS))
    try:
        results = (map if IN_BROWSER else pool.map)(count_batch, distinct)
        for prefix, levels in zip(distinct, results, strict=True):
            counted[prefix] = levels
        progress(1)
    finally:
        pool.shutdown(cancel_futures=True)
    rows = []
    for batch, stand_in in zip(batches, stand_ins, strict=True):
        by_child = counted[stand_in]
        rows.append(by_child if stand_in == batch else by_child[::-1])  # mirrored: reverse order
    beneath = np.vstack([np.zeros((0, puzzle.n - len(top.starts) + 1), np.int64), *rows])
    return Census(puzzle, top, beneath, len(beneath), puzzle.n)


def _stand_ins(puzzle: Puzzle, prefixes: list[Queens]) -> list[Queens]:
    """Return the prefix to count in place of each. On a symmetric board, mirror images match."""
    edge = puzzle.n + 1
    if any((row, edge - column) not in puzzle.closed for row, column in puzzle.closed):
        return prefixes
    return [min(prefix, tuple(edge - column for column in prefix)) for prefix in prefixes]
