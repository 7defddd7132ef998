"""The path or the queue, as real partial boards."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.language.numbers import byte_size, compact
from nqueens_viz.lessons.names import Panel
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.book_numbers import book_number
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.state import camera, display, practice
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.questions import on_offer
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import CENTRE, RIGHT, Canvas, Hotspot
from nqueens_viz.views.kit.controls import Button, chips
from nqueens_viz.views.kit.grid import small_board
from nqueens_viz.views.kit.levels import WORTH_WEIGHING, queue_bytes, waiting_by_level
from nqueens_viz.views.kit.panel import empty, panel
from nqueens_viz.views.kit.scene import eased
from nqueens_viz.views.kit.tree_marks import shows_book_numbers

LINE, GAP = 21, 12
FEWEST_TILES = 5  # the head, a gap, a window, a gap and the tail
ENOUGH_TILES = 16
SMALLEST_TILE, LARGEST_TILE = 72, 150


class Gap(NamedTuple):
    first: int
    size: int


def draw(canvas: Canvas, state: State, box: Box) -> None:
    if isinstance(state.mode, Practice) and state.hides_answers and practice.is_picking(state):
        _live_nodes(canvas, state, state.mode, box)
        return
    run, say = state.run, canvas.say
    size = state.snapshot.frontier
    notes = [say(f"{run.algorithm.name}.holding", count=size)]
    if state.timeline.is_complete:
        notes.insert(0, say("frontier.peak", now=notes[0], peak=run.peak(run.final.step)))
    body = panel(canvas, state, box, Panel.FRONTIER, say(f"{run.algorithm.name}.frontier"), notes)
    footer, body = body.cut_bottom(LINE)
    tiles = _tiles(
        body,
        min(run.peak(run.final.step), ENOUGH_TILES) if state.timeline.is_complete else ENOUGH_TILES,
    )
    offset = min(state.scroll.get(Panel.FRONTIER, 0), max(0, size - len(tiles)))
    if size > len(tiles) and not canvas.for_export:
        footer = _scroller(canvas, state, footer, body, offset, size - len(tiles))
    canvas.text(
        canvas.fitting(_remarks(canvas, run, state.snapshot), SMALL, footer.width),
        footer,
        SMALL,
        canvas.theme.muted,
    )
    entries = visible_entries(size, len(tiles), offset)
    _draw_entries(canvas, state, entries, tiles, body)


def _scroller(canvas: Canvas, state: State, footer: Box, body: Box, offset: int, most: int) -> Box:
    def scroll(by: int) -> Action:
        return act(display.scroll_to, Panel.FRONTIER, min(max(offset + by, 0), most))

    canvas.hotspots.append(Hotspot(body, is_control=False, wheel=lambda by, at: scroll(-by)))
    if state.screen.presenting:
        return footer
    tip = canvas.say("tip.scroll")
    arrows = [
        Button("", scroll(-1), tip=tip, icon="previous"),
        Button("", scroll(1), tip=tip, icon="next"),
    ]
    return chips(canvas, footer, arrows, at_right=True)


def visible_entries(size: int, tiles: int, offset: int) -> list[int | Gap]:
    """Both ends always, and between them a window that the offset moves."""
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


def _tiles(box: Box, wanted: int) -> list[Box]:
    """Square places for boards, each with a line free above and below.

    They are as large as lets the wanted number fit, but shrink only so far to make them fit.
    """
    tallest = max(int(min(box.height - 2 * LINE - 6, LARGEST_TILE)), 12)
    smallest = min(tallest, SMALLEST_TILE, int((box.width - 4 + GAP) / FEWEST_TILES - GAP))
    for side in range(tallest, smallest - 1, -1):
        columns = int((box.width - 4 + GAP) / (side + GAP))
        rows = max(1, int(box.height / (side + 2 * LINE + 6)))
        if rows * columns >= wanted:
            break
    top = box.y + LINE + 2 + (box.height - rows * (side + 2 * LINE + 6)) / 2
    return [
        Box(box.x + 2 + column * (side + GAP), top + row * (side + 2 * LINE + 6), side, side)
        for row in range(rows)
        for column in range(columns)
    ]


def _draw_entries(
    canvas: Canvas, state: State, entries: list[int | Gap], tiles: list[Box], box: Box
) -> None:
    run, now, motion, fill = state.run, state.snapshot, eased(state), canvas.fill
    has_left = now.kind is (Kind.BACKTRACK if now.is_lift else Kind.EXPAND)
    if has_left and motion < 1:
        area = tiles[min(len(entries), len(tiles) - 1) if now.is_lift else 0]
        small_board(canvas, area.moved(0, -LINE * motion), run.puzzle, now.queens, fill, 1 - motion)
    if not entries:
        if motion == 1:
            empty(canvas, box, canvas.say(f"{run.algorithm.name}.empty"))
        return
    nodes = run.frontier(now.step)
    boundary = _second_level(run, now)
    for entry, tile in zip(entries, tiles, strict=False):
        first, count = entry if isinstance(entry, Gap) else (entry, 1)
        if boundary and first <= boundary < first + count:
            x = tile.x - GAP / 2 if boundary == first else tile.centre[0]
            top, bottom = tile.y - 4, tile.bottom + 4
            for start, end in (
                [(top, bottom)]
                if boundary == first
                else [(top, top + tile.height / 4), (bottom - tile.height / 4, bottom)]
            ):
                canvas.line((x, start), (x, end), canvas.theme.ink, 3)
        if isinstance(entry, Gap):
            texts = [f"+{count:,}", f"+{compact(count, canvas.say)}", "…"]
            canvas.text(
                canvas.fitting(texts, SMALL_BOLD, tile.width + 8),
                tile.inset(-4),
                SMALL_BOLD,
                align=CENTRE,
            )
            canvas.hotspots.append(
                Hotspot(tile, None, canvas.say("frontier.between", count=count), False)
            )
            continue
        queens = nodes[entry]
        is_new = now.kind is Kind.PLACE and queens == now.queens
        slide = (tile.width + GAP) * (1 - motion) * (now.kind is Kind.EXPAND)
        moved = tile.moved(min(slide, box.right - 2 - tile.right), -LINE * (1 - motion) * is_new)
        _entry(canvas, state, tile, moved, queens, fill, motion if is_new else 1)
    _end_labels(canvas, run, tiles[0], tiles[len(entries) - 1], box)


def _entry(
    canvas: Canvas,
    state: State,
    tile: Box,
    moved: Box,
    queens: Queens,
    color: Color,
    opacity: float = 1,
) -> None:
    small_board(canvas, moved, state.puzzle, queens, color, opacity)
    name, width = canvas.notation.short_node(queens), tile.width + GAP - 4
    if shows_book_numbers(state):
        number = f"#{book_number(state.puzzle, queens)}"
        name = canvas.fitting([f"{number}  {name}"], SMALL, width) or number
    label = Box.around((tile.centre[0], tile.bottom + 3 + LINE / 2), width, LINE)
    canvas.text(canvas.shortened(name, SMALL, width, keep_end=True), label, SMALL, align=CENTRE)
    action = act(
        practice.pick_node if isinstance(state.mode, Practice) else camera.go_to_node, queens
    )
    canvas.hotspots.append(Hotspot(tile, action, is_control=False, preview=queens))


def _end_labels(canvas: Canvas, run: Run, first: Box, last: Box, box: Box) -> None:
    oldest, newest = (
        canvas.say(f"{run.algorithm.name}.oldest"),
        canvas.say(f"{run.algorithm.name}.newest"),
    )
    row = Box(box.x, first.y - LINE - 3, box.width, LINE)
    taken = canvas.text(oldest, row, SMALL, canvas.theme.muted).right + 10
    right = max(last.right, (taken if last.y == first.y else box.x) + canvas.measure(newest, SMALL))
    canvas.text(
        newest, Box(box.x, last.y - LINE - 3, right - box.x, LINE), SMALL, canvas.theme.muted, RIGHT
    )


def _second_level(run: Run, now: Snapshot) -> int | None:
    levels = waiting_by_level(run, now)
    return levels[0][1] if len(levels) > 1 else None


def _remarks(canvas: Canvas, run: Run, now: Snapshot) -> list[str]:
    say, levels = canvas.say, waiting_by_level(run, now)
    split = "  |  ".join(say("frontier.level", level=level, count=nodes) for level, nodes in levels)
    if levels and now.frontier >= WORTH_WEIGHING:
        memory = say("frontier.memory", size=byte_size(queue_bytes(run, now)))
        return [f"{split}  ·  {memory}", memory, byte_size(queue_bytes(run, now))]
    remark = say(f"{run.algorithm.name}.remark")
    return [f"{split}  ·  {remark}", split] if split else [remark]


def _live_nodes(canvas: Canvas, state: State, mode: Practice, box: Box) -> None:
    """The queue's order would give the answer away."""
    body = panel(
        canvas,
        state,
        box,
        Panel.FRONTIER,
        canvas.say("frontier.live"),
        [canvas.say("frontier.unordered")],
    )
    nodes = on_offer(state)
    side = min(
        body.height - LINE - 12, (body.width + GAP - 12) / max(len(nodes), 3) - GAP, LARGEST_TILE
    )
    for index, queens in enumerate(nodes):
        tile = Box(
            body.x + 6 + index * (side + GAP), body.centre[1] - (side + LINE) / 2, side, side
        )
        _entry(canvas, state, tile, tile, queens, canvas.fill)
        if index == mode.pick:
            canvas.rect(tile.inset(-6), None, 4, canvas.theme.accents[0], 3)
