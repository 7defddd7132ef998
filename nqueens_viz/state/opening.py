"""Opening a dropped file or a pasted text, and showing what it holds."""

from dataclasses import dataclass, replace

from nqueens_viz.answers.marking import Report
from nqueens_viz.files.costs_file import CostsFile
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.moments.moment import Moment, Rules
from nqueens_viz.moments.names import ModeName
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import choices, display, lessons, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.dropped import Content, open_dropped
from nqueens_viz.state.job import FileJob
from nqueens_viz.state.modes import Editing, Marking, Practice
from nqueens_viz.state.state import Board, Dropped, State
from nqueens_viz.state.trace_marks import MarkedTrace


@dataclass(frozen=True)
class Open(FileJob[Content]):
    dropped: Dropped

    def work(self, progress: Progress) -> Content:
        return open_dropped(self.dropped, progress)

    def done(self, state: State, result: Content) -> State:
        state = lessons.close_lesson(state).with_work(opening=None)
        if isinstance(result, Lesson):
            return lessons.open_lesson(state, result)
        if isinstance(result, Report):
            state = choices.change_n(state, result.puzzle.n - state.puzzle.n)
            return replace(state, mode=Marking(result))
        if isinstance(result, MarkedTrace):
            return _show_trace(state, result)
        # A board and its costs are two files, so each keeps what the other brought.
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


def _show_trace(state: State, marked: MarkedTrace) -> State:
    """At its first difference, with the wrong move on the board; or else at its end."""
    report, (algorithm, puzzle), step, slip = marked
    mode = ModeName.PRACTICE if slip else ModeName.WATCH
    search = replace(state.search, puzzle=puzzle, algorithm=algorithm, queens=frozenset())
    state = choices.show_moment(
        state, Moment(search, state.view, mode, step, Rules(to_first=False))
    )
    if slip and isinstance(state.mode, Practice):
        state = replace(state, mode=replace(state.mode, feedback=slip))
    held = message("trace.held", name=message(f"{algorithm}.inline"), n=puzzle.n)
    given = [each.answer for each in report.mistakes if each.answer.line]
    where = [message("marking.line", line=e.line, text=excerpt(e.text)) for e in given]
    return notify(state, message("trace.both", why=held, following=report.summary), *where)


def drop(state: State, path: str, text: str = "") -> State:
    state = display.close_dialog(playback.pause(state)).with_screen(blank=False)
    problem, is_editing = (
        Problem(state.search.algorithm, state.puzzle),
        isinstance(state.mode, Editing),
    )
    return state.with_work(
        opening=Dropped(path, problem, is_editing, state.search.first_only, text)
    )
