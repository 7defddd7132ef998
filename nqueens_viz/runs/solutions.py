"""Listing a puzzle's solutions from left to right on bitboards, and grouping them by symmetry."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.cache import Problem, RunCache
from nqueens_viz.runs.counted.bitboards import subtree
from nqueens_viz.runs.counted.census import (
    LARGEST_HELD_WHOLE,
    batches_of,
    count,
    is_countable,
)
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.recorded.recorder import lean_events
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

Solutions = NDArray[np.uint8]  # one row of columns per solution


def solution_batches(puzzle: Puzzle, progress: Progress = ignore_progress) -> Iterator[Solutions]:
    """Yield the solutions in batches, so that the first come at once and memory stays small."""
    if not is_countable(puzzle):
        for event in dfs(puzzle):
            progress(0)
            if event.kind is Kind.SOLUTION:
                yield np.array([event.queens], np.uint8)
        return
    prefixes = batches_of(puzzle)
    for done, prefix in enumerate(prefixes):
        progress(done / len(prefixes))
        yield subtree(puzzle, prefix, puzzle.n).boards(puzzle.n - len(prefix))


def all_solutions(
    puzzle: Puzzle, progress: Progress = ignore_progress, only_distinct: bool = False
) -> Iterator[Queens]:
    for batch in solution_batches(puzzle, progress):
        wanted = distinct(puzzle, batch) if only_distinct else batch
        yield from map(tuple, wanted.tolist())


def images(solutions: Solutions) -> Iterator[Solutions]:
    """Yield the solutions under each of the eight rotations and reflections, identity first."""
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
    """Return the solutions that are not a rotation or reflection of an earlier solution."""

    def order(boards: Solutions) -> NDArray[np.bytes_]:
        return np.ascontiguousarray(boards).view(f"S{puzzle.n}").ravel()

    repeats = np.zeros(len(solutions), np.bool_)
    for image in images(solutions):
        repeats |= (order(image) < order(solutions)) & _solves(puzzle, image)
    return solutions[~repeats]


def in_any_order(puzzle: Puzzle) -> Puzzle:
    """Return a puzzle with the same legal boards, but default pruning and order, and no costs."""
    return replace(puzzle.legal(), order="left")


def count_solutions(puzzle: Puzzle, progress: Progress = ignore_progress) -> int:
    puzzle = in_any_order(puzzle)
    if is_countable(puzzle):
        return count(puzzle, progress, for_totals=True).solutions
    return sum(map(len, solution_batches(puzzle, progress)))


def search_for_solutions(problem: Problem, limit: int) -> Iterator[Queens | None]:
    """Yield solutions straight from the generator, storing nothing.

    Yield a final None if the search was stopped by the limit on steps.
    """
    events, _ = lean_events(problem.search, problem.puzzle)
    yield from (event.queens for event in islice(events, limit) if event.kind is Kind.SOLUTION)
    if next(events, None):
        yield None


def family_of(queens: Queens) -> Queens:
    """Return the smallest of a solution's rotations and reflections, which names its family."""
    return min(tuple(image[0].tolist()) for image in images(np.array([queens], np.uint8)))


def is_slow(puzzle: Puzzle) -> bool:
    """Return whether counting the puzzle takes long enough to need a progress bar."""
    return puzzle.n > LARGEST_HELD_WHOLE


def found_by(problem: Problem, limit: int, progress: Progress) -> Solutions:
    """Return all the solutions that a search finds, in the order that it finds them."""
    n = problem.puzzle.n
    if problem.is_counted:
        return np.vstack([np.empty((0, n), np.uint8), *solution_batches(problem.puzzle, progress)])
    run = RunCache(limit).completed([problem], progress).run(problem)
    return np.array(run.solutions[:], np.uint8).reshape(-1, n)


class Families:
    """Solutions grouped by rotation and reflection. A family's index is its order of discovery."""

    def __init__(self, solutions: Solutions) -> None:
        weights = 16 ** np.arange(solutions.shape[1], dtype=np.uint64)
        names = np.min([(image - 1) @ weights for image in images(solutions)], axis=0)
        self._solutions, self._order = solutions, names.argsort(kind="stable")
        _, starts, sizes = np.unique(names[self._order], return_index=True, return_counts=True)
        by_discovery = self._order[starts].argsort()
        self._starts, self._sizes = starts[by_discovery], sizes[by_discovery]
        self._firsts = self._order[self._starts]

    def count(self, found: int) -> int:
        """Return the number of families among the first `found` solutions."""
        return int(self._firsts.searchsorted(found))

    def members(self, index: int, found: int) -> list[Queens]:
        start = self._starts[index]
        numbers = self._order[start : start + self._sizes[index]]
        return [tuple(each) for each in self._solutions[numbers[numbers < found]].tolist()]
