"""A local search from its start to its end, a move at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from nqueens_viz.features.local_search.search import methods
from nqueens_viz.features.local_search.search.board import QueenBoard
from nqueens_viz.search.chance import Chance
from nqueens_viz.search.events import Queens, Square

MOST_MOVES = 10_000
USUAL_SEED = 4  # with some others, min-conflicts starts 8 queens on a solution and shows nothing


class Method(StrEnum):
    HILL = "hill"
    ANNEAL = "anneal"
    MIN_CONFLICTS = "min-conflicts"


class Move(NamedTuple):
    move: int  # 0 is the start
    queens: Queens
    pairs: int
    square: Square | None  # the square tried; the board is unchanged if refused or already there


@dataclass(frozen=True)
class LocalSearch:
    """The options that fully determine a run of local search."""

    n: int = 8
    method: Method = Method.HILL
    columns: Queens = ()  # the starting board; if empty, the method makes one
    seed: int = USUAL_SEED
    sideways: int = 0
    max_moves: int = MOST_MOVES

    def __post_init__(self) -> None:
        if self.n < 1 or min(self.sideways, self.max_moves) < 0:
            raise ValueError("n must be 1 or more, and sideways and max_moves 0 or more")
        is_on_board = all(1 <= column <= self.n for column in self.columns)
        if self.columns and not (len(self.columns) == self.n and is_on_board):
            raise ValueError(f"start must be {self.n} columns from 1 to {self.n}")

    def begin(self, chance: Chance) -> tuple[QueenBoard, Iterator[Square]]:
        """Return the starting board, and an iterator that makes the moves on it."""
        if self.columns:
            board = QueenBoard(self.n, self.columns)
        elif self.method is Method.MIN_CONFLICTS:
            board = methods.greedy_start(self.n, chance)
        else:
            board = methods.random_start(self.n, chance)
        squares = {
            Method.HILL: methods.climb(board, chance, self.sideways),
            Method.ANNEAL: methods.cool(board, chance),
            Method.MIN_CONFLICTS: methods.settle(board, chance),
        }
        return board, islice(squares[self.method], self.max_moves)

    def moves(self) -> Iterator[Move]:
        board, squares = self.begin(Chance(self.seed))
        yield Move(0, tuple(board.queens), board.pairs, None)
        for number, square in enumerate(squares, start=1):
            yield Move(number, tuple(board.queens), board.pairs, square)


def hill_climb(
    n: int,
    start: Sequence[int] | None = None,
    seed: int = USUAL_SEED,
    max_moves: int = MOST_MOVES,
    sideways: int = 0,
) -> Iterator[Move]:
    """Yield the start, then each move that leaves the fewest attacking pairs, until none helps.

    >>> [each.pairs for each in hill_climb(8, [5, 6, 7, 4, 5, 6, 7, 6], max_moves=1)]
    [17, 12]
    """
    return LocalSearch(n, Method.HILL, tuple(start or ()), seed, sideways, max_moves).moves()


def anneal(
    n: int, start: Sequence[int] | None = None, seed: int = USUAL_SEED, max_moves: int = MOST_MOVES
) -> Iterator[Move]:
    """Yield the start, then each random move that simulated annealing tries.

    A move that makes the board worse is taken with a probability that falls as the moves go on.
    """
    return LocalSearch(n, Method.ANNEAL, tuple(start or ()), seed, 0, max_moves).moves()


def min_conflicts(
    n: int, start: Sequence[int] | None = None, seed: int = USUAL_SEED, max_moves: int = MOST_MOVES
) -> Iterator[Move]:
    """Yield the start, then each move of an attacked queen to its row's least attacked square."""
    return LocalSearch(n, Method.MIN_CONFLICTS, tuple(start or ()), seed, 0, max_moves).moves()
