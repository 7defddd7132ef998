"""Three local search methods. Each changes a board in place, and yields every square it tries."""

import math
from collections.abc import Iterator
from itertools import count

from nqueens_viz.features.local_search.search.board import QueenBoard
from nqueens_viz.search.chance import Chance
from nqueens_viz.search.events import Square

Squares = Iterator[Square]


def climb(board: QueenBoard, chance: Chance, sideways: int) -> Squares:
    level = 0
    while board.pairs:  # solved
        fewest, moves = board.best_moves()
        level = level + 1 if fewest == board.pairs else 0
        if fewest > board.pairs or level > sideways:
            return  # stuck
        row, column = chance.pick(moves)
        board.move(row, column)  # moved
        yield row, column


def cool(board: QueenBoard, chance: Chance) -> Squares:
    for move in count(1):
        if not board.pairs:
            return  # solved
        row, column = random_move(board, chance)
        worse_by = board.change(row, column)
        if worse_by <= 0:
            board.move(row, column)  # moved
        elif chance.happens(odds(worse_by, move)):  # refused
            board.move(row, column)  # risked
        yield row, column


def settle(board: QueenBoard, chance: Chance) -> Squares:
    while board.pairs:  # solved
        row = chance.pick(board.attacked_rows())
        column = chance.pick(board.safest_columns(row))
        board.move(row, column)  # moved
        yield row, column


def temperature(move: int) -> float:
    return 2 / math.log(move + 1)


def odds(worse_by: int, move: int) -> float:
    """Return the probability that annealing takes a move that is worse by `worse_by` pairs."""
    return math.exp(-worse_by / temperature(move))


def random_move(board: QueenBoard, chance: Chance) -> Square:
    row = chance.pick(range(1, board.n + 1))
    column = chance.pick(range(1, board.n))
    is_past_her = column >= board.queens[row - 1]  # skip the queen's current square
    return row, column + 1 if is_past_her else column


def random_start(n: int, chance: Chance) -> QueenBoard:
    return QueenBoard(n, [chance.pick(range(1, n + 1)) for _ in range(n)])


def greedy_start(n: int, chance: Chance) -> QueenBoard:
    board = QueenBoard(n)
    for row in range(1, n + 1):
        board.add(chance.pick(board.safest_columns(row)))
    return board
