"""The verdict on a student's program, as the headline above its picture."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, HEADING, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.features.student_program.program import Result, StudentSearch
from nqueens_viz.views.widgets.canvas import Canvas

ICON_ROOM = 36
ICONS = {
    Result.RIGHT: "check",
    Result.INCOMPLETE: "minus",
    Result.WRONG: "cross",
    Result.UNREADABLE: "question",
}


def color_of(canvas: Canvas, shown: StudentSearch) -> Color:
    """Return the verdict's colour. A printed trace has no verdict, and shows its faults in red."""
    theme = canvas.theme
    colors = {Result.RIGHT: theme.good, Result.INCOMPLETE: theme.accents[1]}
    if not shown.verdict or shown.verdict.result is Result.WRONG:
        return theme.bad
    return colors.get(shown.verdict.result, theme.ink)


def draw_headline(canvas: Canvas, shown: StudentSearch | None, box: Box) -> Box:
    """Draw the verdict across the top of a box, and return the space beneath it."""
    if not (shown and shown.verdict):
        return box
    text, color = canvas.say(shown.verdict.headline), color_of(canvas, shown)
    width, margin = box.width - ICON_ROOM - 8, 4 if canvas.is_compact else 6
    fonts = (BOLD, SMALL_BOLD) if canvas.is_compact else (HEADING, BOLD)
    font = next((each for each in fonts if canvas.measure(text, each) <= width), fonts[-1])
    strip, rest = box.cut_top(canvas.height_of(text, font, width) + 2 * margin, margin)
    canvas.rect(strip, color.over(canvas.theme.card, 0.08), 10, color)
    icon, words = strip.inset(0, margin).cut_left(ICON_ROOM)
    canvas.icon(ICONS[shown.verdict.result], icon.centre, 18, color)
    canvas.paragraph(text, words._replace(width=width), font, color)
    return rest
