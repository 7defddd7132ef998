"""Backtracking: depth-first search."""

from collections.abc import Iterator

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
    return backtrack(as_puzzle(n), ())


def backtrack(puzzle: Puzzle, queens: Queens) -> Iterator[Event]:
    if len(queens) == puzzle.n:
        yield Event(Kind.SOLUTION, queens)
    for column in puzzle.columns(queens):
        child = (*queens, column)
        if conflict := puzzle.conflict(queens, column):
            yield Event(Kind.REJECT, child, *conflict)
        else:
            yield Event(Kind.PLACE, child)
            yield from backtrack(puzzle, child)
            yield Event(Kind.BACKTRACK, child)
