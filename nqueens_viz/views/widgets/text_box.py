"""A field of several lines, with a caret that a click can place."""

import math
from collections.abc import Callable
from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BODY
from nqueens_viz.drawing.text import printable
from nqueens_viz.state.actions import Action
from nqueens_viz.state.entry import Entry
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot

PADDING = (10, 5)


class TextLine(NamedTuple):
    start: int  # the line's index in the whole text
    text: str


def box_height(lines: int) -> float:
    return lines * BODY.line_height + 2 * PADDING[1]


def _lines(canvas: Canvas, text: str, width: float) -> list[TextLine]:
    lines, start = [], 0
    for paragraph in printable(text.replace("\n", "\ue000")).split("\ue000"):
        at = 0
        for piece in canvas.wrap(paragraph, BODY, width) or [""]:
            at = paragraph.index(piece, at)
            lines.append(TextLine(start + at, piece))
            at += len(piece)
        start += len(paragraph) + 1
    return lines


def text_box(
    canvas: Canvas,
    box: Box,
    entry: Entry,
    composing: str | None,
    hint: str,
    put_caret: Callable[[int], Action],
) -> None:
    """Draw a text field, scrolled to its caret. `composing` is None unless it has the caret."""
    theme, inside, has_caret = canvas.theme, box.inset(*PADDING), composing is not None
    edge = theme.accents[0] if has_caret else theme.faint
    canvas.rect(box, theme.card, 8, edge, 2 if has_caret else 1)
    shown = entry.typed(composing) if composing else entry
    lines = _lines(canvas, shown.text, inside.width - 4)
    rows = inside.rows(round(inside.height / BODY.line_height))
    current = max(
        index for index, line in enumerate(lines) if line.start <= shown.caret or not index
    )
    first = max(current + 1 - len(rows), 0) if has_caret else 0
    in_sight = list(zip(lines[first:], rows, strict=False))

    def x_of(line: TextLine, caret: int) -> float:
        before = printable(shown.text[line.start : caret])
        return min(inside.x + canvas.measure(before, BODY), inside.right)

    def caret_at(_: Point, point: Point) -> Action:
        """Return the action that puts the caret at a point, even on a line that is out of sight."""
        index = first + math.floor((point[1] - inside.y) / BODY.line_height)
        line = lines[min(max(index, 0), len(lines) - 1)]
        end = line.start + len(line.text)
        if any(each.start == end for each in lines if each is not line):
            end -= 1  # there the caret would be shown on the next line
        carets = range(line.start, end + 1)
        return put_caret(min(carets, key=lambda caret: abs(x_of(line, caret) - point[0])))

    for line, row in in_sight:
        if has_caret and entry.is_selected:
            canvas.rect(row._replace(width=canvas.measure(line.text, BODY)), theme.fills[0])
        canvas.text(line.text, row, BODY)
    if not shown.text:
        canvas.text(
            canvas.shortened(hint, BODY, inside.width - 6),
            rows[0].inset(3, 0),
            BODY,
            theme.muted.faded(0.75),
        )
    if len(lines) > first + len(rows):  # more lies beneath
        canvas.icon("down", (box.right - 8, box.bottom - 9), 9, theme.muted)
    if has_caret:
        line, row = lines[current], rows[current - first]
        x = x_of(line, shown.caret)
        canvas.caret = Box(x, row.y, 2, row.height)
        canvas.line((x, row.y + 1), (x, row.bottom - 1), theme.ink, 2)
        if composing:
            start = x_of(line, max(shown.caret - len(composing), line.start))
            canvas.line((start, row.bottom), (x, row.bottom), theme.accents[0], 2)
    at_end = put_caret(len(entry.text))
    canvas.hotspots.append(Hotspot(box, at_end, drag=caret_at, is_chosen=has_caret, is_field=True))
