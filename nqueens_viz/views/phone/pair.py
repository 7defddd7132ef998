"""Compare: one search above the other, each with a bar for its frontier on one shared scale."""

from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, SMALL
from nqueens_viz.moments.names import Switch
from nqueens_viz.state.state import State
from nqueens_viz.views.panels.sides import (
    caption_width,
    draw_sides,
    frontier_shown,
    largest_frontier,
    side_title,
)
from nqueens_viz.views.tree.view import draw_tree
from nqueens_viz.views.widgets.blocks import APART
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN
from nqueens_viz.views.widgets.levels import all_nines
from nqueens_viz.views.widgets.scene import Scene, before, draw_scene, eased

TITLE, FOOT = 26, 22
LEAST_SQUARE, LEAST_BOARD = 7, 60


def draw_pair(canvas: Canvas, state: State, box: Box) -> None:
    """Draw the two searches one above the other, or side by side if that gives larger boards."""
    cards = max(box.rows(2, APART), box.columns(2, APART), key=lambda each: _board_size(each[0]))
    draw_sides(canvas, state, _SIDES, cards)


def _board_size(card: Box) -> float:
    return min(card.height - TITLE - FOOT - ABOVE_ROWS, card.width * 0.44 - MARGIN)


def _side(canvas: Canvas, state: State, card: Box, index: int) -> None:
    run, now = state.timeline.sides[index].run, state.timeline.snapshots(state.position)[index]
    canvas.card(card)
    head, body = card.inset(10, 2).cut_top(TITLE)
    side_title(canvas, state, head, index, now)
    foot, body = body.cut_bottom(FOOT, 2)
    _frontier(canvas, state, foot, index)
    size = _board_size(card)
    if state.shows(Switch.TREES_ALONE) or size < max(LEAST_SQUARE * state.puzzle.n, LEAST_BOARD):
        draw_tree(canvas, state, index, body.cut_top(MARGIN)[1])
        return
    level = Box.around(body.centre, body.width, size + MARGIN)
    board, tree = level.cut_left(size + MARGIN)
    scene = Scene(run, now, eased(state), before(state)[index].queens)
    grid = draw_scene(canvas, board.moved(-4, 0), scene)
    draw_tree(canvas, state, index, tree._replace(y=grid.box.y, height=grid.box.height))


def _frontier(canvas: Canvas, state: State, box: Box, index: int) -> None:
    timeline = state.timeline
    size, key = frontier_shown(state, index)
    most = max(size, largest_frontier(canvas, state))
    digits = canvas.measure(all_nines(most), BOLD)
    words, rail = box.cut_left(digits + 7 + caption_width(canvas, state), 10)
    figure = canvas.text(f"{size:,}", words, BOLD, canvas.accent)
    caption = canvas.say(timeline.sides[index].run.algorithm.word(key))
    canvas.text(caption, words.cut_left(figure.width, 6)[1], SMALL, canvas.theme.muted)
    if timeline.is_complete and rail.width > 0:
        rail = Box.around(rail.centre, rail.width, 10)
        canvas.rect(rail, canvas.theme.wash, 2)
        if size:
            canvas.rect(rail.cut_left(max(rail.width * size / most, 2))[0], canvas.fill, 2)


_SIDES = [partial(_side, index=index) for index in range(2)]
