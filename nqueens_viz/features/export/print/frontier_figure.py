"""The path or the queue as a figure: every node as a board, on as many rows as they need."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, LEAD, SMALL
from nqueens_viz.features.export.print.sizing import Tiling
from nqueens_viz.features.export.print.tree_figure import cut_short_note, step_title
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import best_sum
from nqueens_viz.search.events import Kind
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.panel import empty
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
