"""Waiting nodes as a row of small boards, from the next one out."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.language.notation import compact
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Run, Snapshot, best_sum
from nqueens_viz.search.best_first import order
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import camera
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.state.sums import beats
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot, view_type
from nqueens_viz.views.widgets.grid import small_board, tag
from nqueens_viz.views.widgets.levels import waiting_by_level
from nqueens_viz.views.widgets.panel import (
    Options,
    empty,
    numbering,
    scroll_action,
    scroll_by_wheel,
)
from nqueens_viz.views.widgets.pointers import ring
from nqueens_viz.views.widgets.scene import eased

LABEL, APART = 20, 16
FEWEST_CARDS = 5  # the head, a gap, a window, a gap and the tail
LARGEST_CARD = 130


class Gap(NamedTuple):
    first: int
    size: int

    def holds(self, index: int) -> bool:
        return self.first <= index < self.first + self.size


def visible_entries(size: int, tiles: int, offset: int) -> list[int | Gap]:
    """Return the indices and gaps to show: both ends, and between them a window at `offset`."""
    if size <= tiles:
        return list(range(size))
    tail = max(1, (tiles - 1) // 3)
    window = tiles - 1 - tail
    front: list[int | Gap] = list(range(window))
    if offset:
        front = [0, Gap(1, offset + 1), *range(offset + 2, offset + window)]
    after = offset + window
    if offset == size - tiles:  # the gap would hide one entry only
        return [*front, *range(after, size)]
    return [*front, Gap(after, size - tail - after), *range(size - tail, size)]


def slots(canvas: Canvas, state: State, box: Box, longest: int) -> list[Box]:
    """Return a row of slots, each for a board above the name of a node of `longest` queens."""
    side = min(box.height - LABEL - 4, LARGEST_CARD, box.width / FEWEST_CARDS - APART)
    name = canvas.notation.short_node(tuple(range(state.puzzle.n, state.puzzle.n - longest, -1)))
    for_the_name = min(canvas.measure(name, SMALL) + APART, 2 * side, box.width / FEWEST_CARDS)
    pitch = max(side + APART, for_the_name)
    count = int(box.width / pitch + 1e-6)  # an exact fit may divide to just short of it
    top = box.centre[1] - (side + LABEL) / 2 + 2
    return [Box(box.x + index * pitch, top, pitch, side + LABEL) for index in range(count)]


def board_in(slot: Box) -> Box:
    side = slot.height - LABEL
    return Box(slot.centre[0] - side / 2, slot.y, side, side)


def card_name(canvas: Canvas, state: State, queens: Queens) -> str:
    if numbering(state):
        return f"#{Options.of(state).number(state.run, queens)}"
    return canvas.notation.short_node(queens)


def draw_card(canvas: Canvas, state: State, slot: Box, queens: Queens, opacity: float = 1) -> None:
    """Draw a waiting node as a small board with its label, which moves with it."""
    board = board_in(slot)
    width = slot.width - APART + 4
    small_board(canvas, board, state.puzzle, queens, canvas.fill, opacity)
    name = canvas.shortened(card_name(canvas, state, queens), SMALL, width, keep_end=True)
    beneath = board.centre[0], board.bottom + 3 + LABEL / 2
    canvas.label(name, beneath, SMALL, canvas.theme.ink.faded(opacity))
    if state.puzzle.costs and opacity > 0.5:
        best, bound = best_sum(state.run, state.snapshot), state.puzzle.bound(queens)
        is_hopeless = best is not None and not beats(state.puzzle, bound, best)
        is_told = not (state.hides_answers or state.has_open_question)
        color = canvas.theme.bad if is_hopeless and is_told else canvas.accent
        if canvas.measure(str(bound), SMALL_BOLD) + 8 <= slot.width - 4:
            tag(canvas, str(bound), (board.right + 3, board.bottom - 18), color, to_the_left=True)
    if queens in state.slide_options.pointers.node:
        ring(canvas, board.inset(-5), 4)
    is_asked = state.mode.kind.asks_questions
    choose = (
        view_type(state).node_action(state, queens) if is_asked else act(camera.go_to_node, queens)
    )
    target = slot if canvas.is_compact else board
    canvas.hotspots.append(Hotspot(target, choose, is_control=False, preview=queens))


def draw_emerging(canvas: Canvas, state: State, slot: Box, queens: Queens, motion: float) -> None:
    """Fade a card in over the last tenth of a motion, once its neighbour has moved away."""
    if motion > 0.9:
        draw_card(canvas, state, slot, queens, 10 * motion - 9)


def draw_queue(canvas: Canvas, state: State, box: Box) -> None:
    run, now = state.run, state.snapshot
    motion = eased(state)
    nodes = run.frontier(now.step)
    levels = waiting_by_level(run, now)
    row = slots(canvas, state, box, _longest_node(run, nodes))
    most = max(0, len(nodes) - len(row))
    offset = min(state.scroll.get(Panel.FRONTIER, 0), most)

    scroll_by_wheel(canvas, box, Panel.FRONTIER, offset, most)
    is_head_leaving = now.kind is Kind.EXPAND and motion < 1
    if is_head_leaving:
        leaving = board_in(row[0]).moved(-APART * motion, -APART * motion)
        small_board(canvas, leaving, run.puzzle, now.queens, canvas.fill, 1 - motion)
    elif not nodes:
        empty(canvas, box, canvas.say(run.algorithm.word("empty")))
    entries = visible_entries(len(nodes), len(row), offset)
    gaps = [index for index, entry in enumerate(entries) if isinstance(entry, Gap)]
    front = gaps[0] if gaps else len(row)  # the slots before any gap
    newest = _newest(run, now, nodes) if motion < 1 else None
    arrival = None
    for index, (entry, slot) in enumerate(zip(entries, row, strict=False)):
        if isinstance(entry, Gap):
            is_behind = offset and index == 1
            by = -len(row) // 3 if is_behind else len(row) // 3
            _gap(canvas, entry, slot, scroll_action(Panel.FRONTIER, offset + by, most))
            if newest is not None and entry.holds(newest):
                arrival = slot, 1 - motion**4
        elif entry == newest:
            arrival = slot, min(1, 3 * motion)
        elif is_head_leaving and index < front:  # all move up a slot
            if index + 1 < front:
                draw_card(canvas, state, slot.moved(slot.width * (1 - motion), 0), nodes[entry])
            else:  # this node comes out of the gap
                draw_emerging(canvas, state, slot, nodes[entry], motion)
        elif newest is not None and newest < entry and index < front:  # it makes way for the newest
            draw_card(canvas, state, slot.moved(-slot.width * (1 - motion), 0), nodes[entry])
        else:
            draw_card(canvas, state, slot, nodes[entry])
        if len(levels) > 1:
            _level_bar(canvas, entry, slot, levels)
    if arrival:  # the new node slides in from the back of the queue, over the others
        slot, opacity = arrival
        back = row[min(len(entries), len(row) - 1)]
        on_its_way = slot.moved((back.x - slot.x) * (1 - motion), -6 * (1 - motion))
        canvas.new_layer()
        draw_card(canvas, state, on_its_way, now.queens, opacity)
        canvas.new_layer()


def _longest_node(run: Run, nodes: Sequence[Queens]) -> int:
    """Return the most queens in a waiting node. A FIFO queue has its head's level and the next."""
    if run.algorithm.frontier is not Frontier.QUEUE:
        return run.puzzle.n
    level = len(nodes[0]) if nodes else 0
    return min(level + 1, run.puzzle.n)


