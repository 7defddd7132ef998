"""Telling what a file dropped on the window is."""

from nqueens_viz.answers.lines import answer_lines
from nqueens_viz.answers.listing import LARGEST_ANSWER_FILE, likely_n, read_answers
from nqueens_viz.answers.marking import Report, mark
from nqueens_viz.files.board_file import BoardFile, parse_board
from nqueens_viz.files.puzzles import checked_puzzle
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import BadInput, about
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.lessons.lesson_file import read_lesson
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.puzzle import Puzzle


def open_dropped(path: str, puzzle: Puzzle, progress: Progress) -> Lesson | BoardFile | Report:
    """A lesson, one board, or answers. Those for the N on screen are marked against `puzzle`."""
    if path.lower().endswith(".toml"):
        return read_lesson(path)
    with about(path):
        text = read_text(path, LARGEST_ANSWER_FILE)
        lines = answer_lines(text, progress)
        n = likely_n(lines)
        if n is None:
            raise BadInput("file.unknown")
        rows = [line for line in lines if line.kind == "row" and "1" not in line.text]
        if rows and len(rows) < 2 * len(rows[0].cells):
            return parse_board(text)
        return mark(
            puzzle if n == puzzle.n else checked_puzzle(n), read_answers(lines, n), progress
        )
