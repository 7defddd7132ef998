"""The search tree: whole where it fits, and otherwise one path with the rest folded and counted."""

from itertools import groupby, pairwise

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.language.numbers import compact
from nqueens_viz.lessons.names import Panel, Switch
from nqueens_viz.lessons.panels import PANELS
from nqueens_viz.runs.run import Ending, Run
from nqueens_viz.runs.tree import Child, Nodes, Status
from nqueens_viz.search.events import Queens
from nqueens_viz.state import camera, practice
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.state import Camera, State
from nqueens_viz.views.kit.canvas import Canvas, Hotspot
from nqueens_viz.views.kit.controls import Button
from nqueens_viz.views.kit.overview import overview
from nqueens_viz.views.kit.panel import panel, switch
from nqueens_viz.views.kit.tree_framing import Drawing, folded, whole
from nqueens_viz.views.kit.tree_marks import draw_node, legend, shows_unreached

ROW_LABELS = 54
FOLD_WIDTH = 50
TREE_SWITCHES = PANELS[Panel.TREE].switches


def draw(canvas: Canvas, state: State, box: Box) -> None:
    say = canvas.say
    options = [
        Button("", act(camera.zoom, by), tip=say(f"tip.{icon}_zoom"), icon=icon)
        for by, icon in ((-1, "minus"), (1, "plus"))
    ]
    if state.camera != Camera():
        options.insert(0, Button(say("tree.follow"), act(camera.recentre), True))
    switches = TREE_SWITCHES if state.view.enlarged is Panel.TREE else TREE_SWITCHES[:3]
    options += [switch(canvas, state, name) for name in switches]
    body = panel(canvas, state, box, Panel.TREE, say("panel.tree"), options=options)
    if state.shows(Switch.OVERVIEW):
        overview(canvas, state, body, state.run, state.snapshot)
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
    if (drawing := whole(canvas, state, labelled)) is None and (
        drawing := whole(canvas, state, body)
    ):
        draw_tree(canvas, state, drawing, body)
        return
    drawing = drawing or folded(canvas, state, labelled)
    row_labels(canvas, state, drawing, labels)
    draw_tree(canvas, state, drawing, labelled)


def row_labels(canvas: Canvas, state: State, drawing: Drawing, box: Box) -> None:
    for row in range(1, state.puzzle.n + 1, 1 if drawing.pitch >= 18 else 2):
        area = Box(box.x, drawing.top + row * drawing.pitch - 9, box.width + 8, 18)
        if box.y <= area.y and area.bottom <= box.bottom:
            canvas.text(
                canvas.say("tree.row", row=canvas.notation.row(row)),
                area,
                SMALL,
                canvas.theme.muted,
            )


def visible_statuses(state: State, drawing: Drawing) -> dict[Queens, Status]:
    run, snapshot = state.run, state.snapshot
    hides_rejected, hides_unreached = not state.shows(Switch.REJECTED), not shows_unreached(state)
    statuses = {}
    for queens in drawing.areas:
        status = run.tree.status(snapshot.step, queens)
        is_unreached = status is Status.UNREACHED
        if (
            is_unreached and queens != state.camera.focus
        ):  # only those that will be placed are drawn
            if hides_unreached or Child(queens, False) in run.tree.children(queens[:-1]):
                continue
        elif status is Status.REJECTED and hides_rejected:
            continue
        statuses[queens] = status
    return statuses


def draw_tree(canvas: Canvas, state: State, drawing: Drawing, box: Box) -> None:
    statuses, marks = visible_statuses(state, drawing), drawing.marks
    _edges(canvas, state, drawing, statuses, box)
    folds, room = _folds(state, drawing, statuses), box.inset(-2, -4)
    for queens, status in statuses.items():
        at = drawing.areas[queens]
        area = marks.extent(status, at)
        if not room.encloses(area):
            continue
        if queens == state.camera.focus:
            canvas.rect(area.inset(-3, -4), None, 8, canvas.theme.accents[0], 2)
        draw_node(canvas, state, marks, queens, status, at)
        canvas.hotspots.append(_node_hotspot(canvas, state, queens, status, area))
        if queens in folds:
            beside = [(*queens[:-1], queens[-1] + by) for by in (-1, 1)]
            width = min(drawing.across * (1 if folds.intersection(beside) else 1.8), FOLD_WIDTH)
            _fold(
                canvas, state, queens, status, Box(at[0] - width / 2, area.bottom, width, 18), box
            )


