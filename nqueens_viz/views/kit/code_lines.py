"""Lines of code in the largest type that fits, scrolled to the one that is running."""

from collections.abc import Collection

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import CODE, SMALL, Face, Font
from nqueens_viz.moments.names import Panel
from nqueens_viz.state import display
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas, Hotspot
from nqueens_viz.views.kit.listing import CodeLine

SIZES = (24, 21, 19, 17, 15)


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
        (index, *row)
        for index, line in enumerate(lines)
        for row in _wrapped(canvas, line.text, font, body.width)
    ]
    room = max(1, int(body.height / font.line_height))
    middle = next((at for at, row in enumerate(rows) if row[0] == running), 0)
    first = max(0, min(middle - room // 2, len(rows) - room))
    height = min(body.height / min(max(len(rows), 1), room), font.line_height * 1.55)
    while first and rows[first][0] == rows[first - 1][0] and first < middle:
        first += 1  # never start inside a statement
    most = max(0, len(rows) - room)
    first = min(state.scroll[Panel.CODE], most) if Panel.CODE in state.scroll else first

    def scroll(by: int, at: Point) -> Action:
        return act(display.scroll_to, Panel.CODE, min(max(first - 3 * by, 0), most))

    canvas.hotspots.append(Hotspot(body, is_control=False, wheel=scroll))
    for index, indent, text in rows[first : first + room]:
        row, body = body.cut_top(height)
        if index in lit:
            canvas.rect(row.inset(-6, 0), canvas.fill.faded(0.18))
            canvas.rect(row.inset(-6, 0).cut_left(3)[0], canvas.fill)
        canvas.text(text, row.cut_left(indent)[1], font, theme.ink if index in lit else theme.muted)


def _font(canvas: Canvas, lines: list[CodeLine], box: Box, face: Face) -> Font:
    """The largest that shows all of it, with few lines wrapped."""
    for size in SIZES:
        font = Font(face, size)
        rows = sum(len(_wrapped(canvas, line.text, font, box.width)) for line in lines)
        if rows * font.line_height <= box.height and rows <= len(lines) * (
            1.25 if size < 19 else 1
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
    return [(indent + hang if index else indent, row) for index, row in enumerate(rows)]
