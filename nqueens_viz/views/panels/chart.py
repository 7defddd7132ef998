"""The chart of each search's frontier size against the number of squares tested."""

from functools import lru_cache

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.shapes import Curve, disc
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Ending, Profile, Run, Snapshot
from nqueens_viz.specs.names import PANELS, Panel, Switch
from nqueens_viz.state import playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import along
from nqueens_viz.views.widgets.levels import highest_so_far, peak_so_far
from nqueens_viz.views.widgets.narration import capitalised, side_name
from nqueens_viz.views.widgets.panel import panel, switch, waiting
from nqueens_viz.views.widgets.plots import Axes, Labels, draw_axes, draw_bounds, draw_ticks


def draw(canvas: Canvas, state: State, box: Box) -> None:
    shows_bounds = state.shows(Switch.BOUNDS) and bool(state.puzzle.costs)
    options = [switch(canvas, state, name) for name in _switches(state, shows_bounds)]
    title = canvas.say("chart.bounds" if shows_bounds else "chart.title", n=state.puzzle.n)
    body = panel(canvas, state, box, Panel.CHART, title, options=options).inset(0, -3)
    timeline = state.timeline
    shows_future = state.shows(Switch.FUTURE)
    runs = [side.run for side in timeline.sides]
    snapshots = timeline.snapshots(state.position)
    if any(run.ending is Ending.UNKNOWN for run in runs):
        waiting(canvas, state, body)
        return
    lasts = [run.final for run in runs] if shows_future else snapshots
    most = max(map(highest_so_far, runs, lasts))
    if shows_future or timeline.is_end(state.position):
        most = max(run.peak(last.step) for run, last in zip(runs, lasts, strict=True))
    ends = lasts if shows_future else [side.final for side in timeline.sides]
    tests = max(1, *(each.tested for each in ends))
    if shows_bounds:
        axes = draw_bounds(canvas, state, body, tests, lasts)
    else:
        axes = draw_axes(canvas, body, tests, most, state.shows(Switch.LOG_SCALE))
        _frontiers(canvas, state, axes)
    draw_ticks(canvas, axes, tests, canvas.say("chart.tests"))

    def scrub(start: Point, at: Point) -> Action:
        share = along(axes.box, at[0])
        position = timeline.last if share == 1 else timeline.clamp(round(share * tests))
        return act(playback.jump, position)

    canvas.hotspots.append(Hotspot(body, is_control=False, drag=scrub))


def _switches(state: State, shows_bounds: bool) -> list[Switch]:
    timeline = state.timeline
    is_all_played = timeline.is_end(state.position) and not timeline.first_only
    applies = {
        Switch.BOUNDS: bool(state.puzzle.costs),
        Switch.LOG_SCALE: not shows_bounds,  # sums need no log scale
        Switch.FUTURE: state.shows(Switch.FUTURE) or not is_all_played,
    }
    return [name for name in PANELS[Panel.CHART].switches if applies[name]]


def _frontiers(canvas: Canvas, state: State, axes: Axes) -> None:
    runs = [side.run for side in state.timeline.sides]
    shows_future = state.shows(Switch.FUTURE)
    snapshots = state.timeline.snapshots(state.position)
    drawn: list[Point] = []
    for index in (1, 0):
        with canvas.side(index):
            drawn += _curve(canvas, axes, runs[index], snapshots[index], shows_future)
    labels = Labels(canvas, axes.box, drawn)
    for index in (0, 1):
        if at := _first_solution(state, axes, index):
            with canvas.side(index):
                canvas.icon("star", at, 20, canvas.accent)
            x, y = at
            labels.curves += [(x, y - 6), (x, y + 6)]
    for label in (_size_label, _first_label):
        for index in sorted((0, 1), key=lambda each: snapshots[each].frontier):
            with canvas.side(index):
                label(canvas, state, axes, labels, index)


@lru_cache(maxsize=8)
def _points(profile: Profile, axes: Axes) -> tuple[Point, ...]:
    """Return the curve's points, clipped to the axes: what lies outside has yet to be played."""
    kept = int(profile.tests.searchsorted(axes.widest)) + 1
    ys = axes.ys(np.minimum(profile.sizes[:kept], axes.highest))
    return tuple(zip(map(axes.x, profile.tests[:kept].tolist()), ys.tolist(), strict=True))


def _curve(canvas: Canvas, axes: Axes, run: Run, now: Snapshot, shows_future: bool) -> list[Point]:
    """Draw a search's frontier curve, and return sample points for the labels to avoid."""
    fill = canvas.fill
    points = _points(run.profile, axes)
    played = axes.x(now.tested)
    if shows_future:
        canvas.add(Curve(points, fill.faded(0.35), 1.5, axes.box.right + 2))
    canvas.add(Curve(points, fill, 2.5, played, fill.faded(0.13), axes.box.bottom))
    canvas.add(disc((played, axes.y(now.frontier)), 6, fill))
    xs = np.arange(axes.box.x, axes.box.right if shows_future else played, 14)
    ys = np.interp(xs, [x for x, _ in points], [y for _, y in points])
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def _size_label(canvas: Canvas, state: State, axes: Axes, labels: Labels, index: int) -> None:
    side = state.timeline.sides[index]
    run, final = side.run, side.final
    now = state.timeline.snapshots(state.position)[index]
    if state.shows(Switch.FUTURE) or now == final:
        last = run.final if state.shows(Switch.FUTURE) else final
        peak = run.peak(last.step)
        played = np.where(run.profile.tests <= last.tested, run.profile.sizes, 0)
        tests = run.profile.tests[played.argmax()]
        if run.algorithm.frontier is Frontier.PATH:  # a path nears its peak again and again
            tests = last.tested * 0.55
        else:
            canvas.icon("fold", (axes.x(tests), axes.y(peak)), 12, canvas.accent)
        is_cut_short = run.ending is Ending.CUT_SHORT and last == run.final
        key = "chart.cut_short" if is_cut_short else "chart.peak"
        text = canvas.say(key, name=side_name(canvas, state, index), peak=peak)
        labels.add(capitalised(text), (axes.x(tests), axes.y(peak)), canvas.accent)
    elif state.position:
        so_far = peak_so_far(state, run, now)
        text = f"{now.frontier:,}"
        if so_far:
            text = canvas.say("chart.now", count=now.frontier, peak=so_far)
        labels.add(text, (axes.x(now.tested), axes.y(now.frontier)), canvas.accent)


def _first_solution(state: State, axes: Axes, index: int) -> Point | None:
    is_found = state.timeline.snapshots(state.position)[index].solutions
    if (is_found or state.shows(Switch.FUTURE)) and (first := state.timeline.firsts[index]):
        return axes.x(first.tested), axes.y(min(first.frontier, axes.highest))
    return None


def _first_label(canvas: Canvas, state: State, axes: Axes, labels: Labels, index: int) -> None:
    first, at = state.timeline.firsts[index], _first_solution(state, axes, index)
    if first and at and (state.timeline.is_end(state.position) or state.shows(Switch.FUTURE)):
        labels.add(canvas.say("chart.first", tests=first.tested), at, canvas.accent)
