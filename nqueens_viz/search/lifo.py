"""Last-in first-out branch and bound: the newest waiting node is expanded next."""

from collections.abc import Iterator

from nqueens_viz.search.best import Best
from nqueens_viz.search.events import Event, Kind, Queens, Reason
from nqueens_viz.search.puzzle import Puzzle, as_puzzle


def lifo(n: int | Puzzle) -> Iterator[Event]:
    """The events of branch and bound with a stack, on N queens or on a Puzzle.

    >>> [event.queens for event in lifo(4) if event.kind == "expand"][:4]
    [(), (4,), (4, 2), (4, 1)]
    """
    puzzle = as_puzzle(n)
    return newest_first(puzzle, Best(puzzle), [()])


def newest_first(puzzle: Puzzle, best: Best, stack: list[Queens]) -> Iterator[Event]:
    while stack:
        queens = stack.pop()
        yield Event(Kind.EXPAND, queens)
        if best.cuts(queens):  # it has become hopeless while it waited
            yield Event(Kind.BACKTRACK, queens, Reason.BOUND)
            continue
        if len(queens) == puzzle.n:
            yield Event(Kind.SOLUTION, best.keep(queens))
        for column in puzzle.columns(queens):
            child = (*queens, column)
            if conflict := puzzle.conflict(queens, column) or best.cuts(child):
                yield Event(Kind.REJECT, child, *conflict)
            elif puzzle.is_goal_at_birth(child):
                yield Event(Kind.PLACE, child)
                yield Event(Kind.SOLUTION, best.keep(child))
            else:
                stack.append(child)
                yield Event(Kind.PLACE, child)
        yield Event(Kind.BACKTRACK, queens)
