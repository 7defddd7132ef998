"""Choosing what is searched and how: the puzzle, the algorithm and the mode."""

from dataclasses import replace

from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.settings import Settings
from nqueens_viz.lessons.moment import Moment
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.runs.cache import Searches
from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.counted.counting import head_start
from nqueens_viz.search.puzzle import GoalTest, Puzzle, Tree
from nqueens_viz.state import playback
from nqueens_viz.state.modes import Compare, Editing, Marking, Mode, Practice, Watch
from nqueens_viz.state.state import Board, Camera, State

MOST_UNDOS = 200


def initial_state(moment: Moment, settings: Settings, census: Census | None = None) -> State:
    return show_moment(State(Searches(census or head_start(moment.puzzle)), settings), moment)


def show_moment(state: State, moment: Moment) -> State:
    state = replace(
        set_board(state, Board(moment.puzzle, moment.queens)),
        mode=Compare() if moment.mode == "compare" else Watch(),
        algorithm=moment.algorithm,
        first_only=moment.first_only,
        shown=moment.shown,
        newest_panels=(),
        enlarged=moment.enlarged,
        square_test=moment.square_test,
        camera=Camera(),
        scroll={},
    )
    state = playback.go_to(playback.go_to(state, 0), moment.place)
    return state if state.mode.name == moment.mode else set_mode(state, moment.mode)


def set_board(state: State, board: Board, undoable: bool = True) -> State:
    """Every change of puzzle comes through here, so nothing of the old run is left behind."""
    old = Board(state.puzzle, state.queens)
    if board == old:
        return state
    is_own_work = old.puzzle.closed or old.queens or board.puzzle.n == old.puzzle.n
    state = replace(
        state,
        queens=board.queens,
        other_boards={**state.other_boards, old.puzzle.n: old},
        undo=(*state.undo, old)[-MOST_UNDOS:] if undoable and is_own_work else state.undo,
    )
    if board.puzzle != old.puzzle:
        searches = Searches(head_start(board.puzzle))
        fresh = replace(state, searches=searches, positions={}, camera=Camera(), scroll={})
        state = playback.pause(fresh)
    return _start_afresh(state)


def change_n(state: State, by: int) -> State:
    n = state.puzzle.n + by
    if not 1 <= n <= MAX_N:
        return state
    puzzle, queens = state.other_boards.get(n, Board(Puzzle(n)))
    puzzle = replace(puzzle, tree=state.puzzle.tree, goal_test=state.puzzle.goal_test)
    return set_board(state, Board(puzzle, queens), undoable=False)


def set_tree(state: State, tree: Tree) -> State:
    return set_board(state, Board(replace(state.puzzle, tree=tree), state.queens), undoable=False)


def set_goal_test(state: State, goal_test: GoalTest) -> State:
    puzzle = replace(state.puzzle, goal_test=goal_test)
    return set_board(state, Board(puzzle, state.queens), undoable=False)


def set_algorithm(state: State, name: str) -> State:
    if name == state.algorithm:
        return state
    return _start_afresh(playback.follow(playback.pause(replace(state, algorithm=name))))


def next_algorithm(state: State) -> State:
    names = list(ALGORITHMS)
    return set_algorithm(state, names[(names.index(state.algorithm) + 1) % len(names)])


def set_first_only(state: State, first_only: bool) -> State:
    return replace(playback.pause(state), first_only=first_only)


def toggle_first_only(state: State) -> State:
    return set_first_only(state, not state.first_only)


def set_coarse(state: State, coarse: bool) -> State:
    return replace(state, coarse=coarse)


def toggle_coarse(state: State) -> State:
    return set_coarse(state, not state.coarse)


def set_mode(state: State, name: str) -> State:
    if name == state.mode.name:
        return state
    modes: dict[str, Mode] = {
        "watch": Watch(),
        "compare": Compare(),
        "practice": Practice((_practice_start(state),)),
        "board": Editing(),
    }
    return replace(playback.follow(playback.pause(state)), mode=modes[name])


def toggle_mode(state: State, name: str) -> State:
    return set_mode(state, "watch" if name == state.mode.name else name)


def _practice_start(state: State) -> int:
    """Where the chosen search stands in Watch, unless that is its end."""
    track = state.searches.solo(state.algorithm, state.first_only)
    step = track.clamp(state.positions.get(track.name, 0))
    return 0 if track.is_end(step) else step


def _start_afresh(state: State) -> State:
    mode = state.mode
    if isinstance(mode, Practice):
        return replace(
            state, mode=Practice((_practice_start(state),), mode.every_test, mode.to_first)
        )
    if isinstance(mode, Editing):
        cursor = mode.cursor if mode.cursor and state.puzzle.has(mode.cursor) else None
        return replace(state, mode=replace(mode, cursor=cursor, example=0))
    return replace(state, mode=Watch()) if isinstance(mode, Marking) else state


def counted(state: State, census: Census) -> State:
    """Every step keeps its number, so the complete census slips in under the run."""
    if census.puzzle != state.puzzle:
        return state
    state, pending = replace(state, searches=Searches(census)), state.playback.pending
    return state if pending is None else playback.jump(state, pending)
