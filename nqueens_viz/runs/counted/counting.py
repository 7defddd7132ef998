"""Building a census: a partial one at once, and the complete one on several threads."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from nqueens_viz.resources import IN_BROWSER
from nqueens_viz.runs.counted.bitboards import count_by_child, count_levels, subtree
from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.outline import Counts, Outline
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

LARGEST_HELD_WHOLE = 12  # the largest N whose whole tree is stored: 856,189 nodes
BATCH_DEPTH = 3  # a subtree from this depth has levels that fit in the processor's cache
PREFIX_DEPTH = BATCH_DEPTH + 1  # counts are kept for each node here; a jump rebuilds one subtree
HEAD_START_NODES = 400_000  # more than a generator gets through while the count runs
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
    if puzzle.n <= LARGEST_HELD_WHOLE:
        return [()]
    return [*map(tuple, subtree(puzzle, (), BATCH_DEPTH).boards(BATCH_DEPTH).tolist())]


def top_of(puzzle: Puzzle, depth: int = PREFIX_DEPTH) -> Outline:
    return subtree(puzzle, (), puzzle.n if puzzle.n <= LARGEST_HELD_WHOLE else depth)


def head_start(puzzle: Puzzle) -> Census:
    """Return a census within a few frames' time.

    It covers all of a small tree, but only the left edge and top levels of a large one.
    """
    top = top_of(puzzle)
    depth = len(top.starts)
    beneath = np.zeros((top.levels[-1], puzzle.n - depth + 1), np.int64)
    shallow = top
    while len(shallow.starts) < puzzle.n and sum(shallow.levels) < HEAD_START_NODES:
        shallow = subtree(puzzle, (), len(shallow.starts) + 1)
    beneath[:, : len(shallow.starts) - depth + 1] = shallow.counts_beneath(depth)
    known = work = 0
    batches = batches_of(puzzle) if len(shallow.starts) < puzzle.n else []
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
        return head_start(puzzle)
    top = top_of(puzzle, BATCH_DEPTH if for_totals else PREFIX_DEPTH)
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
