"""For forward checking: the squares that are neither closed nor attacked, as bits."""

from collections.abc import Collection

from nqueens_viz.search.events import Queens, Square


class FreeSquares:
    """A board is one number, with a bit for each square."""

    def __init__(self, n: int, closed: Collection[Square]) -> None:
        self._n, self._width, indices = n, n + 1, range(1, n + 1)
        squares = [(row, column) for row in indices for column in indices]
        self._open = self._bits([each for each in squares if each not in closed])
        self._spared = {  # by a queen on each square, in the rows beneath it
            (row, column): ~self._bits(
                [(r, c) for r, c in squares if r > row and abs(c - column) in (0, r - row)]
            )
            for row, column in squares
        }

    def _bits(self, squares: list[Square]) -> int:
        return sum(1 << (row - 1) * self._width + column for row, column in squares)

    def rows(self, queens: Queens) -> list[int]:
        """A number for each empty row, in which bit c is set if column c is free."""
        free, width = self._open, self._width
        for square in enumerate(queens, start=1):
            free &= self._spared[square]
        return [free >> row * width & (1 << width) - 1 for row in range(len(queens), self._n)]
