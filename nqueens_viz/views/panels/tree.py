"""The search tree, with each level beside its row of the board."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.lessons.names import Panel
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.state import Camera, State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.grid import ABOVE_ROWS
from nqueens_viz.views.kit.tree.view import (
    ROOT_RISE,
    answer_the_mouse,
    draw_focus,
    draw_tree,
    draw_window,
)

ROW_NAMES = 52


def draw(canvas: Canvas, state: State, box: Box) -> None:
    rows, root_rise = box.cut_top(ABOVE_ROWS)[1], float(ROOT_RISE)
    if Panel.BOARD not in visible_panels(state):  # then the root gets a row too
        pitch = (box.height - ROOT_RISE) / (state.puzzle.n + 0.5)
        root_rise = max(pitch / 2, ROOT_RISE)
        names, rows = box.cut_top(root_rise + ROOT_RISE + 2)[1].cut_left(ROW_NAMES)
        row_names(canvas, names, state.puzzle.n)
    plan = draw_tree(canvas, state, 0, rows, root_rise)
    if state.camera != Camera():
        draw_window(canvas, plan)
    if state.camera.focus is not None:
        draw_focus(canvas, plan, state.camera.focus)
    answer_the_mouse(canvas, state, plan)


def row_names(canvas: Canvas, box: Box, n: int) -> None:
    every = 1 if box.height / n >= 17 else 2
    for row, area in list(enumerate(box.rows(n), start=1))[::every]:
        name = canvas.say("tree.row", row=canvas.notation.row(row))
        canvas.text(name, area, SMALL, canvas.theme.muted)
