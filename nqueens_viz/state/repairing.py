"""Repair: choosing its method and its start."""

from dataclasses import replace
from typing import Any

from nqueens_viz.files.puzzles import LARGEST_REPAIR
from nqueens_viz.moments.names import ModeName, Switch
from nqueens_viz.runs.walk import board_at
from nqueens_viz.search.events import Square
from nqueens_viz.search.local.board import Board
from nqueens_viz.search.local.repair import Method, Repair
from nqueens_viz.state import choices, display, playback
from nqueens_viz.state.actions import in_mode
from nqueens_viz.state.modes import Repairing
from nqueens_viz.state.state import State

SIDEWAYS = 100  # as the textbook allows
SIZES = (*range(1, 21), 25, 30, 50, 100, 200, 500, LARGEST_REPAIR)


def _change(state: State, **changes: Any) -> State:
    repair = replace(state.search.repair, **changes)
    if repair == state.search.repair:
        return state
    if repair.n != state.n:  # so that no long count starts unasked
        state = state.with_view(shown=state.view.shown - {Switch.TRIALS})
    return playback.go_to(choices.leave(state).with_search(repair=repair), 0)


def open_repair(state: State) -> State:
    """At first it takes Watch's N, unless that is too small to show anything."""
    if state.is_repair:
        return state
    state = choices.set_mode(state, ModeName.REPAIR)
    is_untouched, n = state.search.repair == Repair(), state.puzzle.n
    return set_n(state, max(n, Repair.n)) if is_untouched else state


def toggle_repair(state: State) -> State:
    return choices.set_mode(state, ModeName.WATCH) if state.is_repair else open_repair(state)


def set_method(state: State, method: Method) -> State:
    state = open_repair(state if state.is_repair else display.close_dialog(state))
    sideways = state.search.repair.sideways if method is Method.HILL else 0
    return _change(state, method=method, sideways=sideways)


def next_method(state: State) -> State:
    methods = [*Method, *Method]
    return set_method(state, methods[methods.index(state.search.repair.method) + 1])


def set_n(state: State, n: int) -> State:
    return state if n == state.n else _change(state, n=n, columns=())


def change_n(state: State, direction: int) -> State:
    onwards = (each for each in SIZES[::direction] if (each - state.n) * direction > 0)
    return set_n(state, next(onwards, state.n))


def try_larger(state: State, n: int) -> State:
    return set_n(set_method(state, Method.MIN_CONFLICTS), n)


def toggle_sideways(state: State) -> State:
    """The moves so far are the same with them, so a run that was stuck goes on from there."""
    if state.search.repair.sideways:
        return _change(state, sideways=0)
    return playback.go_to(_change(state, sideways=SIDEWAYS), state.position)


def new_start(state: State) -> State:
    """The next seed, so that a copied command can name it."""
    return _change(state, columns=(), seed=state.search.repair.seed + 1)


@in_mode(Repairing)
def carry(state: State, mode: Repairing, square: Square) -> State:
    return replace(playback.pause(state), mode=Repairing(square))


def carried(state: State) -> Square | None:
    return state.mode.carried if isinstance(state.mode, Repairing) else None


def board_in_sight(state: State) -> Board:
    board = board_at(state.walk, state.position)
    if square := carried(state):
        board = Board(board.n, board.queens)
        board.move(*square)
    return board


@in_mode(Repairing)
def put_down(state: State, mode: Repairing) -> State:
    """The board in sight becomes the start."""
    queens = board_in_sight(state).queens
    state = replace(state, mode=Repairing())
    if queens == board_in_sight(state).queens:
        return state
    return playback.go_to(_change(state, columns=tuple(queens)), 0)
