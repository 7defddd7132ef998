"""The solutions as a figure."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, SMALL
from nqueens_viz.features.export.print.sizing import Tiling
from nqueens_viz.state.state import State
from nqueens_viz.views.panels import solutions
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.panel import empty

MOST_SOLUTIONS_DRAWN = 100
LEAST_WIDTH, TITLE = 400, 34


def _title(canvas: Canvas, state: State, library: solutions.Shelf) -> str:
    key = "figure.solutions" if library.size <= MOST_SOLUTIONS_DRAWN else "figure.first"
    return canvas.say(key, note=library.note, n=state.puzzle.n, count=MOST_SOLUTIONS_DRAWN)


def solutions_tiling(canvas: Canvas, state: State) -> Tiling:
    library = solutions.library(canvas, state)
    if not (library and library.size):
        return Tiling(1, 0, (LEAST_WIDTH, TITLE))
    tiles = min(library.size, MOST_SOLUTIONS_DRAWN)
    labels = (solutions.label_of(canvas, state, library, index) for index in range(tiles))
    width = max(canvas.measure(_title(canvas, state, library), BOLD) * 1.1, LEAST_WIDTH)
    return Tiling(tiles, max(canvas.measure(each, SMALL) for each in labels), (width, TITLE))


def draw_solutions_figure(canvas: Canvas, state: State, box: Box, tiling: Tiling) -> None:
    library = solutions.library(canvas, state)
    if not (library and library.size):
        empty(canvas, box, solutions.why_empty(canvas, state))
        return
    canvas.text(_title(canvas, state, library), box.cut_top(TITLE - 8)[0], BOLD)
    for index, cell in zip(range(library.size), tiling.cells(box), strict=False):
        tile = Box.around(cell.centre, cell.height)
        solutions.draw_solution(canvas, state, library, index, [tile], cell.width)
