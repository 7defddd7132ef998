"""The search tree, with each level beside its row of the board."""

import math
from collections.abc import Sequence

from nqueens_viz.drawing.box import Box, between
from nqueens_viz.drawing.fonts import HEADING, SMALL
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import Panel
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.state import Camera, State
from nqueens_viz.views.tree.rows import ROOT_RISE, largest_root
from nqueens_viz.views.tree.view import Drawn, draw_scroll_bar, draw_tree
from nqueens_viz.views.widgets.canvas import Canvas, view_of
from nqueens_viz.views.widgets.grid import ABOVE_ROWS
from nqueens_viz.views.widgets.panel import Options

ROW_NAMES, NAME_HEIGHT = 52, 17


def draw(canvas: Canvas, state: State, box: Box) -> None:
    rows, root_rise = box.cut_top(ABOVE_ROWS)[1], float(ROOT_RISE)
    if Panel.BOARD not in visible_panels(state):  # with no board to align with, the root gets a row
        pitch = (box.height - ROOT_RISE) / (state.puzzle.n + 0.5)
        root_rise = max(pitch / 2, ROOT_RISE)
        above_root = max(largest_root(Options.of(state), pitch) / 2, ROOT_RISE) + 2
        names, rows = box.cut_top(root_rise + above_root)[1].cut_left(ROW_NAMES)
        row_names(canvas, names, state.puzzle.n)
    drawn = draw_tree(canvas, state, 0, rows, root_rise)
    if state.camera != Camera():
        draw_scroll_bar(canvas, drawn.tree)
    if state.camera.focus is not None:
        focus = drawn.box_of(state.camera.focus).inset(-4)
        canvas.rect(focus, None, 8, canvas.theme.accents[0], 3)
    _point(canvas, drawn, state.slide_options.pointers.node, box)
    view_of(canvas, state).draw_on_tree(drawn, box)


def _point(canvas: Canvas, drawn: Drawn, nodes: Sequence[Queens], within: Box) -> None:
    """Ring each node that a slide points at. If it is unreached, draw it and the path to it."""

    def is_unreached(queens: Queens) -> bool:
        return drawn.tree.status(queens) is Status.UNREACHED

    above = [each[:depth] for each in nodes for depth in range(1, len(each))]
    color = canvas.theme.fills[2]
    boxes = {each: drawn.box_of(each) for each in (*filter(is_unreached, above), *nodes)}
    boxes = {queens: box for queens, box in boxes.items() if within.holds(box.centre)}
    unreached = [*filter(is_unreached, boxes)]
    for queens in unreached:
        parent, end = drawn.box_of(queens[:-1]), boxes[queens].centre
        rim = parent.height / 2 / math.dist(parent.centre, end)
        canvas.line(between(parent.centre, end, rim), end, color, 4)
    for queens, box in boxes.items():
        if queens in unreached:
            canvas.add(disc(box.centre, box.height / 2 + 4, color))
            canvas.label(canvas.notation.column(queens[-1]), box.centre, HEADING, canvas.theme.card)
        else:
            canvas.rect(box.inset(-7), None, 11, color, 4)


def row_names(canvas: Canvas, box: Box, n: int) -> None:
    every = math.ceil(NAME_HEIGHT * n / max(box.height, 1))
    for row, area in zip(range(1, n + 1, every), box.rows(n)[::every], strict=True):
        name = canvas.say("tree.row", row=canvas.notation.row(row))
        canvas.text(name, area, SMALL, canvas.theme.muted)
