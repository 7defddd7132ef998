"""Bit masks of the squares where a queen can still be placed, for forward checking."""

from collections.abc import Collection

from nqueens_viz.search.events import Queens, Square


def attacked_from(first_row: int, queen: Square, n: int) -> list[Square]:
    """Return the squares that `queen` attacks from `first_row`, which is below it, to row n."""
    her_row, her_column = queen
    attacked = []
    for row in range(first_row, n + 1):
        apart = row - her_row
        for column in (her_column - apart, her_column, her_column + apart):
            if 1 <= column <= n:
                attacked.append((row, column))
    return attacked


class FreeSquares:
    """Finds the free squares below a node. A board is one integer, with a bit for each square."""

    def __init__(self, n: int, closed: Collection[Square]) -> None:
        self._n = n
        self._width = n + 1  # bits in a row: columns count from 1, so bit 0 is unused
        squares = [(row, column) for row in range(1, n + 1) for column in range(1, n + 1)]
        self._open = self._bits([square for square in squares if square not in closed])
        self._spared_by = {queen: ~self._attacked_by(queen) for queen in squares}

    def _attacked_by(self, queen: Square) -> int:
        """Return a mask of the squares that the queen attacks in the rows below it."""
        her_row, _ = queen
        return self._bits(attacked_from(her_row + 1, queen, self._n))

    def _bits(self, squares: list[Square]) -> int:
        return sum(1 << ((row - 1) * self._width + column) for row, column in squares)

    def rows(self, queens: Queens) -> list[int]:
        """Return a mask for each empty row, in which bit c is set if column c is free."""
        free = self._open
        for queen in enumerate(queens, start=1):
            free &= self._spared_by[queen]
        width = self._width
        one_row = (1 << width) - 1
        return [(free >> (above * width)) & one_row for above in range(len(queens), self._n)]
