"""Lines of code in the largest type that fits, scrolled to the one that is running."""

from collections.abc import Collection
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import CODE, SMALL, Face, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.moments.names import Panel
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.listing import CodeLine
from nqueens_viz.views.widgets.panel import scroll_by_wheel

SIZES = (24, 21, 19, 17, 15)
LEAST_UNWRAPPED = 19  # from this size, no line may be wrapped
SPACE_WIDTH = 0.3  # as a share of the font size; indents are drawn at half width, to save space
WHEEL_LINES = 3


class CodeRow(NamedTuple):
    line: int  # the index of the line that this row is part of
    indent: float
    text: str


def draw_code_lines(
    canvas: Canvas,
    state: State,
    body: Box,
    lines: list[CodeLine],
    running: int | None,
    lit: Collection[int],
    is_source: bool,
) -> None:
    theme = canvas.theme
    font = _font(canvas, lines, body, CODE.face if is_source else SMALL.face)
    rows = [
        CodeRow(index, indent, text)
        for index, line in enumerate(lines)
        for indent, text in _wrapped(canvas, line.text, font, body.width)
    ]
    room = max(1, int(body.height / font.line_height))
    height = min(body.height / min(max(len(rows), 1), room), font.line_height * 1.55)
    most = max(0, len(rows) - room)
    if Panel.CODE in state.scroll:
        first = min(state.scroll[Panel.CODE], most)
    else:
        first = _first_row(rows, running, room)
    scroll_by_wheel(canvas, body, Panel.CODE, first, most, WHEEL_LINES)
    for index, indent, text in rows[first : first + room]:
        row, body = body.cut_top(height)
        if index in lit:
            light_row(canvas, row, canvas.fill, 0.18)
        canvas.text(text, row.cut_left(indent)[1], font, theme.ink if index in lit else theme.muted)


def _first_row(rows: list[CodeRow], running: int | None, room: int) -> int:
    """Return the first row to show, so that the running line is in the middle."""
    middle = next((at for at, row in enumerate(rows) if row.line == running), 0)
    first = max(0, min(middle - room // 2, len(rows) - room))
    while 0 < first < middle and rows[first].line == rows[first - 1].line:
        first += 1  # never start inside a statement
    return first


def light_row(canvas: Canvas, row: Box, color: Color, opacity: float) -> None:
    band = row.inset(-6, 0)
    canvas.rect(band, color.faded(opacity))
    canvas.rect(band._replace(width=3), color)


def indent_of(text: str, font: Font) -> float:
    spaces = len(text) - len(text.lstrip())
    return spaces * font.size * SPACE_WIDTH


def _font(canvas: Canvas, lines: list[CodeLine], box: Box, face: Face) -> Font:
    """Return the largest font that shows all the code, with few lines wrapped."""
    for size in SIZES:
        font = Font(face, size)
        rows = sum(len(_wrapped(canvas, line.text, font, box.width)) for line in lines)
        most_rows = len(lines) if size >= LEAST_UNWRAPPED else len(lines) * 1.25
        if rows * font.line_height <= box.height and rows <= most_rows:
            break
    return font


def _wrapped(canvas: Canvas, text: str, font: Font, width: float) -> list[tuple[float, str]]:
    """Wrap a line of code, and return (indent, text) for each row."""
    indent = indent_of(text, font)
    if canvas.measure(text.strip(), font) <= width - indent:
        return [(indent, text.strip())]
    hang = font.size * 1.8
    rows = canvas.wrap(text.strip(), font, width - indent - hang)
    return [(indent + hang if index else indent, row) for index, row in enumerate(rows)]
