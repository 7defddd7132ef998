"""Fitting a tree into a box, as the camera sees it."""

import math
from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.lessons.names import Switch
from nqueens_viz.search.events import Queens
from nqueens_viz.state import camera
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.tree_layout import Layout, folded_layout, whole_layout
from nqueens_viz.views.kit.tree_marks import Marks

NODE_SIZES = (28, 24, 21)
MOST_ON_SCREEN = 400
FOLD_HEIGHT = 30


class Drawing(NamedTuple):
    """A layout put into a box."""

    areas: dict[Queens, Point]
    marks: Marks
    top: float  # the root's y
    pitch: float  # between rows
    across: float = 0  # between columns, in a folded tree


def drawn_nodes(state: State) -> int:
    final = state.run.final
    return 1 + (final.tested if state.shows(Switch.REJECTED) else final.placed)


def layout_of(state: State, marks: Marks) -> Layout:
    return whole_layout(
        state.run.tree,
        marks.node_width,
        marks.reject_width if state.shows(Switch.REJECTED) else None,
    )


def spread(layout: Layout, marks: Marks, box: Box) -> Drawing:
    """Over all of a box."""
    stretch = min(box.width / layout.width, 3)
    pitch = min((box.height - marks.height - 8) / max(layout.depth, 1), 150)
    left, top = box.centre[0] - layout.width * stretch / 2, box.y + marks.node / 2 + 3
    areas = {
        queens: (left + x * stretch, top + len(queens) * pitch)
        for queens, x in layout.areas.items()
    }
    return Drawing(areas, marks, top, pitch)


def whole(canvas: Canvas, state: State, box: Box) -> Drawing | None:
    zoom = state.camera.zoom
    if not state.timeline.is_complete or drawn_nodes(state) > MOST_ON_SCREEN:
        return None
    for size in NODE_SIZES:
        marks = Marks.of(canvas, state, size * min(zoom, 1))
        layout = layout_of(state, marks)
        if (
            layout.width <= box.width
            and layout.depth * marks.least_pitch + marks.height + 8 <= box.height
        ):
            break
    else:
        return None
    if zoom > 1:
        marks = Marks.of(canvas, state, size * zoom)
    large = Box(box.x, box.y, box.width * max(zoom, 1), box.height * max(zoom, 1))
    drawing = spread(layout, marks, large)
    focus = camera.focus_of(state)
    x, y = drawing.areas.get(focus) or drawing.areas[focus[:-1]]
    right = _shift(x - box.x, large.width, box.width) + state.camera.pan[0]
    down = _shift(y - box.y, large.height, box.height) + state.camera.pan[1]
    areas = {queens: (x + right, y + down) for queens, (x, y) in drawing.areas.items()}
    return Drawing(areas, marks, drawing.top + down, drawing.pitch)


def _shift(focus: float, length: float, room: float) -> float:
    """Brings the focus to the middle, but never so far as to leave empty room at an end."""
    return min(0, max(room / 2 - focus, room - length))


def folded(canvas: Canvas, state: State, box: Box) -> Drawing:
    puzzle, (_, zoom, pan), focus = state.puzzle, state.camera, camera.focus_of(state)
    marks = Marks.of(canvas, state, NODE_SIZES[1] * zoom)
    across = max(marks.node_width, min(box.width / puzzle.n, 170) * max(zoom, 1))
    pitch = marks.height + (FOLD_HEIGHT if zoom >= 1 else 6)
    pitch = max(pitch, min(box.height / (puzzle.n + 1), 90))
    # The row being filled stays in the lower part, with as much of the path above as fits.
    row = (
        max(len(state.snapshot.expanding or ()) + 1, len(focus))
        if state.camera.focus is None
        else len(focus) + 1
    )
    below = (min(row, puzzle.n) + 1) * pitch - 8
    top = box.y + marks.node / 2 + 3 + min(0, box.height - below) + pan[1]
    rows = range(math.ceil((box.y - top) / pitch), math.floor((box.bottom - top) / pitch) + 1)
    layout = folded_layout(state.run, focus, rows, across)
    middle = (focus[-1] - 0.5) * across if focus else layout.width / 2
    left = (
        box.x
        + max(0, (box.width - layout.width) / 2)
        + _shift(middle, layout.width, box.width)
        + pan[0]
    )
    areas = {queens: (left + x, top + len(queens) * pitch) for queens, x in layout.areas.items()}
    return Drawing(areas, marks, top, pitch, across)
