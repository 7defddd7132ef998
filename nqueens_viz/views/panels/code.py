"""Pseudocode, or the running generator's own source, with the line of the last event lit."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import CODE, Font
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import best_sum, optimum
from nqueens_viz.search.events import Kind
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button, chips_width
from nqueens_viz.views.widgets.listing import (
    LANGUAGES,
    PLAIN,
    CodeLine,
    code_language,
    draw_code_lines,
    has_plain_program,
    lit_lines,
    plain_program,
    pseudocode,
    pseudocode_index,
    source_lines,
)
from nqueens_viz.views.widgets.panel import panel


def listing(canvas: Canvas, state: State) -> tuple[list[CodeLine], int | None]:
    """Return the lines of code, and the index of the one that made the last event."""
    run, event = state.run, state.snapshot.event
    language = code_language(state)
    if language in PLAIN:
        lines = plain_program(run.algorithm.name, language)
        return lines, _first_tagged(lines, event.kind) if event else None
    if language:
        line = run.line_at(state.snapshot.step)
        return source_lines(run), line - run.listing.first if line else None
    lines = pseudocode(canvas.say, run)
    if state.snapshot.frontier and optimum(run, state.snapshot):  # it stopped with nodes waiting
        return lines, _first_tagged(lines, "stop")
    return lines, pseudocode_index(lines, run.puzzle, event) if event else None


def _first_tagged(lines: list[CodeLine], tag: str) -> int | None:
    return next((at for at, line in enumerate(lines) if tag in line.tags), None)


def variables(canvas: Canvas, state: State) -> list[str]:
    now, run, notation = state.snapshot, state.run, canvas.notation
    language = code_language(state)
    is_python = language is Switch.PYTHON
    if language:
        notation = Notation("one", run.puzzle.n)  # as the code counts
    is_never_queued = now.kind is Kind.SOLUTION and now.expanding == now.queens[:-1]
    is_in_loop = now.is_test or now.is_lift or is_never_queued  # the event is about a child
    node = now.queens[:-1] if is_in_loop else now.queens
    values = [f"queens = {node}" if is_python else f"x = {notation.node(node)}"]
    if is_in_loop:
        column = now.queens[-1]
        values.append(f"column = {column}" if is_python else f"c = {notation.column(column)}")
    if language in PLAIN:
        if run.algorithm.frontier is Frontier.PATH:  # the array, once the lit line has run
            values = [f"x = {notation.node(now.board)}", f"k = {len(node) + 1}", *values[1:]]
    elif run.algorithm.has_queue:
        values.append(f"len({canvas.say(run.algorithm.word('variable'))}) = {now.frontier}")
    if (best := best_sum(run, now)) is not None:
        values.append(f"best = {best}")
    return values


def _packed(canvas: Canvas, values: list[str], font: Font, width: float) -> list[str]:
    """Pack the values several to a line, splitting one only if it is wider than a line."""
    lines: list[str] = []
    for value in values:
        if lines and canvas.measure(f"{lines[-1]}  {value}", font) <= width:
            lines[-1] += f"  {value}"
        else:
            lines += canvas.wrap(value, font, width)
    return lines


def draw(canvas: Canvas, state: State, box: Box) -> None:
    say, language = canvas.say, code_language(state)

    def option(choice: Switch | None, name: str, tip: str = "") -> Button:
        return Button(name, act(display.choose_switch, choice, LANGUAGES), choice is language, tip)

    options = [option(None, say("code.pseudocode"))]
    if has_plain_program(state.run):
        options.append(option(Switch.CPP, "C++", say("code.about_plain")))
        options.append(option(Switch.PLAIN_PYTHON, "Python", say("code.about_plain")))
    options.append(option(Switch.PYTHON, say("code.solver"), say("code.about_solver")))
    if chips_width(canvas, options) > box.width - (60 if canvas.is_compact else 24):
        options[0] = options[0]._replace(text=say("code.pseudo"))
    body = panel(canvas, state, box, Panel.CODE, say("panel.code"), options=options)
    is_spacious = body.width > 440 and body.height > 340
    mono = Font("mono", 21) if is_spacious and not language else CODE
    values = _packed(canvas, variables(canvas, state), mono, body.width)
    footer, body = body.cut_bottom(mono.line_height * len(values), 4)
    for text, row in zip(values, footer.rows(len(values)), strict=True):
        canvas.text(text, row, mono, canvas.accent)
    lines, running = listing(canvas, state)
    if state.hides_answers:
        running = None
    lit = lit_lines(lines, running, state.snapshot.kind)
    draw_code_lines(canvas, state, body, lines, running, lit, bool(language))
