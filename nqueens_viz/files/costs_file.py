"""Costs files: a grid of whole numbers, one row per line, perhaps under a title or a size."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from nqueens_viz.files.puzzles import checked_n
from nqueens_viz.files.text_files import excerpt, half_width, read_text
from nqueens_viz.language.catalogue import BadInput, Message, about, message
from nqueens_viz.search.costs import LARGEST_COST, Costs

LARGEST_COSTS_FILE = 100_000  # bytes
_BETWEEN_NUMBERS = str.maketrans(dict.fromkeys(",;|\"'[](){}", " ") | {"−": "-"})
_NUMBER = re.compile(
    r"[-+]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:e[-+]?[0-9]{1,3})?", re.I
)
_FRACTION = re.compile(r"[0-9]{1,30}/[0-9]{1,30}")
_DECIMAL_COMMA = re.compile(r"(?<![0-9,.])([0-9]{1,30}),([0-9]{1,30})(?![0-9,])")


class CostsFile(NamedTuple):
    costs: Costs
    notes: list[Message]  # the lines that were not read as rows


def _cells(line: str) -> list[str]:
    """Split a line into cells. If semicolons or tabs separate them, a comma is part of a number."""
    for separator in ";\t":
        if separator in line.strip().strip(separator) and "," in line:
            cells = [cell.strip(' "') for cell in line.split(separator)]
            if not any(" " in cell or cell.endswith(",") for cell in cells):
                return [cell for cell in cells if cell]
    return line.translate(_BETWEEN_NUMBERS).split()


def _is_number(cell: str) -> bool:
    return bool(
        _NUMBER.fullmatch(cell) or _FRACTION.fullmatch(cell) or _DECIMAL_COMMA.fullmatch(cell)
    )


def numbered_cells(text: str) -> dict[int, list[str]]:
    lines = enumerate(half_width(text).split("\n"), start=1)
    split = {number: _cells(line) for number, line in lines}
    return {number: cells for number, cells in split.items() if cells}


def is_row(cells: list[str]) -> bool:
    """Return whether the cells are a row of costs, not a title. A row may contain a typo."""
    return sum(map(_is_number, cells)) >= max(len(cells) - 1, min(len(cells), 3))


def read_costs(path: str) -> CostsFile:
    with about(path):
        return parse_costs(read_text(path, LARGEST_COSTS_FILE))


def parse_costs(text: str) -> CostsFile:
    lines = numbered_cells(text)
    numbers = [number for number, cells in lines.items() if is_row(cells)]
    if not numbers:
        raise BadInput("costs.none")
    size_line = numbers.pop(0) if len(numbers) > 1 and len(lines[numbers[0]]) == 1 else None
    rows = {number: cells for number, cells in lines.items() if numbers[0] <= number <= numbers[-1]}
    costs = tuple(tuple(_cost(cell, number) for cell in cells) for number, cells in rows.items())
    lengths = Counter(map(len, costs))
    n = len(costs) if len(costs) in lengths else lengths.most_common(1)[0][0]
    for number, cells in rows.items():
        if len(cells) != n:
            raise BadInput("costs.width", line=number, count=len(cells), n=n)
    if len(costs) != n:
        raise BadInput("costs.height", first=numbers[0], last=numbers[-1], rows=len(costs), n=n)
    if size_line and lines[size_line] != [str(n)]:
        raise BadInput("grid.size", line=size_line, text=excerpt(lines[size_line][0]), n=n)
    checked_n(n)
    notes = []
    for number, cells in lines.items():
        if number not in rows:
            key = "taken.title" if number < numbers[0] else "taken.total"
            notes.append(message(key, line=number, text=excerpt(" ".join(cells))))
    return CostsFile(costs, notes)


def _cost(cell: str, line: int) -> int:
    """Return a cell's cost, or raise BadInput.

    2.0 is accepted, since a spreadsheet or NumPy may write it. 1,500 is refused, since it could
    mean 1.5 or 1500.
    """
    if comma := _DECIMAL_COMMA.fullmatch(cell):
        if len(comma[2]) == 3:
            raise BadInput("costs.comma", line=line, text=cell)
        cell_value = f"{comma[1]}.{comma[2]}"
    else:
        cell_value = cell
    if not _is_number(cell):
        raise BadInput("costs.word", line=line, text=excerpt(cell))
    if _FRACTION.fullmatch(cell) or (value := Fraction(cell_value)).denominator != 1:
        raise BadInput("costs.fraction", line=line, text=excerpt(cell))
    if not 0 <= value <= LARGEST_COST:
        key = "costs.negative" if value < 0 else "costs.large"
        raise BadInput(key, line=line, text=excerpt(cell), most=LARGEST_COST)
    return int(value)


def format_costs(costs: Sequence[Sequence[int]]) -> str:
    """Return the text of a costs file.

    The title line lets a file dropped on the window be told apart from a list of answers.
    """
    width = max(len(str(cost)) for row in costs for cost in row)
    lines = [" ".join(f"{cost:{width}}" for cost in row) for row in costs]
    return "\n".join(["Costs", *lines]) + "\n"
