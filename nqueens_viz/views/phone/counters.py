"""The named counters, in rows on the control bar or in a column beside the board."""

from collections.abc import Sequence
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, HEADING, SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.views.toolbars.sentence import Counter, digits_width
from nqueens_viz.views.widgets.blocks import Block
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas

ROW, BETWEEN = 16, 12
STACKED, TIGHTLY_STACKED = 46, 37  # the height of a value over its name
Figure = tuple[Counter, Color]


def _width(canvas: Canvas, counter: Counter) -> float:
    return canvas.measure(counter.name, SMALL) + 5 + digits_width(canvas, counter, SMALL_BOLD)


def counter_rows(canvas: Canvas, figures: Sequence[Figure], width: float) -> list[Block]:
    rows: list[list[Figure]] = []
    room = 0.0
    for figure in figures:
        if room < (needed := _width(canvas, figure[0])):
            rows.append([])
            room = width
        rows[-1].append(figure)
        room -= needed + BETWEEN
    return [Block(ROW, partial(_row, canvas, row)) for row in rows]


def _row(canvas: Canvas, figures: Sequence[Figure], box: Box) -> None:
    for counter, color in figures:
        area, box = box.cut_left(_width(canvas, counter), BETWEEN)
        name = canvas.text(counter.name, area, SMALL, canvas.theme.muted)
        canvas.text(f"{counter.value:,}", area.cut_left(name.width, 5)[1], SMALL_BOLD, color)


def column_width(canvas: Canvas, figures: Sequence[Counter]) -> float:
    names = max(canvas.measure(each.name, SMALL) for each in figures)
    values = max(digits_width(canvas, each, BOLD) for each in figures)
    return max(names, values)


def counter_column(canvas: Canvas, figures: Sequence[Counter], box: Box) -> None:
    """Draw counters in a column. The last, the solutions, stays when others have no space."""
    *others, solutions = figures
    room_for_others = max(int(box.height / TIGHTLY_STACKED) - 1, 0)
    figures = [*others[:room_for_others], solutions]
    is_roomy = box.height >= STACKED * len(figures) and all(
        digits_width(canvas, each, HEADING) <= box.width for each in figures
    )
    block = Box.around(box.centre, box.width, min(box.height, (STACKED + 10) * len(figures)))
    for counter, row in zip(figures, block.rows(len(figures)), strict=True):
        font = HEADING if is_roomy else BOLD
        value, name = Box.around(row.centre, row.width, font.size + 19).cut_top(font.size + 2)
        canvas.text(f"{counter.value:,}", value, font, align=RIGHT)
        canvas.text(counter.name, name, SMALL, canvas.theme.muted, RIGHT)
