"""The background work that a state needs. The loop runs it, and drops what is no longer needed."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, NamedTuple, cast

import numpy as np

from nqueens_viz.answers.marking import Report
from nqueens_viz.files.board_file import BoardFile
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.lessons.lesson import Lesson
from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.counted.counting import Progress, count
from nqueens_viz.runs.solutions import Solutions, distinct, solution_batches
from nqueens_viz.runs.totals import LARGEST_WITH_READS, Growth, growth, total_reads
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import choices, lessons, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.dropped import open_dropped
from nqueens_viz.state.editing import to_complete
from nqueens_viz.state.modes import Compare, Editing, Marking
from nqueens_viz.state.state import Board, State

LARGEST_WITH_FAMILIES = 14


class Job(NamedTuple):
    name: str
    work: Callable[..., object]  # takes the arguments, then a Progress
    arguments: tuple[Hashable, ...]
    then: Callable[[State, Any], State] | None = None  # by default the result is kept for views


def needs(state: State) -> list[Job]:
    jobs = []
    if not state.searches.census.complete:
        jobs.append(Job("count", count, (state.puzzle,), choices.counted))
    if state.opening is not None:
        jobs.append(Job("open", open_dropped, (state.opening, state.puzzle), _opened))
    if isinstance(state.mode, Editing) and state.mode.asked and (puzzle := to_complete(state)):
        jobs.append(_completions_job(puzzle))
    shown = {*state.shown, state.enlarged}
    if isinstance(state.mode, Compare) and "growth" in shown:
        sizes = range(len(growth_rows(state)) + 1, state.largest_growth + 1)
        jobs += map(_growth_job, sizes[:1])  # one at a time, smallest first
    if "square" in shown and state.puzzle.n <= LARGEST_WITH_READS:
        jobs.append(_reads_job(state))
    if "families" in state.shown and state.puzzle.n <= LARGEST_WITH_FAMILIES:
        jobs.append(_families_job(state))
    return [job for job in jobs if job not in state.results]


def finish(state: State, job: Job, result: object) -> State:
    if job.then:
        return job.then(state, result)
    # Only the latest of each kind is kept, so that memory does not grow. Growth rows are tiny.
    kept = {
        old: value
        for old, value in state.results.items()
        if cast(Job, old).name != job.name or job.name == "growth"
    }
    return replace(state, results={**kept, job: result})


def fail(state: State, job: Job, cause: Message) -> State:
    if job.name == "open":
        state = replace(state, opening=None)
    elif job.name == "export":
        state = replace(state, exporting=None)
    else:
        state = replace(state, results={**state.results, job: None})  # and it is not tried again
    return notify(state, cause)


def _completions_job(puzzle: Puzzle) -> Job:
    return Job("completions", count, (puzzle,))


def completions(state: State) -> Census | None:
    puzzle = to_complete(state)
    return cast(Census | None, puzzle and state.results.get(_completions_job(puzzle)))


def _growth_job(n: int) -> Job:
    return Job("growth", growth, (n,))


def growth_rows(state: State) -> list[Growth]:
    rows = (state.results.get(_growth_job(n)) for n in range(1, state.largest_growth + 1))
    return [row for row in rows if isinstance(row, Growth)]


def _reads_job(state: State) -> Job:
    return Job("reads", total_reads, (state.puzzle,))


def reads(state: State) -> dict[str, int] | None:
    return cast(dict[str, int] | None, state.results.get(_reads_job(state)))


def _family_heads(puzzle: Puzzle, progress: Progress) -> Solutions:
    batches = [distinct(puzzle, batch) for batch in solution_batches(puzzle, progress)]
    return np.vstack([np.empty((0, puzzle.n), np.uint8), *batches])


def _families_job(state: State) -> Job:
    return Job("families", _family_heads, (state.puzzle,))


def family_heads(state: State) -> Solutions | None:
    return cast(Solutions | None, state.results.get(_families_job(state)))


def drop(state: State, path: str) -> State:
    return replace(playback.pause(state), opening=path, dialog=None, blank=False)


def cancel(state: State) -> State:
    return replace(state, opening=None, exporting=None)


def _opened(state: State, content: Lesson | BoardFile | Report) -> State:
    state = replace(playback.pause(state), opening=None, lesson=None)
    if isinstance(content, Lesson):
        return lessons.open_lesson(state, content)
    if isinstance(content, Report):
        return replace(
            choices.change_n(state, content.puzzle.n - state.puzzle.n), mode=Marking(content)
        )
    state = choices.set_mode(choices.set_board(state, Board(content.puzzle)), "board")
    return notify(state, message("notice.board_opened", n=content.puzzle.n), *content.notes[:2])
