"""The whole tree as one band a row: DFS sweeps across it, and BFS floods down."""

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Color, Strip
from nqueens_viz.runs.outline import Counts, Span
from nqueens_viz.runs.run import Ending, Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.runs.tree import Shades, Status
from nqueens_viz.state import camera
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.axes import opacities
from nqueens_viz.views.kit.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.kit.controls import along
from nqueens_viz.views.kit.panel import waiting
from nqueens_viz.views.kit.tree_marks import shows_unreached

SLICES = 400


def overview(canvas: Canvas, state: State, box: Box, run: Run, snapshot: Snapshot) -> None:
    """With its legend, and answering the mouse."""
    key, box = box.cut_bottom(18, 4)
    _legend(canvas, key, run)
    draw_bands(canvas, state, box, run, snapshot)
    if not state.timeline.is_complete:
        return

    def area(at: Point) -> tuple[int, float]:
        return min(
            max(int((at[1] - box.y) / box.height * run.puzzle.n), 0) + 1, run.puzzle.n
        ), along(box, at[0])

    def jump(start: Point, at: Point) -> Action:
        return act(camera.go_to_band, *area(at))

    def zoom(by: int, at: Point) -> Action:
        return act(camera.zoom_into_band, by, *area(at))

    canvas.hotspots.append(
        Hotspot(box, label=canvas.say("tip.overview"), is_control=False, drag=jump, wheel=zoom)
    )


def draw_bands(canvas: Canvas, state: State, box: Box, run: Run, snapshot: Snapshot) -> None:
    if run.ending is Ending.UNKNOWN:
        waiting(canvas, state, box)
        return
    theme, whole, n = canvas.theme, run.tree.span(()), run.puzzle.n
    for row, band in enumerate(box.rows(n, 2 if box.height / n > 12 else 1), start=1):
        if shows_unreached(state):
            ever = _shades(run, run.final.step, row, whole)
            _strip(
                canvas, band, ever.dead + ever.live + ever.solutions, ever, theme.faint.faded(0.45)
            )
        now = _shades(run, snapshot.step, row, whole)
        for counts, color in zip(
            now, (theme.spent.faded(0.7), canvas.fill, theme.good), strict=False
        ):
            _strip(canvas, band, np.asarray(counts), now, color)


def _shades(run: Run, step: int, row: int, whole: Span) -> Shades:
    level = run.tree.level(step, row, whole, SLICES)
    if isinstance(level, Shades):
        return level
    counts = np.zeros((len(Status), SLICES), np.int64)
    for left, right, _, status in zip(*level, strict=True):
        first, last = (round(each / whole.right * SLICES) for each in (left, right))
        counts[max(status, Status.LIVE), first : max(last - 1, first + 1)] = 1
    return Shades(counts[Status.DEAD], counts[Status.LIVE], counts[Status.SOLUTION], 1)


def _strip(canvas: Canvas, band: Box, counts: Counts, shades: Shades, color: Color) -> None:
    if counts.any():
        canvas.add(
            Strip(band, opacities(counts / max(shades.capacity, 1)), color, band.x, band.right)
        )


def _legend(canvas: Canvas, box: Box, run: Run) -> None:
    theme = canvas.theme
    colors = {
        Status.DEAD: theme.spent.faded(0.7),
        Status.LIVE: canvas.fill,
        Status.SOLUTION: theme.good,
        Status.UNREACHED: theme.faint.faded(0.45),
    }
    for status, color in colors.items():
        canvas.rect(Box.around((box.x + 6, box.centre[1]), 12), color)
        name = canvas.text(
            canvas.say(f"status.{status.name.lower()}"), box.cut_left(17)[1], SMALL, theme.muted
        )
        box = box.cut_left(name.right - box.x, 12)[1]
    note = canvas.fitting([canvas.say("tree.bands")], SMALL, box.width)
    canvas.text(note, box, SMALL, theme.muted, RIGHT)
