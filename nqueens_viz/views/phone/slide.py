"""A lesson's slide on a small screen: its caption, its picture and its points."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.moments.slide import Slide
from nqueens_viz.state.state import State
from nqueens_viz.views.toolbars.slide_text import draw_points, draw_title
from nqueens_viz.views.widgets.blocks import APART, MAIN, SMALLEST_TYPE, StyledText, passage
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.prose import set_in
from nqueens_viz.views.widgets.view_lookup import view_of

CAPTION_SHARE, LEAST_CAPTION = 0.17, 62
POINTS_SHARE, INDENT, PADDING = 0.42, 14, 9


def draw_slide(canvas: Canvas, state: State, stop: Slide, box: Box) -> None:
    caption, points = (each.text(state.settings.language) for each in (stop.caption, stop.text))
    if stop.is_title_page:
        draw_title(canvas, caption, box)
        return
    most = max(box.height * CAPTION_SHARE, LEAST_CAPTION)
    block = passage(canvas, [StyledText(caption, MAIN)], box.width - 2 * APART, most)
    area, box = box.cut_top(block.height, APART)
    block.draw(area.inset(APART, 0))
    if not stop.has_picture:
        draw_points(canvas, points, box)
    else:
        rest = _cut_points(canvas, points, box) if points else box
        view_of(canvas, state).draw_small(rest, has_counters=False)


def _cut_points(canvas: Canvas, text: str, box: Box) -> Box:
    """Draw a slide's points at the bottom, in the least space they need. Return the rest."""
    width = box.width - 2 * PADDING - INDENT
    for size in range(int(BODY.size), SMALLEST_TYPE, -1):
        points = [set_in(canvas, line, "regular", [size], width, 0) for line in text.splitlines()]
        height = sum(each.height + 3 for each in points) + 2 * PADDING - 3
        if height <= box.height * POINTS_SHARE:
            break
    card, rest = box.cut_bottom(height, APART)
    canvas.card(card)
    body = card.inset(PADDING)
    for point in points:
        middle = body.y + point.font.line_height / 2 + 1
        canvas.add(disc((body.x + 4, middle), 3, canvas.theme.fills[0]))
        point.draw(canvas, body.cut_left(INDENT)[1])
        body = body.cut_top(point.height, 3)[1]
    return rest
