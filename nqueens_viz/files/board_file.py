"""Board and costs files: grids with one row per line. `.` is free, `*` blocked and `Q` pinned."""

import re
import warnings
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from os import PathLike, fspath
from typing import NamedTuple

from nqueens_viz.files.puzzles import checked_n, checked_puzzle
from nqueens_viz.files.text_files import excerpt, half_width, read_text
from nqueens_viz.language.catalogue import BadInput, Message, about, message, words
from nqueens_viz.search.costs import LARGEST_COST, Costs
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import GoalTest, Puzzle, Tree

LARGEST_BOARD_FILE = 100_000  # bytes
_BETWEEN_CELLS = str.maketrans("qxX", "Q**", " \t,;|\"'[]")
_SIZE_LINE = re.compile(r"(?:n|size)? ?[=:]? ?([0-9]{1,9})(?: ?[x*, ] ?([0-9]{1,9}))?,*", re.I)
_OTHER_FREE = "_-0"


class BoardFile(NamedTuple):
    puzzle: Puzzle
    notes: list[Message]  # the lines that were not read as rows


def grid_row(line: str) -> str | None:
    """Return a line's cells as a string of `.`, `*` and `Q`, or None if it is not a board's row."""
    cells = line.strip().translate(_BETWEEN_CELLS)
    return cells if cells and not cells.strip(".*Q") else None


def load_board(
    path: str | PathLike[str], *, tree: Tree = "full", goal_test: GoalTest = "expand"
) -> Puzzle:
    """Return the puzzle in a board file. Raise ValueError for a bad file; warn of skipped lines."""
    try:
        puzzle, notes = read_board(fspath(path))
    except BadInput as error:
        raise ValueError(str(error)) from None
    for note in notes:
        warnings.warn(words("en")(note), stacklevel=2)
    return replace(puzzle, tree=tree, goal_test=goal_test)


def read_board(path: str) -> BoardFile:
    with about(path):
        return parse_board(read_text(path, LARGEST_BOARD_FILE))


def _lines(text: str) -> dict[int, str]:
    numbered = enumerate(half_width(text).split("\n"), start=1)
    return {number: " ".join(line.split()) for number, line in numbered if line.strip(" \t,")}


def _is_square(rows: Collection[str]) -> bool:
    return {*map(len, rows)} == {len(rows)}


def _rows(lines: dict[int, str]) -> dict[int, str]:
    """Return the board's rows by line number.

    In a file with no dots, one of `_`, `-` and `0` may stand for a free square.
    """

    def written_with(free: str) -> dict[int, str]:
        read = {number: grid_row(line.replace(free, ".")) for number, line in lines.items()}
        return {number: row for number, row in read.items() if row}

    rows = written_with(".")
    if any("." in row for row in rows.values()) or _is_square(rows.values()):
        return rows
    others = max(map(written_with, _OTHER_FREE), key=len)
    return others if len(others) > max(len(rows), 1) or len(lines) == 1 else rows


def is_one_board(text: str) -> bool:
    """Return whether the text looks like a board file, valid or not, rather than like answers."""
    rows = list(_rows(_lines(text)).values()) if len(text) <= LARGEST_BOARD_FILE else []
    has_free = any("." in row for row in rows) or _is_square(rows)
    if not (rows and has_free):
        return False
    width = len(rows[0])
    return width / 2 <= len(rows) < 2 * width


def _check_not_numbers(lines: dict[int, str]) -> None:
    """Raise BadInput if the lines look like costs, a grid of 0s and 1s, or a list of squares."""
    numbers = [re.findall(r"[0-9]+", line) for line in lines.values()]
    rows = [each for each in numbers if len(each) > 1]
    if len(rows) > 1 and all(len(row) == len(rows) for row in rows):
        is_bits = all(each in ("0", "1") for row in rows for each in row)
        if is_bits or len(rows) > 2:
            raise BadInput("grid.bits" if is_bits else "grid.costs")
    if rows and all(len(row) % 2 == 0 for row in rows):
        raise BadInput("grid.squares")
    packed = [each[0] for each in numbers if len(each) == 1 and len(each[0]) > 1]
    if packed and all(len(each) == len(packed) and not each.strip("01") for each in packed):
        raise BadInput("grid.bits")


def parse_board(text: str) -> BoardFile:
    lines = _lines(text)
    rows = _rows(lines)
    if not (_is_square(rows.values()) or any(map(grid_row, lines.values()))):
        _check_not_numbers(lines)
    if not rows:
        for number, line in lines.items():
            raise BadInput("grid.cell", line=number, text=excerpt(line))
        raise BadInput("grid.none")
    others = {number: line for number, line in lines.items() if number not in rows}
    first, last = min(rows), max(rows)
    n = len(rows[first])
    has_two_boards = n > 1 and len(rows) >= 2 * n
    is_interrupted = any(first < number < last for number in others)
    if has_two_boards or (len(rows) > n and is_interrupted):
        raise BadInput("grid.several")
    for number, line in others.items():
        is_short = len(rows) < n and len(line.translate(_BETWEEN_CELLS)) == n
        if first < number < last or (is_short and not _SIZE_LINE.fullmatch(line)):
            raise BadInput("grid.cell", line=number, text=excerpt(line))
    _check_shape(rows, n)
    notes = []
    for number, line in others.items():
        size = _SIZE_LINE.fullmatch(line) if number < first else None
        if size and any(int(side) != n for side in size.groups() if side):
            raise BadInput("grid.size", line=number, text=excerpt(line), n=n)
        key = "taken.title" if number < first else "taken.total"
        notes.append(message(key, line=number, text=excerpt(line)))
    grid = list(rows.values())
    return BoardFile(checked_puzzle(n, _squares(grid, "*"), _squares(grid, "Q")), notes)


def _check_shape(rows: dict[int, str], n: int) -> None:
    for number, row in rows.items():
        if len(row) != n:
            raise BadInput("grid.width", line=number, cells=len(row), first=min(rows), n=n)
        if row.count("Q") > 1:
            raise BadInput("grid.pins", line=number)
    if len(rows) != n:
        raise BadInput("grid.height", first=min(rows), last=max(rows), rows=len(rows), n=n)
    checked_n(n)


def _squares(grid: list[str], mark: str) -> list[Square]:
    rows = enumerate(grid, start=1)
    return [(row, at) for row, cells in rows for at, cell in enumerate(cells, 1) if cell == mark]


def format_board(puzzle: Puzzle) -> str:
    marks = dict.fromkeys(puzzle.pins, "Q") | dict.fromkeys(puzzle.blocked, "*")
    indices = range(1, puzzle.n + 1)
    lines = ["".join(marks.get((row, column), ".") for column in indices) for row in indices]
    return "\n".join(lines) + "\n"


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
