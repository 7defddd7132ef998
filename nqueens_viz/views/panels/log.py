"""The last steps as a table, to lay beside a trace on paper."""

from itertools import islice

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD, Font
from nqueens_viz.files.step_log import event_name, log_row
from nqueens_viz.files.trace_table import frontier_ends, frontier_text
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.book_numbers import book_number
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Watch
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas, Hotspot
from nqueens_viz.views.kit.panel import panel
from nqueens_viz.views.kit.tree_marks import shows_book_numbers

ROW, GAP = 22, 10
WHY_WIDTH = 125


def short_name(canvas: Canvas, state: State, queens: Queens) -> str:
    if shows_book_numbers(state):
        return f"#{book_number(state.puzzle, queens)}"
    return f"({canvas.notation.short_node(queens).strip('()')})"


def frontier_cell(
    canvas: Canvas, state: State, snapshot: Snapshot, width: float, font: Font = SMALL
) -> str:
    """As much of the path or queue as fits, and at least its size."""
    line = state.line
    size = line.frontier(snapshot)
    if line.frontier_is_path and size and not shows_book_numbers(state):  # the top holds the rest
        top = short_name(canvas, state, line.frontier_node(snapshot, size - 1))
        return canvas.shortened(top, font, width, keep_end=True)
    entry = canvas.measure(short_name(canvas, state, snapshot.queens), font) + 4
    for each_end in range(min(int(width / entry / 2) + 1, 12), 0, -1):
        text = frontier_text(
            *frontier_ends(line, snapshot, each_end), lambda node: short_name(canvas, state, node)
        )
        if canvas.measure(text, font) <= width:
            return text
    return canvas.fitting([canvas.say("log.nodes", count=size), f"{size:,}"], font, width)


def log_panel(canvas: Canvas, state: State, box: Box) -> None:
    say, line, step = canvas.say, state.line, state.snapshot.step
    head, body = panel(canvas, state, box, "log", say("panel.log")).cut_top(ROW)
    room = max(1, int(body.height / ROW))
    most = max(0, step + 1 - room)
    back = min(state.scroll.get("log", 0), most)
    canvas.hotspots.append(
        Hotspot(
            body,
            is_control=False,
            wheel=lambda by, at: act(display.scroll_to, "log", min(max(back + 3 * by, 0), most)),
        )
    )
    widths = _widths(canvas, state, body.width)
    titles = [say(f"log.{name}") for name in ("step", "event", "node", "why")]
    _row(canvas, head, [*titles, say(f"{line.name}.frontier")], widths, is_heading=True)
    for snapshot in islice(line.walk(most - back), min(room, step + 1)):
        row, body = body.cut_top(ROW)
        if snapshot.step == step:
            canvas.rect(row.inset(-6, 0), canvas.fill(line).faded(0.18))
        cells = log_row(line, snapshot, canvas.notation, say)._replace(
            node=short_name(canvas, state, snapshot.queens)
        )
        _row(canvas, row, [*cells, frontier_cell(canvas, state, snapshot, widths[-1])], widths)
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
    node = min(max(full_node + 4, 44), rest / 2)
    why = WHY_WIDTH if rest - node > WHY_WIDTH + 200 else 0
    return [step, event, node, why, rest - node - (why + GAP) * bool(why)]


def _row(
    canvas: Canvas, box: Box, cells: list[str], widths: list[float], is_heading: bool = False
) -> None:
    font = SMALL_BOLD if is_heading else SMALL
    for text, width in zip(cells, widths, strict=True):
        if width:
            place, box = box.cut_left(width, GAP)
            canvas.text(canvas.shortened(text, font, width, keep_end=True), place, font)
