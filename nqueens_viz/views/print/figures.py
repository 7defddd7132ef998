"""A view as a figure of its own, drawn by the same code as the screen."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, LEAD, Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.lessons.names import Panel
from nqueens_viz.state.export_request import Export, FileType, Subject
from nqueens_viz.state.modes import Editing, Marking
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.costs import draw_costs
from nqueens_viz.views.kit.grid import draw_grid
from nqueens_viz.views.kit.panel import empty
from nqueens_viz.views.kit.scene import Scene, draw_scene
from nqueens_viz.views.modes.marking import draw_marked
from nqueens_viz.views.modes.own_board import draw_position
from nqueens_viz.views.panels import chart
from nqueens_viz.views.panels import solutions as gallery
from nqueens_viz.views.print.tree_figure import draw_tree_figure, tree_figure_size
from nqueens_viz.views.scale import scale_for
from nqueens_viz.views.screen import draw_screen

MARGIN = 16
SHARPNESS = 2  # a PNG's pixels to the layout unit, unless a size is given
STILL_SIZE, GIF_SIZE = (1920, 1080), (1280, 720)
LARGEST_SIDE = 8192  # pixels
MOST_SOLUTIONS_DRAWN = 100
TILE = 110


class Frame(NamedTuple):
    width: float
    height: float
    scale: float


def with_panels_of(state: State, subject: Subject) -> State:
    """The panels that a subject draws, so that their background work is asked for."""
    if subject is Subject.SCREEN:
        return state
    panels = {Subject.COMPARE: {Panel.SIDES, Panel.CHART}, Subject.SOLUTIONS: {Panel.SOLUTIONS}}
    shown = state.view.shown - set(Panel) | panels.get(subject, set())
    return state.with_view(shown=shown, newest=(), enlarged=None)


def figure_frame(state: State, export: Export, measure: Measure) -> Frame:
    """A given size is met by scaling the figure, so that nothing is ever clipped."""
    canvas = Canvas(state, measure, for_export=True)
    if export.subject in (Subject.SCREEN, Subject.COMPARE):
        pixels = export.size or (GIF_SIZE if export.file_type is FileType.GIF else STILL_SIZE)
        scale = scale_for(state, *pixels, density=min(pixels[0] / 1280, pixels[1] / 720, 1))
        return Frame(pixels[0] / scale, pixels[1] / scale, scale)
    width, height = _natural_size(canvas, state, export.subject)
    height += canvas.height_of(export.caption, LEAD, width - 2 * MARGIN - 10)
    if export.size:
        scale = min(export.size[0] / width, export.size[1] / height)
        return Frame(export.size[0] / scale, export.size[1] / scale, scale)
    return Frame(
        width,
        height,
        min(1 if export.file_type is FileType.GIF else SHARPNESS, LARGEST_SIDE / width),
    )


def figure(
    state: State, export: Export, frame: Frame, measure: Measure, last: int | None = None
) -> Picture:
    """`last` is the end of an animation, for which a tree is laid out."""
    has_controls = export.subject is Subject.SCREEN and not state.screen.presenting
    canvas, whole = Canvas(state, measure, not has_controls), Box(0, 0, frame.width, frame.height)
    if export.caption:
        height = canvas.height_of(export.caption, LEAD, whole.width - 2 * MARGIN)
        strip, whole = whole.cut_bottom(height + MARGIN / 2)
        canvas.paragraph(export.caption, strip.inset(MARGIN, 0), LEAD)
    box = whole.inset(MARGIN)
    if export.subject in (Subject.SCREEN, Subject.COMPARE):
        draw_screen(canvas, state, whole)
        return canvas.picture(frame.width, frame.height)
    if isinstance(state.mode, Editing):
        grid = draw_grid(canvas, box, state.puzzle)
        draw_position(canvas, grid, state.search.queens, state.puzzle.pins)
        draw_costs(canvas, grid, state.puzzle, state.search.queens)
    elif isinstance(state.mode, Marking):
        draw_marked(canvas, state.mode, box)
    elif export.subject is Subject.BOARD:
        draw_scene(canvas, box, Scene(state.run, state.snapshot))
    else:
        draw: dict[Subject, Callable[[Canvas, State, Box], None]] = {
            Subject.TREE: partial(draw_tree_figure, last=last),
            Subject.CHART: chart.draw,
            Subject.SOLUTIONS: _solutions,
        }
        draw[export.subject](canvas, state, box)
    return canvas.picture(frame.width, frame.height, canvas.theme.card)


def _natural_size(canvas: Canvas, state: State, subject: Subject) -> tuple[float, float]:
    if subject is Subject.BOARD:
        return 620, 620
    if subject is Subject.TREE:
        width, height = tree_figure_size(canvas, state)
        return width + 2 * MARGIN, height + 2 * MARGIN
    if subject is Subject.SOLUTIONS:
        columns, rows = _gallery_shape(canvas, state)
        return max(columns * (TILE + gallery.GAP), 520) + 2 * MARGIN, rows * (
            TILE + gallery.LABEL + 8
        ) + 34 + 2 * MARGIN
    return 1100, 520


def _title(canvas: Canvas, box: Box, text: str) -> Box:
    row, rest = box.cut_top(26, 8)
    canvas.text(text, row, BOLD)
    return rest


def _gallery_shape(canvas: Canvas, state: State) -> tuple[int, int]:
    shelf = gallery.shelf(canvas, state)
    count = max(min(shelf.size if shelf else 0, MOST_SOLUTIONS_DRAWN), 1)
    columns = min(count, max(4, math.ceil(math.sqrt(count * 1.5))))
    return columns, math.ceil(count / columns)


def _solutions(canvas: Canvas, state: State, box: Box) -> None:
    shelf = gallery.shelf(canvas, state)
    if not (shelf and shelf.size):
        empty(
            canvas,
            box,
            gallery.why_empty(canvas, state),
        )
        return
    shown = min(shelf.size, MOST_SOLUTIONS_DRAWN)
    box = _title(
        canvas,
        box,
        canvas.say(
            "figure.solutions" if shown == shelf.size else "figure.first",
            note=shelf.note,
            n=state.puzzle.n,
            count=shown,
        ),
    )
    columns = min(shown, int((box.width + 1) / (TILE + gallery.GAP)))
    for index in range(shown):
        row, column = divmod(index, columns)
        tile = Box(
            box.x + 2 + column * (TILE + gallery.GAP),
            box.y + row * (TILE + gallery.LABEL + 8),
            TILE,
            TILE,
        )
        gallery.draw_solution(canvas, state, shelf, index, [tile])
