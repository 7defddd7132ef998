"""The size of each frontier as the tests go on."""

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Curve, disc
from nqueens_viz.lessons.names import Panel, Switch
from nqueens_viz.lessons.panels import PANELS
from nqueens_viz.runs.run import first_solution
from nqueens_viz.state import playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.axes import Axes, Labels, draw_axes, round_step, tick_text
from nqueens_viz.views.kit.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.kit.controls import along
from nqueens_viz.views.kit.panel import panel, switch, waiting


def draw(canvas: Canvas, state: State, box: Box) -> None:
    options = [switch(canvas, state, name) for name in PANELS[Panel.CHART].switches]
    body = panel(canvas, state, box, Panel.CHART, canvas.say("chart.title"), options=options)
    race, position = state.runs.timeline(state.problems, False), state.position
    if not race.is_complete:
        waiting(canvas, state, body)
        return
    runs = [side.run for side in race.sides]
    peaks, shows_all = [run.peak(run.final.step) for run in runs], state.shows(Switch.FUTURE)
    axes = draw_axes(canvas, body, max(race.last, 1), max(peaks), state.shows(Switch.LOG_SCALE))
    _test_labels(canvas, axes, max(run.final.tested for run in runs))
    x = axes.x(position)
    canvas.line((x, axes.box.y - 6), (x, axes.box.bottom), canvas.theme.muted)
    curves = [
        tuple(
            zip(
                map(axes.x, run.profile.tests.tolist()),
                axes.ys(run.profile.sizes).tolist(),
                strict=True,
            )
        )
        for run in runs
    ]
    labels = Labels(canvas, axes.box, [point for curve in curves for point in curve[::8]])
    for index, now in reversed(list(enumerate(state.timeline.snapshots(position)))):
        fill, played = canvas.theme.fills[index], axes.x(now.tested)
        if shows_all:
            canvas.add(Curve(curves[index], fill.faded(0.35), 1.5, axes.box.right + 2))
        canvas.add(Curve(curves[index], fill, 2.5, played, fill.faded(0.13), axes.box.bottom))
        canvas.add(disc((played, axes.y(now.frontier)), 6, fill))
    for index, run in enumerate(runs):
        accent, first = canvas.theme.accents[index], first_solution(run)
        if shows_all or position == race.last:
            near = axes.x(run.profile.tests[run.profile.sizes.argmax()]), axes.y(peaks[index])
            labels.add(canvas.say(f"{run.algorithm.name}.peak", peak=peaks[index]), near, accent)
        if first and (shows_all or state.timeline.snapshots(position)[index].solutions):
            near = axes.x(first.tested), axes.y(first.frontier)
            canvas.icon("star", near, 18, accent)
            labels.add(canvas.say("chart.first", tests=first.tested), near, accent)

    def scrub(start: Point, at: Point) -> Action:
        return act(playback.jump, state.timeline.clamp(round(along(axes.box, at[0]) * race.last)))

    canvas.hotspots.append(Hotspot(body, is_control=False, drag=scrub))


def _test_labels(canvas: Canvas, axes: Axes, tests: int) -> None:
    row = Box(axes.box.x, axes.box.bottom + 4, axes.box.width + 8, 20)
    name = canvas.text(canvas.say("chart.tests"), row, SMALL, canvas.theme.muted, RIGHT)
    for tick in range(0, tests + 1, round_step(tests, axes.box.width / 150)):
        text = tick_text(canvas, tick)
        if axes.x(tick) + canvas.measure(text, SMALL) / 2 + 8 < name.x:
            canvas.label(text, (axes.x(tick), row.centre[1]), SMALL, canvas.theme.muted)
