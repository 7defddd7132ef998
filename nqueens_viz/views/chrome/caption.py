"""A lesson's caption, its question and the answer."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import LEAD, SMALL, Font
from nqueens_viz.state import clicker, lessons
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import Bookmark, State
from nqueens_viz.views.kit.canvas import CENTRE, Canvas
from nqueens_viz.views.kit.controls import GAP, Button, chips
from nqueens_viz.views.kit.panel import has_chrome


def caption_strip(canvas: Canvas, state: State, bookmark: Bookmark, box: Box) -> Box:
    """Cut from the top of the box, as tall as the stop will ever need. Returns the room beneath."""
    stop, language, theme = bookmark.stop, state.settings.language, canvas.theme
    caption, question, answer = (
        each.text(language) for each in (stop.caption, stop.question, stop.answer)
    )
    plain = Font("regular", 23) if box.width > 1200 else LEAD
    bold = plain._replace(face="bold")
    side_width = 94 if has_chrome(canvas, state) else 56
    width = box.width - side_width - 36
    height = canvas.height_of(question, bold, width) + max(
        canvas.height_of(text, plain, width) for text in (caption, answer)
    )
    card, rest = box.cut_top(max(height, 52) + 18, GAP)
    canvas.rect(card, theme.card, 10, theme.accents[0], 2)
    side, body = card.inset(14, 8).cut_right(side_width, 8)
    if bookmark.revealed:
        canvas.paragraph(answer, canvas.paragraph(question, body, bold), plain, theme.good)
    else:
        body = canvas.paragraph(caption, body, plain)
        if not lessons.has_range_left(state, stop):
            canvas.paragraph(question, body, bold, theme.accents[0])
    count, buttons = side.cut_top(26)
    canvas.text(
        f"{bookmark.number + 1} / {len(bookmark.lesson.stops)}", count, SMALL, theme.muted, CENTRE
    )
    is_over = (
        bookmark.number + 1 == len(bookmark.lesson.stops)
        and bookmark.revealed == bool(question)
        and not lessons.has_range_left(state, stop)
    )
    if has_chrome(canvas, state):
        tip = canvas.say("key.clicker")
        close = Button("", act(lessons.close_lesson), tip=canvas.say("lessons.close"), icon="close")
        turns = [
            Button("", act(clicker.click, -1), tip=tip, icon="previous"),
            Button("", act(clicker.click, 1), not is_over, tip, "next"),
        ]
        chips(canvas, buttons.cut_top(28)[0], [*turns, close], at_right=True)
    elif is_over:
        canvas.text(canvas.say("lessons.end"), buttons.cut_top(22)[0], SMALL, theme.muted, CENTRE)
    return rest
