"""Worksheet page layout: strips, paragraphs, and tables whose cells wrap and are never cut."""

from collections.abc import Callable, Sequence

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Font
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas

A4 = Box(0, 0, 794, 1123)
PAPER = A4.inset(48, 50)  # it fits US Letter too, when shrunk to fit
PROSE, TABLE, TABLE_BOLD = Font("regular", 14), Font("regular", 13), Font("bold", 13)
PADDING = 5  # at each side of a cell
HANDWRITTEN_LINE = 24
BOARD_GAP = 18


class Pages:
    """A worksheet's pages. They are filled in strips from the top, and a new one starts if full."""

    def __init__(
        self, state: State, is_key: bool, is_homework: bool, new_canvas: Callable[[], Canvas]
    ) -> None:
        self.state, self.is_key, self.is_homework = state, is_key, is_homework
        self._new_canvas = new_canvas
        self.canvases = [new_canvas()]
        self.room = PAPER

    @property
    def canvas(self) -> Canvas:
        return self.canvases[-1]

    def need(self, height: float) -> bool:
        """Start a new page if less than `height` is left, and return whether one was started."""
        if height <= self.room.height:
            return False
        self.canvases.append(self._new_canvas())
        self.room = PAPER
        return True

    def take(self, height: float, gap: float = 0) -> Box:
        self.need(height)
        strip, self.room = self.room.cut_top(height, gap)
        return strip

    def write(self, text: str, font: Font = PROSE, gap: float = 6) -> None:
        lines = self.canvas.wrap(text, font, PAPER.width)
        for line in lines:
            strip = self.take(font.line_height)
            self.canvas.text(line, strip, font)
        self.take(0, gap if lines else 0)

    def width_for(self, *texts: str) -> float:
        """Return the width of a column that holds each of the texts on one line."""
        return max(self.canvas.measure(text, TABLE_BOLD) for text in texts) + 2 * PADDING + 2

    def lines(self, text: str, width: float, font: Font = TABLE) -> list[str]:
        """Wrap a cell's text. A node that is too wide breaks after a comma, not in a number."""
        width -= 2 * PADDING
        if any(self.canvas.measure(word, font) > width for word in text.split()):
            text = text.replace(",", ", ")
        return self.canvas.wrap(text, font, width)

    def table(
        self,
        titles: Sequence[str],
        widths: Sequence[float],
        rows: Sequence[Sequence[str]],
        given: int,
    ) -> None:
        """Draw a table. Except on the key, rows after the first `given` show only one cell."""
        heading = [self.lines(*cell, TABLE_BOLD) for cell in zip(titles, widths, strict=True)]
        wrapped = [[self.lines(*cell) for cell in zip(row, widths, strict=True)] for row in rows]
        # Blank rows have equal heights, or they would reveal where the long answers go.
        blank = max(len(cell) for row in wrapped for cell in row) * HANDWRITTEN_LINE + 3
        for index, row in enumerate(wrapped):
            is_blank = not self.is_key and index >= given
            height = blank if is_blank else _height(row)
            # The heading is never left at the foot of a page with only one row.
            is_turned = self.need(height if index else _height(heading) + height + blank)
            if is_turned or index == 0:
                self._row(heading, widths, _height(heading), TABLE_BOLD, is_shaded=True)
            first, *others = row
            cells = [first, *([] for _ in others)] if is_blank else row
            self._row(cells, widths, height, TABLE, is_shaded=index < given)

    def _row(
        self,
        cells: list[list[str]],
        widths: Sequence[float],
        height: float,
        font: Font,
        is_shaded: bool,
    ) -> None:
        box = self.take(height)
        canvas, theme = self.canvas, self.canvas.theme
        canvas.rect(box.inset(-0.4), theme.wash if is_shaded else None, 0, theme.border, 0.8)
        for lines, width in zip(cells, widths, strict=True):
            cell, box = box.cut_left(width)
            if cell.x > PAPER.x:
                canvas.line((cell.x, cell.y), (cell.x, cell.bottom), theme.border, 0.8)
            for index, line in enumerate(lines):
                area = cell.inset(PADDING, 1.5).cut_top(font.line_height)[0]
                canvas.text(line, area.moved(0, index * font.line_height), font)


def _height(row: list[list[str]]) -> float:
    return max(map(len, row)) * TABLE.line_height + 3
