"""Costs on the squares, and small tags that hold a number."""

from collections.abc import Collection

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import HEADING, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.grid import Grid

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
    is_roomy = side >= max(70, 2 * canvas.measure(widest, HEADING))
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
            tag(canvas, text, corner, theme.ink, font=HEADING if is_roomy else SMALL_BOLD)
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
