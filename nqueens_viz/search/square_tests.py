"""Three textbook ways to test whether a square is safe. Each stops at the first attacker."""

from collections.abc import Callable
from typing import NamedTuple

from nqueens_viz.search.events import Queens

Cell = tuple[str, int] | tuple[int, int]  # (array, index), or (row, column) of the grid


class SquareVerdict(NamedTuple):
    safe: bool
    reads: list[Cell]  # the cells read, in order; if not safe, the last one showed the attacker


def scan_grid(n: int, queens: Queens, column: int) -> SquareVerdict:
    """Look up the column, then up both diagonals, of a two-dimensional grid."""
    grid = set(enumerate(queens, start=1))  # the squares that hold a 1
    row = len(queens) + 1
    reads: list[Cell] = []
    for sideways in (0, -1, 1):
        for distance in range(1, row):
            square = (row - distance, column + sideways * distance)
            if not 1 <= square[1] <= n:
                break
            reads.append(square)
            if square in grid:
                return SquareVerdict(False, reads)
    return SquareVerdict(True, reads)


def loop_over_columns(n: int, queens: Queens, column: int) -> SquareVerdict:
    """Compare with each earlier queen in the array x of columns."""
    row = len(queens) + 1
    reads: list[Cell] = []
    for other_row, other_column in enumerate(queens, start=1):
        reads.append(("x", other_row))
        if other_column == column or abs(row - other_row) == abs(column - other_column):
            return SquareVerdict(False, reads)
    return SquareVerdict(True, reads)


def raised_flags(queens: Queens) -> dict[str, set[int]]:
    """Return the indices that hold a 1 in each of the three flag arrays.

    A real solver would update the arrays as it places and removes queens.
    """
    squares = list(enumerate(queens, start=1))
    return {
        "column": {column for _, column in squares},
        "sum": {row + column for row, column in squares},
        "difference": {row - column for row, column in squares},
    }


def look_up_flags(n: int, queens: Queens, column: int) -> SquareVerdict:
    """Read one flag each for the column, row + column and row - column."""
    flags = raised_flags(queens)
    row = len(queens) + 1
    reads: list[Cell] = []
    for array, index in (("column", column), ("sum", row + column), ("difference", row - column)):
        reads.append((array, index))
        if index in flags[array]:
            return SquareVerdict(False, reads)
    return SquareVerdict(True, reads)


SQUARE_TESTS: dict[str, Callable[[int, Queens, int], SquareVerdict]] = {
    "grid": scan_grid,
    "columns": loop_over_columns,
    "flags": look_up_flags,
}
