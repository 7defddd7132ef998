"""The chart of the number of attacking pairs after each move so far."""

import math
from functools import lru_cache

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.shapes import Curve, disc
from nqueens_viz.features.local_search.jobs import walk_in
from nqueens_viz.features.local_search.walk import Walk
from nqueens_viz.moments.names import Panel
from nqueens_viz.state import playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.axes import Axes, Labels, draw_axes, draw_ticks
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import along
from nqueens_viz.views.widgets.panel import panel, waiting

LEAST_MOVES, MOST_POINTS = 5, 500


def draw_chart(canvas: Canvas, state: State, box: Box) -> None:
    say, walk = canvas.say, walk_in(state)
    body = panel(canvas, state, box, Panel.CHART, say("repair.chart")).inset(0, -3)
    if not walk.start:
        waiting(canvas, state, body)
        return
    moves = max(walk.last, LEAST_MOVES)
    axes = draw_axes(canvas, body, moves, _most_pairs(walk), is_log=False)
    would_foretell = state.has_open_question and not walk.is_end(state.position)
    draw_ticks(canvas, axes, 0 if would_foretell else moves, say("repair.moves"), apart=70)
    pairs, points = walk.pairs[state.position], _points(walk, axes)
    now = axes.x(state.position), axes.y(pairs)
    canvas.add(Curve(points, canvas.fill, 2.5 if walk.last < 100 else 1.5, now[0]))
    key, color = "repair.now", canvas.accent
    if walk.is_solution(state.position):
        key, color = "repair.now_solved", canvas.theme.good
    elif walk.is_stuck(state.position) and not state.has_open_question:
        key, color = "repair.now_stuck", canvas.theme.bad
    canvas.add(disc(now, 6, color))
    behind = np.arange(max(now[0] - 120, axes.box.x), now[0], 4)
    heights = np.interp(behind, [x for x, _ in points], [y for _, y in points])
    drawn = list(zip(behind.tolist(), heights.tolist(), strict=True))
    Labels(canvas, axes.box, drawn).add(say(key, count=pairs), now, color)

    def scrub(start: Point, at: Point) -> Action:
        return act(playback.jump, walk.clamp(round(along(axes.box, at[0]) * moves)))

    canvas.hotspots.append(Hotspot(body, is_control=False, drag=scrub))


@lru_cache(4)
def _most_pairs(walk: Walk) -> int:
    return max(walk.pairs)


@lru_cache(4)
def _points(walk: Walk, axes: Axes) -> tuple[Point, ...]:
    every = math.ceil(len(walk.pairs) / MOST_POINTS)
    moves = [*range(0, walk.last, every), walk.last]
    return tuple((axes.x(move), axes.y(walk.pairs[move])) for move in moves)
