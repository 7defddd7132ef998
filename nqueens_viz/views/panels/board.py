"""The board of one search."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas, view_of
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN
from nqueens_viz.views.widgets.pointers import board_box_beside, draw_aside, point_on_board
from nqueens_viz.views.widgets.scene import (
    Scene,
    before,
    draw_event,
    eased,
    with_answer,
)


def draw(canvas: Canvas, state: State, box: Box) -> None:
    view = view_of(canvas, state)
    scene = Scene(
        state.run,
        state.snapshot,
        eased(state),
        before(state)[0].queens,
        shows_attacks=not state.hides_answers,
    )
    scene = with_answer(view.scene(scene))
    pointers = state.slide_options.pointers
    queens = list(enumerate(scene.snapshot.board, start=1))
    _, space = box.cut_top(ABOVE_ROWS - MARGIN)
    grid = draw_event(canvas, board_box_beside(pointers, space), scene)
    point_on_board(canvas, pointers, grid, queens)
    draw_aside(canvas, pointers, grid, queens, box.right)
    view.draw_on_board(grid, scene)
