"""Marking a list of answers or a trace that is opened in the window."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from nqueens_viz.features.check.answers.marking import Expected, Report, mark
from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.reading import Reading, likely_n
from nqueens_viz.features.check.answers.recognition import (
    is_clearly_answers,
    is_clearly_count,
)
from nqueens_viz.features.check.answers.traces import Trace, first_difference
from nqueens_viz.features.check.trace_marks import MarkedTrace, mark_trace
from nqueens_viz.features.check.views import Marking, MarkingView, turn_mistake
from nqueens_viz.features.practice.mode import Practice
from nqueens_viz.features.practice.options import Rules, practice_parts
from nqueens_viz.files.puzzles import checked_puzzle
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import about, message
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import MOST_STEPS, Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.solutions import in_any_order
from nqueens_viz.search.puzzle import ORDERS, Puzzle
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state import choices
from nqueens_viz.state.actions import notify
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.keys import Binding, bind_pair
from nqueens_viz.state.opening import Dropped, FileReader
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView


def _marked(text: str, puzzle: Puzzle, progress: Progress) -> Report | None:
    n = likely_n(text, puzzle.n)
    puzzle = in_any_order(puzzle) if n in (None, puzzle.n) else checked_puzzle(n or 1)
    if not (is_clearly_answers(text, n) if n else is_clearly_count(text, puzzle.n)):
        return None
    return mark(puzzle, Reading(text, puzzle.n), Expected.ALL if n else Expected.COUNT, progress)


def _best_fitting(text: str, dropped: Dropped, progress: Progress) -> MarkedTrace:
    """Mark a trace against the search that it fits best, since a trace does not name its search.
    The search on screen is used unless another agrees for longer.
    """
    algorithm, puzzle = dropped.problem.algorithm, dropped.problem.puzzle
    columns = (max(each.columns) for each in islice(Trace(text, puzzle.n).nodes(), 200))
    widest = max(columns, default=1)
    problems = [
        Problem(name, replace(puzzle, order=order))
        for order in (puzzle.order, *ORDERS)
        for name in (algorithm, *ALGORITHMS)
    ]
    opening = text[:20_000]

    def agreement(problem: Problem) -> tuple[int, bool]:
        """Score the match. On a tie, prefer a search that expects no column beyond the trace's."""
        found = first_difference(Trace(opening, puzzle.n), problem, False)
        return found.matched, not found.given or max(found.wanted or (0,)) <= widest

    problem = max(problems, key=agreement)
    trace = Trace(text, puzzle.n)
    return mark_trace(trace, problem, dropped.first_only, MOST_STEPS, progress)


def _show_trace(state: State, marked: MarkedTrace) -> State:
    """Show a trace's first difference, with the wrong move on the board, or else show its end."""
    state = choices.with_our_search(state)
    report, problem, step, wrong_move = marked
    algorithm, puzzle = problem.algorithm, problem.puzzle
    mode = Practice.name if wrong_move else ModeName.WATCH
    search = replace(state.search, puzzle=puzzle, algorithm=algorithm, queens=frozenset())
    state = choices.show_spec(
        state, ViewSpec(search, state.view, mode, step, practice_parts(Rules(all_solutions=True)))
    )
    if wrong_move and isinstance(state.mode, Practice):
        state = replace(state, mode=replace(state.mode, feedback=wrong_move))
    held = message("trace.held", name=problem.search.word("inline"), n=puzzle.n)
    given = [each.answer for each in report.mistakes if each.answer.line]
    where = [message("marking.line", line=e.line, text=excerpt(e.text)) for e in given]
    return notify(state, message("trace.both", why=held, following=report.summary), *where)


def _read_answers(dropped: Dropped, text: str, progress: Progress) -> Report | None:
    with about(dropped.name):
        return _marked(tidied(text), dropped.problem.puzzle, progress)


def _show_answers(state: State, report: Report) -> State:
    state = choices.with_our_search(state)
    state = choices.change_n(state, report.puzzle.n - state.puzzle.n)
    return replace(state, mode=Marking(report))


def _read_trace(dropped: Dropped, text: str, progress: Progress) -> MarkedTrace:
    with about(dropped.name):
        return _best_fitting(tidied(text), dropped, progress)


ANSWERS = FileReader(50, _read_answers, _show_answers)
TRACE_TO_MARK = FileReader(0, _read_trace, _show_trace)  # used only when marking is asked for


class CheckWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return [MarkingView]

    def bindings(self) -> Sequence[Binding]:
        turn = bind_pair("mistake", (Marking.name,), "right left", turn_mistake)
        return [turn._replace(after="coarse")]

    def file_readers(self) -> Sequence[FileReader]:
        return [ANSWERS]

    def clicker(self, state: State, direction: int) -> State | None:
        return turn_mistake(state, direction) if isinstance(state.mode, Marking) else None
