"""Choosing what is searched and how: the puzzle, the algorithm and the mode."""

from dataclasses import replace
from typing import Any

from nqueens_viz.feature import larger_boards
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.algorithms import EXTERNAL, USUAL_PAIR
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.search.costs import SEEDS_TRIED, Costs, random_costs, seed_of
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.mode_kinds import mode_kind, panels_of
from nqueens_viz.specs.names import PLAYING_TREES, ModeName
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.mode import Watch, mode_types
from nqueens_viz.state.state import Board, Camera, State, StoredBoards

MOST_UNDOS = 200


def initial_state(spec: ViewSpec, settings: Settings, runs: RunCache | None = None) -> State:
    return show_spec(
        State(spec.search, settings=settings, runs=runs or RunCache(spec.max_steps)), spec
    )


def show_spec(state: State, spec: ViewSpec) -> State:
    state = playback.pause(restore_search(state))
    search = replace(spec.search, external=spec.search.external or state.search.external)
    state = _set_puzzle(_put_away(state, Board.of(search.puzzle, search.queens)), search.puzzle)
    mode, first = (
        mode_types()[spec.mode].for_spec(spec),
        mode_kind(spec.mode).first_step(spec),
    )
    state = replace(state, search=search, view=spec.view, mode=mode, camera=Camera(), scroll={})
    # Go to the start first, so that the previous slide's position is not shown while the target
    # waits for a count.
    state = playback.go_to(playback.go_to(state, state.track.clamp(first)), spec.target)
    return _with_cost_notice(state)


def _with_cost_notice(state: State) -> State:
    cost = state.runs.cost_ahead(state.problems)
    return notify(state, cost) if cost else state


def leave(state: State) -> State:
    """Pause before the search or mode changes, and remember the position in the current slide."""
    state = playback.pause(state)
    state = replace(state, mode=state.mode.at_rest())
    return (
        replace(state, guide=state.guide.with_place_saved(state))
        if state.guide and state.slide
        else state
    )


def restore_search(state: State) -> State:
    """Give back the user's search, if a mode set it aside. Every change of search starts here."""
    return state.mode.restore_search(state)


def close_guide(state: State) -> State:
    state = playback.pause(state).with_screen(dialog=None).with_work(ahead={})
    return replace(state, guide=None, view=state.guide.users_view if state.guide else state.view)


def _put_away(state: State, following: Board, undoable: bool = True) -> State:
    """Store the board on screen, by size and for Undo, before `following` replaces it."""
    old, (by_size, undo) = state.board, state.stored_boards
    if old == following:
        return state
    if undoable and (old != Board(old.n) or old.n == following.n):
        undo = (*undo, old)[-MOST_UNDOS:]
    return replace(state, stored_boards=StoredBoards({**by_size, old.n: old}, undo))


def _set_puzzle(state: State, puzzle: Puzzle) -> State:
    """Change the puzzle and clear the old run's data. Every change of puzzle comes through here."""
    if puzzle == state.puzzle:
        return state
    runs = RunCache(state.runs.limit, state.work.ahead)
    state = replace(leave(state), runs=runs, camera=Camera(), scroll={})
    state = state.with_search(puzzle=puzzle).with_playback(positions={}, pending={})
    return _without_external_unless_it_fits(state)


def _without_external_unless_it_fits(state: State) -> State:
    """Switch to a built-in search where the student's program cannot be shown.
    It can be shown only in Watch or Compare, on the plain board that it ran on.
    """
    search, external = state.search, state.search.external
    is_its_board = bool(external and Board.of(search.puzzle) == Board(external.run.puzzle.n))
    if search.algorithm == EXTERNAL and not (is_its_board and state.mode.name in PLAYING_TREES):
        state = state.with_search(algorithm=USUAL_PAIR[0])
    return (
        state if is_its_board or EXTERNAL not in search.pair else state.with_search(pair=USUAL_PAIR)
    )


def set_board(state: State, board: Board, undoable: bool = True) -> State:
    if board == state.board:
        return state
    state = restore_search(state)
    puzzle = replace(
        state.puzzle,
        n=board.n,
        blocked=board.blocked,
        pins=board.pins,
        costs=board.costs,
        maximize=state.puzzle.maximize and bool(board.costs),
    )
    state = _set_puzzle(_put_away(state, board, undoable), puzzle)
    return _start_afresh(state.with_search(queens=board.queens))


def change_n(state: State, by: int) -> State:
    state = restore_search(state)
    return set_n(state, state.puzzle.n + by)


def set_n(state: State, n: int) -> State:
    state = restore_search(state)
    if n > MAX_N and not state.external:
        larger = larger_boards()
        return notify(state, message(larger.notice if larger else "notice.largest_n", most=MAX_N))
    if n == state.puzzle.n or not 1 <= n <= MAX_N:
        return state
    if state.external:
        return notify(state, state.external.why_n_is_fixed)
    board = state.stored_boards.by_size.get(n, Board(n))
    if not board.costs and (seed := seed_of(state.board.costs)) is not None:
        board = board._replace(costs=random_costs(n, seed))  # random costs suit any size
    return set_board(state, board, undoable=False)


