"""Backtracking: depth-first search."""

from collections.abc import Iterator

from nqueens_viz.search.best import Best
from nqueens_viz.search.events import Event, Kind, Queens
from nqueens_viz.search.puzzle import Puzzle, as_puzzle


def dfs(n: int | Puzzle) -> Iterator[Event]:
    """The events of backtracking on N queens, or on a Puzzle.

    >>> for event in dfs(1):
    ...     print(event.kind, event.queens)
    place (1,)
    solution (1,)
    backtrack (1,)
    """
    puzzle = as_puzzle(n)
    return backtrack(puzzle, Best(puzzle), ())


def backtrack(puzzle: Puzzle, best: Best, queens: Queens) -> Iterator[Event]:
    if len(queens) == puzzle.n:
        yield Event(Kind.SOLUTION, best.keep(queens))
    for column in puzzle.columns(queens):
        child = (*queens, column)
        if conflict := puzzle.conflict(queens, column) or best.cuts(child):
            yield Event(Kind.REJECT, child, *conflict)
        else:
            yield Event(Kind.PLACE, child)
            yield from backtrack(puzzle, best, child)
            yield Event(Kind.BACKTRACK, child)
