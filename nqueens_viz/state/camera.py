"""Looking around the tree."""

from dataclasses import replace

from nqueens_viz.drawing.box import Point
from nqueens_viz.language.catalogue import message
from nqueens_viz.lessons.moment import Solution
from nqueens_viz.runs.snapshot import Status
from nqueens_viz.search.events import Queens
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.modes import Watch
from nqueens_viz.state.state import Camera, State

ZOOMS = (0.35, 0.6, 1, 1.4, 2)  # one more step out is the overview


def focus_of(state: State) -> Queens:
    return state.snapshot.queens if state.camera.focus is None else state.camera.focus


def look_at(state: State, queens: Queens) -> State:
    return replace(
        state, camera=Camera(queens, state.camera.zoom), shown=state.shown - {"overview"}
    )


def recentre(state: State) -> State:
    return replace(state, camera=Camera())


def pan_to(state: State, pan: Point) -> State:
    return replace(state, camera=state.camera._replace(pan=pan))


def zoom(state: State, by: int, towards: Queens | None = None) -> State:
    camera = state.camera if towards is None else Camera(towards, state.camera.zoom)
    if "overview" in state.shown:
        closer = replace(state, shown=state.shown - {"overview"}, camera=camera._replace(zoom=1))
        return closer if by > 0 else state
    index = min(ZOOMS.index(camera.zoom) + by, len(ZOOMS) - 1)
    if index < 0:
        return replace(state, shown=state.shown | {"overview"}, camera=Camera())
    return replace(state, camera=Camera(camera.focus, ZOOMS[index]))


def move_focus(state: State, down: int, right: int) -> State:
    """To the parent, the first child or a sibling: so the keys alone reach any node."""
    puzzle, focus = state.puzzle, focus_of(state)

    def children(parent: Queens) -> list[Queens]:
        if state.hides_answers:
            tested = [(*parent, column) for column in puzzle.columns(parent)]
            return [
                each
                for each in tested
                if state.line.status(state.snapshot, each) is not Status.UNREACHED
            ]
        if "rejected" in state.shown:
            return [(*parent, column) for column in puzzle.columns(parent)]
        return state.searches.census.children(parent)

    if down < 0:
        return look_at(state, focus[:-1])
    if down > 0:
        is_rejected = focus and puzzle.conflict(focus[:-1], focus[-1])
        return look_at(state, next(iter([] if is_rejected else children(focus)), focus))
    siblings = children(focus[:-1])[::right] if focus else []
    return look_at(state, next((s for s in siblings if (s[-1] - focus[-1]) * right > 0), focus))


def go_to_node(state: State, queens: Queens | None = None) -> State:
    """To the step that made it."""
    queens = focus_of(state) if queens is None else queens
    if not isinstance(state.mode, Watch):
        return state
    step = state.line.test_step(queens) if queens else 0
    if step > state.line.reach:  # its number is not known yet
        return notify(state, message("notice.still_counting"))
    if step > state.track.last:
        state = replace(state, first_only=False)
    return playback.go_to(state, step)


def go_to_solution(state: State, queens: Queens) -> State:
    if not isinstance(state.mode, Watch):
        return state
    number = state.searches.census.ranks(queens)[-1] + 1
    return playback.go_to(
        replace(state, first_only=state.first_only and number == 1), Solution(number)
    )


def _node_in_band(state: State, row: int, place: float) -> Queens | None:
    searches = state.searches
    if not (searches.census.complete and searches.census.levels[row]):
        return None
    return searches.census.node(row, searches.bands.rank_at(row, place))


def go_to_band(state: State, row: int, place: float) -> State:
    queens = _node_in_band(state, row, place)
    return state if queens is None else go_to_node(state, queens)


def zoom_into_band(state: State, by: int, row: int, place: float) -> State:
    return zoom(state, by, None if state.hides_answers else _node_in_band(state, row, place))
