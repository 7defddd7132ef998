"""The tree as a figure. While it is small enough, the figure grows until every node is labelled."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, SMALL
from nqueens_viz.features.export.print.sizing import PAGE_WIDTH, Size, Sizing
from nqueens_viz.language.numbers import subscript
from nqueens_viz.moments.names import Panel
from nqueens_viz.runs.run import why_cut_short
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.state.state import State
from nqueens_viz.views.panels.tree import ROW_NAMES, row_names
from nqueens_viz.views.tree.layouts import NODE_WIDTH, Reached
from nqueens_viz.views.tree.legend import draw_legend, legend_height, legend_keys
from nqueens_viz.views.tree.marks import EDGE_LABEL_AT
from nqueens_viz.views.tree.stage import CAPTION, OVERHANG, TreeArea
from nqueens_viz.views.tree.view import answer_the_mouse, draw_window, lens_for
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.tree_options import Options

MOST_NODES_DRAWN = 1000  # all of N = 6, or N = 7 without its rejected nodes
LEAST_WIDTH = 760
TITLE, NOTE = 34, 26
LEAST_PITCH = 32
NODE_ROOM, CROSS_ROOM, ASSIGNED_ROOM = 30, 24, 76
DIGIT = 9


def drawn_nodes(options: Options, last: Snapshot) -> int:
    return 1 + (last.tested if options.crosses else last.placed)


class NodeListing(NamedTuple):
    """A layout with a mark for every node, and the least width that holds their labels."""

    layout: Reached
    width: float


def _listings(state: State, step: int) -> list[NodeListing]:
    """Return the layouts that show every node, or an empty list if the tree is too large.

    The first is widely spaced. If it is wider than a page, a compact one follows, if that fits.
    """
    options, run = Options.of(state), state.run
    last = run.final if options.unreached else run.at(step)
    if options.unpruned or drawn_nodes(options, last) > MOST_NODES_DRAWN:
        return []
    label = str(options.largest_number(run)) if options.numbering else "0"
    label_width = DIGIT * len(label)  # not measured, so that every format gets the same layout

    def listing(room: float, lists_crosses: bool) -> NodeListing:
        if options.boards:
            room = max(room, (_board_side(state) + 8) / NODE_WIDTH)
        layout = Reached(run.tree, last.step, options.crosses and not lists_crosses, lists_crosses)
        return NodeListing(layout, layout.span(()).width * room + ROW_NAMES + 2 * OVERHANG)

    room = CROSS_ROOM if options.crosses else NODE_ROOM / NODE_WIDTH
    if options.edge_labels:
        roomy = listing(ASSIGNED_ROOM / NODE_WIDTH, options.crosses)
    else:
        roomy = listing(max(room, label_width + 12) if options.numbering else room, False)
    if roomy.width <= PAGE_WIDTH:
        return [roomy]
    label_room = label_width + 4.5 if options.crosses else (label_width + 10) / NODE_WIDTH
    close = listing(max(room, label_room), False)
    return [roomy, close._replace(width=PAGE_WIDTH)] if close.width <= PAGE_WIDTH else [roomy]


def _board_side(state: State) -> float:
    return max(44, 11 * state.puzzle.n)


def step_title(canvas: Canvas, state: State) -> str:
    name = canvas.say(state.run.algorithm.word("title"))
    return canvas.say("figure.tree", name=name, n=state.puzzle.n, step=state.position)


def cut_short_note(canvas: Canvas, state: State, step: int) -> str:
    is_cut_short = state.timeline.is_cut_short and state.timeline.is_end(step)
    return canvas.say(why_cut_short(state.run)) if is_cut_short else ""


def tree_sizing(canvas: Canvas, state: State) -> Sizing:
    n = state.puzzle.n
    options = Options.of(state)
    width = float(PAGE_WIDTH)
    pitch = max(440 / n, 40)
    if listed := _listings(state, state.position):
        width = max(listed[-1].width, LEAST_WIDTH)
        pitch = 100 if options.numbering or options.edge_labels else 66
        if options.boards:
            pitch = max(pitch, _board_side(state) + 2 * CAPTION + 32)
        pitch = max(pitch, min(width / 50, 150))
    keys = legend_keys(canvas, state, [Panel.TREE], bool(listed))

    def size(width: float, pitch: float) -> Size:
        return width, pitch * (n + 1) + TITLE + NOTE + legend_height(canvas, keys, width)

    has_captions = options.numbering or options.edge_labels or options.boards
    tightest = size(width if listed else LEAST_WIDTH + 140, pitch if has_captions else LEAST_PITCH)
    return Sizing(size(width, pitch), [tightest])


def draw_tree_figure(canvas: Canvas, state: State, box: Box, last: int) -> None:
    """Draw the tree, laid out for step `last` so that no node moves during a range of steps."""
    run, n = state.run, state.puzzle.n
    title, box = box.cut_top(TITLE)
    canvas.text(step_title(canvas, state), title, BOLD)
    listings = _listings(state, last)
    is_close = len(listings) > 1 and box.width < listings[0].width
    options = Options.of(state)._replace(is_close=is_close)
    listed = listings[1 if is_close else 0].layout if listings else None
    if not (listed or options.unpruned):
        note, box = box.cut_top(NOTE)
        count = drawn_nodes(options, run.final if options.unreached else run.at(last))
        text = canvas.say("figure.too_large", count=count, most=MOST_NODES_DRAWN)
        canvas.text(text, note, SMALL, canvas.theme.muted)
    if cut_short_note(canvas, state, last):
        note, box = box.cut_top(NOTE)
        canvas.text(cut_short_note(canvas, state, state.position), note, SMALL, canvas.theme.bad)
    keys = legend_keys(canvas, state, [Panel.TREE], bool(listed))
    legend, box = box.cut_bottom(legend_height(canvas, keys, box.width), 6)
    draw_legend(canvas, keys, legend)
    pitch = box.height / (n + 1)
    names, rows = box.cut_top(pitch)[1].cut_left(ROW_NAMES)
    row_names(canvas, names, n)
    stage = TreeArea.of(canvas, run, options, rows, pitch / 2)
    if is_close and options.edge_labels and not options.boards:
        _name_the_edges(canvas, stage, names)
    lens = lens_for(state, 0, stage.box.width, last)
    layout = listed or lens.layout

    window = listed.span(()) if listed else lens.window(run.at(last))
    drawn = draw_window(canvas, run, state.snapshot, layout, stage, window, options)
    answer_the_mouse(canvas, state, drawn)


def _name_the_edges(canvas: Canvas, stage: TreeArea, margin: Box) -> None:
    """Write each row's variable in the margin, since compact edges have space only for values."""
    for row in range(1, stage.n + 1):
        y = stage.y(row - 1) + stage.pitch * EDGE_LABEL_AT
        name = f"x{subscript(canvas.notation.row(row))} ="
        canvas.text(name, margin._replace(y=y, height=0), SMALL)
