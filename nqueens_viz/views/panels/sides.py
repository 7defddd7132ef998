"""Compare: each search with its board, its tree and its frontier, on one shared scale."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, HUGE, LARGE, SMALL
from nqueens_viz.drawing.shapes import Dots
from nqueens_viz.language.notation import byte_size
from nqueens_viz.runs.run import Ending, Snapshot, best_sum, optimum
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state.actions import act
from nqueens_viz.state.display import open_dialog
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.tree.legend import draw_legend, legend_height, legend_keys
from nqueens_viz.views.tree.rows import ROOT_RISE
from nqueens_viz.views.tree.view import draw_tree
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import GAP
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN
from nqueens_viz.views.widgets.levels import WORTH_WEIGHING, all_nines, queue_bytes
from nqueens_viz.views.widgets.narration import capitalised, side_name
from nqueens_viz.views.widgets.panel import has_toolbars
from nqueens_viz.views.widgets.plots import round_step
from nqueens_viz.views.widgets.scene import Scene, before, draw_scene, eased

Draw = Callable[[Canvas, State, Box], None]
TITLE = 30
BLOCK_SIDES = (22, 15, 11, 8)


def draw(canvas: Canvas, state: State, box: Box) -> None:
    boards = () if state.shows(Switch.TREES_ALONE) else (Panel.BOARD,)
    if keys := legend_keys(canvas, state, (*boards, Panel.TREE)):
        legend, box = box.cut_bottom(legend_height(canvas, keys, box.width) - 6, 4)
        draw_legend(canvas, keys, legend)
    draw_sides(canvas, state, _SIDES, box.columns(2, GAP))


def draw_sides(canvas: Canvas, state: State, sides: Sequence[Draw], cards: Sequence[Box]) -> None:
    """Draw each search on its card, in its own colour."""
    for index in range(1 if canvas.is_half else 2):
        with canvas.side(index):
            if state.playback.frame is None or state.playback.motion < 1:
                sides[index](canvas, state, cards[index])
            else:  # fast play draws the first side one frame before the second
                canvas.at_rest(sides[index], state, cards[index])


def _side(canvas: Canvas, state: State, box: Box, index: int) -> None:
    run = state.timeline.sides[index].run
    now = state.timeline.snapshots(state.position)[index]
    canvas.card(box)
    head, body = box.inset(10, 3).cut_top(TITLE - 4)
    key = canvas.generation, head, now.solutions, now == run.final
    canvas.keep(key, lambda: side_title(canvas, state, head.inset(4, 0), index, now))
    if state.shows(Switch.TREES_ALONE):
        rise = max(body.height / (2 * state.puzzle.n + 2), ROOT_RISE)
        _, rows = body.inset(0, 4).cut_top(rise + ROOT_RISE)
        draw_tree(canvas, state, index, rows, rise)
        return
    least_foot = max(48, body.height * 0.19)
    size = min(body.height - ABOVE_ROWS - least_foot - 6, body.width * 0.44 - MARGIN)
    top, foot = body.cut_top(size + ABOVE_ROWS - 4, 5)
    level_with_board, _ = top.cut_bottom(size + MARGIN)
    board, tree = level_with_board.cut_left(size + MARGIN, 4)
    scene = Scene(run, now, eased(state), before(state)[index].queens)
    grid = draw_scene(canvas, board.moved(-2, 0), scene)
    draw_tree(canvas, state, index, tree._replace(y=grid.box.y, height=grid.box.height))
    canvas.at_rest(_FRONTIERS[index], state, foot.inset(4, 1))


def side_title(canvas: Canvas, state: State, box: Box, index: int, now: Snapshot) -> None:
    say, run = canvas.say, state.timeline.sides[index].run
    note = say("pair.solutions", count=now.solutions)
    if run.ending is Ending.FINISHED and state.shows(Switch.FUTURE):
        note = say("pair.solutions_of", count=now.solutions, total=len(run.solutions))
    if run.ending is Ending.CUT_SHORT and now == run.final:
        note = say("gallery.cut_short", count=now.solutions)
    if run.puzzle.costs:
        best = best_sum(run, now)
        key = "pair.best" if optimum(run, now) else "pair.best_so_far"
        note = "" if best is None else say(key, best=best)
    name = canvas.shortened(capitalised(side_name(canvas, state, index)), BOLD, box.width - 24)
    title = canvas.text(name, box, BOLD, canvas.accent)
    if has_toolbars(canvas, state):
        canvas.icon("down", (title.right + 13, title.centre[1]), 14, canvas.accent)
        area = Box(title.x - 4, box.y, title.width + 28, box.height)
        canvas.hotspots.append(Hotspot(area, act(open_dialog, Dialog.SEARCH), say("pair.choose")))
    notes = [note] if run.puzzle.costs else [note, f"{now.solutions:,}"]
    note = canvas.fitting(notes, SMALL, box.width - title.width - 32)
    color = canvas.theme.good if run.puzzle.costs else canvas.theme.muted
    canvas.text(note, box, SMALL, color, RIGHT)


def frontier_shown(state: State, index: int) -> tuple[int, str]:
    """Return a side's frontier size, or at the end its peak, and the key of the caption."""
    run, now = state.timeline.sides[index].run, state.timeline.snapshots(state.position)[index]
    if state.timeline.is_end(state.position):
        return run.peak(now.step), "at_peak"
    return now.frontier, "in_frontier"


