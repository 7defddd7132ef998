"""Pseudocode, or the running generator's own source, with the line of the last event lit."""

import ast
import inspect
from functools import cache
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import CODE, SMALL, Font
from nqueens_viz.runs.counted.run import Timeline
from nqueens_viz.search.events import Kind
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import Button
from nqueens_viz.views.kit.panel import panel

AT_BIRTH = "at-birth"  # tags the lines that handle a solution as it is generated
SIZES = (24, 21, 18, 15)


class CodeLine(NamedTuple):
    text: str
    tags: frozenset[str] = frozenset()  # the kinds of event that it reports


@cache
def python_lines(algorithm: type[Timeline]) -> list[CodeLine]:
    source = inspect.getsource(algorithm.generator)
    tags: dict[int, set[str]] = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Yield) and isinstance(node.value, ast.Call):
            kind = Kind[ast.unparse(node.value.args[0]).removeprefix("Kind.")]
            tags.setdefault(node.lineno, set()).add(kind)
        if isinstance(node, ast.If) and "is_goal_at_birth" in ast.unparse(node.test):
            for statement in node.body:
                tags.setdefault(statement.lineno, set()).add(AT_BIRTH)
    lines = enumerate(source.splitlines(), start=1)
    return [CodeLine(text, frozenset(tags.get(number, ()))) for number, text in lines]


def pseudocode_lines(canvas: Canvas, line: Timeline) -> list[CodeLine]:
    """In the catalogue a line ends in `@` and its tags. `only-X` keeps it for goal test X."""
    lines = []
    for written in canvas.say(f"{line.name}.pseudocode").splitlines():
        text, _, listed = written.partition(" @")
        tags = frozenset(listed.split())
        if all(tag == f"only-{line.puzzle.goal_test}" for tag in tags if tag.startswith("only-")):
            lines.append(CodeLine(text, tags))
    return lines


def lit_line(state: State, lines: list[CodeLine]) -> int | None:
    now = state.snapshot
    at_birth = state.puzzle.is_goal_at_birth(now.queens)
    matching = [index for index, line in enumerate(lines) if now.kind in line.tags]
    return min(
        matching, key=lambda index: (AT_BIRTH in lines[index].tags) != at_birth, default=None
    )


def variables(canvas: Canvas, state: State, is_python: bool) -> str:
    now, line = state.snapshot, state.line
    in_loop = now.is_test or (now.kind is Kind.BACKTRACK and line.frontier_is_path)
    in_loop |= (
        now.kind is Kind.SOLUTION
        and not line.frontier_is_path
        and line.puzzle.is_goal_at_birth(now.queens)
    )
    node = now.queens[:-1] if in_loop else now.queens
    if is_python:
        values = [f"queens = {node}", *[f"column = {c}" for c in now.queens[-1:] * in_loop]]
    else:
        values = [
            f"x = {canvas.notation.node(node)}",
            *[f"c = {canvas.notation.column(c)}" for c in now.queens[-1:] * in_loop],
        ]
    if not line.frontier_is_path:
        values.append(f"len(queue) = {line.frontier(now)}")
    return "  ".join(values)


def code_panel(canvas: Canvas, state: State, box: Box) -> None:
    say, theme, is_python = canvas.say, canvas.theme, "python" in state.shown
    options = [
        Button(
            say("code.pseudocode"), act(display.choose_switch, None, ("python",)), not is_python
        ),
        Button("Python", act(display.choose_switch, "python", ("python",)), is_python),
    ]
    body = panel(canvas, state, box, "code", say("panel.code"), options=options)
    values = canvas.wrap(variables(canvas, state, is_python), CODE, body.width)
    footer, body = body.cut_bottom(SMALL.line_height * len(values), 4)
    for text, row in zip(values, footer.rows(len(values)), strict=True):
        canvas.text(text, row, CODE, canvas.accent(state.line))
    lines = python_lines(type(state.line)) if is_python else pseudocode_lines(canvas, state.line)
    lit = None if state.hides_answers else lit_line(state, lines)
    font = _font(canvas, lines, body)
    rows = [
        (index, *row)
        for index, line in enumerate(lines)
        for row in _wrapped(canvas, line.text, font, body.width)
    ]
    room = max(1, int(body.height / font.line_height))
    middle = next((at for at, row in enumerate(rows) if row[0] == lit), 0)
    first = max(0, min(middle - room // 2, len(rows) - room))
    for index, indent, text in rows[first : first + room]:
        row, body = body.cut_top(font.line_height)
        if index == lit:
            canvas.rect(row.inset(-6, 0), canvas.fill(state.line).faded(0.18))
            canvas.rect(row.inset(-6, 0).cut_left(3)[0], canvas.fill(state.line))
        canvas.text(text, row.cut_left(indent)[1], font, theme.ink if index == lit else theme.muted)


def _font(canvas: Canvas, lines: list[CodeLine], box: Box) -> Font:
    """The largest that shows every line whole. The code font has no Chinese."""
    face = CODE.face if all(line.text.isascii() for line in lines) else SMALL.face
    for size in SIZES:
        font = Font(face, size)
        is_tall_enough = len(lines) * font.line_height <= box.height
        if is_tall_enough and all(
            len(_wrapped(canvas, line.text, font, box.width)) == 1 for line in lines
        ):
            break
    return font


def _wrapped(canvas: Canvas, text: str, font: Font, width: float) -> list[tuple[float, str]]:
    """(indent, text) for each row. Indents are drawn at half width, to save room."""
    indent = (len(text) - len(text.lstrip())) * font.size * 0.3
    if canvas.measure(text.strip(), font) <= width - indent:
        return [(indent, text.strip())]
    hang = font.size * 1.8
    rows = canvas.wrap(text.strip(), font, width - indent - hang)
    return [(indent + hang * bool(index), row) for index, row in enumerate(rows)]
