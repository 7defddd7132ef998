"""The search tree: whole where it fits, and otherwise one path with the rest folded and counted."""

from itertools import pairwise
from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.language.numbers import compact
from nqueens_viz.search.events import Queens
from nqueens_viz.state import camera, practice
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.state import Camera, State
from nqueens_viz.timeline.snapshot import Status
from nqueens_viz.views.canvas import Canvas, Hotspot
from nqueens_viz.views.controls import Button
from nqueens_viz.views.overview import overview
from nqueens_viz.views.panel import panel, switch
from nqueens_viz.views.tree_layout import Layout, folded_layout, whole_layout
from nqueens_viz.views.tree_marks import Marks, draw_node, legend, shows_unreached

NODE_SIZES = (28, 24, 21)
MOST_ON_SCREEN = 400
ROW_LABELS = 54
FOLD_WIDTH, FOLD_HEIGHT = 50, 30
TREE_SWITCHES = ("overview", "rejected", "unreached", "book-numbers", "small-boards")


class Drawing(NamedTuple):
    """A layout put into a box."""

    places: dict[Queens, Point]
    marks: Marks
    top: float  # the root's y
    pitch: float  # between rows
    is_folded: bool = False


def tree_panel(canvas: Canvas, state: State, box: Box) -> None:
    say = canvas.say
    options = [
        Button("", act(camera.zoom, by), tip=say(f"tip.{icon}_zoom"), icon=icon)
        for by, icon in ((-1, "minus"), (1, "plus"))
    ]
    if state.camera != Camera():
        options.insert(0, Button(say("tree.follow"), act(camera.recentre), True))
    switches = TREE_SWITCHES if state.enlarged == "tree" else TREE_SWITCHES[:3]
    options += [switch(canvas, state, name) for name in switches]
    body = panel(canvas, state, box, "tree", say("panel.tree"), options=options)
    if "overview" in state.shown:
        overview(canvas, state, body, state.line, state.snapshot)
        return
    body = legend(canvas, state, body)
    x, y = state.camera.pan
    canvas.hotspots.append(
        Hotspot(
            body,
            is_control=False,
            drag=lambda start, at: act(camera.pan_to, (x + at[0] - start[0], y + at[1] - start[1])),
            wheel=lambda by, at: act(camera.zoom, by),
        )
    )
    labels, labelled = body.cut_left(ROW_LABELS)
    if (drawing := _whole(canvas, state, labelled)) is None and (
        drawing := _whole(canvas, state, body)
    ):
        draw_tree(canvas, state, drawing, body)
        return
    drawing = drawing or _folded(canvas, state, labelled)
    row_labels(canvas, state, drawing, labels)
    draw_tree(canvas, state, drawing, labelled)


def drawn_nodes(state: State) -> int:
    census = state.searches.census
    return 1 + census.tests if "rejected" in state.shown else sum(census.levels)


def layout_of(state: State, marks: Marks) -> Layout:
    return whole_layout(
        state.puzzle, marks.node_width, marks.reject_width if "rejected" in state.shown else None
    )


def spread(layout: Layout, marks: Marks, box: Box) -> Drawing:
    """Over all of a box."""
    stretch = min(box.width / layout.width, 3)
    pitch = min((box.height - marks.height - 8) / max(layout.depth, 1), 150)
    left, top = box.centre[0] - layout.width * stretch / 2, box.y + marks.node / 2 + 3
    places = {
        queens: (left + x * stretch, top + len(queens) * pitch)
        for queens, x in layout.places.items()
    }
    return Drawing(places, marks, top, pitch)


