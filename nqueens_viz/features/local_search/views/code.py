"""The panel of a method's pseudocode or Python source, with the last move's line highlighted."""

import inspect
from collections.abc import Callable
from functools import cache

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.local_search.jobs import walk_in
from nqueens_viz.features.local_search.search import methods
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.moments.names import Panel, Switch
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.code_lines import draw_code_lines
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.listing import LANGUAGES, CodeLine
from nqueens_viz.views.widgets.panel import panel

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
    lines, tag = repair_listing(canvas, state), _what_happened(state)
    lit = {at for at, line in enumerate(lines) if tag in line.tags}
    draw_code_lines(canvas, state, body, lines, min(lit, default=None), lit, is_source)


def repair_listing(canvas: Canvas, state: State) -> list[CodeLine]:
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
