"""How rows and columns are written on screen. Files and the API always count from 1."""

from dataclasses import dataclass
from string import ascii_lowercase

NOTATIONS = ("one", "zero", "chess")


@dataclass(frozen=True)
class Notation:
    name: str
    n: int

    def row_number(self, row: int) -> int:
        if self.name == "chess":
            return self.n + 1 - row
        return row - 1 if self.name == "zero" else row

    def column_number(self, column: int) -> int:
        return column - 1 if self.name == "zero" else column

    def row(self, row: int) -> str:
        return str(self.row_number(row))

    def column(self, column: int) -> str:
        if self.name == "chess" and max(self.n, column) <= len(ascii_lowercase):
            return ascii_lowercase[column - 1]
        return str(self.column_number(column))

    def node(self, columns: tuple[int, ...]) -> str:
        return f"({', '.join(map(self.column, columns))})"

    def short_node(self, columns: tuple[int, ...]) -> str:
        return ",".join(map(self.column, columns)) or "()"

    def vector(self, columns: tuple[int, ...]) -> str:
        """Return a node as text, with a blank for each empty row: x = (2, 4, _, _)."""
        blanks = ["_"] * (self.n - len(columns))
        cells = ", ".join([*map(self.column, columns), *blanks])
        return f"x = ({cells})"