def _whole(canvas: Canvas, state: State, box: Box) -> Drawing | None:
    zoom = state.camera.zoom
    if not state.searches.census.complete or drawn_nodes(state) > MOST_ON_SCREEN:
        return None
    for size in NODE_SIZES:
        marks = Marks.of(canvas, state, size * min(zoom, 1))
        layout = layout_of(state, marks)
        if layout.width <= box.width and (layout.depth + 1) * (marks.height + 2) + 6 <= box.height:
            break
    else:
        return None
    if zoom > 1:
        marks = Marks.of(canvas, state, size * zoom)
    large = Box(box.x, box.y, box.width * max(zoom, 1), box.height * max(zoom, 1))
    drawing = spread(layout, marks, large)
    focus = camera.focus_of(state)
    x, y = drawing.places.get(focus) or drawing.places[focus[:-1]]
    right = _shift(x - box.x, large.width, box.width) + state.camera.pan[0]
    down = _shift(y - box.y, large.height, box.height) + state.camera.pan[1]
    places = {queens: (x + right, y + down) for queens, (x, y) in drawing.places.items()}
    return Drawing(places, marks, drawing.top + down, drawing.pitch)


def _shift(focus: float, length: float, room: float) -> float:
    """Brings the focus to the middle, but never so far as to leave empty room at an end."""
    return min(0, max(room / 2 - focus, room - length))


def _folded(canvas: Canvas, state: State, box: Box) -> Drawing:
    puzzle, (_, zoom, pan), focus = state.puzzle, state.camera, camera.focus_of(state)
    marks = Marks.of(canvas, state, NODE_SIZES[1] * zoom)
    across = max(
        marks.node_width, FOLD_WIDTH * (zoom >= 1), min(box.width / puzzle.n, 110) * max(zoom, 1)
    )
    pitch = marks.height + (FOLD_HEIGHT if zoom >= 1 else 6)
    pitch = max(pitch, min(box.height / (puzzle.n + 1), 90))
    # The row being filled stays in the lower part, with as much of the path above as fits.
    row = (
        max(len(state.line.expanding(state.snapshot) or ()) + 1, len(focus))
        if state.camera.focus is None
        else len(focus) + 1
    )
    below = (min(row, puzzle.n) + 1) * pitch - 8
    top = box.y + marks.node / 2 + 3 + min(0, box.height - below) + pan[1]
    rows = range(int((box.y - top) / pitch) - 1, int((box.bottom - top) / pitch) + 2)
    layout = folded_layout(puzzle, focus, rows, across)
    middle = (focus[-1] - 0.5) * across if focus else layout.width / 2
    left = (
        box.x
        + max(0, (box.width - layout.width) / 2)
        + _shift(middle, layout.width, box.width)
        + pan[0]
    )
    places = {queens: (left + x, top + len(queens) * pitch) for queens, x in layout.places.items()}
    return Drawing(places, marks, top, pitch, is_folded=True)


def row_labels(canvas: Canvas, state: State, drawing: Drawing, box: Box) -> None:
    for row in range(1, state.puzzle.n + 1, 1 if drawing.pitch >= 18 else 2):
        place = Box(box.x, drawing.top + row * drawing.pitch - 9, box.width + 8, 18)
        if box.y <= place.y and place.bottom <= box.bottom:
            canvas.text(
                canvas.say("tree.row", row=canvas.notation.row(row)),
                place,
                SMALL,
                canvas.theme.muted,
            )


def visible_statuses(state: State, drawing: Drawing) -> dict[Queens, Status]:
    line, snapshot, puzzle = state.line, state.snapshot, state.puzzle
    hides_rejected, hides_unreached = "rejected" not in state.shown, not shows_unreached(state)
    statuses = {}
    for queens in drawing.places:
        status = line.status(snapshot, queens)
        is_unreached = status is Status.UNREACHED
        if (
            is_unreached and queens != state.camera.focus
        ):  # only those that will be placed are drawn
            if hides_unreached or puzzle.conflict(queens[:-1], queens[-1]):
                continue
        elif status is Status.REJECTED and hides_rejected:
            continue
        statuses[queens] = status
    return statuses


