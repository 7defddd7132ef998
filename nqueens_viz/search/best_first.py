"""Least-cost branch and bound: always expand the live node with the best bound."""

import heapq
from collections.abc import Iterator
from typing import Protocol

from nqueens_viz.search.best import Best
from nqueens_viz.search.events import Event, Kind, Queens
from nqueens_viz.search.puzzle import Puzzle, as_puzzle


class PriorityQueue(Protocol):
    def __len__(self) -> int: ...
    def head(self) -> Queens: ...
    def pop(self) -> Queens: ...
    def push(self, queens: Queens) -> None: ...


def order(puzzle: Puzzle, queens: Queens) -> tuple[int, int, Queens]:
    """Return a node's sort key: best bound first, then deepest, then leftmost in the tree."""
    return puzzle.priority(queens), -len(queens), puzzle.turns(queens)


class Heap:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._entries: list[tuple[int, int, Queens, Queens]] = []  # (*sort key, node)

    def __len__(self) -> int:
        return len(self._entries)

    def head(self) -> Queens:
        return self._entries[0][-1]

    def pop(self) -> Queens:
        return heapq.heappop(self._entries)[-1]

    def push(self, queens: Queens) -> None:
        heapq.heappush(self._entries, (*order(self._puzzle, queens), queens))


def best_first(n: int | Puzzle) -> Iterator[Event]:
    """The events of best-first search on N queens, or on a Puzzle.

    >>> puzzle = Puzzle(4, costs=[[1, 9, 2, 1], [3, 1, 1, 9], [9, 1, 1, 4], [1, 5, 9, 1]])
    >>> [event.queens for event in best_first(puzzle) if event.kind == "solution"]
    [(3, 1, 4, 2)]
    """
    puzzle = as_puzzle(n)
    return least_cost(puzzle, Best(puzzle), Heap(puzzle))


def least_cost(puzzle: Puzzle, best: Best, queue: PriorityQueue) -> Iterator[Event]:
    queue.push(())
    while queue and not best.cuts(queue.head()):
        queens = queue.pop()
        yield Event(Kind.EXPAND, queens)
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
                queue.push(child)
                yield Event(Kind.PLACE, child)
        yield Event(Kind.BACKTRACK, queens)
