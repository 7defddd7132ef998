"""Compare: each search with its board, its tree and its frontier, on one shared scale."""

import math

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import HUGE, LARGE, SMALL
from nqueens_viz.language.numbers import byte_size
from nqueens_viz.lessons.names import Panel, Switch
from nqueens_viz.runs.run import Ending, Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.axes import round_step
from nqueens_viz.views.kit.canvas import RIGHT, Canvas
from nqueens_viz.views.kit.controls import GAP
from nqueens_viz.views.kit.grid import MARGIN
from nqueens_viz.views.kit.levels import WORTH_WEIGHING, queue_bytes
from nqueens_viz.views.kit.overview import draw_bands
from nqueens_viz.views.kit.panel import panel
from nqueens_viz.views.kit.scene import Scene, draw_scene, eased

CELL = 8


def draw(canvas: Canvas, state: State, box: Box) -> None:
    sides = zip(state.timeline.sides, state.timeline.snapshots(state.position), strict=True)
    for index, (side, now) in enumerate(sides):
        with canvas.side(index):
            _side(canvas, state, box.columns(2, GAP)[index], side.run, now)


def _side(canvas: Canvas, state: State, box: Box, run: Run, now: Snapshot) -> None:
    say = canvas.say
    notes = [say("pair.solutions", count=now.solutions), f"{now.solutions:,}"]
    if run.ending is Ending.FINISHED and state.shows(Switch.FUTURE):
        notes.insert(0, say("pair.solutions_of", count=now.solutions, total=len(run.solutions)))
    title = say(f"{run.algorithm.name}.title" if box.width > 560 else f"{run.algorithm.name}.name")
    body = panel(canvas, state, box, Panel.SIDES, title, notes, color=canvas.accent)
    size = min(body.height - (84 if body.height >= 300 else 60), body.width * 0.5)
    body, foot = body.cut_top(size, 8)
    foot = foot.cut_top(min(foot.height, 170))[0]
    board, bands = body.cut_left(size, 16)
    grid = draw_scene(canvas, board.moved(-4, 0), Scene(run, now, eased(state), now.queens))
    bands = bands._replace(y=grid.box.y, height=grid.box.height)
    caption = canvas.fitting(
        [say("pair.bands"), say("tree.bands"), say("pair.tree")], SMALL, bands.width
    )
    canvas.text(
        caption, bands._replace(y=bands.y - MARGIN, height=MARGIN - 2), SMALL, canvas.theme.muted
    )
    draw_bands(canvas, state, bands, run, now)
    _frontier(canvas, state, foot, run, now)


def _frontier(canvas: Canvas, state: State, box: Box, run: Run, now: Snapshot) -> None:
    say, size, timeline = canvas.say, now.frontier, state.timeline
    runs = [side.run for side in timeline.sides]
    most = max(each.frontier for each in timeline.snapshots(state.position))
    if timeline.is_complete:
        most = max(each.peak(each.final.step) for each in runs)
    font = HUGE if box.height >= 70 and most < 10**6 else LARGE
    names = [say(f"{each.algorithm.name}.in_frontier") for each in runs]
    width = max(
        canvas.measure(f"{10 ** len(str(most)) - 1:,}", font),
        *(canvas.measure(name, SMALL) for name in names),
    )
    figure, waffle = box.cut_left(width + 2, 12)
    if box.height >= 125:
        figure, waffle = box.cut_top(66, 6)
    name, number = figure.cut_top(min(figure.height, 76))[0].cut_bottom(20)
    canvas.text(f"{size:,}", number, font, canvas.accent)
    canvas.text(say(f"{run.algorithm.name}.in_frontier"), name, SMALL, canvas.theme.muted)
    if most > int(waffle.width / CELL) * int(waffle.height / CELL):
        note, waffle = waffle.cut_bottom(20)
    else:
        note = waffle._replace(width=0)
    per_cell = _waffle(canvas, waffle, size, most, run, state.shows(Switch.FUTURE))
    texts = [say("pair.cell", count=per_cell), f"1 : {per_cell:,}"]
    if size >= WORTH_WEIGHING:
        texts.insert(0, f"{byte_size(queue_bytes(run, now))}  ·  {texts[0]}")
    canvas.text(canvas.fitting(texts, SMALL, note.width), note, SMALL, canvas.theme.muted, RIGHT)


def _waffle(canvas: Canvas, box: Box, size: int, most: int, run: Run, shows_peak: bool) -> int:
    """Columns of cells, filled from the left. Returns how many nodes a cell stands for."""

    def capacity(side: int) -> int:
        return max(1, int(box.width / side)) * max(1, int(box.height / side))

    per_cell = round_step(most, capacity(CELL))
    side = next(each for each in range(24, CELL - 1, -1) if capacity(each) * per_cell >= most)
    rows = max(1, int(box.height / side))
    columns = max(1, math.ceil(most / per_cell / rows))
    full, part = divmod(size / per_cell, rows)
    whole = Box(box.x, box.y, columns * side, rows * side)
    if shows_peak:
        canvas.rect(whole, canvas.theme.wash)
    if full:
        canvas.rect(whole._replace(width=full * side), canvas.fill)
    if part:
        canvas.rect(Box(box.x + full * side, box.y, side, max(part * side, 3)), canvas.fill)
    for column in range(1, columns):
        canvas.line(
            (box.x + column * side, box.y),
            (box.x + column * side, whole.bottom),
            canvas.theme.card,
            1.5,
        )
    for row in range(1, rows):
        canvas.line(
            (box.x, box.y + row * side), (whole.right, box.y + row * side), canvas.theme.card, 1.5
        )
    return per_cell
