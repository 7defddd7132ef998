"""The one gate between what people type and a Puzzle."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from nqueens_viz.language.catalogue import BadInput, message
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.local.repair import Method, Repair
from nqueens_viz.search.puzzle import GoalTest, Puzzle, Tree

MAX_N = 16  # the width of the bitboards that count the tree
LARGEST_REPAIR = 1000
LARGEST_MOVE_LIMIT = 1_000_000  # where every move is kept, to go back to


def checked_repair(n: int, columns: Queens = (), **choices: Any) -> Repair:
    if not 1 <= n <= LARGEST_REPAIR:
        raise BadInput("bad.n", n=n, most=LARGEST_REPAIR)
    if columns and len(columns) != n:
        raise BadInput("repair.bad_start", count=len(columns), n=n)
    check_squares(n, list(enumerate(columns, start=1)))
    repair = Repair(n, columns=columns, **choices)
    if repair.sideways and repair.method is not Method.HILL:
        raise BadInput("repair.bad_sideways")
    return repair


def checked_n(n: int) -> int:
    if MAX_N < n <= LARGEST_REPAIR:
        raise BadInput("repair.too_large", cause=message("bad.n", n=n, most=MAX_N), n=str(n))
    if not 1 <= n <= MAX_N:
        raise BadInput("bad.n", n=n, most=MAX_N)
    return n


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
