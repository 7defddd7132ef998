"""How rows, columns and large numbers are written on screen. Files always count from 1."""

from dataclasses import dataclass
from string import ascii_lowercase

from nqueens_viz.language.catalogue import Words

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


BYTE_UNITS = ("B", "kB", "MB", "GB")


def _rounded(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0") if value < 10 else f"{value:.0f}"


def compact(number: float, words: Words) -> str:
    """Return a short form, such as 4.2M in English or 420万 in Chinese.

    Each locale lists its own units, largest first.
    """
    for unit in words("number.units").split():
        exponent, name = unit.split(":")
        size = 10 ** int(exponent)
        if number >= 0.9995 * size:  # or else 999,600 would be rounded to 1000k
            return _rounded(number / size) + name
    return _rounded(number)


def scientific(number: int) -> str:
    """Return the number in full below a billion, and otherwise in the form 1.2e19."""
    if number < 10**9:
        return f"{number:,}"
    mantissa, exponent = f"{number:.1e}".split("e")
    return f"{mantissa}e{int(exponent)}"


def byte_size(size: int) -> str:
    power = min((len(str(size)) - 1) // 3, len(BYTE_UNITS) - 1)
    return f"{_rounded(size / 1000**power)} {BYTE_UNITS[power]}"


def subscript(digits: str) -> str:
    return digits.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
