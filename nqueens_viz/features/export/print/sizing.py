"""A figure's preferred and smallest sizes, and the tiling of boards into the space it gets."""

import math
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL

Size = tuple[float, float]
A4_TEXT = (453.5, 700.2)  # points, inside margins of 25 mm
LEAST_POINTS = 7  # the smallest text size that reads well in print
MARGIN = 16
# The largest figure, less its margins, whose small type is legible on that page.
PAGE_WIDTH, PAGE_HEIGHT = (int(side * SMALL.size / LEAST_POINTS) - 2 * MARGIN for side in A4_TEXT)
TILE, PRINTED_TILE, SMALLEST_TILE = 110, 70, 50
LONGEST_SINGLE_ROW = 8
APART, BENEATH = 14, 28  # gaps beside and beneath a board; the label goes beneath


class Sizing(NamedTuple):
    natural: Size
    tightest: list[Size]  # the smallest sizes, one for each layout, that cut nothing off


class Tiling(NamedTuple):
    """Labelled boards in rows, under a heading."""

    tiles: int
    label_width: float
    heading: Size

    def sizing(self) -> Sizing:
        """Return the preferred and smallest sizes.

        To keep within a page, the boards first get somewhat smaller, and then take more rows.
        """
        is_one_row = self.tiles <= LONGEST_SINGLE_ROW
        wanted = self.tiles if is_one_row else math.ceil(math.sqrt(self.tiles * 1.5))
        most = max(PAGE_WIDTH // (max(PRINTED_TILE, self.label_width) + APART), 1)
        rows = math.ceil(self.tiles / min(wanted, most))
        columns = math.ceil(self.tiles / rows)
        across = PAGE_WIDTH // columns - APART
        down = (PAGE_HEIGHT - self.heading[1]) // rows - BENEATH
        side = max(min(TILE, across, down), SMALLEST_TILE)
        tightest = [self._size(each, SMALLEST_TILE) for each in range(1, self.tiles + 1)]
        return Sizing(self._size(columns, side), tightest)

    def _size(self, columns: int, side: float) -> Size:
        return (
            max(columns * (max(side, self.label_width) + APART), self.heading[0]),
            math.ceil(self.tiles / columns) * (side + BENEATH) + self.heading[1],
        )

    def cells(self, box: Box) -> list[Box]:
        """Return the largest cells that fit beneath the heading.

        Each cell is as high as its board, and wider.
        """
        box = box.cut_top(self.heading[1])[1]

        def side(columns: int) -> float:
            rows = math.ceil(self.tiles / columns)
            return min(box.width / columns - APART, box.height / rows - BENEATH)

        most = min(self.tiles, max(1, int((box.width + 1) / (self.label_width + APART))))
        columns = max(range(1, most + 1), key=side)  # a tie picks fewer, for a fuller last row
        rows = box.rows(math.ceil(self.tiles / columns))
        cells = [cell for row in rows for cell in row.columns(columns)]
        return [
            Box.around(cell.centre, cell.width, side(columns)).moved(0, 4 - BENEATH / 2)
            for cell in cells[: self.tiles]
        ]
