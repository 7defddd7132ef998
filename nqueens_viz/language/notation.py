"""How rows and columns are written on screen. Files and the API always count from 1."""

from dataclasses import dataclass
from string import ascii_lowercase

_COLUMN_NAMES = {
    "one": [str(index + 1) for index in range(len(ascii_lowercase))],
    "zero": [str(index) for index in range(len(ascii_lowercase))],
    "chess": list(ascii_lowercase),
}
NOTATIONS = tuple(_COLUMN_NAMES)


@dataclass(frozen=True)
class Notation:
    name: str
    n: int

    def row_number(self, row: int) -> int:
        return self.n + 1 - row if self.name == "chess" else row - (self.name == "zero")

    def column_number(self, column: int) -> int:
        return column - (self.name == "zero")

    def row(self, row: int) -> str:
        return str(self.row_number(row))

    def column(self, column: int) -> str:
        return _COLUMN_NAMES[self.name][column - 1]

    def node(self, columns: tuple[int, ...]) -> str:
        return f"({', '.join(map(self.column, columns))})"

    def short_node(self, columns: tuple[int, ...]) -> str:
        return ",".join(map(self.column, columns)) or "()"

    def vector(self, columns: tuple[int, ...]) -> str:
        """A node with a blank for each empty row: x = (2, 4, _, _)."""
        return f"x = ({', '.join([*map(self.column, columns), *'_' * (self.n - len(columns))])})"
