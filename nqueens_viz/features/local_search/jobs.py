"""The background work of local search: its moves, and its many starts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from nqueens_viz.features.local_search.options import SHOWS_TRIALS
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.walk import Trials, Walk, opening_walk, try_starts, walk_of
from nqueens_viz.moments.moment import Moment
from nqueens_viz.runs.progress import Progress
from nqueens_viz.state import playback
from nqueens_viz.state.job import Job, RunJob
from nqueens_viz.state.slides import moments_ahead
from nqueens_viz.state.state import State

Found = TypeVar("Found")
TRIALS = 1000
# Slow work runs in ever larger stages, each from scratch, so that there is soon something to see.
TRIAL_STAGES = (10, 100, TRIALS)
CLIMB_STAGES, LARGEST_QUICK_CLIMB = (1, 10, 50), 100
NEWEST_KEPT = 4  # results kept, besides those that a lesson's slides need


@dataclass(frozen=True)
class Results:
    """The results of local search's background jobs."""

    walks: Mapping[LocalSearch, Walk] = field(default_factory=dict)  # only the slow runs
    trials: Mapping[LocalSearch, Trials] = field(default_factory=dict)


def walk_in(state: State, moment: Moment | None = None) -> Walk:
    """Return the known moves of the local search on screen, or of the one in `moment`."""
    search = (moment or state).search.get(LocalSearch)
    return state.get(Results).walks.get(search) or opening_walk(search)


@dataclass(frozen=True)
class Finish(RunJob[Walk]):
    repair: LocalSearch
    most: int | None = None  # moves

    def work(self, progress: Progress) -> Walk:
        return walk_of(self.repair, progress, self.most)

    def done(self, state: State, result: Walk) -> State:
        walks = _with(state, state.get(Results).walks, self.repair, result)
        return playback.settle(state.with_part(replace(state.get(Results), walks=walks)))


@dataclass(frozen=True)
class TryStarts(Job[Trials]):
    repair: LocalSearch
    trials: int

    def work(self, progress: Progress) -> Trials:
        return try_starts(self.repair, self.trials, progress)

    def done(self, state: State, result: Trials) -> State:
        trials = _with(state, state.get(Results).trials, self.repair, result)
        return state.with_part(replace(state.get(Results), trials=trials))


def _with(
    state: State, old: Mapping[LocalSearch, Found], repair: LocalSearch, new: Found
) -> dict[LocalSearch, Found]:
    in_lesson = {each.search.get(LocalSearch) for each in moments_ahead(state)}
    in_lesson |= set(map(_from_any_start, in_lesson))
    wanted = in_lesson | set(list(old)[-NEWEST_KEPT:])
    return {key: each for key, each in old.items() if key in wanted} | {repair: new}


def _from_any_start(repair: LocalSearch) -> LocalSearch:
    return replace(repair, columns=())


def trials_so_far(state: State, repair: LocalSearch) -> Trials | None:
    return state.get(Results).trials.get(_from_any_start(repair))


def next_jobs(state: State, moment: Moment) -> Iterator[Job[Any]]:
    """Yield the next job that is needed to show the local search in `moment`, if any."""
    repair = moment.search.get(LocalSearch)
    walk = walk_in(state, moment)
    if not walk.is_complete:
        is_slow = repair.method is Method.HILL and repair.n > LARGEST_QUICK_CLIMB
        stages = [most for most in CLIMB_STAGES if is_slow and most > walk.last]
        yield Finish(repair, stages[0] if stages else None)
    elif SHOWS_TRIALS in moment.view.shown:
        so_far = trials_so_far(state, repair)
        stages = [trials for trials in TRIAL_STAGES if not so_far or trials > so_far.trials]
        if stages:
            yield TryStarts(_from_any_start(repair), stages[0])
