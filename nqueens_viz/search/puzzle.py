"""The board and its variants: which columns to try, and why a square fails."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from numbers import Integral
from typing import Literal

from nqueens_viz.search.costs import checked_costs
from nqueens_viz.search.events import Conflict, Queens, Reason, Square
from nqueens_viz.search.free_squares import FreeSquares

Tree = Literal["full", "permutation"]
GoalTest = Literal["expand", "generate"]
Prune = Literal["none", "constraint", "forward"]
Order = Literal["left", "right", "middle"]
TREES: tuple[Tree, ...] = ("full", "permutation")
GOAL_TESTS: tuple[GoalTest, ...] = ("expand", "generate")
PRUNES: tuple[Prune, ...] = ("none", "constraint", "forward")
ORDERS: tuple[Order, ...] = ("left", "right", "middle")

Priced = tuple[int, int]  # a square of some row, as (column, cost)
NO_SQUARE = (0, 0)  # the best square of a row that has none left


@dataclass(frozen=True)
class Puzzle:
    """N queens on an N by N board.

    blocked:   squares where no queen may stand; attacks pass through them.
    pins:      squares that must hold a queen, which is to block the rest of their rows.
    tree:      "permutation" skips the columns that a node already uses, with no event.
    goal_test: "generate" has BFS report a full board when it makes it, and not queue it.
    prune:     "none" judges only full boards; "forward" also looks at the rows still to come.
    costs:     N rows of N whole numbers. The search is then for the solution with the least sum.
    maximize:  for the greatest sum instead.
    order:     where the tests of a row start: at the "left", the "right" or the "middle".
    """

    n: int
    blocked: Collection[Square] = frozenset()
    pins: Collection[Square] = frozenset()
    tree: Tree = "full"
    goal_test: GoalTest = "expand"
    prune: Prune = "constraint"
    costs: Sequence[Sequence[int]] | None = None
    maximize: bool = False
    order: Order = "left"

    def __post_init__(self) -> None:
        if not isinstance(self.n, Integral | int) or self.n < 1:  # Integral admits NumPy's integers
            raise ValueError(f"n must be a whole number, 1 or more, not {self.n!r}")
        object.__setattr__(self, "n", int(self.n))
        if self.tree not in TREES:
            raise ValueError(f"tree must be one of {TREES}, not {self.tree!r}")
        if self.goal_test not in GOAL_TESTS:
            raise ValueError(f"goal_test must be one of {GOAL_TESTS}, not {self.goal_test!r}")
        if self.prune not in PRUNES:
            raise ValueError(f"prune must be one of {PRUNES}, not {self.prune!r}")
        if self.order not in ORDERS:
            raise ValueError(f"order must be one of {ORDERS}, not {self.order!r}")
        if self.costs is not None:
            object.__setattr__(self, "costs", checked_costs(self.costs, self.n))
        for name in ("blocked", "pins"):  # frozen sets, so that equal puzzles hash alike
            object.__setattr__(self, name, self._checked_squares(name))
        if len({row for row, _ in self.pins}) < len(self.pins):
            raise ValueError(f"a row can hold only one pin: {sorted(self.pins)}")

    def _checked_squares(self, name: str) -> frozenset[Square]:
        given = getattr(self, name)
        try:
            squares = frozenset((row, column) for row, column in given)
        except (TypeError, ValueError):
            raise ValueError(f"{name} must be (row, column) pairs, not {given!r}") from None
        for square in squares:
            if not self.has(square):
                raise ValueError(f"{square} is off the board: rows and columns are 1 to {self.n}")
        return frozenset((int(row), int(column)) for row, column in squares)

    def has(self, square: Square) -> bool:
        return all(index in range(1, self.n + 1) for index in square)

    @cached_property
    def closed(self) -> frozenset[Square]:
        """The squares where no queen may stand: blocked ones, and the rest of each pin's row."""
        columns = range(1, self.n + 1)
        beside_pins = {(row, other) for row, pin in self.pins for other in columns if other != pin}
        return frozenset(self.blocked) | beside_pins

    @cached_property
    def free_squares(self) -> FreeSquares:
        return FreeSquares(self.n, self.closed)

    @cached_property
    def column_order(self) -> Queens:
        """Every column, in the order that they are tried.

        >>> Puzzle(5, order="middle").column_order
        (3, 2, 4, 1, 5)
        """
        start = {"left": 1, "right": self.n, "middle": (self.n + 1) / 2}[self.order]
        return tuple(sorted(range(1, self.n + 1), key=lambda column: abs(column - start)))

    def turns(self, queens: Queens) -> Queens:
        """Return each queen's position in `column_order`, from 1.

        As a sort key, this puts nodes in their left-to-right order in the tree.
        """
        if self.order == "left":
            return queens
        return tuple([self.column_order.index(column) + 1 for column in queens])

    def legal(self) -> "Puzzle":
        """Return a copy with ordinary pruning and no costs, so every legal board is a solution."""
        return replace(self, prune="constraint", costs=None, maximize=False)

    def branches(self, queens: Queens) -> Sequence[int]:
        """Return the columns of a node's children before pruning. A full board has none."""
        if len(queens) == self.n:
            return ()
        if self.tree == "permutation":
            return [column for column in self.column_order if column not in queens]
        return self.column_order

    def columns(self, queens: Queens) -> Sequence[int]:
        """Return the columns to test in the next row, in order."""
        if self.prune == "forward" and len(queens) < self.n:
            free = self.free_squares.rows(queens)[0]
            return [column for column in self.column_order if (free >> column) & 1]
        return self.branches(queens)

    def conflict(self, queens: Queens, column: int) -> Conflict | None:
        """Return why the next row's queen cannot stand in this column, or None if it can."""
        row = len(queens) + 1
        if (row, column) in self.closed:
            return Conflict(Reason.BLOCKED, None)
        if self.prune == "constraint":
            return attack_on(queens, column)
        child = (*queens, column)
        if self.prune == "none":
            if row == self.n and (clash := first_clash(child)):
                _, attack = clash
                return attack
            return None
        if conflict := attack_on(queens, column):
            return conflict
        if not all(self.free_squares.rows(child)):
            return Conflict(Reason.WIPEOUT, None)
        return None

    def wiped_row(self, queens: Queens) -> int | None:
        """Return the first empty row that has no free square, or None."""
        for row, free in enumerate(self.free_squares.rows(queens), start=len(queens) + 1):
            if not free:
                return row
        return None

    @cached_property
    def _ranked(self) -> list[list[Priced]]:
        """For each row, the squares that are not closed, with the best cost first."""
        return [self._rank(row, costs) for row, costs in enumerate(self.costs or (), start=1)]

    def _rank(self, row: int, costs: Sequence[int]) -> list[Priced]:
        sign = -1 if self.maximize else 1
        columns = [column for column in range(1, self.n + 1) if (row, column) not in self.closed]
        columns.sort(key=lambda column: sign * costs[column - 1])
        return [(column, costs[column - 1]) for column in columns]

    @cached_property
    def _best_open(self) -> list[Priced]:
        return [ranked[0] if ranked else NO_SQUARE for ranked in self._ranked]

    def best_squares(self, queens: Queens) -> list[Priced]:
        """Return the best-cost square of each empty row. Forward checking skips attacked ones."""
        if self.prune != "forward" or not self.costs:
            return self._best_open[len(queens) :]
        empty_rows = zip(self._ranked[len(queens) :], self.free_squares.rows(queens), strict=True)
        return [_first_free(ranked, free) for ranked, free in empty_rows]

    def paid(self, queens: Queens) -> int:
        """Return the total cost of the squares that the queens stand on."""
        return sum([row[column - 1] for row, column in zip(self.costs or (), queens, strict=False)])

    def bound(self, queens: Queens) -> int:
        """Return a sum that no solution below this node can beat, or 0 without costs.

        >>> Puzzle(2, costs=[[5, 1], [2, 7]]).bound((1,))
        7
        """
        return self.paid(queens) + sum([cost for _, cost in self.best_squares(queens)])

    def priority(self, queens: Queens) -> int:
        """Return the bound, negated when maximizing, so that smaller is always better."""
        return -self.bound(queens) if self.maximize else self.bound(queens)

    def is_goal_at_birth(self, child: Queens) -> bool:
        return self.goal_test == "generate" and len(child) == self.n


