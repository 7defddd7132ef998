"""The tree, the frontier and the solutions as figures, which grow to hold their contents."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, LEAD, SMALL
from nqueens_viz.features.export.print.sizing import PAGE_WIDTH, Size, Sizing, Tiling
from nqueens_viz.language.notation import subscript
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Snapshot, best_sum, why_cut_short
from nqueens_viz.search.events import Kind
from nqueens_viz.specs.names import Panel
from nqueens_viz.state.state import State
from nqueens_viz.views.panels import solutions
from nqueens_viz.views.panels.tree import ROW_NAMES, row_names
from nqueens_viz.views.tree.layouts import NODE_WIDTH, Reached
from nqueens_viz.views.tree.legend import draw_legend, legend_height, legend_keys
from nqueens_viz.views.tree.marks import EDGE_LABEL_AT
from nqueens_viz.views.tree.rows import CAPTION, OVERHANG, TreeArea
from nqueens_viz.views.tree.view import answer_the_mouse, draw_window, lens_for
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.panel import Options, empty
from nqueens_viz.views.widgets.queue import (
    LABEL,
    Gap,
    board_in,
    card_name,
    draw_card,
    draw_emerging,
    draw_more,
    visible_entries,
)
from nqueens_viz.views.widgets.scene import eased

MOST_NODES_DRAWN = 1000  # all of N = 6, or N = 7 without its rejected nodes
LEAST_TREE_WIDTH = 760
TITLE, NOTE = 34, 26
LEAST_PITCH = 32
NODE_SPACE, CROSS_SPACE, ASSIGNED_SPACE = 30, 24, 76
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

    def listing(space: float, lists_crosses: bool) -> NodeListing:
        if options.boards:
            space = max(space, (_board_side(state) + 8) / NODE_WIDTH)
        layout = Reached(run.tree, last.step, options.crosses and not lists_crosses, lists_crosses)
        return NodeListing(layout, layout.span(()).width * space + ROW_NAMES + 2 * OVERHANG)

    space = CROSS_SPACE if options.crosses else NODE_SPACE / NODE_WIDTH
    if options.edge_labels:
        spacious = listing(ASSIGNED_SPACE / NODE_WIDTH, options.crosses)
    else:
        spacious = listing(max(space, label_width + 12) if options.numbering else space, False)
    if spacious.width <= PAGE_WIDTH:
        return [spacious]
    label_space = label_width + 4.5 if options.crosses else (label_width + 10) / NODE_WIDTH
    close = listing(max(space, label_space), False)
    return [spacious, close._replace(width=PAGE_WIDTH)] if close.width <= PAGE_WIDTH else [spacious]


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
        width = max(listed[-1].width, LEAST_TREE_WIDTH)
        pitch = 100 if options.numbering or options.edge_labels else 66
        if options.boards:
            pitch = max(pitch, _board_side(state) + 2 * CAPTION + 32)
        pitch = max(pitch, min(width / 50, 150))
    keys = legend_keys(canvas, state, [Panel.TREE], bool(listed))

    def size(width: float, pitch: float) -> Size:
        return width, pitch * (n + 1) + TITLE + NOTE + legend_height(canvas, keys, width)

    has_captions = options.numbering or options.edge_labels or options.boards
    tightest = size(
        width if listed else LEAST_TREE_WIDTH + 140, pitch if has_captions else LEAST_PITCH
    )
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


MOST_CARDS = 60
LINE = 28


def frontier_tiling(canvas: Canvas, state: State, steps: range) -> Tiling:
    """Return a tiling with space for the longest frontier of these steps.

    `state` must be at the last of the steps.
    """
    run, n = state.run, state.puzzle.n
    if run.algorithm.frontier is Frontier.PATH:
        tiles = depth = n
    else:
        tiles = min(max(1, *(run.at(step).frontier for step in steps)), MOST_CARDS)
        depth = max(len(run.at(step).queens) for step in steps) + 1
        if run.algorithm.frontier is not Frontier.QUEUE:  # it holds nodes of any depth
            depth = n
    widest = tuple(range(n, max(n - depth, 0), -1))
    lines = _lines(canvas, state)
    texts = [*lines, canvas.say("figure.path", vector=canvas.notation.vector(widest))]
    width = max(canvas.measure(text, LEAD) for text in texts) + 50  # other steps' numbers differ
    width = max(width, canvas.measure(step_title(canvas, state), BOLD) + 20)
    rows = 1 + len(lines)
    if note := cut_short_note(canvas, state, state.position):
        width = max(width, canvas.measure(note, SMALL) + 20)
        rows += 1
    label_width = canvas.measure(card_name(canvas, state, widest), SMALL) + 4
    return Tiling(tiles, label_width, (width, LINE * rows + 6))


def _lines(canvas: Canvas, state: State) -> list[str]:
    say, run, now = canvas.say, state.run, state.snapshot
    if run.algorithm.frontier is Frontier.PATH:
        lines = [say("figure.path", vector=canvas.notation.vector(now.board))]
    else:
        name = say(run.algorithm.word("frontier"))
        lines = [say("figure.queue", name=name, count=now.frontier, peak=run.peak(now.step))]
    if run.puzzle.costs:
        best = best_sum(run, now)
        lines.append(say("figure.best", best="–" if best is None else best))
    return lines


def draw_frontier_figure(canvas: Canvas, state: State, box: Box, tiling: Tiling) -> None:
    row, rest = box.cut_top(LINE)
    canvas.text(step_title(canvas, state), row, BOLD)
    for line in _lines(canvas, state):
        row, rest = rest.cut_top(LINE)
        canvas.text(line, row, LEAD, canvas.accent)
    note = cut_short_note(canvas, state, state.position)
    canvas.text(note, rest.cut_top(LINE)[0], SMALL, canvas.theme.bad)
    slots = [cell._replace(height=cell.height + LABEL) for cell in tiling.cells(box)]
    if state.run.algorithm.frontier is Frontier.PATH:
        _path(canvas, state, slots)
    elif state.snapshot.frontier:
        _queue(canvas, state, slots)
    else:
        empty(canvas, rest, canvas.say(state.run.algorithm.word("empty")))


def _path(canvas: Canvas, state: State, slots: list[Box]) -> None:
    now, motion = state.snapshot, eased(state)
    for row, slot in enumerate(slots, start=1):
        is_moving = row == len(now.queens) and motion < 1
        if row <= len(now.board):
            opacity = motion if is_moving and now.kind is Kind.PLACE else 1
            draw_card(canvas, state, slot, now.board[:row], opacity)
        elif is_moving and now.is_lift:
            draw_card(canvas, state, slot, now.queens, 1 - motion)
        else:
            canvas.rect(board_in(slot), None, 6, canvas.theme.faint, 1)
            name = canvas.say("tree.row", row=canvas.notation.row(row))
            name = canvas.fitting([name, canvas.notation.row(row)], SMALL, board_in(slot).width)
            canvas.label(name, board_in(slot).centre, SMALL, canvas.theme.muted)


def _queue(canvas: Canvas, state: State, slots: list[Box]) -> None:
    """Draw the queue. When its head is taken, the other nodes slide along their rows."""
    now, motion, nodes = state.snapshot, eased(state), state.run.frontier(state.position)
    entries = visible_entries(len(nodes), len(slots), 0)
    is_shifting = now.kind is Kind.EXPAND and motion < 1
    for index, (entry, slot) in enumerate(zip(entries, slots, strict=False)):
        if isinstance(entry, Gap):
            draw_more(canvas, slot.cut_bottom(LABEL)[1], entry.size)
            is_shifting = False  # the tail stays where it is
        elif not is_shifting:
            is_new = now.kind is Kind.PLACE and nodes[entry] == now.queens
            draw_card(canvas, state, slot, nodes[entry], motion if is_new else 1)
        elif entry + 1 < len(slots) and slots[index + 1].y == slot.y:
            draw_card(canvas, state, slot.moved(slot.width * (1 - motion), 0), nodes[entry])
        else:  # this node comes up from the next row
            draw_emerging(canvas, state, slot, nodes[entry], motion)


MOST_SOLUTIONS_DRAWN = 100
LEAST_FRONTIER_WIDTH = 400


def _title(canvas: Canvas, state: State, library: solutions.SolutionList) -> str:
    key = "figure.solutions" if library.size <= MOST_SOLUTIONS_DRAWN else "figure.first"
    return canvas.say(key, note=library.note, n=state.puzzle.n, count=MOST_SOLUTIONS_DRAWN)


def solutions_tiling(canvas: Canvas, state: State) -> Tiling:
    library = solutions.solution_list(canvas, state)
    if not (library and library.size):
        return Tiling(1, 0, (LEAST_FRONTIER_WIDTH, TITLE))
    tiles = min(library.size, MOST_SOLUTIONS_DRAWN)
    labels = (solutions.label_of(canvas, state, library, index) for index in range(tiles))
    width = max(canvas.measure(_title(canvas, state, library), BOLD) * 1.1, LEAST_FRONTIER_WIDTH)
    return Tiling(tiles, max(canvas.measure(each, SMALL) for each in labels), (width, TITLE))


def draw_solutions_figure(canvas: Canvas, state: State, box: Box, tiling: Tiling) -> None:
    library = solutions.solution_list(canvas, state)
    if not (library and library.size):
        empty(canvas, box, solutions.why_empty(canvas, state))
        return
    canvas.text(_title(canvas, state, library), box.cut_top(TITLE - 8)[0], BOLD)
    for index, cell in zip(range(library.size), tiling.cells(box), strict=False):
        tile = Box.around(cell.centre, cell.height)
        solutions.draw_solution(canvas, state, library, index, [tile], cell.width)
