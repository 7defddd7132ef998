"""The presenter's window: what the class sees, the next slide, the notes, and the time."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, HUGE, LARGE
from nqueens_viz.state import display, slides
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import GAP, Button, button_row
from nqueens_viz.views.widgets.panel import TITLE_HEIGHT, empty
from nqueens_viz.views.widgets.prose import set_in

SIZE = (1100, 640)  # in layout units; a window of another shape has more one way
NOTE_SIZES = (25, 23, 21, 19, 17, 15, 13, 11, 9)
ANSWER_SIZES = (25, 21, 19, 17, 15)
PICTURES_SHARE, LABEL, BAR = 0.46, 26, 46


class Previews(NamedTuple):
    """Where the front end puts its copy of the class's screen, and of the next slide."""

    current: Box
    following: Box


def draw_presenter(
    canvas: Canvas, state: State, whole: Box, seconds: int, aspect: float
) -> Previews:
    """Draw everything but the two previews. `aspect` is their width divided by their height."""
    bar, body = whole.inset(14, 10).cut_top(BAR, GAP)
    _bar(canvas, state, bar, seconds)
    height = min(body.width * PICTURES_SHARE / aspect, (body.height - GAP) / 2 - LABEL)
    pictures, words = body.cut_left(height * aspect, 14)
    places = []
    for key, area in zip(("presenter.now", "presenter.next"), pictures.rows(2, GAP), strict=True):
        label, area = area.cut_top(LABEL)
        canvas.text(canvas.say(key), label, BODY, canvas.theme.muted)
        places.append(area.cut_top(height)[0])
        canvas.rect(places[-1].inset(-2), canvas.theme.wash, 2, canvas.theme.faint, 2)
    empty(canvas, places[1], canvas.say("presenter.last" if state.guide else "presenter.no_lesson"))
    _notes(canvas, state, _cut_answer(canvas, state, words))
    return Previews(*places)


def _bar(canvas: Canvas, state: State, box: Box, seconds: int) -> None:
    say, screen = canvas.say, state.screen
    buttons = [
        Button(say("transport.back"), act(slides.click, -1), icon="previous"),
        Button(say("presenter.on"), act(slides.click, 1), icon="next", is_main=True, width=100),
        Button(say("presenter.blank"), act(display.toggle_blank), screen.blank),
    ]
    if screen.slides_display is not None:
        buttons.append(Button(say("key.swap"), act(display.swap_displays)))
    if screen.presenting:
        buttons.append(Button(say("presenter.end"), act(display.end_presenting)))
    else:
        buttons.append(Button(say("key.present"), act(display.present)))
    box = button_row(canvas, box, buttons, at_right=True)
    clock, box = box.cut_left(150)
    canvas.text(f"{seconds // 60}:{seconds % 60:02}", clock, HUGE)
    if state.guide:
        canvas.text(state.guide.progress, box, LARGE, canvas.theme.muted)


def _cut_answer(canvas: Canvas, state: State, box: Box) -> Box:
    """Draw the slide's question and answer at the top of the box, and return the space beneath."""
    if not (state.guide and state.guide.slide.question):
        return box
    slide, language, width = state.guide.slide, state.settings.language, box.width - 28
    question = set_in(canvas, slide.question.text(language), "regular", (17, 15), width, 50)
    answer = set_in(canvas, slide.answer.text(language), "bold", ANSWER_SIZES, width, 105)
    card, rest = box.cut_top(TITLE_HEIGHT + question.height + answer.height + 20, GAP)
    key = "presenter.answer_shown" if state.guide.revealed else "presenter.answer_hidden"
    body = question.draw(canvas, _card(canvas, card, key), canvas.theme.muted)
    answer.draw(canvas, body, canvas.theme.good)
    return rest


def _notes(canvas: Canvas, state: State, box: Box) -> None:
    body = _card(canvas, box, "presenter.notes")
    notes = state.guide.slide.notes.text(state.settings.language) if state.guide else ""
    if not notes:
        empty(canvas, body, canvas.say("presenter.no_notes"))
        return
    set_in(canvas, notes, "regular", NOTE_SIZES, body.width, body.height).draw(canvas, body)


def _card(canvas: Canvas, box: Box, title: str) -> Box:
    canvas.card(box)
    head, body = box.inset(14, 8).cut_top(TITLE_HEIGHT)
    canvas.text(canvas.say(title), head, BOLD)
    return body