def _first_free(squares: list[Priced], free: int) -> Priced:
    for column, cost in squares:
        if (free >> column) & 1:
            return column, cost
    return NO_SQUARE


def attack_on(queens: Queens, column: int) -> Conflict | None:
    """Return the attack of the topmost queen that attacks this column of the next row, or None."""
    row = len(queens) + 1
    for other_row, other_column in enumerate(queens, start=1):
        if other_column == column:
            return Conflict(Reason.COLUMN, other_row)
        if row - other_row == abs(column - other_column):
            return Conflict(Reason.DIAGONAL, other_row)
    return None


def first_clash(queens: Queens) -> tuple[int, Conflict] | None:
    """Return the row of the topmost queen attacked from above, and that attack; or None."""
    for above, column in enumerate(queens):
        if conflict := attack_on(queens[:above], column):
            return above + 1, conflict
    return None


def as_puzzle(puzzle: Puzzle | int) -> Puzzle:
    return puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle)


def attacks(one: Square, other: Square) -> bool:
    """Return whether queens on two different squares share a row, a column or a diagonal."""
    row, column = one
    other_row, other_column = other
    is_diagonal = abs(row - other_row) == abs(column - other_column)
    return row == other_row or column == other_column or is_diagonal


def attacking_pairs(squares: set[Square] | frozenset[Square]) -> list[tuple[Square, Square]]:
    return [pair for pair in combinations(sorted(squares), 2) if attacks(*pair)]
