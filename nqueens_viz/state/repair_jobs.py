"""The background work of local search: its moves, and its many starts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from nqueens_viz.moments.moment import Moment
from nqueens_viz.moments.names import ModeName, Switch
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.walk import Trials, Walk, opening_walk, try_starts, walk_of
from nqueens_viz.search.local.repair import Method, Repair
from nqueens_viz.state import playback
from nqueens_viz.state.ahead import moments_ahead
from nqueens_viz.state.job import Job, RunJob
from nqueens_viz.state.state import State

Found = TypeVar("Found")
TRIALS = 1000
# Slow work comes in stages, each of which begins again, so that there is soon something to see.
TRIAL_STAGES = (10, 100, TRIALS)
CLIMB_STAGES, LARGEST_QUICK_CLIMB = (1, 10, 50), 100
NEWEST_KEPT = 4  # besides those of a lesson's stops


@dataclass(frozen=True)
class Finish(RunJob[Walk]):
    repair: Repair
    most: int | None = None  # moves

    def work(self, progress: Progress) -> Walk:
        return walk_of(self.repair, progress, self.most)

    def done(self, state: State, result: Walk) -> State:
        walks = _with(state, state.work.walks, self.repair, result)
        return playback.settle(state.with_work(walks=walks))


@dataclass(frozen=True)
class TryStarts(Job[Trials]):
    repair: Repair
    trials: int

    def work(self, progress: Progress) -> Trials:
        return try_starts(self.repair, self.trials, progress)

    def done(self, state: State, result: Trials) -> State:
        return state.with_work(trials=_with(state, state.work.trials, self.repair, result))


def _with(
    state: State, old: Mapping[Repair, Found], repair: Repair, new: Found
) -> dict[Repair, Found]:
    in_lesson = {each.search.repair for each in moments_ahead(state)}
    in_lesson |= set(map(_from_any_start, in_lesson))
    wanted = in_lesson | set(list(old)[-NEWEST_KEPT:])
    return {key: each for key, each in old.items() if key in wanted} | {repair: new}


def _from_any_start(repair: Repair) -> Repair:
    return replace(repair, columns=())


def trials_so_far(state: State, repair: Repair) -> Trials | None:
    return state.work.trials.get(_from_any_start(repair))


def repair_jobs(state: State, moment: Moment) -> Iterator[Job[Any]]:
    """The next one that a moment needs, if any."""
    if moment.mode is not ModeName.REPAIR:
        return
    repair = moment.search.repair
    walk = state.work.walks.get(repair) or opening_walk(repair)
    if not walk.is_complete:
        is_slow = repair.method is Method.HILL and repair.n > LARGEST_QUICK_CLIMB
        stages = [most for most in CLIMB_STAGES if is_slow and most > walk.last]
        yield Finish(repair, stages[0] if stages else None)
    elif Switch.TRIALS in moment.view.shown:
        so_far = trials_so_far(state, repair)
        stages = [trials for trials in TRIAL_STAGES if not so_far or trials > so_far.trials]
        if stages:
            yield TryStarts(_from_any_start(repair), stages[0])
