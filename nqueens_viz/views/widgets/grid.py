"""A chessboard of any size, and the marks and costs that stand on its squares."""

import math
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point, between
from nqueens_viz.drawing.fonts import BODY, HEADING, SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Checker, Color, Icon, Rect, disc
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import Puzzle, attacking_pairs
from nqueens_viz.state.actions import Action
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot, ShownBoard

MARGIN = 24  # for the coordinates
ABOVE_ROWS = 32  # for the coordinates, and for a tree's root


class Grid(NamedTuple):
    box: Box
    n: int

    @property
    def side(self) -> float:
        return self.box.width / self.n

    def centre(self, square: tuple[float, float]) -> Point:
        row, column = square
        side = self.side
        return self.box.x + (column - 0.5) * side, self.box.y + (row - 0.5) * side

    def cell(self, square: Square) -> Box:
        return Box.around(self.centre(square), self.side)

    def nearest(self, point: Point) -> Square:
        x, y = point
        row = int((y - self.box.y) / self.side) + 1
        column = int((x - self.box.x) / self.side) + 1
        return min(max(row, 1), self.n), min(max(column, 1), self.n)

    def rows(self, first: int, last: int) -> Box:
        top = self.box.y + (first - 1) * self.side
        return Box(self.box.x, top, self.box.width, (last - first + 1) * self.side)

    def squares(self) -> list[Square]:
        return [(row, column) for row in range(1, self.n + 1) for column in range(1, self.n + 1)]


def draw_grid(canvas: Canvas, box: Box, puzzle: Puzzle) -> Grid:
    """Draw the largest board that fits, with coordinates, blocked squares and pins."""
    return canvas.keep((box, puzzle), lambda: _empty_grid(canvas, box, puzzle))


def _empty_grid(canvas: Canvas, box: Box, puzzle: Puzzle) -> Grid:
    theme, n = canvas.theme, puzzle.n
    size = max(min(box.width, box.height) - MARGIN, n)
    grid = Grid(Box.around(box.centre, size).moved(MARGIN / 2, MARGIN / 2), n)
    canvas.add(Checker(grid.box, n, theme.light_cell, theme.dark_cell))
    canvas.rect(grid.box.inset(-1), None, 0, theme.border)
    font = BODY if grid.side >= 30 else SMALL
    notation = canvas.notation
    label_space = 19 if n > 9 else 17
    for index in range(1, n + 1, math.ceil(label_space / grid.side)):
        x, y = grid.centre((index, index))
        canvas.label(notation.column(index), (x, grid.box.y - 13), font, theme.muted)
        canvas.label(notation.row(index), (grid.box.x - 13, y), font, theme.muted)
    _blocks_and_pins(canvas, grid, puzzle)
    return grid


def _blocks_and_pins(canvas: Canvas, grid: Grid, puzzle: Puzzle) -> None:
    for square in sorted(puzzle.blocked):
        canvas.add(Icon("hatch", grid.cell(square), canvas.theme.spent))
    for square in sorted(puzzle.pins):
        canvas.icon("target", grid.centre(square), grid.side * 0.9, canvas.theme.accents[0])


def draw_queen(
    canvas: Canvas, grid: Grid, square: tuple[float, float], color: Color | None = None
) -> None:
    canvas.icon("queen", grid.centre(square), grid.side * 0.8, color or canvas.theme.ink)


def draw_ring(
    canvas: Canvas, grid: Grid, square: Square, color: Color, share: float = 0.48
) -> None:
    width = max(1.5, grid.side * 0.03)
    fill = canvas.theme.card.faded(color.alpha / 255)
    canvas.add(disc(grid.centre(square), grid.side * share, fill, color, width))


def draw_badge(canvas: Canvas, grid: Grid, square: Square, icon: str, color: Color) -> None:
    """Draw a small sign in a square's corner."""
    radius = max(grid.side * 0.15, 5)
    cell = grid.cell(square)
    centre = cell.right - radius, cell.y + radius
    canvas.add(disc(centre, radius, color))
    canvas.icon(icon, centre, radius * 1.3, canvas.theme.card)


def draw_attack(
    canvas: Canvas, grid: Grid, attacker: Square, target: Square, reach: float = 1
) -> None:
    start = grid.centre(attacker)
    end = between(start, grid.centre(target), max(reach, 0.01))
    canvas.line(start, end, canvas.theme.bad, max(2.5, grid.side * 0.06))


def draw_attacked(canvas: Canvas, grid: Grid, squares: Iterable[Square], in_corner: bool) -> None:
    """Draw a dot on each attacked square. Use `in_corner` if a cost or ring has the middle."""
    radius = max(2, grid.side * 0.07)
    aside = 0.32 if in_corner else 0
    centres = (grid.centre((row + aside, column + aside)) for row, column in squares)
    canvas.add(*(attack_dot(canvas, centre, radius) for centre in centres))


def lost_color(canvas: Canvas) -> Color:
    """Return the colour laid over a square that forward checking has ruled out."""
    return canvas.theme.spent.faded(0.62)


def attack_dot(canvas: Canvas, centre: Point, radius: float) -> Rect:
    return disc(centre, radius, canvas.theme.bad.faded(0.55))