def _folds(state: State, drawing: Drawing, statuses: dict[Queens, Status]) -> set[Queens]:
    """The nodes whose children are not drawn."""
    if not drawing.across or state.camera.zoom < 1:
        return set()
    focus = camera.focus_of(state)
    return {
        queens
        for queens, status in statuses.items()
        if status is not Status.REJECTED
        and len(queens) < state.puzzle.n
        and queens != focus[: len(queens)]
    }


def _node_hotspot(
    canvas: Canvas, state: State, queens: Queens, status: Status, box: Box
) -> Hotspot:
    action = act(
        practice.pick_node if isinstance(state.mode, Practice) else camera.go_to_node, queens
    )
    label = canvas.say(f"status.{status.name.lower()}")
    return Hotspot(
        box, action, label, False, None, lambda by, at: act(camera.zoom, by, queens), queens
    )


def _edges(
    canvas: Canvas, state: State, drawing: Drawing, statuses: dict[Queens, Status], box: Box
) -> None:
    """In a folded tree the children hang from a rail, which keeps lines off the counts."""
    theme, areas = canvas.theme, drawing.areas

    def draw(points: list[Point], color: Color, width: float = 1) -> None:
        for start, end in pairwise(points):
            if start != end and (visible := box.clip_line(start, end)):
                canvas.line(*visible, color, width)

    def route(child: Queens) -> list[Point]:
        (x, y), parent = areas[child], areas[child[:-1]]
        rail = y - drawing.marks.node / 2 - 5
        corners = [(parent[0], rail), (x, rail)] if drawing.across else []
        return [
            parent,
            *corners,
            (x, y - drawing.marks.cross / 2 * (statuses[child] is Status.REJECTED)),
        ]

    children = [queens for queens in statuses if queens and queens[:-1] in areas]
    for is_reached, color in ((False, theme.faint), (True, theme.spent)):
        chosen = [
            each for each in children if (statuses[each] is not Status.UNREACHED) == is_reached
        ]
        for _, siblings in groupby(chosen, key=len):
            routes = [route(each) for each in siblings]
            for index, points in enumerate(routes):
                shares_rail = drawing.across and 0 < index < len(routes) - 1
                draw(points[2:] if shares_rail else points, color)
    is_over = state.timeline.is_complete and state.position == state.run.final.step
    path = () if is_over else state.snapshot.queens
    for depth in range(len(path)):
        if path[: depth + 1] in statuses and path[:depth] in areas:
            draw(route(path[: depth + 1]), theme.ink, 3)


def _size_beneath(run: Run, queens: Queens) -> int:
    rows, span = range(len(queens) + 1, run.puzzle.n + 1), run.tree.span(queens)
    levels = [run.tree.level(run.final.step, row, span, 1) for row in rows]
    return sum(
        len(each.lefts) if isinstance(each, Nodes) else int(np.sum(each[:3])) for each in levels
    )


def _fold(
    canvas: Canvas, state: State, queens: Queens, status: Status, area: Box, box: Box
) -> None:
    """A triangle for the hidden subtree, and how many nodes it has. A click opens it."""
    theme = canvas.theme
    is_secret = status is not Status.DEAD and not shows_unreached(state)
    size = (
        _size_beneath(state.run, queens)
        if state.run.ending is not Ending.UNKNOWN and not is_secret
        else None
    )
    if size == 0 or not box.inset(-12, -2).encloses(area):
        return
    text = "" if size is None else compact(size, canvas.say)
    text = canvas.fitting([text], SMALL, area.width - 2)
    width = canvas.measure(text, SMALL)
    has_triangle = width <= area.width - 13
    left = area.centre[0] - (width + 11 * has_triangle) / 2
    if has_triangle:
        canvas.icon("fold", (left + 5, area.centre[1] + 1), 10, theme.faint)
    canvas.text(text, area._replace(x=left + 11 * has_triangle), SMALL, theme.muted)
    tip = canvas.say("tree.open") if size is None else canvas.say("tree.open_count", count=size)
    canvas.hotspots.append(Hotspot(area, act(camera.look_at, queens), tip, False))
