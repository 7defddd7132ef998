"""The top of a slide: its caption, and how far the lesson has come."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY
from nqueens_viz.drawing.shapes import Passage, Role
from nqueens_viz.features.lessons import drafting, presenting
from nqueens_viz.features.lessons.presenting import LessonPosition
from nqueens_viz.state import choices, display, slides
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import blocks
from nqueens_viz.views.widgets.blocks import Block
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import CHIP_HEIGHT, Button, chips, chips_width
from nqueens_viz.views.widgets.panel import has_toolbars
from nqueens_viz.views.widgets.prose import headline

SIZES = (27, 24, 22, 21, 19, 17)
ONE_LINE, TWO_LINES = 37, 58


def caption_strip(canvas: Canvas, state: State, current: LessonPosition, box: Box) -> Box:
    """Draw the slide's caption and progress at the top of the box. Return the space beneath."""
    text = (
        ""
        if state.slide and state.slide.is_title_page
        else current.slide.caption.text(state.settings.language)
    )
    editing, is_caption = _editing_buttons(canvas, state), bool(state.slide and text)
    if not state.slide:  # the caption is not about what is on screen
        key = "author.wandered" if editing else "lessons.wandered"
        text = canvas.say(key, number=current.number + 1)
    elif editing and not text:
        text = canvas.say("author.next_picture")
    buttons = [*editing, *_present_buttons(canvas, state)]
    side_width = chips_width(canvas, buttons) + (160 if has_toolbars(canvas, state) else 66)
    width = box.width - side_width - 28
    caption = headline(
        canvas, text, SIZES if is_caption else SIZES[3:], width, (ONE_LINE, TWO_LINES)
    )
    strip, rest = box.cut_top(max(caption.height, ONE_LINE) + 6, 2)
    side, body = strip.inset(10, 0).cut_right(side_width, 8)
    color = canvas.theme.ink if is_caption else canvas.theme.muted
    if not canvas.collect_passages(Passage(Role.CAPTION, text, body, caption.font, color)):
        caption.draw(canvas, Box.around(body.centre, body.width, caption.height), color)
    side = chips(
        canvas, side, buttons, not has_toolbars(canvas, state), framed=has_toolbars(canvas, state)
    )
    _progress(canvas, state, current, Box.around(side.centre, side.width, CHIP_HEIGHT))
    return rest


def _present_buttons(canvas: Canvas, state: State) -> list[Button]:
    say = canvas.say
    if canvas.for_export:
        return []
    if state.screen.presenting:
        return [Button(say("presenter.end"), act(display.end_presenting), tip=say("tip.leave"))]
    return [Button(say("key.present"), act(display.present), True)]


def _editing_buttons(canvas: Canvas, state: State) -> list[Button]:
    current, say = drafting.user_lesson(state), canvas.say
    if not (current and has_toolbars(canvas, state)):
        return []
    edit = act(drafting.edit_slide, current.number)
    return [
        Button(say("key.add_slide"), act(drafting.add_slide), tip=say("author.about_add")),
        Button("", edit, tip=say("slide_button.pencil"), icon="pencil"),
        Button("", act(presenting.list_slides), tip=say("key.stops"), icon="menu"),
    ]


def _progress(canvas: Canvas, state: State, current: LessonPosition, box: Box) -> None:
    say, is_over = canvas.say, presenting.is_over(state, current)
    count = current.progress
    if canvas.collect_passages(Passage(Role.COUNT, count, box, BODY, canvas.theme.muted)):
        return
    if has_toolbars(canvas, state):
        tip = say("key.clicker")
        buttons = [
            Button("", act(slides.click, -1), tip=tip, icon="previous"),
            Button("", act(slides.click, 1), not is_over, tip, "next"),
            Button("", act(choices.close_guide), tip=say("lessons.close"), icon="close"),
        ]
        box = chips(canvas, box, buttons, at_right=True).inset(4, 0)
    elif is_over and not canvas.for_export:
        count = say("lessons.end")
    area = canvas.text(
        canvas.fitting([count], BODY, box.width), box, BODY, canvas.theme.muted, RIGHT
    )
    canvas.hotspots.append(Hotspot(area.inset(-4), act(presenting.list_slides), say("key.stops")))


def lesson_buttons(canvas: Canvas, state: State, current: LessonPosition) -> Block:
    say, slide = canvas.say, current.slide
    on = Button(say("compact.next"), act(slides.click, 1), icon="next", width=140, is_main=True)
    if not state.slide:
        return blocks.button_row(canvas, [on._replace(text=say("compact.resume"), is_main=False)])
    if presenting.is_over(state, current):
        on = on._replace(text=say("lessons.end"), action=act(choices.close_guide), icon="check")
    elif state.has_open_question and not slides.has_range_left(state, slide):
        on = on._replace(text=say("compact.answer"))
    buttons = [
        Button("", act(slides.click, -1), tip=say("transport.back"), icon="previous"),
        Button(
            current.progress,
            act(presenting.list_slides),
            width=76,
        ),
        on._replace(is_main=not state.mode.kind.asks_questions),
    ]
    return blocks.button_row(canvas, buttons)
