"""The words that fill a slide: a title, or a few points."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import Font
from nqueens_viz.drawing.passages import Passage, Role
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.prose import set_in

POINT_SIZES = (29, 26, 23, 21, 19, 17, 15, 13)
INDENT = 1.1  # in ems


def draw_title(canvas: Canvas, text: str, box: Box) -> None:
    """Draw a title slide. The text's first line is the title, and any others go beneath."""
    first, _, others = text.partition("\n")
    width = box.width * 0.86
    largest = 2 if canvas.is_compact else 0  # or a long word would be split
    title = set_in(canvas, first, "bold", (54, 44, 36, 28, 21)[largest:], width, box.height * 0.4)
    beneath = set_in(canvas, others, "regular", POINT_SIZES[largest:], width, box.height * 0.4)
    block = Box.around(box.centre, width, title.height + beneath.height + 80)
    above, below = Box.around(box.centre, width, box.height).rows(2, 24)
    if canvas.sets_aside(
        Passage(Role.TITLE, first, above, title.font, canvas.theme.ink),
        Passage(Role.SUBTITLE, others, below, beneath.font, canvas.theme.muted),
    ):
        return
    rule, block = title.draw(canvas, block, align=CENTRE).cut_top(40)
    canvas.rect(Box.around(rule.centre, 90, 4), canvas.theme.fills[0], 2)
    beneath.draw(canvas, block, canvas.theme.muted, CENTRE)


def draw_points(canvas: Canvas, text: str, box: Box) -> None:
    """Draw each line of the text as a bullet point, in the largest type that fits."""
    body = box.inset(min(box.width * 0.05, 48), 14)
    lines = text.splitlines()
    for size in POINT_SIZES[3 if canvas.is_compact else 0 :]:
        width = body.width - size * INDENT
        points = [set_in(canvas, line, "regular", [size], width, 0) for line in lines]
        spare = body.height - sum(each.height for each in points)
        is_roomy = size <= 23 or all(len(each.lines) <= 2 for each in points)
        if spare >= size * 0.6 * len(points) and is_roomy:
            break
    gap = max(min(spare / (len(points) + 1), size * 1.3), 0)
    font, margin = Font("regular", size), body.x - box.x
    if canvas.sets_aside(Passage(Role.POINTS, text, box, font, canvas.theme.ink, margin, gap)):
        return
    canvas.card(box)
    body = body.cut_top((spare - gap * (len(points) - 1)) / 2)[1]
    for point in points:
        middle = body.y + point.font.line_height / 2 + 1
        canvas.add(disc((body.x + size * 0.3, middle), size * 0.17, canvas.theme.fills[0]))
        point.draw(canvas, body.cut_left(size * INDENT)[1])
        body = body.cut_top(point.height, gap)[1]
