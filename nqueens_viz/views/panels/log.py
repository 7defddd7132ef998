"""The last steps as a table, to lay beside a trace on paper."""

from functools import partial
from itertools import islice

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.files.trace_table import WHAT_HAPPENED, StepTable, Writing, bound_at, event_name
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import walk
from nqueens_viz.search.events import Kind
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.mode import Watch
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot, view_of
from nqueens_viz.views.widgets.levels import frontier_cell, short_name
from nqueens_viz.views.widgets.panel import panel, scroll_by_wheel

ROW, GAP = 22, 10
WHY_WIDTH = 125


def draw(canvas: Canvas, state: State, box: Box) -> None:
    say, run, step = canvas.say, state.run, state.snapshot.step
    head, body = panel(canvas, state, box, Panel.LOG, say("panel.log")).cut_top(ROW)
    space = max(1, int(body.height / ROW))
    most = max(0, step + 1 - space)
    back = min(state.scroll.get(Panel.LOG, 0), most)
    # the offset counts from the end
    scroll_by_wheel(canvas, body, Panel.LOG, back, most, stride=-3)
    widths = _widths(canvas, state, body.width)
    is_order_hidden = view_of(canvas, state).hides_order()
    writing = Writing(say, canvas.notation, partial(short_name, canvas, state))
    table = StepTable(run, (*WHAT_HAPPENED, "frontier"), writing)
    titles = [*table.headings]
    if run.puzzle.costs:
        titles[WHAT_HAPPENED.index("node")] = say("log.node_bound")
    _row(canvas, head, titles, widths, is_heading=True)
    for snapshot in islice(walk(run, most - back), min(space, step + 1)):
        row, body = body.cut_top(ROW)
        if snapshot.step == step:
            canvas.rect(row.inset(-6, 0), canvas.fill.faded(0.18))
        number, event, node, why, _ = table.texts(run, snapshot)
        if run.puzzle.costs and (bound := bound_at(run, snapshot)) is not None:
            node = f"{node} {bound}"
        cells = [number, say("log.cut") if snapshot.is_cut else event, node, why]
        waiting = frontier_cell(canvas, state, snapshot, widths[-1])
        if is_order_hidden:
            waiting = say("log.nodes", count=snapshot.frontier)
        _row(canvas, row, [*cells, waiting], widths)
        if isinstance(state.mode, Watch):
            canvas.hotspots.append(
                Hotspot(row, act(playback.go_to, snapshot.step), is_control=False)
            )


def _widths(canvas: Canvas, state: State, width: float) -> list[float]:
    step = max(canvas.measure(f"{max(state.snapshot.step, 999):,}", SMALL) + 2, 36)
    event = max(
        canvas.measure(event_name(state.algorithm, kind, canvas.say), SMALL) for kind in Kind
    )
    rest = width - step - event - 3 * GAP
    full_node = canvas.measure(
        short_name(canvas, state, tuple(range(1, state.puzzle.n + 1))), SMALL
    )
    if state.puzzle.costs:
        full_node = max(full_node + 30, canvas.measure(canvas.say("log.node_bound"), SMALL_BOLD))
    node = min(max(full_node + 4, 44), rest / 2)
    why = WHY_WIDTH if rest - node > WHY_WIDTH + 200 else 0
    others = [step, event, node, why]
    frontier = rest - node - (why + GAP if why else 0)
    if why and canvas.for_export and state.run.algorithm.frontier is Frontier.PATH:
        share = max(frontier - 2 * node, 0) / (len(others) + 1)  # a path has space to spare
        others = [each + share for each in others]
        frontier -= share * len(others)
    return [*others, frontier]


def _row(
    canvas: Canvas, box: Box, cells: list[str], widths: list[float], is_heading: bool = False
) -> None:
    font = SMALL_BOLD if is_heading else SMALL
    for text, width in zip(cells, widths, strict=True):
        if width:
            area, box = box.cut_left(width, GAP)
            canvas.text(canvas.shortened(text, font, width, keep_end=True), area, font)
