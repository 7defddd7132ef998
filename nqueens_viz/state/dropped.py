"""Telling what a file dropped on the window is, or a text pasted into it."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice

from nqueens_viz.answers.difference import first_difference
from nqueens_viz.answers.marking import Expected, Report, mark
from nqueens_viz.answers.own import Own, Program
from nqueens_viz.answers.pieces import tidied
from nqueens_viz.answers.reading import LARGEST_ANSWER_FILE, Reading, likely_n
from nqueens_viz.answers.recognition import is_clearly_answers, is_clearly_count, is_clearly_trace
from nqueens_viz.answers.traces import Trace, is_trace
from nqueens_viz.coursework.task_file import Assignment, is_task, parse_task
from nqueens_viz.files.board_file import BoardFile, is_one_board, parse_board
from nqueens_viz.files.costs_file import (
    LARGEST_COSTS_FILE,
    CostsFile,
    is_row,
    numbered_cells,
    parse_costs,
)
from nqueens_viz.files.puzzles import MAX_N, checked_puzzle
from nqueens_viz.files.text_files import decode, read_bytes
from nqueens_viz.language.catalogue import BadInput, about, message
from nqueens_viz.language.numbers import byte_size
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.lessons.lesson_file import LARGEST_LESSON_FILE, pasted_lesson, read_lesson
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import MOST_STEPS, Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.solutions import in_any_order
from nqueens_viz.search.costs import LARGEST_COST
from nqueens_viz.search.puzzle import ORDERS, Puzzle
from nqueens_viz.state.refusals import refuse_other_formats, unrecognised
from nqueens_viz.state.state import Dropped
from nqueens_viz.state.trace_marks import MarkedTrace, mark_trace

Content = Assignment | Lesson | BoardFile | CostsFile | Report | MarkedTrace | Own
_STOP_HEADER = re.compile(r"^[ \t]*\[+ *[\"']?stop|^stop *=", re.M | re.I)
_ABOUT_COSTS = re.compile("cost|weight|代价|权值|费用", re.I)


def _is_beyond(n: int, cell: str) -> bool:
    """Return whether the cell is a number too large to be a column."""
    return cell.isdecimal() and len(cell) < 9 and int(cell) > n


def _is_label(cell: str) -> bool:
    return cell[0].isalpha() or (cell.isdecimal() and len(cell) > len(str(LARGEST_COST)))


def _is_costs(text: str, is_expected: bool) -> bool:
    """Return whether the text is clearly a table of costs.
    Answers can be N lines of N numbers too, so the shape alone is not enough.
    """
    lines = numbered_cells(text).values() if len(text) <= LARGEST_COSTS_FILE else ()
    rows = [cells for cells in lines if is_row(cells) and len(cells) > 1]
    if not lines or len(rows) > MAX_N + 1:
        return False
    first = next(iter(lines))
    # The rows of a table of something else have a name or an ID in them.
    labelled = sum(any(map(_is_label, row)) for row in rows)
    if not rows or (labelled == len(rows) > 1):
        return False
    if not is_row(first) and _ABOUT_COSTS.search(" ".join(first)):
        return True
    beyond = sum(any(map(partial(_is_beyond, len(row)), row)) for row in rows)
    is_square = all(len(row) == len(rows) for row in rows)
    has_repeats = any(len(set(row)) < len(row) for row in rows)
    is_bits = all(set(row) <= {"0", "1"} for row in rows)
    is_near_square = abs(len(rows) - max(map(len, rows))) <= 1
    return (is_near_square and len(rows) < 2 * beyond) or (
        is_expected and is_square and has_repeats and not is_bits
    )


def open_dropped(dropped: Dropped, progress: Progress) -> Content:
    """Read a dropped file or pasted text as a task, lesson, board, costs, answers or trace.
    Answers are marked against the puzzle on screen if they have the same N.
    """
    path, text = dropped.path, dropped.text
    with about(path or message("file.clipboard")):
        text = _read(path) if path else _pasted(text)
        if is_task(text):
            return parse_task(text)
    if path and _STOP_HEADER.search(text[:LARGEST_LESSON_FILE]):
        return read_lesson(path)
    with about(path or message("file.clipboard")):
        if not path and "[[stop]]" in text:
            return pasted_lesson(text)
        tidy = tidied(text)
        if dropped.is_to_mark:
            return _best_fitting(tidy, dropped, progress)
        if not _is_search(tidy):
            if _is_costs(text, dropped.expects_costs):
                return parse_costs(text)
            if is_one_board(text):
                return _board(text)
            return _marked(tidy, dropped.problem.puzzle, progress)
    return _replayed(dropped, progress)


def _board(text: str) -> BoardFile:
    board = parse_board(text)
    if len(board.notes) > 2 * board.puzzle.n:  # a stray sign in a text is no board
        raise unrecognised(text)
    return board


def _read(path: str) -> str:
    data = read_bytes(path, LARGEST_ANSWER_FILE)
    refuse_other_formats(data)
    return decode(data)


def _is_search(text: str) -> bool:
    if not is_trace(text):
        return False
    from nqueens_viz.answers.own_opening import size_of_trace  # most windows open no trace

    try:
        return is_clearly_trace(Trace(text, size_of_trace(text)))
    except BadInput:
        return False


def _marked(text: str, puzzle: Puzzle, progress: Progress) -> Report:
    n = likely_n(text, puzzle.n)
    puzzle = in_any_order(puzzle) if n in (None, puzzle.n) else checked_puzzle(n or 1)
    if not (is_clearly_answers(text, n) if n else is_clearly_count(text, puzzle.n)):
        raise unrecognised(text)
    return mark(puzzle, Reading(text, puzzle.n), Expected.ALL if n else Expected.COUNT, progress)


def _replayed(dropped: Dropped, progress: Progress) -> Own:
    from nqueens_viz.answers.own_opening import open_own  # most windows open no trace

    text = None if dropped.path else _pasted(dropped.text)
    return open_own(Program(dropped.path, is_replay=True, text=text), MOST_STEPS, progress)


def _pasted(text: str) -> str:
    if len(text) > LARGEST_ANSWER_FILE:
        raise BadInput("file.too_large", limit=byte_size(LARGEST_ANSWER_FILE))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _best_fitting(text: str, dropped: Dropped, progress: Progress) -> MarkedTrace:
    """Mark a trace against the search that it fits best, since a trace does not name its search.
    The search on screen is used unless another agrees for longer.
    """
    algorithm, puzzle = dropped.problem.algorithm, dropped.problem.puzzle
    columns = (max(each.columns) for each in islice(Trace(text, puzzle.n).nodes(), 200))
    widest = min(max(max(columns, default=1), 1), MAX_N)
    puzzles = dict.fromkeys((puzzle, puzzle if widest == puzzle.n else Puzzle(widest)))
    problems = [
        Problem(name, replace(each, order=order))
        for each in puzzles
        for order in (each.order, *ORDERS)
        for name in (algorithm, *ALGORITHMS)
    ]
    opening = text[:20_000]

    def agreement(problem: Problem) -> tuple[int, bool]:
        """Score the match. On a tie, prefer a search that expects no column beyond the trace's."""
        found = first_difference(Trace(opening, problem.puzzle.n), problem, False)
        return found.matched, not found.given or max(found.wanted or (0,)) <= widest

    problem = max(problems, key=agreement)
    trace = Trace(text, problem.puzzle.n)
    return mark_trace(trace, problem, dropped.first_only, MOST_STEPS, progress)
