"""The whole tree as one band a row: DFS sweeps across it, and BFS floods down."""

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Strip
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot, Status
from nqueens_viz.state import camera
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.kit.controls import along
from nqueens_viz.views.kit.panel import waiting
from nqueens_viz.views.kit.tree_marks import shows_unreached

THINNEST_LIVE = 2


def overview(canvas: Canvas, state: State, box: Box, line: Timeline, snapshot: Snapshot) -> None:
    """With its legend, and answering the mouse."""
    key, box = box.cut_bottom(18, 4)
    _legend(canvas, key, line)
    draw_bands(canvas, state, box, line, snapshot)
    if not state.searches.census.complete:
        return

    def place(at: Point) -> tuple[int, float]:
        return min(
            max(int((at[1] - box.y) / box.height * line.puzzle.n), 0) + 1, line.puzzle.n
        ), along(box, at[0])

    def jump(start: Point, at: Point) -> Action:
        return act(camera.go_to_band, *place(at))

    def zoom(by: int, at: Point) -> Action:
        return act(camera.zoom_into_band, by, *place(at))

    canvas.hotspots.append(
        Hotspot(box, label=canvas.say("tip.overview"), is_control=False, drag=jump, wheel=zoom)
    )


def draw_bands(canvas: Canvas, state: State, box: Box, line: Timeline, snapshot: Snapshot) -> None:
    searches, theme = state.searches, canvas.theme
    if not searches.census.complete:
        waiting(canvas, state, box)
        return
    bands, spans = searches.bands, line.spans(snapshot)
    gap = 2 if box.height / line.puzzle.n > 12 else 1

    def x_of(place: float) -> float:
        return box.x + place * box.width

    for row, band in enumerate(box.rows(line.puzzle.n, gap), start=1):
        opacities, (dead, reached) = searches.band_opacities[row - 1], spans[row]
        is_last = row == line.puzzle.n
        dead = snapshot.solutions if is_last else dead
        start = x_of(bands.left(row, dead) if reached else 0)
        end = x_of(bands.right(row, reached - 1)) if reached > dead else start
        parts = [
            (theme.good if is_last else theme.spent.faded(0.7), box.x, start if dead else box.x),
            (canvas.fill(line), start, end),
        ]
        if shows_unreached(state):
            parts.append((theme.faint.faded(0.45), end, box.right))
        for color, left, right in parts:
            if right > left:
                canvas.add(Strip(band, opacities, color, left, right))
        if reached > dead and end - start < 2 * THINNEST_LIVE:
            canvas.rect(
                band._replace(x=min(start, box.right - THINNEST_LIVE), width=THINNEST_LIVE),
                canvas.fill(line),
            )


def _legend(canvas: Canvas, box: Box, line: Timeline) -> None:
    theme = canvas.theme
    colors = {
        Status.DEAD: theme.spent.faded(0.7),
        Status.LIVE: canvas.fill(line),
        Status.SOLUTION: theme.good,
        Status.UNREACHED: theme.faint.faded(0.45),
    }
    for status, color in colors.items():
        canvas.rect(Box.around((box.x + 6, box.centre[1]), 12), color)
        name = canvas.text(canvas.say(f"status.{status}"), box.cut_left(17)[1], SMALL, theme.muted)
        box = box.cut_left(name.right - box.x, 12)[1]
    note = canvas.fitting([canvas.say("tree.bands")], SMALL, box.width)
    canvas.text(note, box, SMALL, theme.muted, RIGHT)
