"""A lesson's text, set in the largest type that its space allows."""

from collections.abc import Sequence
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Face, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.drawing.text import wrap_prose
from nqueens_viz.views.widgets.canvas import LEFT, Canvas


class Prose(NamedTuple):
    lines: list[str]
    font: Font

    @property
    def height(self) -> float:
        return len(self.lines) * self.font.line_height

    def draw(
        self, canvas: Canvas, box: Box, color: Color | None = None, align: float = LEFT
    ) -> Box:
        """Draw the lines from the top of the box, and return the space beneath."""
        for line in self.lines:
            row, box = box.cut_top(self.font.line_height)
            canvas.text(line, row, self.font, color, align)
        return box


def set_in(
    canvas: Canvas, text: str, face: Face, sizes: Sequence[float], width: float, height: float
) -> Prose:
    """Return the text wrapped in the first size that fits the height, or else in the last."""
    for size in sizes:
        font = Font(face, size)
        prose = Prose(wrap_prose(text, font, width, canvas.measure), font)
        if prose.height <= height:
            break
    return prose


def headline(
    canvas: Canvas, text: str, sizes: Sequence[float], width: float, heights: tuple[float, float]
) -> Prose:
    """Return bold text on one line in one of the three largest sizes, or else on two lines.
    `heights` gives the height limit for each case.
    """
    one_line, two_lines = heights
    prose = set_in(canvas, text, "bold", sizes[:3], width, one_line)
    if prose.height <= one_line:
        return prose
    return set_in(canvas, text, "bold", sizes[2:], width, two_lines)