def largest_frontier(canvas: Canvas, state: State) -> int:
    """Return the higher of the two peaks, which sets the scale, or 0 while they are not known."""
    timeline = state.timeline
    if not timeline.is_complete:
        return 0
    return canvas.keep(
        (largest_frontier, timeline),
        lambda: max(side.run.peak(side.final.step) for side in timeline.sides),
    )


def caption_width(canvas: Canvas, state: State) -> float:
    """Return the width of the widest caption at any step, so that the scale never changes."""
    return max(
        canvas.measure(canvas.say(side.run.algorithm.word(key)), SMALL)
        for side in state.timeline.sides
        for key in ("in_frontier", "at_peak")
    )


def _frontier(canvas: Canvas, state: State, box: Box, index: int) -> None:
    say, timeline = canvas.say, state.timeline
    run = timeline.sides[index].run
    now = timeline.snapshots(state.position)[index]
    size, key = frontier_shown(state, index)
    most = max(size, largest_frontier(canvas, state))
    font = HUGE if box.height >= 60 and most < 10**6 else LARGE
    width = max(canvas.measure(all_nines(most), font), caption_width(canvas, state))
    figure, blocks = box.cut_left(width + 2, 12)
    number, caption = Box.around(figure.centre, figure.width, font.size + 20).cut_top(font.size + 2)
    canvas.text(f"{size:,}", number, font, canvas.accent)
    canvas.text(say(run.algorithm.word(key)), caption, SMALL, canvas.theme.muted)
    if not timeline.is_complete:  # the scale is not known yet
        canvas.text(say("panel.counting"), blocks, SMALL, canvas.theme.muted)
    elif most > _capacity(blocks, BLOCK_SIDES[-1]):
        note, blocks = blocks.cut_bottom(17)
        per_block = round_step(most, _capacity(blocks, BLOCK_SIDES[-1]))
        texts = [say("pair.cell", count=per_block), f"1 : {per_block:,}"]
        if key == "in_frontier" and size >= WORTH_WEIGHING and (weight := queue_bytes(run, now)):
            texts.insert(0, f"{texts[0]}  ·  {byte_size(weight)}")
        canvas.text(canvas.fitting(texts, SMALL, note.width), note, SMALL, canvas.theme.muted)
        _blocks(canvas, blocks, size / per_block, BLOCK_SIDES[-1])
    else:
        side = next(each for each in BLOCK_SIDES if _capacity(blocks, each) >= most)
        _blocks(canvas, blocks, size, side)


_SIDES = [partial(_side, index=index) for index in range(2)]
_FRONTIERS = [partial(_frontier, index=index) for index in range(2)]


def _capacity(box: Box, side: float) -> int:
    return max(1, int(box.width / side)) * max(1, int(box.height / side))


def _blocks(canvas: Canvas, box: Box, count: float, side: float) -> None:
    """Draw `count` blocks, a column at a time from the left. Less than one block is a sliver."""
    rows = max(1, int(box.height / side))
    apart = 2 if side > 10 else 1
    top = box.centre[1] - rows * side / 2
    count = min(count, _capacity(box, side))
    if 0 < count < 1:
        canvas.rect(Box(box.x, top, max(2, (side - apart) * count), side - apart), canvas.fill)
        return
    for row in range(min(rows, round(count))):
        columns = math.ceil((round(count) - row) / rows)
        xs = tuple(box.x + (column + 0.5) * side for column in range(columns))
        canvas.add(Dots(xs, top + (row + 0.5) * side, side - apart, side / 8, canvas.fill))
