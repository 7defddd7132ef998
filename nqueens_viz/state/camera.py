"""Moving and zooming the view of the tree."""

from dataclasses import replace

from nqueens_viz.language.catalogue import message
from nqueens_viz.runs.run import Ending, Run, starting_edge
from nqueens_viz.runs.tree import Span, Status
from nqueens_viz.search.book_numbers import unpruned_size
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import Switch
from nqueens_viz.state import playback
from nqueens_viz.state.actions import notify
from nqueens_viz.state.display import toggle
from nqueens_viz.state.mode import Watch
from nqueens_viz.state.state import Camera, State

ZOOM_STEP = 2
SMALLEST_FITTED = 6


def closest_zoom(run: Run) -> float:
    """Return the greatest zoom, which is enough to set the smallest leaves well apart."""
    is_known = run.ending is not Ending.UNKNOWN
    return max(4, run.final.placed if is_known else unpruned_size(run.puzzle) ** 0.5)


def focus_of(state: State) -> Queens:
    return state.snapshot.queens if state.camera.focus is None else state.camera.focus


def look_at(state: State, queens: Queens) -> State:
    return replace(state, camera=Camera(state.camera.zoom, queens))


def recentre(state: State) -> State:
    return replace(state, camera=Camera())


def look_through(state: State, window: Span) -> State:
    width = min(max(window.width, 1 / closest_zoom(state.run)), 1)
    left = min(max(window.centre - width / 2, 0), 1 - width)
    return replace(state, camera=Camera(window=Span(left, left + width)))


def can_fit(state: State) -> bool:
    """Return whether the unzoomed view may fit only the part of the tree reached so far."""
    has_edge = any(starting_edge(side.run) for side in state.timeline.sides)
    return has_edge and state.puzzle.n >= SMALLEST_FITTED and not state.shows(Switch.UNPRUNED)


def can_zoom_out(state: State) -> bool:
    is_close = state.camera.window.width < 1 if state.camera.window else state.camera.zoom > 1
    return is_close or (can_fit(state) and not state.shows(Switch.OVERVIEW))


def zoom(state: State, by: int) -> State:
    """Zoom in or out. One step out from the part reached so far shows the tree's whole width."""
    camera = state.camera
    if camera.window:
        half = camera.window.width / 2 / ZOOM_STEP**by
        return look_through(state, Span(camera.window.centre - half, camera.window.centre + half))
    if camera.zoom == 1 and can_fit(state) and state.shows(Switch.OVERVIEW) == (by > 0):
        return toggle(state, Switch.OVERVIEW)
    closer = min(max(camera.zoom * ZOOM_STEP**by, 1), closest_zoom(state.run))
    return replace(state, camera=camera._replace(zoom=closer))


def move_focus(state: State, down: int, right: int) -> State:
    """Move the focus to the parent, first child or a sibling, so that keys can reach any node."""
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
    siblings = [child.queens for child in tree.children(focus[:-1])][::right]
    onwards = siblings[siblings.index(focus) + 1 :] if focus in siblings else []
    in_sight = children(focus[:-1])
    return look_at(state, next((each for each in onwards if each in in_sight), focus))


def go_to_node(state: State, queens: Queens | None = None, window: Span | None = None) -> State:
    """Go to the step that created a node.
    If `window` is given, keep that part of the tree in view.
    """
    queens = focus_of(state) if queens is None else queens
    if not isinstance(state.mode, Watch):
        return state
    step = state.run.tree.test_step(queens) if queens else 0
    if step is None:
        return notify(state, message("notice.still_counting"))
    moved = _go_to_step(state, step)
    return (
        replace(moved, camera=Camera(window=window)) if window else playback.animate(moved, state)
    )


def go_to_solution(state: State, queens: Queens) -> State:
    if not isinstance(state.mode, Watch):
        return state
    return _go_to_step(state, state.run.solution_step(queens))


def _go_to_step(state: State, step: int) -> State:
    if step > state.timeline.last:
        state = state.with_search(first_only=False)
    return playback.go_to(state, step)
