"""Costs on the squares, and small tags that hold a number."""

from collections.abc import Collection

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import HEADING, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.search.events import Square
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.views.kit.canvas import Canvas, Hotspot
from nqueens_viz.views.kit.grid import Grid

LEAST_FOR_TAGS = 30  # the side of a square that can hold a queen and her cost


def tag(
    canvas: Canvas,
    text: str,
    corner: Point,
    fill: Color,
    to_the_left: bool = False,
    font: Font = SMALL_BOLD,
) -> Box:
    """A number on a pill, which hangs from a top corner."""
    width = canvas.measure(text, font) + font.size * 0.4
    box = Box(corner[0] - width if to_the_left else corner[0], corner[1], width, font.size * 1.2)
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
    """One that a square is too small for is left to its tooltip."""
    if not puzzle.costs:
        return
    theme, widest = canvas.theme, str(max(map(max, puzzle.costs)))
    fonts = (
        Font("regular", size) for size in (27, 21, 17, 15) if size <= max(grid.side * 0.42, 15)
    )
    font = next(
        (each for each in fonts if max(canvas.measure(widest, each) + 6, 18) <= grid.side), None
    )
    for square in grid.squares():
        cell, text = grid.cell(square), str(puzzle.costs[square[0] - 1][square[1] - 1])
        if square in lit:
            canvas.rect(
                cell.inset(grid.side * 0.13),
                None if square in taken else theme.card,
                grid.side * 0.14,
                theme.good,
                max(2, grid.side * 0.045),
            )
        if (
            square in taken
            and font
            and grid.side >= max(LEAST_FOR_TAGS, canvas.measure(text, SMALL_BOLD) + 8)
        ):
            is_roomy = grid.side >= max(70, 2 * canvas.measure(widest, HEADING))
            tag(
                canvas,
                text,
                (cell.x - 3, cell.y - 3),
                theme.ink,
                font=HEADING if is_roomy else SMALL_BOLD,
            )
        elif font and square not in taken and square not in puzzle.blocked:
            canvas.label(
                text,
                cell.centre,
                font._replace(face="bold") if square in lit else font,
                theme.good if square in lit else theme.ink,
            )
        elif not font or square in taken:
            canvas.hotspots.append(Hotspot(cell, label=text, is_control=False))
