"""Choosing what is searched and how: the puzzle, the algorithm and the mode."""

from dataclasses import replace
from typing import Any

from nqueens_viz.feature import larger_boards
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.catalogue import message
from nqueens_viz.moments.mode_kinds import panels_of
from nqueens_viz.moments.moment import Moment
from nqueens_viz.moments.names import PLAYING_TREES, ModeName
from nqueens_viz.runs.algorithms import OWN, USUAL_PAIR
from nqueens_viz.runs.cache import RunCache
from nqueens_viz.search.costs import SEEDS_TRIED, Costs, random_costs, seed_of
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.mode import Mode, mode_types
from nqueens_viz.state.modes import Editing, Marking, Practice, Watch
from nqueens_viz.state.state import Board, Camera, Drawer, SetAside, State

MOST_UNDOS = 200


def initial_state(moment: Moment, settings: Settings, runs: RunCache | None = None) -> State:
    return show_moment(
        State(moment.search, settings=settings, runs=runs or RunCache(moment.max_steps)), moment
    )


def show_moment(state: State, moment: Moment) -> State:
    state = playback.pause(leave_attempt(state))
    search = replace(moment.search, own=moment.search.own or state.search.own)
    state = _set_puzzle(_put_away(state, Board.of(search.puzzle, search.queens)), search.puzzle)
    steps = (0,) if moment.began is None else (moment.began, moment.began)
    mode = _new_mode(moment.mode, Practice(steps, moment.rules))
    state = replace(state, search=search, view=moment.view, mode=mode, camera=Camera(), scroll={})
    # Go to the start first, so that the previous slide's position is not shown while the target
    # waits for a count.
    state = playback.go_to(playback.go_to(state, state.track.clamp(steps[0])), moment.target)
    return _with_cost_said(state)


def _with_cost_said(state: State) -> State:
    cost = state.runs.cost_ahead(state.problems)
    return notify(state, cost) if cost else state


def leave(state: State) -> State:
    """Pause before the search or mode changes, and remember the position in the current slide."""
    state = playback.pause(state)
    state = replace(state, mode=state.mode.at_rest())
    if not (state.lesson and state.slide):
        return state
    return replace(state, lesson=state.lesson._replace(left_at=(state.mode, state.position)))


def set_aside(state: State) -> SetAside:
    """Return what `leave_attempt` will put back."""
    playing = playback.pause(state).playback
    return SetAside(
        state.search, state.view, playing, state.drawer, state.runs, state.settings.notation
    )


def leave_attempt(state: State) -> State:
    """Put the user's puzzle back in place of an exercise's or a task's.

    Every change of search starts here, so nothing of an attempt's puzzle outlives the attempt.
    """
    if not ((kept := state.set_aside) and (attempt := state.attempt)):
        return state
    if state.settings.notation == attempt.notation:  # or else the user has chosen another since
        state = replace(state, settings=replace(state.settings, notation=kept.notation))
    if attempt.student and not attempt.is_done:
        state = notify(state, message("task.left"))
    return replace(
        state,
        search=kept.search,
        view=kept.view,
        playback=kept.playback,
        drawer=kept.drawer,
        runs=kept.runs,
        mode=Practice((0,)),
        camera=Camera(),
        scroll={},
        set_aside=None,
    )


def _put_away(state: State, following: Board, undoable: bool = True) -> State:
    """Store the board on screen, by size and for Undo, before `following` replaces it."""
    old, (by_size, undo) = state.board, state.drawer
    if old == following:
        return state
    if undoable and (old != Board(old.n) or old.n == following.n):
        undo = (*undo, old)[-MOST_UNDOS:]
    return replace(state, drawer=Drawer({**by_size, old.n: old}, undo))


def _set_puzzle(state: State, puzzle: Puzzle) -> State:
    """Change the puzzle and clear the old run's data. Every change of puzzle comes through here."""
    if puzzle == state.puzzle:
        return state
    runs = RunCache(state.runs.limit, state.work.ahead)
    state = replace(leave(state), runs=runs, camera=Camera(), scroll={})
    state = state.with_search(puzzle=puzzle).with_playback(positions={}, pending={})
    return _without_own_unless_it_fits(state)


def _without_own_unless_it_fits(state: State) -> State:
    """Switch to a built-in search where the student's program cannot be shown.
    It can be shown only in Watch or Compare, on the plain board that it ran on.
    """
    search, own = state.search, state.search.own
    is_its_board = bool(own and Board.of(search.puzzle) == Board(own.run.puzzle.n))
    if search.algorithm == OWN and not (is_its_board and state.mode.name in PLAYING_TREES):
        state = state.with_search(algorithm=USUAL_PAIR[0])
    return state if is_its_board or OWN not in search.pair else state.with_search(pair=USUAL_PAIR)


