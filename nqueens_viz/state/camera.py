"""Looking around the tree."""

from dataclasses import replace

from nqueens_viz.drawing.box import Point
from nqueens_viz.language.catalogue import message
from nqueens_viz.lessons.names import Switch
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Queens
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.display import toggle
from nqueens_viz.state.modes import Watch
from nqueens_viz.state.state import Camera, State

ZOOMS = (0.35, 0.6, 1, 1.4, 2)  # one more step out is the overview


def focus_of(state: State) -> Queens:
    return state.snapshot.queens if state.camera.focus is None else state.camera.focus


def look_at(state: State, queens: Queens) -> State:
    state = state.with_view(shown=state.view.shown - {Switch.OVERVIEW})
    return replace(state, camera=Camera(queens, state.camera.zoom))


def recentre(state: State) -> State:
    return replace(state, camera=Camera())


def pan_to(state: State, pan: Point) -> State:
    return replace(state, camera=state.camera._replace(pan=pan))


def zoom(state: State, by: int, towards: Queens | None = None) -> State:
    camera = state.camera if towards is None else Camera(towards, state.camera.zoom)
    if state.shows(Switch.OVERVIEW):
        closer = replace(toggle(state, Switch.OVERVIEW), camera=camera._replace(zoom=1))
        return closer if by > 0 else state
    index = min(ZOOMS.index(camera.zoom) + by, len(ZOOMS) - 1)
    if index < 0:
        return replace(toggle(state, Switch.OVERVIEW), camera=Camera())
    return replace(state, camera=Camera(camera.focus, ZOOMS[index]))


def move_focus(state: State, down: int, right: int) -> State:
    """To the parent, the first child or a sibling: so the keys alone reach any node."""
    tree, focus = state.run.tree, focus_of(state)

    def children(parent: Queens) -> list[Queens]:
        return [
            child
            for child, is_placed in tree.children(parent)
            if (is_placed or state.shows(Switch.REJECTED))
            and not (state.hides_answers and tree.status(state.position, child) is Status.UNREACHED)
        ]

    if down < 0:
        return look_at(state, focus[:-1])
    if down > 0:
        return look_at(state, next(iter(children(focus)), focus))
    siblings = children(focus[:-1])[::right] if focus else []
    return look_at(state, next((s for s in siblings if (s[-1] - focus[-1]) * right > 0), focus))


def go_to_node(state: State, queens: Queens | None = None) -> State:
    """To the step that made it."""
    queens = focus_of(state) if queens is None else queens
    if not isinstance(state.mode, Watch):
        return state
    step = state.run.tree.test_step(queens) if queens else 0
    if step is None:
        return notify(state, message("notice.still_counting"))
    return _go_to_step(state, step)


def go_to_solution(state: State, queens: Queens) -> State:
    if not isinstance(state.mode, Watch):
        return state
    return _go_to_step(state, state.run.solution_step(queens))


def _go_to_step(state: State, step: int) -> State:
    if step > state.timeline.last:
        state = state.with_search(first_only=False)
    return playback.go_to(state, step)


def _node_in_band(state: State, row: int, share: float) -> Queens | None:
    return state.run.tree.node_at(row, share * state.run.tree.span(()).right)


def go_to_band(state: State, row: int, share: float) -> State:
    queens = _node_in_band(state, row, share)
    return state if queens is None else go_to_node(state, queens)


def zoom_into_band(state: State, by: int, row: int, share: float) -> State:
    return zoom(state, by, None if state.hides_answers else _node_in_band(state, row, share))
