"""Validating what the user typed, and building a Puzzle from it."""

from collections import Counter
from collections.abc import Collection

from nqueens_viz.feature import larger_boards
from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import GoalTest, Puzzle, Tree

MAX_N = 16  # the width of the bitboards that count the tree


def checked_n(n: int) -> int:
    if 1 <= n <= MAX_N:
        return n
    cause, larger = message("bad.n", n=n, most=MAX_N), larger_boards()
    if larger and MAX_N < n <= larger.most:
        raise BadInput(larger.refusal, cause=cause, n=str(n))
    raise BadInput(cause)


def check_squares(n: int, squares: Collection[Square]) -> None:
    for row, column in squares:
        if not (1 <= row <= n and 1 <= column <= n):
            raise BadInput("bad.square", row=row, column=column, n=n)


def checked_puzzle(
    n: int,
    blocked: Collection[Square] = (),
    pins: Collection[Square] = (),
    tree: Tree = "full",
    goal_test: GoalTest = "expand",
) -> Puzzle:
    check_squares(checked_n(n), [*blocked, *pins])
    for row, count in Counter(row for row, _ in set(pins)).items():
        if count > 1:
            raise BadInput("bad.pins", row=row)
    return Puzzle(n, blocked, pins, tree, goal_test)
