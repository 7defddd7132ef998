"""The size of each frontier as the tests go on."""

from functools import lru_cache

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Curve, disc
from nqueens_viz.runs.cache import Series
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.state import playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.axes import Axes, Labels, draw_axes, round_step, tick_text
from nqueens_viz.views.kit.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.kit.controls import along
from nqueens_viz.views.kit.panel import panel, switch, waiting


def chart_panel(canvas: Canvas, state: State, box: Box) -> None:
    options = [switch(canvas, state, name) for name in ("log-scale", "future")]
    body = panel(canvas, state, box, "chart", canvas.say("chart.title"), options=options)
    if not state.searches.census.complete:
        waiting(canvas, state, body)
        return
    race, position = state.searches.race(state.first_only), state.position
    axes = draw_axes(
        canvas, body, race.whole, max(line.peak for line in race.lines), "log-scale" in state.shown
    )
    _test_labels(canvas, axes, race.tests)
    canvas.line(
        (axes.x(position), axes.box.y - 6), (axes.x(position), axes.box.bottom), canvas.theme.muted
    )
    sides = list(
        zip(
            race.lines,
            state.searches.frontier_series,
            race.firsts,
            race.snapshots(position),
            strict=True,
        )
    )
    for line, series, first, now in reversed(sides):
        played = min(position, first) if race.first_only and first else position
        _curve(canvas, state, axes, line, series, played, now)
    curves = [point for _, series, _, _ in sides for point in _points(series, axes)[::8]]
    labels, shows_all = Labels(canvas, axes.box, curves), "future" in state.shown
    for line, series, _, _ in sides:
        peak_at = series.positions[series.sizes.argmax()]
        if shows_all or position == race.whole:
            text = canvas.say(f"{line.name}.peak", peak=line.peak)
            is_flat = (
                line.frontier_is_path and race.whole > 200
            )  # it reaches its peak again and again
            near = (axes.x(race.whole * 0.4 if is_flat else peak_at), axes.y(line.peak))
            if not is_flat:
                canvas.icon("fold", near, 11, canvas.accent(line))
            labels.add(text, near, canvas.accent(line))
    for line, _, first, _ in sides:
        if first and (shows_all or position >= first):
            size = line.frontier(line.at(line.first_solution_step or 0))
            at = (axes.x(first), axes.y(size))
            canvas.icon("star", at, 18, canvas.accent(line))
            labels.add(
                canvas.say("chart.first", tests=min(first, race.tests)), at, canvas.accent(line)
            )

    def scrub(start: Point, at: Point) -> Action:
        return act(playback.jump, race.clamp(round(along(axes.box, at[0]) * race.whole)))

    canvas.hotspots.append(Hotspot(body, is_control=False, drag=scrub))


@lru_cache(maxsize=8)
def _points(series: Series, axes: Axes) -> tuple[Point, ...]:
    return tuple(
        zip(map(axes.x, series.positions.tolist()), axes.ys(series.sizes).tolist(), strict=True)
    )


def _curve(
    canvas: Canvas,
    state: State,
    axes: Axes,
    line: Timeline,
    series: Series,
    played: int,
    now: Snapshot,
) -> None:
    points, fill = _points(series, axes), canvas.fill(line)
    if "future" in state.shown:
        canvas.add(Curve(points, fill.faded(0.35), 1.5, axes.box.right + 2))
    canvas.add(Curve(points, fill, 2.5, axes.x(played), fill.faded(0.13), axes.box.bottom))
    canvas.add(disc((axes.x(played), axes.y(line.frontier(now))), 6, fill))


def _test_labels(canvas: Canvas, axes: Axes, tests: int) -> None:
    row = Box(axes.box.x, axes.box.bottom + 4, axes.box.width + 8, 20)
    name = canvas.text(canvas.say("chart.tests"), row, SMALL, canvas.theme.muted, RIGHT)
    for tick in range(0, tests + 1, round_step(tests, axes.box.width / 150)):
        text = tick_text(canvas, tick)
        if axes.x(tick) + canvas.measure(text, SMALL) / 2 + 8 < name.x:
            canvas.label(text, (axes.x(tick), row.centre[1]), SMALL, canvas.theme.muted)
