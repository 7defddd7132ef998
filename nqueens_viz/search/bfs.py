"""First-in first-out branch and bound: breadth-first search with pruning."""

from collections import deque
from collections.abc import Iterator
from typing import Protocol

from nqueens_viz.search.events import Event, Kind, Queens
from nqueens_viz.search.puzzle import Puzzle, as_puzzle


class Queue(Protocol):
    """What the search needs of a deque."""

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
    return branch_and_bound(as_puzzle(n), deque([()]))


def branch_and_bound(puzzle: Puzzle, queue: Queue) -> Iterator[Event]:
    while queue:
        queens = queue.popleft()
        yield Event(Kind.EXPAND, queens)
        if len(queens) == puzzle.n:
            yield Event(Kind.SOLUTION, queens)
        for column in puzzle.columns(queens):
            child = (*queens, column)
            if conflict := puzzle.conflict(queens, column):
                yield Event(Kind.REJECT, child, *conflict)
            elif puzzle.is_goal_at_birth(child):
                yield Event(Kind.PLACE, child)
                yield Event(Kind.SOLUTION, child)
            else:
                queue.append(child)
                yield Event(Kind.PLACE, child)
        yield Event(Kind.BACKTRACK, queens)