def draw_tree(canvas: Canvas, state: State, drawing: Drawing, box: Box) -> None:
    statuses, marks = visible_statuses(state, drawing), drawing.marks
    _edges(canvas, state, drawing, statuses, box)
    focus = camera.focus_of(state)
    for queens, status in statuses.items():
        at = drawing.places[queens]
        width = marks.reject_width if status is Status.REJECTED else marks.node_width
        place = Box(at[0] - width / 2, at[1] - marks.node / 2, width, marks.height)
        if not box.inset(-2, -4).encloses(place):
            continue
        if queens == state.camera.focus:
            canvas.rect(place.inset(-3, -4), None, 8, canvas.theme.accents[0], 2)
        draw_node(canvas, state, marks, queens, status, at)
        canvas.hotspots.append(_node_hotspot(canvas, state, queens, status, place))
        is_closed = drawing.is_folded and queens != focus[: len(queens)] and state.camera.zoom >= 1
        if is_closed and status is not Status.REJECTED and len(queens) < state.puzzle.n:
            _fold(
                canvas,
                state,
                queens,
                status,
                Box(at[0] - FOLD_WIDTH / 2, place.bottom, FOLD_WIDTH, 18),
                box,
            )


def _node_hotspot(
    canvas: Canvas, state: State, queens: Queens, status: Status, box: Box
) -> Hotspot:
    action = act(
        practice.pick_node if isinstance(state.mode, Practice) else camera.go_to_node, queens
    )
    label = f"{canvas.notation.node(queens)}  {canvas.say(f'status.{status}')}"
    return Hotspot(
        box, action, label, False, None, lambda by, at: act(camera.zoom, by, queens), queens
    )


def _edges(
    canvas: Canvas, state: State, drawing: Drawing, statuses: dict[Queens, Status], box: Box
) -> None:
    theme, path = canvas.theme, state.snapshot.queens
    children = [queens for queens in statuses if queens and queens[:-1] in drawing.places]
    for queens in sorted(children, key=lambda each: each == path[: len(each)]):  # the path on top
        (x, y), (parent_x, parent_y) = drawing.places[queens], drawing.places[queens[:-1]]
        bus = y - drawing.marks.node / 2 - 5
        corners = [(parent_x, bus), (x, bus)] if drawing.is_folded else []
        lift = drawing.marks.cross / 2 if statuses[queens] is Status.REJECTED else 0
        color, width = (theme.border if statuses[queens] is Status.UNREACHED else theme.faint), 1.0
        if queens == path[: len(queens)]:
            color, width = theme.ink, 3
        for start, end in pairwise([(parent_x, parent_y), *corners, (x, y - lift)]):
            if start != end and (visible := box.clip_line(start, end)):
                canvas.line(*visible, color, width)


def _fold(
    canvas: Canvas, state: State, queens: Queens, status: Status, place: Box, box: Box
) -> None:
    """A triangle for the hidden subtree, and how many nodes it has. A click opens it."""
    census, theme = state.searches.census, canvas.theme
    is_secret = status is not Status.DEAD and not shows_unreached(state)
    size = census.size_beneath(queens) if census.complete and not is_secret else None
    if size == 0 or not box.inset(-2).encloses(place):
        return
    text = "" if size is None else compact(size, canvas.say)
    text = canvas.fitting([text], SMALL, FOLD_WIDTH - 2)
    width = canvas.measure(text, SMALL)
    has_triangle = width <= FOLD_WIDTH - 14
    left = place.centre[0] - (width + 11 * has_triangle) / 2
    if has_triangle:
        canvas.icon("fold", (left + 5, place.centre[1] + 1), 10, theme.faint)
    canvas.text(text, place._replace(x=left + 11 * has_triangle), SMALL, theme.muted)
    tip = canvas.say("tree.open") if size is None else canvas.say("tree.open_count", count=size)
    canvas.hotspots.append(Hotspot(place, act(camera.look_at, queens), tip, False))
