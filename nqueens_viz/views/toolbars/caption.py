"""The top of a slide: its caption, and how far the lesson has come."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY
from nqueens_viz.drawing.passages import Passage, Role
from nqueens_viz.state import clicker, drafting, lessons
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import Bookmark, State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import CHIP_HEIGHT, Button, chips, chips_width
from nqueens_viz.views.widgets.panel import has_chrome
from nqueens_viz.views.widgets.prose import headline

SIZES = (30, 27, 24, 21, 19, 17)
ONE_LINE, TWO_LINES = 42, 66


def caption_strip(canvas: Canvas, state: State, bookmark: Bookmark, box: Box) -> Box:
    """Draw the slide's caption and progress at the top of the box. Return the space beneath."""
    text = "" if is_title_page(state) else bookmark.stop.caption.text(state.settings.language)
    editing, is_caption = _editing_buttons(canvas, state), bool(state.slide and text)
    if not state.slide:  # the caption is not about what is on screen
        key = "author.wandered" if editing else "lessons.wandered"
        text = canvas.say(key, number=bookmark.number + 1)
    elif editing and not text:
        text = canvas.say("author.next_picture")
    side_width = 160 + chips_width(canvas, editing) if has_chrome(canvas, state) else 66
    width = box.width - side_width - 28
    caption = headline(
        canvas, text, SIZES if is_caption else SIZES[3:], width, (ONE_LINE, TWO_LINES)
    )
    strip, rest = box.cut_top(max(caption.height, ONE_LINE) + 10, 2)
    side, body = strip.inset(10, 0).cut_right(side_width, 8)
    color = canvas.theme.ink if is_caption else canvas.theme.muted
    if not canvas.sets_aside(Passage(Role.CAPTION, text, body, caption.font, color)):
        caption.draw(canvas, Box.around(body.centre, body.width, caption.height), color)
    side = chips(canvas, side, editing, framed=True)
    _progress(canvas, state, bookmark, Box.around(side.centre, side.width, CHIP_HEIGHT))
    return rest


def _editing_buttons(canvas: Canvas, state: State) -> list[Button]:
    bookmark, say = drafting.own_lesson(state), canvas.say
    if not (bookmark and has_chrome(canvas, state)):
        return []
    edit = act(drafting.edit_slide, bookmark.number)
    return [
        Button(say("key.add_slide"), act(drafting.add_slide), tip=say("author.about_add")),
        Button("", edit, tip=say("stop_button.pencil"), icon="pencil"),
        Button("", act(lessons.list_stops), tip=say("key.stops"), icon="menu"),
    ]


def is_title_page(state: State) -> bool:
    stop = state.slide
    return bool(stop and not (stop.has_picture or stop.text))


def _progress(canvas: Canvas, state: State, bookmark: Bookmark, box: Box) -> None:
    say, is_over = canvas.say, lessons.is_over(state, bookmark)
    count = f"{bookmark.number + 1} / {len(bookmark.lesson.stops)}"
    if canvas.sets_aside(Passage(Role.COUNT, count, box, BODY, canvas.theme.muted)):
        return
    if has_chrome(canvas, state):
        tip = say("key.clicker")
        buttons = [
            Button("", act(clicker.click, -1), tip=tip, icon="previous"),
            Button("", act(clicker.click, 1), not is_over, tip, "next"),
            Button("", act(lessons.close_lesson), tip=say("lessons.close"), icon="close"),
        ]
        box = chips(canvas, box, buttons, at_right=True).inset(4, 0)
    elif is_over and not canvas.for_export:
        count = say("lessons.end")
    area = canvas.text(
        canvas.fitting([count], BODY, box.width), box, BODY, canvas.theme.muted, RIGHT
    )
    canvas.hotspots.append(Hotspot(area.inset(-4), act(lessons.list_stops), say("key.stops")))