def make_clickable(
    canvas: Canvas, grid: Grid, click: Callable[[Square], Action], cursor: Square | None
) -> None:
    canvas.hotspots += [
        Hotspot(grid.cell(each), click(each), is_control=False) for each in grid.squares()
    ]
    if cursor:
        canvas.rect(grid.cell(cursor), None, 3, canvas.theme.accents[0], max(2.5, grid.side * 0.06))


def describe(canvas: Canvas, grid: Grid, puzzle: Puzzle, queens: Collection[Square]) -> None:
    """Tell a screen reader what stands on the board."""
    canvas.hotspots.append(Hotspot(grid.box, is_control=False, board=ShownBoard(puzzle, queens)))


def small_board(
    canvas: Canvas, box: Box, puzzle: Puzzle, queens: Queens, outline: Color, opacity: float = 1
) -> None:
    theme, grid = canvas.theme, Grid(box, puzzle.n)
    canvas.add(Checker(box, puzzle.n, theme.light_cell, theme.dark_cell))
    _blocks_and_pins(canvas, grid, puzzle)
    for square in enumerate(queens, start=1):
        if grid.side >= 20:
            draw_queen(canvas, grid, square)
        else:
            canvas.add(disc(grid.centre(square), max(grid.side * 0.36, 1.6), theme.ink))
    veil = theme.card.faded(1 - opacity) if opacity < 1 else None
    canvas.rect(box.inset(-2), veil, 0, outline.faded(opacity), 2)


MOST_PAIRS_DRAWN = 600  # beyond it, the lines between neighbours already cover the rest


def draw_position(
    canvas: Canvas, grid: Grid, queens: Collection[Square], pins: Collection[Square] = ()
) -> None:
    pairs = attacking_pairs({*queens, *pins})
    if len(pairs) > MOST_PAIRS_DRAWN:
        pairs = _neighbours(pairs)
    for pair in pairs:
        draw_attack(canvas, grid, *pair)
    for square in sorted({square for pair in pairs for square in pair}):
        draw_ring(canvas, grid, square, canvas.theme.bad, 0.44)
        if square in pins:
            canvas.icon("target", grid.centre(square), grid.side * 0.7, canvas.theme.accents[0])
    for square in sorted(queens):
        draw_queen(canvas, grid, square)


def _neighbours(pairs: list[tuple[Square, Square]]) -> list[tuple[Square, Square]]:
    nearest = {}
    for one, other in reversed(pairs):
        (row, column), (other_row, other_column) = one, other
        direction = other_row > row, other_column > column, other_column < column
        nearest[one, direction] = one, other
    return list(nearest.values())


LEAST_FOR_TAGS = 30  # the side of a square that can hold a queen and her cost


def largest_cost(puzzle: Puzzle) -> int:
    return max(map(max, puzzle.costs)) if puzzle.costs else 0


def largest_sum(puzzle: Puzzle) -> int:
    """Return the sum of each row's largest cost. No bound is larger, so any fits in its space."""
    return sum(map(max, puzzle.costs or ()))


def tag(
    canvas: Canvas,
    text: str,
    corner: Point,
    fill: Color,
    to_the_left: bool = False,
    font: Font = SMALL_BOLD,
) -> Box:
    """Draw a number on a rounded tag whose top corner is at `corner`, and return its box."""
    width = canvas.measure(text, font) + font.size * 0.4
    x, y = corner
    box = Box(x - width if to_the_left else x, y, width, font.size * 1.2)
    canvas.rect(box, fill, 5)
    canvas.label(text, box.centre, font, canvas.theme.card)
    return box


def draw_costs(
    canvas: Canvas,
    grid: Grid,
    puzzle: Puzzle,
    taken: Collection[Square],
    lit: Collection[Square] = (),
) -> None:
    """Draw each square's cost. A cost that does not fit its square goes in a tooltip."""
    if not puzzle.costs:
        return
    theme, side = canvas.theme, grid.side
    widest = str(largest_cost(puzzle))
    font = _cost_font(canvas, widest, side)
    is_spacious = side >= max(70, 2 * canvas.measure(widest, HEADING))
    for square in grid.squares():
        row, column = square
        cell = grid.cell(square)
        text = str(puzzle.costs[row - 1][column - 1])
        is_taken = square in taken
        if square in lit:
            fill = None if is_taken else theme.card
            canvas.rect(
                cell.inset(side * 0.13), fill, side * 0.14, theme.good, max(2, side * 0.045)
            )
        if not font or (is_taken and not _holds_tag(canvas, text, side)):
            canvas.hotspots.append(Hotspot(cell, label=text, is_control=False))
        elif is_taken:
            corner = cell.x - 3, cell.y - 3
            tag(canvas, text, corner, theme.ink, font=HEADING if is_spacious else SMALL_BOLD)
        elif square in puzzle.blocked:
            continue
        elif square in lit:
            canvas.label(text, cell.centre, font._replace(face="bold"), theme.good)
        else:
            canvas.label(text, cell.centre, font)


def _cost_font(canvas: Canvas, widest: str, side: float) -> Font | None:
    for size in (27, 21, 17, 15):
        font = Font("regular", size)
        if size <= max(side * 0.42, 15) and max(canvas.measure(widest, font) + 6, 18) <= side:
            return font
    return None


def _holds_tag(canvas: Canvas, text: str, side: float) -> bool:
    return side >= max(LEAST_FOR_TAGS, canvas.measure(text, SMALL_BOLD) + 8)
