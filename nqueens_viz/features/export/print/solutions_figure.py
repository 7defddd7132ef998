"""The solutions as a figure."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, SMALL
from nqueens_viz.features.export.print.sizing import Tiling
from nqueens_viz.state.state import State
from nqueens_viz.views.panels import solutions as gallery
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.panel import empty

MOST_SOLUTIONS_DRAWN = 100
LEAST_WIDTH, TITLE = 400, 34


def _title(canvas: Canvas, state: State, shelf: gallery.Shelf) -> str:
    key = "figure.solutions" if shelf.size <= MOST_SOLUTIONS_DRAWN else "figure.first"
    return canvas.say(key, note=shelf.note, n=state.puzzle.n, count=MOST_SOLUTIONS_DRAWN)


def solutions_tiling(canvas: Canvas, state: State) -> Tiling:
    shelf = gallery.shelf(canvas, state)
    if not (shelf and shelf.size):
        return Tiling(1, 0, (LEAST_WIDTH, TITLE))
    tiles = min(shelf.size, MOST_SOLUTIONS_DRAWN)
    labels = (gallery.label_of(canvas, state, shelf, index) for index in range(tiles))
    width = max(canvas.measure(_title(canvas, state, shelf), BOLD) * 1.1, LEAST_WIDTH)
    return Tiling(tiles, max(canvas.measure(each, SMALL) for each in labels), (width, TITLE))


def draw_solutions_figure(canvas: Canvas, state: State, box: Box, tiling: Tiling) -> None:
    shelf = gallery.shelf(canvas, state)
    if not (shelf and shelf.size):
        empty(canvas, box, gallery.why_empty(canvas, state))
        return
    canvas.text(_title(canvas, state, shelf), box.cut_top(TITLE - 8)[0], BOLD)
    for index, cell in zip(range(shelf.size), tiling.cells(box), strict=False):
        tile = Box.around(cell.centre, cell.height)
        gallery.draw_solution(canvas, state, shelf, index, [tile], cell.width)
