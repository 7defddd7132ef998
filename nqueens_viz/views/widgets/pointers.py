"""What a slide points at on the board, and what it writes beside the board."""

from collections import Counter
from collections.abc import Collection

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, CODE, Font
from nqueens_viz.language.notation import subscript
from nqueens_viz.search.events import Queens, Square
from nqueens_viz.search.puzzle import attacks
from nqueens_viz.specs.slide import Pointers
from nqueens_viz.views.widgets import grid as marks
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.grid import Grid

ASIDE_SHARE = 0.42  # of the width


SMALLEST_CALL = 6  # the smallest font size for a call on the stack


def ring(canvas: Canvas, box: Box, radius: float) -> None:
    canvas.rect(box.inset(-1.5), None, radius + 1.5, canvas.theme.card, 7)
    canvas.rect(box, None, radius, canvas.theme.fills[2], 4)


def board_box_beside(pointers: Pointers, box: Box) -> Box:
    """Return the board's part of the box, leaving space for any vector or stack beside it."""
    if not pointers.has_aside:
        return box
    board = min(box.height, box.width * (1 - ASIDE_SHARE))
    both = Box.around(box.centre, min(box.width, board * 2), box.height)
    return both.cut_left(board)[0]


def point_on_board(
    canvas: Canvas, pointers: Pointers, grid: Grid, queens: Collection[Square]
) -> None:
    color = canvas.theme.fills[2]
    for (row, column), (last_row, last_column) in pointers.diagonal:
        length = abs(last_row - row)
        down, across = (last_row - row) // length, (last_column - column) // length
        for along in range(length + 1):
            cell = grid.cell((row + along * down, column + along * across))
            canvas.rect(cell, color.faded(0.3), 0, color, 3)
    for row in pointers.row:
        ring(canvas, grid.rows(row, row), 3)
    for column in pointers.column:
        ring(canvas, grid.cell((1, column))._replace(height=grid.box.height), 3)
    for row in pointers.attacks:
        _attacks(canvas, grid, row, queens)
    for square in pointers.square:
        ring(canvas, grid.cell(square), 6)
    if pointers.numbers:
        _numbers(canvas, grid, pointers.numbers, queens)


def _attacks(canvas: Canvas, grid: Grid, row: int, queens: Collection[Square]) -> None:
    """Draw a line to each attacked square of a row from the topmost queen that attacks it."""
    found = {}
    for home, at in sorted(queens, reverse=True):
        for column in range(1, grid.n + 1):
            if home != row and attacks((home, at), (row, column)):
                found[row, column] = home, at
    if not found:
        return
    for square, attacker in found.items():
        marks.draw_attack(canvas, grid, attacker, square)
    for square in found:
        marks.draw_ring(canvas, grid, square, canvas.theme.bad, 0.32)
        canvas.icon("reject", grid.centre(square), grid.side * 0.34, canvas.theme.bad)
    for square in queens:
        marks.draw_ring(canvas, grid, square, canvas.theme.bad, 0.44)
        marks.draw_queen(canvas, grid, square)


def _numbers(canvas: Canvas, grid: Grid, kind: str, queens: Collection[Square]) -> None:
    font = Font("bold", round(grid.side * 0.42))
    for row, column in grid.squares():
        number = {"sum": row + column, "difference": row - column, "index": row - column + grid.n}
        if (row, column) not in queens:
            canvas.label(str(number[kind]).replace("-", "−"), grid.centre((row, column)), font)


def draw_aside(
    canvas: Canvas, pointers: Pointers, grid: Grid, queens: Collection[Square], right: float
) -> None:
    """Draw the vector or the call stack beside the board, each entry level with its row."""
    gap, margin = (8, 0) if canvas.is_compact else (28, 12)
    left = grid.box.right + gap
    box = Box(left, grid.box.y, min(right - left - margin, grid.box.width), grid.box.height)
    if pointers.vector:
        rows = Counter(row for row, _ in queens)
        _vector(canvas, grid, box, {row: column for row, column in queens if rows[row] == 1})
    elif pointers.stack:
        _stack(canvas, grid, box, tuple(column for _, column in sorted(queens)))


def _vector(canvas: Canvas, grid: Grid, box: Box, columns: dict[int, int]) -> None:
    notation, color = canvas.notation, canvas.theme.accents[2]
    ems_across = 6.5 if canvas.is_compact else 8
    wanted = round(min(grid.side * 0.44, box.width / ems_across))
    tallest = int(grid.side / 1.1)
    font = Font("bold", min(max(wanted, 13), tallest))
    for row in range(1, grid.n + 1):
        area = grid.rows(row, row)._replace(x=box.x, width=box.width)
        value = notation.column(columns[row]) if row in columns else "?"
        arrow, area = area.cut_left(font.size * 1.3)
        centre = arrow.x + font.size * 0.3, arrow.centre[1]
        canvas.icon("previous", centre, font.size * 0.5, canvas.theme.faint)
        text = f"x{subscript(notation.row(row))} = {value}"
        canvas.text(text, area, font, color if row in columns else canvas.theme.muted)


def _stack(canvas: Canvas, grid: Grid, box: Box, queens: Queens) -> None:
    """Draw the call stack, with each call beside the row whose column it is choosing."""
    theme, notation = canvas.theme, canvas.notation
    depths = range(min(len(queens) + 1, grid.n))
    calls = [f"solve{notation.node(queens[:depth])}" for depth in depths]
    longest = canvas.measure(f"solve{notation.node((grid.n,) * (grid.n - 1))}", CODE)
    margin = 5 if canvas.is_compact else 16
    fitting = CODE.size * (box.width - 2 * margin - 8) / longest
    if fitting < SMALLEST_CALL:  # another panel has taken the stack's space
        return
    font = Font("mono", max(int(min(grid.side * 0.34, fitting)), SMALLEST_CALL))
    for depth, call in enumerate(calls):
        frame = grid.rows(depth + 1, depth + 1)._replace(x=box.x, width=box.width)
        is_running = depth == len(queens)
        fill = canvas.fill.over(theme.card, 0.16) if is_running else None
        edge = canvas.fill if is_running else theme.faint
        canvas.rect(frame.inset(0, grid.side * 0.06), fill, 8, edge, 3)
        canvas.text(call, frame.inset(margin, 0), font, theme.ink if is_running else theme.muted)
    canvas.label(canvas.say("slide.stack"), (box.centre[0], box.y - 13), BODY, theme.muted)