def set_typed_n(state: State) -> State:
    """Go to the typed N. One that is out of range stays in the field, to be corrected."""
    closed, larger = state.with_screen(dialog=None, typed=""), larger_boards()
    if not state.screen.typed:
        return closed
    n, most = int(state.screen.typed), larger.most if larger else MAX_N
    if not 1 <= n <= most:
        return notify(state, message("bad.n", n=n, most=most))
    answers = (each.size_typed(closed, n) for each in window_hooks())
    return next(filter(None, answers), None) or set_n(closed, n)


def set_variant(state: State, name: str, value: Any) -> State:
    if getattr(state.puzzle, name) != value:
        state = restore_search(state)
    if name == "maximize" and not state.puzzle.costs:
        return state
    puzzle = replace(state.puzzle, **{name: value})
    # The variants apply only to built-in searches.
    if state.external and isinstance(state.mode, Watch):
        state = set_algorithm(state, USUAL_PAIR[0])
    return state if puzzle == state.puzzle else _start_afresh(_set_puzzle(state, puzzle))


def set_costs(state: State, costs: Costs | None) -> State:
    if costs != state.board.costs:
        state = restore_search(state)
    return set_board(state, state.board._replace(costs=costs))


def shuffle_costs(state: State) -> State:
    """Draw random costs from the next seed, so that a copied command can name that seed."""
    state = restore_search(state)
    seed = seed_of(state.board.costs) or 0
    return set_costs(state, random_costs(state.puzzle.n, seed % (SEEDS_TRIED - 1) + 1))


def set_side(state: State, index: int, side: str) -> State:
    state = restore_search(state)
    left, right = (side if at == index else each for at, each in enumerate(state.search.pair))
    if (left, right) == state.search.pair:
        return state
    state = _on_external_board(state) if side == EXTERNAL else state
    return _with_cost_notice(playback.go_to(leave(state).with_search(pair=(left, right)), 0))


def _on_external_board(state: State) -> State:
    external = state.search.external
    return set_board(state, Board(external.run.puzzle.n)) if external else state


def set_algorithm(state: State, name: str) -> State:
    if not state.mode.kind.has_tree:
        state = set_mode(state, ModeName.WATCH)
    if name == state.search.algorithm:
        return state.with_screen(welcome=None)
    state = restore_search(state)
    if name == EXTERNAL and (external := state.search.external):
        state = _on_external_board(set_mode(state, ModeName.WATCH))
        return _resume(replace(state, search=state.search.with_external(external)))
    return _start_afresh(_resume(leave(state).with_search(algorithm=name)))


def next_algorithm(state: State) -> State:
    first, second = USUAL_PAIR
    return set_algorithm(state, second if state.search.algorithm == first else first)


def set_first_only(state: State, first_only: bool) -> State:
    return playback.settle(playback.pause(restore_search(state)).with_search(first_only=first_only))


def toggle_first_only(state: State) -> State:
    return set_first_only(state, not state.search.first_only)


def set_coarse(state: State, coarse: bool) -> State:
    return state.with_playback(coarse=coarse)


def toggle_coarse(state: State) -> State:
    return set_coarse(state, not state.playback.coarse)


def set_mode(state: State, name: str) -> State:
    if name == state.mode.name:
        return state.with_screen(welcome=None)
    has_other_panels = panels_of(name) != state.mode.kind.panels
    state = replace(leave(restore_search(state)), mode=mode_types()[name]())
    state = _without_external_unless_it_fits(state)
    if state.guide and has_other_panels:  # a slide chooses the panels of its own mode only
        of_slide, panels = state.guide.slide.spec, set(panels_of(name))
        is_its_mode = panels_of(of_slide.mode) == panels_of(name)
        wanted = of_slide.view if is_its_mode else state.guide.users_view
        state = state.with_view(shown=state.view.shown - panels | (wanted.shown & panels))
    return _resume(_start_afresh(state))


def choose_mode(state: State, name: str) -> State:
    """Answer a click on a mode's name."""
    was_open, state = name == state.mode.name, set_mode(state, name)
    for hooks in window_hooks():
        state = hooks.mode_chosen(state, was_open)
    return state


def toggle_mode(state: State, name: str) -> State:
    return set_mode(state, ModeName.WATCH) if name == state.mode.name else choose_mode(state, name)


def _resume(state: State) -> State:
    """Reset the camera and make any pending jump, after a switch to another timeline."""
    return playback.settle(playback.follow(replace(state, camera=Camera())))


def _start_afresh(state: State) -> State:
    return replace(_with_cost_notice(state), mode=state.mode.restarted(state))


def with_our_search(state: State) -> State:
    """Replace the student's program with a built-in search, in Watch and in Compare."""
    algorithm, pair = state.search.algorithm, state.search.pair
    return state.with_search(
        algorithm=USUAL_PAIR[0] if algorithm == EXTERNAL else algorithm,
        pair=USUAL_PAIR if EXTERNAL in pair else pair,
    )
