"""The actions and keys of local search, such as choosing its method and its start."""

from dataclasses import replace
from typing import Any

from nqueens_viz.features.local_search import LARGEST_N
from nqueens_viz.features.local_search.jobs import walk_in
from nqueens_viz.features.local_search.mode import LocalSearchMode
from nqueens_viz.features.local_search.options import MODE, SHOWS_TRIALS
from nqueens_viz.features.local_search.search.board import QueenBoard
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.walk import board_at
from nqueens_viz.moments.names import ModeName
from nqueens_viz.search.events import Square
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import act, in_mode
from nqueens_viz.state.keys import ANY, bind, bind_pair
from nqueens_viz.state.state import State

SIDEWAYS = 100  # as the textbook allows
SIZES = (*range(1, 21), 25, 30, 50, 100, 200, 500, LARGEST_N)


def is_open(state: State) -> bool:
    return isinstance(state.mode, LocalSearchMode)


def _change(state: State, **changes: Any) -> State:
    repair = replace(state.search.get(LocalSearch), **changes)
    if repair == state.search.get(LocalSearch):
        return state
    if repair.n != state.n:  # so that no long count starts unasked
        state = state.with_view(shown=state.view.shown - {SHOWS_TRIALS})
    parts = state.search.parts.with_part(repair)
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
