"""The mode that shows a local search, with its actions, keys and background jobs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, TypeVar

from nqueens_viz.features.local_search import LARGEST_N
from nqueens_viz.features.local_search.options import MODE, SHOWS_TRIALS
from nqueens_viz.features.local_search.search.board import QueenBoard
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.walk import (
    Trials,
    Walk,
    board_at,
    opening_walk,
    try_starts,
    walk_of,
)
from nqueens_viz.language.catalogue import Words
from nqueens_viz.runs.progress import Progress
from nqueens_viz.search.events import Square
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import act, in_mode
from nqueens_viz.state.job import Job, RunJob
from nqueens_viz.state.keys import ANY, bind, bind_pair
from nqueens_viz.state.mode import Mode
from nqueens_viz.state.slides import specs_ahead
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


def walk_in(state: State, spec: ViewSpec | None = None) -> Walk:
    """Return the known moves of the local search on screen, or of the one in `spec`."""
    search = (spec or state).search.get(LocalSearch)
    return state.get(Results).walks.get(search) or opening_walk(search)


@dataclass(frozen=True)
class Finish(RunJob[Walk]):
    local_search: LocalSearch
    most: int | None = None  # moves

    def work(self, progress: Progress) -> Walk:
        return walk_of(self.local_search, progress, self.most)

    def done(self, state: State, result: Walk) -> State:
        walks = _with(state, state.get(Results).walks, self.local_search, result)
        return playback.settle(state.with_part(replace(state.get(Results), walks=walks)))


@dataclass(frozen=True)
class TryStarts(Job[Trials]):
    local_search: LocalSearch
    trials: int

    def work(self, progress: Progress) -> Trials:
        return try_starts(self.local_search, self.trials, progress)

    def done(self, state: State, result: Trials) -> State:
        trials = _with(state, state.get(Results).trials, self.local_search, result)
        return state.with_part(replace(state.get(Results), trials=trials))


def _with(
    state: State, old: Mapping[LocalSearch, Found], local_search: LocalSearch, new: Found
) -> dict[LocalSearch, Found]:
    in_lesson = {each.search.get(LocalSearch) for each in specs_ahead(state)}
    in_lesson |= set(map(_from_any_start, in_lesson))
    wanted = in_lesson | set(list(old)[-NEWEST_KEPT:])
    return {key: each for key, each in old.items() if key in wanted} | {local_search: new}


def _from_any_start(local_search: LocalSearch) -> LocalSearch:
    return replace(local_search, columns=())


def trials_so_far(state: State, local_search: LocalSearch) -> Trials | None:
    return state.get(Results).trials.get(_from_any_start(local_search))


def next_jobs(state: State, spec: ViewSpec) -> Iterator[Job[Any]]:
    """Yield the next job that is needed to show the local search in `spec`, if any."""
    local_search = spec.search.get(LocalSearch)
    walk = walk_in(state, spec)
    if not walk.is_complete:
        is_slow = local_search.method is Method.HILL and local_search.n > LARGEST_QUICK_CLIMB
        stages = [most for most in CLIMB_STAGES if is_slow and most > walk.last]
        yield Finish(local_search, stages[0] if stages else None)
    elif SHOWS_TRIALS in spec.view.shown:
        so_far = trials_so_far(state, local_search)
        stages = [trials for trials in TRIAL_STAGES if not so_far or trials > so_far.trials]
        if stages:
            yield TryStarts(_from_any_start(local_search), stages[0])


@dataclass(frozen=True)
class LocalSearchMode(Mode):
    name: ClassVar[str] = MODE
    wording: ClassVar[tuple[str, ...]] = ("by_move",)
    carried: Square | None = None  # the square that a queen is being dragged to, in its row

    def at_rest(self) -> "LocalSearchMode":
        return LocalSearchMode()

    def track(self, state: State) -> Walk:
        return walk_in(state)

    def search_name(self, state: State, say: Words) -> str:
        return say(f"method.{state.search.get(LocalSearch).method}")

    def completed(self, state: State, progress: Progress) -> State:
        finish = Finish(state.search.get(LocalSearch))
        return state if walk_in(state).is_complete else finish.done(state, finish.work(progress))

    @staticmethod
    def jobs(state: State, spec: ViewSpec) -> Iterator[Job[Any]]:
        return next_jobs(state, spec)


SIDEWAYS = 100  # as the textbook allows
SIZES = (*range(1, 21), 25, 30, 50, 100, 200, 500, LARGEST_N)


def is_open(state: State) -> bool:
    return isinstance(state.mode, LocalSearchMode)


def _change(state: State, **changes: Any) -> State:
    local_search = replace(state.search.get(LocalSearch), **changes)
    if local_search == state.search.get(LocalSearch):
        return state
    if local_search.n != state.n:  # so that no long count starts unasked
        state = state.with_view(shown=state.view.shown - {SHOWS_TRIALS})
    parts = state.search.parts.with_part(local_search)
    return playback.go_to(choices.leave(state).with_search(parts=parts), 0)


def open_mode(state: State) -> State:
    """Switch to local search. If its options are unchanged, take N from Watch mode.

    N is at least the default, since a smaller board shows too little.
    """
    if is_open(state):
        return state
    state = choices.set_mode(state, MODE)
    is_untouched, n = state.search.get(LocalSearch) == LocalSearch(), state.puzzle.n
    return set_n(state, max(n, LocalSearch.n)) if is_untouched else state


def toggle_mode(state: State) -> State:
    return choices.set_mode(state, ModeName.WATCH) if is_open(state) else open_mode(state)


def set_method(state: State, method: Method) -> State:
    state = open_mode(state if is_open(state) else display.close_dialog(state))
    sideways = state.search.get(LocalSearch).sideways if method is Method.HILL else 0
    return _change(state, method=method, sideways=sideways)


def next_method(state: State) -> State:
    methods = [*Method, *Method]
    return set_method(state, methods[methods.index(state.search.get(LocalSearch).method) + 1])


def set_n(state: State, n: int) -> State:
    return state if n == state.n else _change(state, n=n, columns=())


def change_n(state: State, direction: int) -> State:
    onwards = (each for each in SIZES[::direction] if (each - state.n) * direction > 0)
    return set_n(state, next(onwards, state.n))


def try_larger(state: State, n: int) -> State:
    return set_n(set_method(state, Method.MIN_CONFLICTS), n)


def toggle_sideways(state: State) -> State:
    """Turn sideways moves on or off.

    Turning them on keeps the position: earlier moves are the same, so a stuck run continues.
    """
    if state.search.get(LocalSearch).sideways:
        return _change(state, sideways=0)
    return playback.go_to(_change(state, sideways=SIDEWAYS), state.position)


def new_start(state: State) -> State:
    """Start again from the next seed, so that a copied command can reproduce the run."""
    return _change(state, columns=(), seed=state.search.get(LocalSearch).seed + 1)


@in_mode(LocalSearchMode)
def carry(state: State, mode: LocalSearchMode, square: Square) -> State:
    return replace(playback.pause(state), mode=LocalSearchMode(square))


def carried(state: State) -> Square | None:
    return state.mode.carried if isinstance(state.mode, LocalSearchMode) else None


def board_in_sight(state: State) -> QueenBoard:
    board = board_at(walk_in(state), state.position)
    if square := carried(state):
        board = QueenBoard(board.n, board.queens)
        board.move(*square)
    return board


@in_mode(LocalSearchMode)
def put_down(state: State, mode: LocalSearchMode) -> State:
    """Drop the dragged queen, and make the board on screen the new start if it has changed."""
    queens = board_in_sight(state).queens
    state = replace(state, mode=LocalSearchMode())
    if queens == board_in_sight(state).queens:
        return state
    return playback.go_to(_change(state, columns=tuple(queens)), 0)


_HERE = (MODE,)
BINDINGS = (
    bind_pair("n", _HERE, "up down", change_n)._replace(after="n"),
    bind("method", _HERE, "a", act(next_method))._replace(after="n"),
    bind("new_start", _HERE, "n", act(new_start))._replace(after="method"),
    bind("trials", _HERE, "s", act(display.toggle, SHOWS_TRIALS))._replace(after="new_start"),
    bind("repair", ANY, "z", act(toggle_mode))._replace(after="board"),
)
