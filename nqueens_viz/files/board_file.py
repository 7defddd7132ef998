"""A puzzle as a grid, a row a line: `.` is free, `*` blocked and `Q` pinned."""

import re
import warnings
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
_SIZE_LINE = re.compile(r"(?:n|size)?\s*[=:]?\s*([0-9]{1,9})(?:\s*[x*, ]\s*([0-9]{1,9}))?,*", re.I)


class BoardFile(NamedTuple):
    puzzle: Puzzle
    notes: list[Message]  # the lines that were not read as rows


def grid_row(line: str) -> str | None:
    """A line's cells, written the clean way, or None if it is no row of a board."""
    cells = line.strip().translate(_BETWEEN_CELLS)
    return cells if cells and not cells.strip(".*Q") else None


def load_board(
    path: str | PathLike[str], *, tree: Tree = "full", goal_test: GoalTest = "expand"
) -> Puzzle:
    """The puzzle in a board file. A bad file raises ValueError, and a skipped line warns."""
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


def parse_board(text: str) -> BoardFile:
    numbered = enumerate(half_width(text).split("\n"), start=1)
    lines = {number: line.strip() for number, line in numbered if line.strip(" \t,")}
    rows = {number: row for number, line in lines.items() if (row := grid_row(line))}
    if not rows:
        for number, line in lines.items():
            raise BadInput("grid.cell", line=number, text=excerpt(line))
        raise BadInput("grid.none")
    others = {number: line for number, line in lines.items() if number not in rows}
    first, last = min(rows), max(rows)
    n = len(rows[first])
    for number, line in others.items():
        is_short = len(rows) < n == len(line.translate(_BETWEEN_CELLS))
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
    return "".join("".join(marks.get((row, at), ".") for at in indices) + "\n" for row in indices)