def set_board(state: State, board: Board, undoable: bool = True) -> State:
    if board == state.board:
        return state
    state = leave_attempt(state)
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
    state = leave_attempt(state)
    n = state.puzzle.n + by
    if by and n > MAX_N and not state.own:
        larger = larger_boards()
        return notify(state, message(larger.notice if larger else "notice.largest_n", most=MAX_N))
    if not (by and 1 <= n <= MAX_N):
        return state
    if own := state.own:
        key = "own.n_is_typed" if own.program.was_given_input else "own.n_is_fixed"
        return notify(state, message(key, name=own.program.name))
    board = state.drawer.by_size.get(n, Board(n))
    if not board.costs and (seed := seed_of(state.board.costs)) is not None:
        board = board._replace(costs=random_costs(n, seed))  # random costs suit any size
    return set_board(state, board, undoable=False)


def set_variant(state: State, name: str, value: Any) -> State:
    if getattr(state.puzzle, name) != value:
        state = leave_attempt(state)
    if name == "maximize" and not state.puzzle.costs:
        return state
    puzzle = replace(state.puzzle, **{name: value})
    if state.own and isinstance(state.mode, Watch):  # the variants apply only to built-in searches
        state = set_algorithm(state, USUAL_PAIR[0])
    return state if puzzle == state.puzzle else _start_afresh(_set_puzzle(state, puzzle))


def set_costs(state: State, costs: Costs | None) -> State:
    if costs != state.board.costs:
        state = leave_attempt(state)
    return set_board(state, state.board._replace(costs=costs))


def shuffle_costs(state: State) -> State:
    """Draw random costs from the next seed, so that a copied command can name that seed."""
    state = leave_attempt(state)
    seed = seed_of(state.board.costs) or 0
    return set_costs(state, random_costs(state.puzzle.n, seed % (SEEDS_TRIED - 1) + 1))


def set_side(state: State, index: int, side: str) -> State:
    state = leave_attempt(state)
    left, right = (side if at == index else each for at, each in enumerate(state.search.pair))
    if (left, right) == state.search.pair:
        return state
    state = _on_own_board(state) if side == OWN else state
    return _with_cost_said(playback.go_to(leave(state).with_search(pair=(left, right)), 0))


def _on_own_board(state: State) -> State:
    own = state.search.own
    return set_board(state, Board(own.run.puzzle.n)) if own else state


def set_algorithm(state: State, name: str) -> State:
    if not state.mode.kind.has_tree:
        state = set_mode(state, ModeName.WATCH)
    if name == state.search.algorithm:
        return state.with_screen(welcome=None)
    state = leave_attempt(state)
    if name == OWN and (own := state.search.own):
        state = _on_own_board(set_mode(state, ModeName.WATCH))
        return _resume(replace(state, search=state.search.with_own(own)))
    return _start_afresh(_resume(leave(state).with_search(algorithm=name)))


def next_algorithm(state: State) -> State:
    first, second = USUAL_PAIR
    return set_algorithm(state, second if state.search.algorithm == first else first)


def set_first_only(state: State, first_only: bool) -> State:
    return playback.settle(playback.pause(leave_attempt(state)).with_search(first_only=first_only))


def toggle_first_only(state: State) -> State:
    return set_first_only(state, not state.search.first_only)


def set_coarse(state: State, coarse: bool) -> State:
    return state.with_playback(coarse=coarse)


def toggle_coarse(state: State) -> State:
    return set_coarse(state, not state.playback.coarse)


def _new_mode(name: str, practice: Practice) -> Mode:
    return practice if name == practice.name else mode_types()[name]()


def set_mode(state: State, name: str) -> State:
    if name == state.mode.name:
        return state.with_screen(welcome=None)
    state = replace(leave(leave_attempt(state)), mode=_new_mode(name, Practice((0,))))
    state = _without_own_unless_it_fits(state)
    # the slide shows none of this mode's panels
    if state.lesson and not any(map(state.shows, panels_of(name))):
        own_panels = state.lesson.own_view.shown & set(panels_of(name))
        state = state.with_view(shown=state.view.shown | own_panels)
    return _resume(_start_afresh(state))


def toggle_mode(state: State, name: str) -> State:
    return set_mode(state, ModeName.WATCH if name == state.mode.name else name)


def _resume(state: State) -> State:
    """Reset the camera and make any pending jump, after a switch to another timeline."""
    return playback.settle(playback.follow(replace(state, camera=Camera())))


def _start_afresh(state: State) -> State:
    """Reset the mode for a new search.
    Practice starts at the step that Watch has reached, unless that is the end.
    """
    state = _with_cost_said(state)
    mode, watching = state.mode, replace(state, mode=Watch())
    if isinstance(mode, Practice):
        step = 0 if watching.timeline.is_end(watching.position) else watching.position
        return replace(state, mode=Practice((step,), mode.rules, shows_ladder=mode.shows_ladder))
    if isinstance(mode, Editing):
        cursor = mode.cursor if mode.cursor and state.puzzle.has(mode.cursor) else None
        return replace(state, mode=replace(mode, cursor=cursor, example=0, carried=None))
    return watching if isinstance(mode, Marking) else state


def with_our_search(state: State) -> State:
    """Replace the student's program with a built-in search, in Watch and in Compare."""
    algorithm, pair = state.search.algorithm, state.search.pair
    return state.with_search(
        algorithm=USUAL_PAIR[0] if algorithm == OWN else algorithm,
        pair=USUAL_PAIR if OWN in pair else pair,
    )
