"""A board with a queen in each row, which knows how many pairs of them attack."""

from collections.abc import Iterable

from nqueens_viz.search.events import Square

OWN_LINES = 3  # a queen is counted on its column and on both of its diagonals


class QueenBoard:
    """A board that counts the queens on every line, so a move need not look at the other queens.

    >>> board = QueenBoard(8, [5, 6, 7, 4, 5, 6, 7, 6])
    >>> board.pairs, board.best_moves()[0]
    (17, 12)
    """

    def __init__(self, n: int, queens: Iterable[int] = ()) -> None:
        self.n = n
        self.pairs = 0
        self.queens: list[int] = []  # the column of each row's queen
        self._columns = [0] * (n + 1)
        self._sums = [0] * (2 * n + 1)  # a diagonal for each row + column
        self._differences = [0] * (2 * n)  # and one for each column − row + n
        for column in queens:
            self.add(column)

    def add(self, column: int) -> None:
        """Place a queen in the next row."""
        self.queens.append(column)
        self._put_down(len(self.queens), column)

    def move(self, row: int, column: int) -> None:
        self._lift(row, self.queens[row - 1])
        self.queens[row - 1] = column
        self._put_down(row, column)

    def attackers(self, row: int, column: int) -> int:
        """Return how many queens in other rows attack this square."""
        on_its_lines = self._on_lines(row, column)
        return on_its_lines - OWN_LINES if self.queens[row - 1] == column else on_its_lines

    def attackers_in(self, row: int) -> list[int]:
        """Return `attackers` for every square of a row."""
        columns = self._columns[1:]
        sums = self._sums[row + 1 :]
        differences = self._differences[self.n - row + 1 :]
        counts = [a + b + c for a, b, c in zip(columns, sums, differences, strict=False)]
        if row <= len(self.queens):
            own = self.queens[row - 1]
            counts[own - 1] -= OWN_LINES
        return counts

    def change(self, row: int, column: int) -> int:
        """Return how many more attacking pairs there would be after this move."""
        return self.attackers(row, column) - self.attackers(row, self.queens[row - 1])

    def attacked_rows(self) -> list[int]:
        queens = enumerate(self.queens, start=1)
        return [row for row, column in queens if self._on_lines(row, column) > OWN_LINES]

    def safest_columns(self, row: int) -> list[int]:
        counts = self.attackers_in(row)
        fewest = min(counts)
        return [column for column, count in enumerate(counts, start=1) if count == fewest]

    def best_moves(self) -> tuple[int, list[Square]]:
        """Return the fewest attacking pairs that any move leaves, and the moves that leave them."""
        fewest = too_many = self.n * self.n
        moves: list[Square] = []
        for row, own in enumerate(self.queens, start=1):
            counts = self.attackers_in(row)
            without_her = self.pairs - counts[own - 1]
            counts[own - 1] = too_many  # staying in place is not a move
            least = min(counts)
            pairs_left = without_her + least
            if pairs_left < fewest:
                fewest = pairs_left
                moves = []
            if pairs_left == fewest and least != too_many:
                moves += [(row, at) for at, count in enumerate(counts, start=1) if count == least]
        return fewest, moves

    def _on_lines(self, row: int, column: int) -> int:
        diagonals = self._sums[row + column] + self._differences[column - row + self.n]
        return self._columns[column] + diagonals

    def _put_down(self, row: int, column: int) -> None:
        self.pairs += self._on_lines(row, column)
        self._count(row, column, 1)

    def _lift(self, row: int, column: int) -> None:
        self._count(row, column, -1)
        self.pairs -= self._on_lines(row, column)

    def _count(self, row: int, column: int, by: int) -> None:
        self._columns[column] += by
        self._sums[row + column] += by
        self._differences[column - row + self.n] += by
