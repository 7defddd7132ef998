"""The background work that a state needs. The loop runs it, and drops what is no longer needed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import Message
from nqueens_viz.runs.cache import Extension, Problem, Store
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.solutions import Families, found_by
from nqueens_viz.runs.totals import LARGEST_WITH_READS, Growth, growth, total_reads
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.specs.view_spec import View
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.job import Job, RunJob
from nqueens_viz.state.mode import mode_types
from nqueens_viz.state.opening import Dropped, Open
from nqueens_viz.state.slides import extensions_ahead, specs_ahead
from nqueens_viz.state.state import State

LARGEST_WITH_FAMILIES = 14
LARGEST_QUICK_GROWTH = 14


@dataclass(frozen=True)
class Extend(RunJob[Store]):
    """A job that counts or records more of a run."""

    extension: Extension

    def work(self, progress: Progress) -> Store:
        return self.extension.make(progress)

    def failed(self, state: State, cause: Message) -> State:
        return super().failed(playback.wait_for(state, None), cause)

    def done(self, state: State, result: Store) -> State:
        source, ahead = self.extension.source, extensions_ahead(state)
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
        """Store the result. In a lesson, keep earlier results too, since other slides need them."""
        if not state.guide:
            return super().done(state, result)
        return state.with_work(results={**state.work.results, self: result})


@dataclass(frozen=True)
class Group(Job[Families]):
    problem: Problem
    limit: int

    def work(self, progress: Progress) -> Families:
        return Families(found_by(self.problem, self.limit, progress))


def needs(state: State) -> list[Job[Any]]:
    """Return the jobs that the screen needs or, if there are none, one for another slide."""
    problems = state.problems if state.mode.kind.has_tree else ()
    extensions = filter(None, map(state.runs.extension, problems))
    jobs: list[Job[Any]] = [*map(Extend, dict.fromkeys(extensions))]
    jobs += state.mode.jobs(state, state.spec)
    panels, n = display.visible_panels(state), state.puzzle.n
    if opening := state.request(Dropped):
        jobs.append(Open(opening))
    jobs += _for_totals(state, panels, state.puzzle, state.view)
    is_grouped = state.shows(Switch.FAMILIES) and not state.puzzle.costs
    if Panel.SOLUTIONS in panels and is_grouped and n <= LARGEST_WITH_FAMILIES:
        jobs.append(Group(state.problems[0], state.runs.limit))

    def is_to_do(job: Job[Any]) -> bool:
        return job not in state.work.results and job not in state.work.failed

    return [*filter(is_to_do, jobs)] or [*islice(filter(is_to_do, _for_slides_ahead(state)), 1)]


def all_jobs(state: State, in_browser: bool = False) -> list[Job[Any]]:
    """Return the jobs that the screen needs, and then those of the features."""
    others = (job for each in window_hooks() for job in each.jobs(state, in_browser))
    return [*needs(state), *(job for job in others if job not in state.work.failed)]


def _for_totals(
    state: State, panels: Collection[str], puzzle: Puzzle, view: View
) -> Iterator[Job[Any]]:
    if Panel.GROWTH in panels:
        yield from next_growth(state, growth_sizes(view))
    if Panel.SQUARE in panels and puzzle.n <= LARGEST_WITH_READS and puzzle == puzzle.legal():
        yield CountReads(puzzle)


def next_growth(state: State, sizes: range) -> Iterator[Job[Any]]:
    """Yield the job for the smallest size not yet counted, so that they run one at a time."""
    return islice((job for job in map(Grow, sizes) if job not in state.work.results), 1)


def _for_slides_ahead(state: State) -> Iterator[Job[Any]]:
    yield from (
        Extend(each) for each in extensions_ahead(state) if each.source not in state.work.ahead
    )
    for spec in specs_ahead(state):
        yield from mode_types()[spec.mode].jobs(state, spec)
        yield from _for_totals(state, spec.view.shown, spec.search.puzzle, spec.view)


def families(state: State) -> Families | None:
    return Group(state.problems[0], state.runs.limit).result(state)


def growth_sizes(view: View) -> range:
    largest = MAX_N if Switch.GROWTH_FURTHER in view.shown else LARGEST_QUICK_GROWTH
    return view.growth_sizes or range(1, largest + 1)


def growth_rows(state: State, sizes: range) -> list[Growth]:
    """Return the growth rows for the sizes that have been counted."""
    rows = (Grow(n).result(state) for n in sizes)
    return [row for row in rows if row]


def cancel(state: State) -> State:
    notices = [*filter(None, (each.when_cancelled() for each in state.work.requests))]
    return notify(state, *notices or state.screen.notice).with_work(requests=())
