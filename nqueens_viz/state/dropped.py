"""Telling what a file dropped on the window is."""

import re
from functools import partial

from nqueens_viz.answers.lines import answer_lines
from nqueens_viz.answers.listing import LARGEST_ANSWER_FILE, likely_n, read_answers
from nqueens_viz.answers.marking import Report, mark
from nqueens_viz.files.board_file import BoardFile, parse_board
from nqueens_viz.files.costs_file import (
    LARGEST_COSTS_FILE,
    CostsFile,
    is_row,
    numbered_cells,
    parse_costs,
)
from nqueens_viz.files.puzzles import MAX_N, checked_puzzle
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import BadInput, about
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.lessons.lesson_file import read_lesson
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.puzzle import Puzzle

Content = Lesson | BoardFile | CostsFile | Report
_ABOUT_COSTS = re.compile("cost|weight|代价|权值|费用", re.I)


def _is_beyond(n: int, cell: str) -> bool:
    """Whether it is a number too large for a column."""
    return cell.isdecimal() and len(cell) < 9 and int(cell) > n


def _is_costs(text: str, is_expected: bool) -> bool:
    """Answers can be N lines of N numbers too, so costs must show that they are costs."""
    lines = numbered_cells(text).values() if len(text) <= LARGEST_COSTS_FILE else ()
    rows = [cells for cells in lines if is_row(cells) and len(cells) > 1]
    if not lines or len(rows) > MAX_N + 1:
        return False
    first = next(iter(lines))
    if not is_row(first) and _ABOUT_COSTS.search(" ".join(first)):
        return True
    beyond = sum(any(map(partial(_is_beyond, len(row)), row)) for row in rows)
    is_square = all(len(row) == len(rows) for row in rows)
    has_repeats = any(len(set(row)) < len(row) for row in rows)
    is_bits = all(set(row) <= {"0", "1"} for row in rows)
    is_near_square = bool(rows) and abs(len(rows) - max(map(len, rows))) <= 1
    return (is_near_square and len(rows) < 2 * beyond) or (
        is_expected and is_square and has_repeats and not is_bits
    )


def open_dropped(path: str, puzzle: Puzzle, expects_costs: bool, progress: Progress) -> Content:
    """A lesson, a board, costs or answers. Answers for its N are marked against `puzzle`."""
    if path.lower().endswith(".toml"):
        return read_lesson(path)
    with about(path):
        text = read_text(path, LARGEST_ANSWER_FILE)
        if _is_costs(text, expects_costs):
            return parse_costs(text)
        lines = answer_lines(text, progress)
        n = likely_n(lines)
        if n is None:
            raise BadInput("file.unknown")
        rows = [line for line in lines if line.kind == "row" and "1" not in line.text]
        if rows and len(rows) < 2 * len(rows[0].cells):
            return parse_board(text)
        return mark(
            puzzle.legal() if n == puzzle.n else checked_puzzle(n), read_answers(lines, n), progress
        )
