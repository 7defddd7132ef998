"""The background work that a state needs. The loop runs it, and drops what is no longer needed."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic, TypeVar

from nqueens_viz.answers.marking import Report
from nqueens_viz.files.costs_file import CostsFile
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.lessons.moment import Moment, Rules, View
from nqueens_viz.lessons.names import ModeName, Panel, Switch
from nqueens_viz.runs.cache import Extension, Problem, Store, ahead_of_need, whole_run
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.solutions import Families, found_by
from nqueens_viz.runs.totals import LARGEST_WITH_READS, Growth, growth, total_reads
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import choices, display, lessons, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.dropped import Content, open_dropped
from nqueens_viz.state.editing import to_complete
from nqueens_viz.state.modes import Editing, Marking, Practice
from nqueens_viz.state.state import Board, Dropped, State
from nqueens_viz.state.trace_marks import MarkedTrace

LARGEST_WITH_FAMILIES = 14
LARGEST_QUICK_GROWTH = 14
STOPS_AHEAD = 25
Result = TypeVar("Result")


@dataclass(frozen=True)
class Job(ABC, Generic[Result]):
    """Equal jobs are one job. `work` runs on a thread, and the rest on the loop's."""

    @abstractmethod
    def work(self, progress: Progress) -> Result: ...

    def done(self, state: State, result: Result) -> State:
        """Only the latest result of each kind is kept, so that memory does not grow."""
        kept = {
            job: each for job, each in state.work.results.items() if type(job) is not type(self)
        }
        return state.with_work(results={**kept, self: result})

    def failed(self, state: State, cause: Message) -> State:
        return notify(state.with_work(failed=state.work.failed | {self}), cause)

    def result(self, state: State) -> Result | None:
        return state.work.results.get(self)

    @classmethod
    def progress(cls, state: State) -> float:
        """Of the slowest running job of this kind."""
        shares = (share for job, share in state.work.progress.items() if isinstance(job, cls))
        return min(shares, default=0)


class FileJob(Job[Result]):
    """One that the person asked for, and can cancel."""


@dataclass(frozen=True)
class Extend(Job[Store]):
    """Count or record more of a run."""

    extension: Extension

    def work(self, progress: Progress) -> Store:
        return self.extension.make(progress)

    def done(self, state: State, result: Store) -> State:
        source, ahead = self.extension.source, _ahead(state)
        if self.extension in ahead:
            wanted = {each.source for each in ahead}
            kept = {key: store for key, store in state.work.ahead.items() if key in wanted}
            state = replace(state, runs=state.runs.offered(source, result))
            state = state.with_work(ahead={**kept, source: result})
        if self.extension not in map(state.runs.extension, state.problems):
            return state
        runs = state.runs.extended(self.extension, result, state.problems)
        return playback.settle(replace(state, runs=runs))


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


@dataclass(frozen=True)
class Complete(Job[Sequence[Queens]]):
    """The ways to complete a position."""

    puzzle: Puzzle

    def work(self, progress: Progress) -> Sequence[Queens]:
        return whole_run(Problem("dfs", self.puzzle), progress).solutions


@dataclass(frozen=True)
class Grow(Job[Growth]):
    n: int

    def work(self, progress: Progress) -> Growth:
        return growth(self.n, progress)

    def done(self, state: State, result: Growth) -> State:
        return state.with_work(results={**state.work.results, self: result})


@dataclass(frozen=True)
class CountReads(Job[dict[str, int]]):
    puzzle: Puzzle

    def work(self, progress: Progress) -> dict[str, int]:
        return total_reads(self.puzzle, progress)

    def done(self, state: State, result: dict[str, int]) -> State:
        """A lesson needs those of all its stops."""
        if not state.lesson:
            return super().done(state, result)
        return state.with_work(results={**state.work.results, self: result})


@dataclass(frozen=True)
class Group(Job[Families]):
    problem: Problem
    limit: int

    def work(self, progress: Progress) -> Families:
        return Families(found_by(self.problem, self.limit, progress))


def needs(state: State) -> list[Job[Any]]:
    """When what is on screen needs nothing, a lesson's other stops get their turn."""
    extensions = filter(None, map(state.runs.extension, state.problems))
    jobs: list[Job[Any]] = [*map(Extend, dict.fromkeys(extensions))]
    panels, n = display.visible_panels(state), state.puzzle.n
    if state.work.opening:
        jobs.append(Open(state.work.opening))
    if isinstance(state.mode, Editing) and state.mode.asked and (puzzle := to_complete(state)):
        jobs.append(Complete(puzzle))
    jobs += _for_totals(state, panels, state.puzzle, state.view)
    is_grouped = state.shows(Switch.FAMILIES) and not state.puzzle.costs
    if Panel.SOLUTIONS in panels and is_grouped and n <= LARGEST_WITH_FAMILIES:
        jobs.append(Group(state.problems[0], state.runs.limit))

    def is_to_do(job: Job[Any]) -> bool:
        return job not in state.work.results and job not in state.work.failed

    return [*filter(is_to_do, jobs)] or [*islice(filter(is_to_do, _for_lesson(state)), 1)]


def _for_totals(
    state: State, panels: Collection[Panel | Switch], puzzle: Puzzle, view: View
) -> Iterator[Job[Any]]:
    if Panel.GROWTH in panels:  # one at a time, smallest first
        sizes = map(Grow, range(1, _largest_growth(view) + 1))
        yield from islice((job for job in sizes if job not in state.work.results), 1)
    if Panel.SQUARE in panels and puzzle.n <= LARGEST_WITH_READS and puzzle == puzzle.legal():
        yield CountReads(puzzle)


def _moments_ahead(state: State) -> list[Moment]:
    """Those of the stops to come, and then of those gone by."""
    if not state.lesson:
        return []
    stops, at = state.lesson.lesson.stops, state.lesson.number
    near = (*stops[at : at + STOPS_AHEAD], *reversed(stops[max(0, at - STOPS_AHEAD) : at]))
    return [part.moment for stop in near for part in stop.parts]


def _ahead(state: State) -> list[Extension]:
    problems = (problem for e in _moments_ahead(state) for problem in e.search.problems(e.mode))
    return [ahead_of_need(each, state.runs.limit) for each in dict.fromkeys(problems)]


def _for_lesson(state: State) -> Iterator[Job[Any]]:
    yield from (Extend(each) for each in _ahead(state) if each.source not in state.work.ahead)
    for moment in _moments_ahead(state):
        yield from _for_totals(state, moment.view.shown, moment.search.puzzle, moment.view)


def completions(state: State) -> Sequence[Queens] | None:
    puzzle = to_complete(state)
    return Complete(puzzle).result(state) if puzzle else None


def families(state: State) -> Families | None:
    return Group(state.problems[0], state.runs.limit).result(state)


def largest_growth(state: State) -> int:
    return _largest_growth(state.view)


def _largest_growth(view: View) -> int:
    return MAX_N if Switch.GROWTH_FURTHER in view.shown else LARGEST_QUICK_GROWTH


def growth_rows(state: State) -> list[Growth]:
    rows = (Grow(n).result(state) for n in range(1, largest_growth(state) + 1))
    return [row for row in rows if row]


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


def cancel(state: State) -> State:
    return state.with_work(opening=None, exporting=None)
