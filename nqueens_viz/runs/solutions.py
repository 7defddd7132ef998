"""The solutions in search order, which is the same for both searches."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.counted.counting import Progress, ignore_progress, prefixes_of, top_of
from nqueens_viz.runs.counted.subtree import Subtree
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

Solutions = NDArray[np.uint8]  # a row of columns for each


def solution_batches(puzzle: Puzzle, progress: Progress = ignore_progress) -> Iterator[Solutions]:
    """A prefix at a time, so that the first come at once and memory stays small."""
    top = top_of(puzzle)
    if len(top.starts) == puzzle.n:
        yield top.boards(puzzle.n)
        return
    prefixes = prefixes_of(top)
    for done, prefix in enumerate(prefixes):
        progress(done / len(prefixes))
        yield Subtree(puzzle, prefix, puzzle.n).boards(puzzle.n - len(prefix))


def all_solutions(
    puzzle: Puzzle, progress: Progress = ignore_progress, only_distinct: bool = False
) -> Iterator[Queens]:
    for batch in solution_batches(puzzle, progress):
        yield from map(tuple, (distinct(puzzle, batch) if only_distinct else batch).tolist())


def images(solutions: Solutions) -> Iterator[Solutions]:
    """The eight rotations and reflections, the solutions themselves first."""
    edge = np.uint8(solutions.shape[1] + 1)
    transposed = (solutions.argsort(axis=1) + 1).astype(np.uint8)
    for boards in (solutions, transposed):
        for flipped in (boards, boards[:, ::-1]):
            yield flipped
            yield edge - flipped


def _solves(puzzle: Puzzle, boards: Solutions) -> NDArray[np.bool_]:
    allowed = np.ones(len(boards), np.bool_)
    for row, column in puzzle.closed:
        allowed &= boards[:, row - 1] != column
    return allowed


def distinct(puzzle: Puzzle, solutions: Solutions) -> Solutions:
    """Those that are no rotation or reflection of an earlier solution of the same puzzle."""

    def order(boards: Solutions) -> NDArray[np.bytes_]:
        return np.ascontiguousarray(boards).view(f"S{puzzle.n}").ravel()

    repeats = np.zeros(len(solutions), np.bool_)
    for image in images(solutions):
        repeats |= (order(image) < order(solutions)) & _solves(puzzle, image)
    return solutions[~repeats]


def family(puzzle: Puzzle, queens: Queens) -> list[Queens]:
    """The solutions of this puzzle that are rotations or reflections of one, in search order."""
    boards = np.vstack(list(images(np.array([queens], np.uint8))))
    return sorted({tuple(board) for board in boards[_solves(puzzle, boards)].tolist()})
