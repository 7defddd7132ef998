"""How large a figure would like to be, how small it can be, and boards that fill what it gets."""

import math
from typing import NamedTuple

from nqueens_viz.drawing.box import Box

Size = tuple[float, float]
TILE, SMALLEST_TILE = 110, 50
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
        is_one_row = self.tiles <= LONGEST_SINGLE_ROW
        columns = self.tiles if is_one_row else math.ceil(math.sqrt(self.tiles * 1.5))
        tightest = [self._size(each, SMALLEST_TILE) for each in range(1, self.tiles + 1)]
        return Sizing(self._size(columns, TILE), tightest)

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
        return [
            Box.around(cell.centre, cell.width, side(columns)).moved(0, 4 - BENEATH / 2)
            for row in box.rows(math.ceil(self.tiles / columns))
            for cell in row.columns(columns)
        ][: self.tiles]
