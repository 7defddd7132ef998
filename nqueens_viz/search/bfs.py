"""First-in first-out branch and bound: breadth-first search with pruning."""

from collections import deque
from collections.abc import Iterator
from typing import Protocol

from nqueens_viz.search.best import Best
from nqueens_viz.search.events import Event, Kind, Queens, Reason
from nqueens_viz.search.puzzle import Puzzle, as_puzzle


class Queue(Protocol):
    """The part of a deque's interface that the search uses."""

    def __len__(self) -> int: ...
    def popleft(self) -> Queens: ...
    def append(self, queens: Queens, /) -> None: ...


def bfs(n: int | Puzzle) -> Iterator[Event]:
    """The events of branch and bound on N queens, or on a Puzzle.

    >>> for event in bfs(1):
    ...     print(event.kind, event.queens)
    expand ()
    place (1,)
    backtrack ()
    expand (1,)
    solution (1,)
    backtrack (1,)
    """
    puzzle = as_puzzle(n)
    return branch_and_bound(puzzle, Best(puzzle), deque([()]))


def branch_and_bound(puzzle: Puzzle, best: Best, queue: Queue) -> Iterator[Event]:
    while queue:
        queens = queue.popleft()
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
                queue.append(child)
                yield Event(Kind.PLACE, child)
        yield Event(Kind.BACKTRACK, queens)
