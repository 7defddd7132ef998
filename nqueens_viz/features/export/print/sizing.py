"""How large a figure would like to be, how small it can be, and boards that fill what it gets."""

import math
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL

Size = tuple[float, float]
A4_TEXT = (453.5, 700.2)  # points, inside margins of 25 mm
LEAST_POINTS = 7  # of type that reads well in print
MARGIN = 16
# The largest figure, less its margins, whose small type is legible on that page.
PAGE_WIDTH, PAGE_HEIGHT = (int(side * SMALL.size / LEAST_POINTS) - 2 * MARGIN for side in A4_TEXT)
TILE, PRINTED_TILE, SMALLEST_TILE = 110, 70, 50
LONGEST_SINGLE_ROW = 8
APART, BENEATH = 14, 28  # beneath a board is its label


class Sizing(NamedTuple):
    natural: Size
    tightest: list[Size]  # each shape that it can take, with nothing cut


class Tiling(NamedTuple):
    """Labelled boards in rows, under a heading."""

    tiles: int
    label_width: float
    heading: Size

    def sizing(self) -> Sizing:
        """To keep within a page, boards get somewhat smaller, and then take more rows."""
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
        """The largest that fit beneath the heading. Each is as high as its board, and wider."""
        box = box.cut_top(self.heading[1])[1]

        def side(columns: int) -> float:
            rows = math.ceil(self.tiles / columns)
            return min(box.width / columns - APART, box.height / rows - BENEATH)

        most = min(self.tiles, max(1, int((box.width + 1) / (self.label_width + APART))))
        columns = max(range(1, most + 1), key=side)  # of equals the fewest, so the last row is full
        rows = box.rows(math.ceil(self.tiles / columns))
        cells = [cell for row in rows for cell in row.columns(columns)]
        return [
            Box.around(cell.centre, cell.width, side(columns)).moved(0, 4 - BENEATH / 2)
            for cell in cells[: self.tiles]
        ]
