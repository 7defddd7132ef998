"""How a node is drawn. Each status has its own shape, so none depends on colour."""

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BOLD, SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.language.numbers import subscript
from nqueens_viz.runs.tree import Status
from nqueens_viz.views.kit.canvas import Canvas

LABELLED_STAR = 26


def draw_mark(canvas: Canvas, status: Status, box: Box, label: str = "") -> None:
    theme, radius, ink = canvas.theme, min(box.width, box.height) / 2, canvas.theme.card
    if status is Status.EXPANDING:
        canvas.rect(box, theme.ink, radius)
    elif status is Status.LIVE:
        tint = canvas.fill.over(theme.card, 0.16)
        canvas.rect(box, tint, radius, canvas.fill, max(2, radius * 0.2))
        ink = theme.ink
    elif status is Status.DEAD:
        canvas.rect(box, theme.spent, min(radius * 0.35, 4))
    elif status is Status.SOLUTION and label and (box.height < LABELLED_STAR or len(label) > 1):
        canvas.rect(box, theme.good, radius)
        canvas.add(disc((box.right - 1, box.y), 7, theme.card))
        canvas.icon("star", (box.right - 1, box.y), 14, theme.good)
    elif status is Status.SOLUTION:
        canvas.icon("star", box.centre, box.height * (1.55 if label else 1.15), theme.good)
    elif status is Status.MISTAKE:
        canvas.rect(box.inset(-3), theme.card, radius + 3, theme.bad, 1.5)
        canvas.rect(box, theme.bad, radius)
    elif status is Status.REJECTED:
        canvas.icon("reject", box.centre, box.height, theme.bad)
    else:
        canvas.add(disc(box.centre, 3, theme.faint))
    if label:
        font = BOLD if box.height >= 26 and status is not Status.SOLUTION else SMALL_BOLD
        if canvas.measure(label, font) > box.width - 4:
            font = SMALL_BOLD
        canvas.label(label, box.centre, font, ink)


def draw_cut(canvas: Canvas, box: Box) -> None:
    """Cut by the bound: a no-entry sign."""
    canvas.rect(box, canvas.theme.bad, box.height / 2)
    canvas.rect(
        Box.around(box.centre, box.width * 0.64, max(2, box.height * 0.2)), canvas.theme.card
    )


def draw_test(canvas: Canvas, box: Box, label: str, is_cut: bool) -> None:
    """The square that has just been refused. A wide box holds its label too."""
    theme = canvas.theme
    if not label or canvas.measure(label, SMALL_BOLD) > box.width - box.height + 2:
        box = Box.around(box.centre, box.height)
    canvas.rect(box, theme.card, box.height / 2, theme.bad, 2)
    cross, rest = box.cut_right(box.height)
    if is_cut:
        draw_cut(canvas, cross)
    else:
        canvas.icon("reject", cross.centre, box.height * 0.55, theme.bad)
    if rest.width > 1:
        canvas.label(label, (rest.centre[0] + 3, rest.centre[1]), SMALL_BOLD, theme.bad)


def draw_assignment(canvas: Canvas, centre: Point, row: str, column: str) -> None:
    text = f"x{subscript(row)} = {column}"
    canvas.rect(Box.around(centre, canvas.measure(text, SMALL) + 2, 17), canvas.theme.card, 3)
    canvas.label(text, centre, SMALL)
