"""A view drawn as a standalone figure, by the same code that draws the screen."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import Any, NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import LEAD, Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.features.export.print.frontier_figure import draw_frontier_figure, frontier_tiling
from nqueens_viz.features.export.print.sizing import MARGIN, PAGE_WIDTH, Size, Sizing, Tiling
from nqueens_viz.features.export.print.solutions_figure import (
    draw_solutions_figure,
    solutions_tiling,
)
from nqueens_viz.features.export.print.tree_figure import draw_tree_figure, tree_sizing
from nqueens_viz.features.export.request import Export, FileType, Subject
from nqueens_viz.moments.names import Panel, Switch
from nqueens_viz.state import jobs, playback
from nqueens_viz.state.state import State
from nqueens_viz.views.panels import chart, growth, log
from nqueens_viz.views.scale import scale_for
from nqueens_viz.views.screen import draw_screen
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.scene import Scene, before, draw_scene, eased
from nqueens_viz.views.widgets.view_lookup import view_of

SHARPNESS = 2  # PNG pixels per layout unit, unless a size is given
STILL_SIZE, GIF_SIZE = (1920, 1080), (1280, 720)
LARGEST_SIDE = 8192  # pixels
SHORTEST_ENLARGED = 340  # layout units; in a thinner strip, larger type would crowd the picture out
SCREENS = (Subject.SCREEN, Subject.COMPARE)  # these are sized for a slide
MOVING = (*SCREENS, Subject.BOARD, Subject.FRONTIER)  # these are animated between steps
AS_PANELS = {Subject.CHART: chart.draw, Subject.GROWTH: growth.draw, Subject.LOG: log.draw}
MOST_LOG_ROWS = 32
BOARD_SIDE, LEAST_BOARD_SIDE = 588, 330
PLOT = Sizing((PAGE_WIDTH, 460), [(640, 270)])


class Frame(NamedTuple):
    """The size and layout of a figure, which stay the same through a range of steps."""

    width: float
    height: float
    scale: float
    last: int = 0
    tiling: Tiling | None = None


def with_panels_of(state: State, subject: Subject) -> State:
    """Return the state with the subject's panels shown, so that their background jobs run."""
    if subject is Subject.SCREEN:
        return state
    panels = {
        Subject.COMPARE: {Panel.SIDES, Panel.CHART},
        Subject.SOLUTIONS: {Panel.SOLUTIONS},
        Subject.GROWTH: {Panel.GROWTH},
    }
    shown = state.view.shown - {*Panel, *state.mode.kind.switches} | panels.get(subject, set())
    return replace(state, scroll={}).with_view(shown=shown, newest=(), enlarged=None)


def figure_frame(
    state: State, export: Export, measure: Measure, steps: range | None = None
) -> Frame:
    """Return the figure's size, scale and layout.

    A requested size is met by scaling and reshaping the figure, so that nothing is ever clipped.
    """
    if export.subject in SCREENS:
        usual = GIF_SIZE if export.file_type is FileType.GIF else STILL_SIZE
        wide, high = export.size or usual
        scale = scale_for(state, wide, high, density=min(wide / 1280, high / 720, 1))
        return Frame(wide / scale, high / scale, scale)
    if steps:
        state = playback.go_to(state, steps[-1])
    canvas = Canvas(state, measure, for_export=True)
    last = state.position
    tiling = None
    if export.subject is Subject.SOLUTIONS:
        tiling = solutions_tiling(canvas, state)
    elif export.subject is Subject.FRONTIER:
        tiling = frontier_tiling(canvas, state, steps or range(last, last + 1))

    def framed(size: Size) -> Size:
        width, height = size
        caption = canvas.height_of(export.caption, LEAD, width - 10)
        beneath = caption + MARGIN / 2 if caption else 0
        return width + 2 * MARGIN, height + 2 * MARGIN + beneath

    natural, tightest = tiling.sizing() if tiling else _sizing(canvas, state, export.subject)
    width, height = framed(natural)
    if not export.size:
        scale = min(1 if export.file_type is FileType.GIF else SHARPNESS, LARGEST_SIDE / width)
        return Frame(width, height, scale, last, tiling)
    wide, high = export.size
    shapes = map(framed, (natural, *tightest))
    fitting = max(min(wide / across, high / down) for across, down in shapes)
    # Text grows with the figure's area, and shrinks only when the tightest layout does not fit.
    wanted = min(math.sqrt(wide * high / (width * height)), min(wide, high) / SHORTEST_ENLARGED)
    scale = min(max(wanted, 1), fitting)
    return Frame(wide / scale, high / scale, scale, last, tiling)


