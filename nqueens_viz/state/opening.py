"""Opening a dropped file or a pasted text, and showing what it holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from nqueens_viz.answers.marking import Report
from nqueens_viz.answers.own import Own
from nqueens_viz.coursework.task_file import Assignment
from nqueens_viz.files.costs_file import CostsFile
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.moments.moment import Moment, Rules
from nqueens_viz.moments.names import ModeName
from nqueens_viz.runs.algorithms import USUAL_PAIR
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import choices, coursework, display, lessons, own, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.dropped import Content, open_dropped
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.modes import Editing, Marking, Practice
from nqueens_viz.state.state import Board, Dropped, State
from nqueens_viz.state.trace_marks import MarkedTrace

PYTHON, OTHER_LANGUAGES = (".py", ".pyw", ".ipynb"), (".c", ".cc", ".cpp", ".java", ".js")


@dataclass(frozen=True)
class Open(FileJob[Content]):
    dropped: Dropped

    def work(self, progress: Progress) -> Content:
        return open_dropped(self.dropped, progress)

    def done(self, state: State, result: Content) -> State:
        state = lessons.close_lesson(choices.leave_attempt(state)).with_work(opening=None)
        if isinstance(result, Own):
            return own.show(state, result)
        state = choices.with_our_search(state)
        if isinstance(result, Assignment):
            return coursework.open_task(state, result)
        if isinstance(result, Lesson):
            return lessons.open_lesson(state, result)
        if isinstance(result, Report):
            state = choices.change_n(state, result.puzzle.n - state.puzzle.n)
            return replace(state, mode=Marking(result))
        if isinstance(result, MarkedTrace):
            return _show_trace(state, result)
        # A board and its costs are separate files, so opening one keeps the other if N matches.
        if isinstance(result, CostsFile):
            board = state.board if len(result.costs) == state.puzzle.n else Board(len(result.costs))
            board, key = board._replace(costs=result.costs), "notice.costs_opened"
        else:
            costs = state.board.costs if result.puzzle.n == state.puzzle.n else None
            board, key = Board.of(result.puzzle)._replace(costs=costs), "notice.board_opened"
        state = choices.set_mode(choices.set_board(state, board), ModeName.BOARD)
        return notify(state, message(key, n=board.n), *result.notes[:2])

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.with_work(opening=None), cause)


@dataclass(frozen=True)
class FindProgram(FileJob[tuple[str, ...]]):
    """Read the Python files that were dropped together, and offer the one that is the program."""

    paths: tuple[str, ...]

    def work(self, progress: Progress) -> tuple[str, ...]:
        from nqueens_viz.answers.main_program import likely_programs  # most windows run none

        return likely_programs(self.paths)

    def done(self, state: State, result: tuple[str, ...]) -> State:
        return own.offer(state.with_work(opening=None), *result)

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.with_work(opening=None), cause)


def _show_trace(state: State, marked: MarkedTrace) -> State:
    """Show a trace's first difference, with the wrong move on the board, or else show its end."""
    report, problem, step, slip = marked
    algorithm, puzzle = problem.algorithm, problem.puzzle
    mode = ModeName.PRACTICE if slip else ModeName.WATCH
    search = replace(state.search, puzzle=puzzle, algorithm=algorithm, queens=frozenset())
    state = choices.show_moment(
        state, Moment(search, state.view, mode, step, Rules(all_solutions=True))
    )
    if slip and isinstance(state.mode, Practice):
        state = replace(state, mode=replace(state.mode, feedback=slip))
    held = message("trace.held", name=problem.search.word("inline"), n=puzzle.n)
    given = [each.answer for each in report.mistakes if each.answer.line]
    where = [message("marking.line", line=e.line, text=excerpt(e.text)) for e in given]
    return notify(state, message("trace.both", why=held, following=report.summary), *where)


def drop(state: State, path: str, text: str = "") -> State:
    state = _cleared(state)
    ending = PurePath(path).suffix.lower()
    if ending in PYTHON:
        return own.offer(state, path)
    if ending in OTHER_LANGUAGES:
        return notify(state, message("own.other_language"))
    ours = choices.with_our_search(choices.leave_attempt(state))
    is_editing = isinstance(state.mode, Editing)
    problem = Problem(ours.search.algorithm, ours.puzzle)
    return state.with_work(opening=Dropped(path, problem, is_editing, ours.search.first_only, text))


def drop_together(state: State, paths: Sequence[str]) -> State:
    """Offer the program among these files. If there is none, open the last of them."""
    programs = tuple(each for each in paths if PurePath(each).suffix.lower() in PYTHON)
    if len(programs) > 1:
        problem = Problem(USUAL_PAIR[0], state.puzzle)
        return _cleared(state).with_work(opening=Dropped("", problem, programs=programs))
    return drop(state, (programs or paths)[-1]) if paths else state


def _cleared(state: State) -> State:
    return display.close_dialog(playback.pause(state)).with_screen(blank=False, notice=())


def mark_replay(state: State) -> State:
    """Mark the trace on screen against the built-in search that it follows for longest."""
    if not (shown := state.own):
        return state
    problem, program = Problem(USUAL_PAIR[0], state.puzzle), shown.program
    dropped = Dropped(program.path, problem, False, state.search.first_only, program.text or "")
    if program.text is not None:  # it was pasted, or came from standard input
        dropped = dropped._replace(path="")
    return state.with_work(opening=dropped._replace(is_to_mark=True))
