"""A view drawn as a figure by the screen's own code, and advice if its text prints too small."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import LEAD, SMALL, Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.features.export.print.panel_figures import (
    draw_frontier_figure,
    draw_solutions_figure,
    draw_tree_figure,
    frontier_tiling,
    solutions_tiling,
    tree_sizing,
)
from nqueens_viz.features.export.print.sizing import (
    A4_TEXT,
    LEAST_POINTS,
    MARGIN,
    PAGE_WIDTH,
    Size,
    Sizing,
    Tiling,
)
from nqueens_viz.features.export.request import Export, FileType, Subject
from nqueens_viz.language.catalogue import Message, message, words
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state import jobs, playback
from nqueens_viz.state.state import State
from nqueens_viz.views.panels import chart, growth, log
from nqueens_viz.views.scale import scale_for
from nqueens_viz.views.screen import draw_screen
from nqueens_viz.views.widgets.canvas import Canvas, view_of
from nqueens_viz.views.widgets.scene import Scene, before, draw_scene, eased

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


DISPENSABLE = (  # the tree's switches that can be turned off, the least useful first
    Switch.UNREACHED,
    Switch.SMALL_BOARDS,
    Switch.EDGE_LABELS,
    Switch.REJECTED,
    Switch.CREATION_NUMBERS,
    Switch.BOOK_NUMBERS,
)
SIDEWAYS = A4_TEXT[1], A4_TEXT[0]


def type_size(state: State, export: Export, measure: Measure, page: Size = A4_TEXT) -> float:
    """Return the size in points of the smallest text, when the figure fills the page."""
    frame = figure_frame(state, export, measure)
    points = SMALL.size * min(page[0] / frame.width, page[1] / frame.height)
    return math.floor(points * 10) / 10


def too_small(
    state: State, export: Export, measure: Measure, as_flags: bool = False
) -> list[Message]:
    """Return a warning and advice if the text would print too small, or else an empty list.

    Each specific remedy is measured to work before it is offered. If none works, advice is general.
    """
    if (points := type_size(state, export, measure)) >= LEAST_POINTS:
        return []
    verdict = message("print.too_small", points=f"{points:g}")
    remedies = _remedies(state, as_flags) if export.subject is Subject.TREE else ()
    for changed, remedy in remedies:
        if type_size(changed, export, measure) >= LEAST_POINTS:
            return [verdict, remedy]
    is_wide = type_size(state, export, measure, SIDEWAYS) >= LEAST_POINTS
    return [verdict, message("print.sideways" if is_wide else "print.less")]


def _remedies(state: State, as_flags: bool) -> Iterator[tuple[State, Message]]:
    """Yield each simpler state to try, with the advice that describes it.

    Those that turn off the fewest switches come first. Those that stop the search at its first
    solution come last.
    """
    say = words(state.settings.language)
    switches = [each for each in DISPENSABLE if state.shows(each)]
    steps = [state.position]
    if (first := state.timeline.next_solution(0)) and first < state.position:
        steps.append(first)
    for step in steps:
        there = playback.go_to(state, step)
        is_earlier = step < state.position
        for count in range(0 if is_earlier else 1, len(switches) + 1):
            for hidden in combinations(switches, count):
                if as_flags:
                    flags = [f"--hide {each}" for each in hidden]
                    flags += [f"--step {step}"] if is_earlier else []
                    remedy = message("print.flags", flags=" ".join(flags))
                else:
                    names = (say("print.name", name=say(f"switch.{each}")) for each in hidden)
                    remedy = _in_the_window(say("print.between").join(names), is_earlier)
                yield there.with_view(shown=state.view.shown - set(hidden)), remedy


def _in_the_window(names: str, is_earlier: bool) -> Message:
    if not is_earlier:
        return message("print.turn_off", names=names)
    return message("print.both", names=names) if names else message("print.first")
