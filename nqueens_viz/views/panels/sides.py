"""Compare: each search with its board, its tree and its frontier, on one shared scale."""

import math

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import HUGE, LARGE, SMALL
from nqueens_viz.language.numbers import byte_size
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.axes import round_step
from nqueens_viz.views.kit.canvas import RIGHT, Canvas
from nqueens_viz.views.kit.controls import GAP
from nqueens_viz.views.kit.grid import MARGIN
from nqueens_viz.views.kit.overview import draw_bands
from nqueens_viz.views.kit.panel import panel
from nqueens_viz.views.panels.board import Scene, draw_scene, eased
from nqueens_viz.views.panels.frontier import WORTH_WEIGHING, queue_bytes

CELL = 8


def sides_panel(canvas: Canvas, state: State, box: Box) -> None:
    track = state.track
    places = box.columns(len(track.lines), GAP)
    for line, snapshot, place in zip(
        track.lines, track.snapshots(state.position), places, strict=True
    ):
        _side(canvas, state, place, line, snapshot)


def _side(canvas: Canvas, state: State, box: Box, line: Timeline, now: Snapshot) -> None:
    say, census = canvas.say, state.searches.census
    notes = [say("race.solutions", count=now.solutions), f"{now.solutions:,}"]
    if census.complete and "future" in state.shown:
        notes.insert(0, say("race.solutions_of", count=now.solutions, total=census.solutions))
    title = say(f"{line.name}.title" if box.width > 560 else f"{line.name}.name")
    body = panel(canvas, state, box, "sides", title, notes, color=canvas.accent(line))
    size = min(body.height - (84 if body.height >= 300 else 60), body.width * 0.5)
    body, foot = body.cut_top(size, 8)
    foot = foot.cut_top(min(foot.height, 170))[0]
    board, bands = body.cut_left(size, 16)
    grid = draw_scene(canvas, board.moved(-4, 0), Scene(line, now, eased(state), now.queens))
    bands = bands._replace(y=grid.box.y, height=grid.box.height)
    caption = canvas.fitting(
        [say("race.bands"), say("tree.bands"), say("race.tree")], SMALL, bands.width
    )
    canvas.text(
        caption, bands._replace(y=bands.y - MARGIN, height=MARGIN - 2), SMALL, canvas.theme.muted
    )
    draw_bands(canvas, state, bands, line, now)
    _frontier(canvas, state, foot, line, now)


def _frontier(canvas: Canvas, state: State, box: Box, line: Timeline, now: Snapshot) -> None:
    say, size, track = canvas.say, line.frontier(now), state.track
    sizes = [
        each.frontier(at)
        for each, at in zip(track.lines, track.snapshots(state.position), strict=True)
    ]
    most = max(each.peak for each in track.lines) if track.census.complete else max(sizes)
    font = HUGE if box.height >= 70 and most < 10**6 else LARGE
    names = [say(f"{each.name}.in_frontier") for each in track.lines]
    width = max(
        canvas.measure(f"{10 ** len(str(most)) - 1:,}", font),
        *(canvas.measure(name, SMALL) for name in names),
    )
    figure, waffle = box.cut_left(width + 2, 12)
    if box.height >= 125:
        figure, waffle = box.cut_top(66, 6)
    name, number = figure.cut_top(min(figure.height, 76))[0].cut_bottom(20)
    canvas.text(f"{size:,}", number, font, canvas.accent(line))
    canvas.text(say(f"{line.name}.in_frontier"), name, SMALL, canvas.theme.muted)
    if most > int(waffle.width / CELL) * int(waffle.height / CELL):
        note, waffle = waffle.cut_bottom(20)
    else:
        note = waffle._replace(width=0)
    per_cell = _waffle(canvas, waffle, size, most, line, "future" in state.shown)
    texts = [say("race.cell", count=per_cell), f"1 : {per_cell:,}"]
    if size >= WORTH_WEIGHING:
        texts.insert(0, f"{byte_size(queue_bytes(line, now))}  ·  {texts[0]}")
    canvas.text(canvas.fitting(texts, SMALL, note.width), note, SMALL, canvas.theme.muted, RIGHT)


def _waffle(
    canvas: Canvas, box: Box, size: int, most: int, line: Timeline, shows_peak: bool
) -> int:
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
        canvas.rect(whole._replace(width=full * side), canvas.fill(line))
    if part:
        canvas.rect(Box(box.x + full * side, box.y, side, max(part * side, 3)), canvas.fill(line))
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
