"""Board files: a grid with one row per line, where `.` is free, `*` blocked and `Q` pinned."""

import re
import warnings
from collections.abc import Collection
from dataclasses import replace
from os import PathLike, fspath
from typing import NamedTuple

from nqueens_viz.files.puzzles import checked_n, checked_puzzle
from nqueens_viz.files.text_files import excerpt, half_width, read_text
from nqueens_viz.language.catalogue import BadInput, Message, about, message, words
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