def figure(
    state: State,
    export: Export,
    frame: Frame,
    measure: Measure,
    kept: dict[Hashable, Any] | None = None,
) -> Picture:
    """Draw the export's subject and caption, and return the picture.

    `kept` caches the shapes that do not change from one frame of an animation to the next.
    """
    has_controls = export.subject is Subject.SCREEN and not state.screen.presenting
    canvas = Canvas(state, measure, for_export=not has_controls)
    whole = Box(0, 0, frame.width, frame.height)
    if kept is not None:
        canvas.follow(kept)
    if export.caption:
        height = canvas.height_of(export.caption, LEAD, whole.width - 2 * MARGIN)
        strip, whole = whole.cut_bottom(height + MARGIN / 2)
        canvas.paragraph(export.caption, strip.inset(MARGIN, 0), LEAD)
    box = whole.inset(MARGIN)
    if export.subject in SCREENS:
        draw_screen(canvas, state, whole)
        return canvas.picture(frame.width, frame.height)
    if not (state.mode.kind.has_tree and state.mode.kind.shows_search):
        part = Panel.BOARD if export.subject is Subject.BOARD else Panel.CHART
        view_of(canvas, state).draw_figure(part, box)
    elif export.subject is Subject.BOARD:
        scene = Scene(state.run, state.snapshot, eased(state), before(state)[0].queens)
        draw_scene(canvas, box, scene)
    elif export.subject is Subject.TREE:
        draw_tree_figure(canvas, state, box, frame.last)
    elif frame.tiling:
        draw = draw_frontier_figure if export.subject is Subject.FRONTIER else draw_solutions_figure
        draw(canvas, state, box, frame.tiling)
    else:
        AS_PANELS[export.subject](canvas, state, box)
    return canvas.picture(frame.width, frame.height, canvas.theme.card)


def _sizing(canvas: Canvas, state: State, subject: Subject) -> Sizing:
    n, part = state.puzzle.n, growth.part_shown(state)
    if subject is Subject.BOARD:
        side = _least_board_side(state)
        return Sizing((BOARD_SIDE, BOARD_SIDE), [(side, side)])
    if subject is Subject.TREE:
        return tree_sizing(canvas, state)
    if subject is Subject.LOG:
        height = 70 + log.ROW * min(state.position + 1, MOST_LOG_ROWS)
        least = max(620, 70 * n)
        width = max(min(110 * n, PAGE_WIDTH), 760, least)
        return Sizing((width, height), [(least, 70 + log.ROW * 4)])
    if subject is Subject.GROWTH and part is None:
        rows = len(jobs.growth_sizes(state.view))
        return Sizing((PAGE_WIDTH, 92 + 30 * rows), [(PAGE_WIDTH, 92 + growth.ROW * rows)])
    if subject is Subject.GROWTH and part is Switch.GROWTH_LEVELS:
        return Sizing((760, 50 + 36 * (n + 1)), [(480, 70 + growth.ROW * (n + 1))])
    return PLOT


def _least_board_side(state: State) -> int:
    if not state.mode.kind.has_tree:
        return LEAST_BOARD_SIDE if state.n <= 10 else BOARD_SIDE
    square = 60 if state.puzzle.costs else 36
    return max(LEAST_BOARD_SIDE, square * state.puzzle.n)
