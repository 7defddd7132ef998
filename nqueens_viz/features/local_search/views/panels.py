"""Local search's side panels: the chart of attacking pairs, the code, and many random starts."""

import inspect
import math
from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.shapes import Curve, Dots, disc
from nqueens_viz.features.local_search.mode import TRIALS, TryStarts, trials_so_far, walk_in
from nqueens_viz.features.local_search.search import methods
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.walk import Trials, Walk, trials_told
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import Button, along, bar
from nqueens_viz.views.widgets.listing import LANGUAGES, CodeLine, draw_code_lines
from nqueens_viz.views.widgets.panel import panel, waiting
from nqueens_viz.views.widgets.plots import Axes, Labels, draw_axes, draw_ticks
from nqueens_viz.views.widgets.prose import set_in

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


GENERATORS: dict[Method, Callable[..., methods.Squares]] = {
    Method.HILL: methods.climb,
    Method.ANNEAL: methods.cool,
    Method.MIN_CONFLICTS: methods.settle,
}


def draw_code(canvas: Canvas, state: State, box: Box) -> None:
    say, is_source = canvas.say, state.shows(Switch.PYTHON)
    options = [
        Button(say("code.pseudocode"), act(display.choose_switch, None, LANGUAGES), not is_source),
        Button(say("code.solver"), act(display.choose_switch, Switch.PYTHON, LANGUAGES), is_source),
    ]
    body = panel(canvas, state, box, Panel.CODE, say("panel.code"), options=options)
    lines, tag = method_listing(canvas, state), _what_happened(state)
    lit = {at for at, line in enumerate(lines) if tag in line.tags}
    draw_code_lines(canvas, state, body, lines, min(lit, default=None), lit, is_source)


def method_listing(canvas: Canvas, state: State) -> list[CodeLine]:
    method = state.search.get(LocalSearch).method
    if state.shows(Switch.PYTHON):
        return _tagged(_source(method), "  # ")
    return _tagged(canvas.say(f"pseudocode.{method}"), " @")


@cache
def _source(method: Method) -> str:
    return inspect.getsource(GENERATORS[method])


def _tagged(text: str, mark: str) -> list[CodeLine]:
    parts = (line.partition(mark) for line in text.splitlines())
    return [CodeLine(code, frozenset(tags.split())) for code, _, tags in parts]


def _what_happened(state: State) -> str | None:
    walk, position = walk_in(state), state.position
    if walk.is_solution(position):
        return "solved"
    if walk.is_stuck(position) and position < state.search.get(LocalSearch).max_moves:
        return "stuck"
    if not position:
        return None
    step = walk.step_to(position)
    if step.tried != step.landed:
        return "refused"
    return "risked" if step.after > step.before else "moved"


ROW_LENGTHS = (20, 25, 40, 50, 100)
LEAST_FOR_A_FIELD = 12


def draw_trials(canvas: Canvas, state: State, box: Box) -> None:
    say, theme = canvas.say, canvas.theme
    body = panel(canvas, state, box, None, say("repair.trials", trials=TRIALS))
    trials = trials_so_far(state, state.search.get(LocalSearch))
    if trials is None:
        waiting(canvas, state, body, TryStarts)
        return
    share, *means = map(say, trials_told(trials))
    is_spacious = body.height > 240 and body.width > 380
    headline = set_in(canvas, share, "bold", (25, 21, 19, 17), body.width, 34)
    details = set_in(
        canvas, "\n".join(means), "regular", [19 if is_spacious else 15], body.width, 0
    )
    body = headline.draw(canvas, body, theme.good)
    if trials.trials < TRIALS:
        rail, body = body.cut_top(6, 4)
        bar(canvas, rail, TryStarts.progress(state), theme.muted)
    foot, field = body.cut_bottom(details.height + 4)
    details.draw(canvas, foot, theme.muted)
    if field.height >= LEAST_FOR_A_FIELD:
        canvas.keep((field, trials), lambda: _field(canvas, trials, field.inset(0, 4)))


def _field(canvas: Canvas, trials: Trials, box: Box) -> None:
    """Draw a dot for each start. Solved ones come first and are larger, to stand out in grey."""

    def pitch_for(length: int) -> float:
        return min(box.width / length, box.height * length / TRIALS)

    length = max(ROW_LENGTHS, key=pitch_for)
    pitch, rows = pitch_for(length), TRIALS // length
    top = box.centre[1] - pitch * rows / 2
    xs = tuple(box.x + (at + 0.5) * pitch for at in range(length))
    for row in range(rows):
        y = top + (row + 0.5) * pitch
        solved = max(trials.solved - row * length, 0)
        tried = max(trials.trials - row * length, 0)
        kinds = (xs[:solved], 0.84, canvas.theme.good), (xs[solved:tried], 0.5, canvas.theme.faint)
        for centres, share, color in kinds:
            if centres:
                canvas.add(Dots(centres, y, pitch * share, pitch * share / 2, color))