def _newest(run: Run, now: Snapshot, nodes: Sequence[Queens]) -> int | None:
    """Return the index of the node that has just joined the queue, or None."""
    if now.kind is not Kind.PLACE or not nodes:
        return None
    index = len(nodes) - 1 if nodes[-1] == now.queens else 0
    if run.algorithm.frontier is Frontier.PRIORITY_QUEUE:
        index = bisect_left(nodes, order(run.puzzle, now.queens), key=partial(order, run.puzzle))
    return index if index < len(nodes) and nodes[index] == now.queens else None


def draw_more(canvas: Canvas, box: Box, count: int) -> None:
    say = canvas.say
    texts = [say("frontier.more", count=count), f"+{count:,}", f"+{compact(count, say)}", "…"]
    text = canvas.fitting(texts, SMALL_BOLD, box.width - 6)
    canvas.label(text, box.centre, SMALL_BOLD, canvas.theme.muted)


def _gap(canvas: Canvas, gap: Gap, slot: Box, scroll: Action) -> None:
    draw_more(canvas, slot.cut_bottom(LABEL)[1], gap.size)
    tip = canvas.say("frontier.between", count=gap.size)
    canvas.hotspots.append(Hotspot(board_in(slot), scroll, tip))


def _level_bar(canvas: Canvas, entry: int | Gap, slot: Box, levels: list[tuple[int, int]]) -> None:
    """Draw a bar where one level ends and the next begins. In a gap, break it for the count."""
    stretch = entry if isinstance(entry, Gap) else Gap(entry, 1)
    _, boundary = levels[0]
    if not stretch.holds(boundary):
        return
    board = board_in(slot)
    x, y = board.centre
    if boundary == stretch.first:
        bar = Box.around((slot.x, y), 4, board.height + 6)
        canvas.rect(bar, canvas.theme.ink)
    else:
        bar = Box.around((x, y), 4, board.height + 6)
        stub = bar.height / 2 - 13
        canvas.rect(bar.cut_top(stub)[0], canvas.theme.ink)
        canvas.rect(bar.cut_bottom(stub)[0], canvas.theme.ink)
    tip = "  |  ".join(
        canvas.say("frontier.level", level=level, count=count) for level, count in levels
    )
    canvas.hotspots.append(Hotspot(bar.inset(-4, 0), label=tip, is_control=False))
