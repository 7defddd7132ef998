"""The board and its variants: which columns to try, and why a square fails."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from nqueens_viz.search.events import Conflict, Queens, Reason, Square

Tree = Literal["full", "permutation"]
GoalTest = Literal["expand", "generate"]
TREES: tuple[Tree, ...] = ("full", "permutation")
GOAL_TESTS: tuple[GoalTest, ...] = ("expand", "generate")


@dataclass(frozen=True)
class Puzzle:
    """N queens on an N by N board.

    blocked:   squares where no queen may stand; attacks pass through them.
    pins:      squares that must hold a queen, which is to block the rest of their rows.
    tree:      "permutation" skips the columns that a node already uses, with no event.
    goal_test: "generate" has BFS report a full board when it makes it, and not queue it.
    """

    n: int
    blocked: Collection[Square] = frozenset()
    pins: Collection[Square] = frozenset()
    tree: Tree = "full"
    goal_test: GoalTest = "expand"

    def __post_init__(self) -> None:
        if not isinstance(self.n, int) or self.n < 1:
            raise ValueError(f"n must be a whole number, 1 or more, not {self.n!r}")
        if self.tree not in TREES:
            raise ValueError(f"tree must be one of {TREES}, not {self.tree!r}")
        if self.goal_test not in GOAL_TESTS:
            raise ValueError(f"goal_test must be one of {GOAL_TESTS}, not {self.goal_test!r}")
        for name in ("blocked", "pins"):  # frozen sets, so that equal puzzles hash alike
            squares = frozenset((row, column) for row, column in getattr(self, name))
            object.__setattr__(self, name, squares)
        for square in (*self.blocked, *self.pins):
            if not self.has(square):
                raise ValueError(f"{square} is off the board: rows and columns are 1 to {self.n}")
        if len({row for row, _ in self.pins}) < len(self.pins):
            raise ValueError(f"a row can hold only one pin: {sorted(self.pins)}")

    def has(self, square: Square) -> bool:
        return all(index in range(1, self.n + 1) for index in square)

    @cached_property
    def closed(self) -> frozenset[Square]:
        """The blocked squares, and the rest of each pin's row."""
        columns = range(1, self.n + 1)
        beside_pins = {(row, other) for row, pin in self.pins for other in columns if other != pin}
        return frozenset(self.blocked) | beside_pins

    def columns(self, queens: Queens) -> Sequence[int]:
        """The columns to test in the next row, left to right. A full board has none."""
        if len(queens) == self.n:
            return ()
        if self.tree == "permutation":
            return [column for column in range(1, self.n + 1) if column not in queens]
        return range(1, self.n + 1)

    def conflict(self, queens: Queens, column: int) -> Conflict | None:
        """Why the next row's queen cannot stand in this column, or None if it can."""
        row = len(queens) + 1
        if (row, column) in self.closed:
            return Conflict(Reason.BLOCKED, None)
        for other_row, other_column in enumerate(queens, start=1):
            if other_column == column:
                return Conflict(Reason.COLUMN, other_row)
            if row - other_row == abs(column - other_column):
                return Conflict(Reason.DIAGONAL, other_row)
        return None

    def is_goal_at_birth(self, child: Queens) -> bool:
        return self.goal_test == "generate" and len(child) == self.n


def as_puzzle(puzzle: Puzzle | int) -> Puzzle:
    return puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle)


def attacks(one: Square, other: Square) -> bool:
    """Whether queens on two different squares share a row, a column or a diagonal."""
    rows, columns = abs(one[0] - other[0]), abs(one[1] - other[1])
    return rows == 0 or columns == 0 or rows == columns
