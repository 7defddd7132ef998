"""The foot of a slide: the sentence, until a question takes its place; and the counters."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, Font
from nqueens_viz.drawing.passages import Passage, Role
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.lessons.lesson import Stop
from nqueens_viz.moments.names import ModeName
from nqueens_viz.state import lessons
from nqueens_viz.state.state import State
from nqueens_viz.views.toolbars.sentence import (
    Counter,
    counter,
    digits_width,
    draw_sentence,
    sentence_height,
)
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.prose import headline, set_in
from nqueens_viz.views.widgets.view_lookup import view_of

SIZES = (27, 24, 21, 19, 17, 15)
FIGURE_SIZES = (34, 25, 19)
ONE_LINE, TWO_LINES, COUNTERS_HEIGHT = 37, 58, 58
APART = 22


def footer(canvas: Canvas, state: State, stop: Stop, sentence: Sentence | None, box: Box) -> Box:
    """Draw a slide's footer and return the space above it.
    The footer is as tall as the slide will ever need, so that the picture holds still.
    """
    language, theme, width = state.settings.language, canvas.theme, box.width - 20
    figures = slide_figures(canvas, state, stop)
    font, widths = _counter_widths(canvas, [each for each, _ in figures], width)
    width -= sum(widths)
    asked, told = stop.question.text(language), stop.answer.text(language)
    question, answer = (
        headline(canvas, each, SIZES, width, (ONE_LINE, TWO_LINES)) for each in (asked, told)
    )
    reminder = set_in(canvas, asked, "regular", SIZES[-2:], width, 24)
    height = max(
        question.height,
        reminder.height + answer.height,
        sentence_height(canvas, width, sentence, []) if sentence else 0,
        COUNTERS_HEIGHT if figures else 0,
    )
    if not height:
        return box
    strip, rest = box.cut_bottom(height, 6)
    beside, words = strip.inset(10, 0).cut_right(sum(widths))
    is_at_rest = lessons.is_at_rest(state, stop)
    is_answering = is_at_rest or lessons.has_range_left(state, stop)
    if stop.question and is_at_rest and state.has_open_question:
        color = theme.accents[0]
        if not canvas.sets_aside(Passage(Role.QUESTION, asked, words, question.font, color)):
            question.draw(canvas, Box.around(words.centre, width, question.height), color)
    elif stop.question and is_answering and not state.has_open_question:
        above, below = words.cut_top(reminder.height)
        if not canvas.sets_aside(
            Passage(Role.QUESTION, asked, above, reminder.font, theme.muted),
            Passage(Role.ANSWER, told, below, answer.font, theme.good),
        ):
            reminder.draw(canvas, above, theme.muted)
            if is_at_rest:
                answer.draw(canvas, below, theme.good)
    elif sentence:
        tall = sentence_height(canvas, width, sentence, [])
        draw_sentence(canvas, Box.around(words.centre, width, tall), sentence, [])
    for (figure, color), room in zip(figures, widths, strict=True):
        column, beside = beside.cut_left(room)
        value, name = Box.around(column.centre, room, font.size + 24).cut_top(font.size + 4)
        canvas.text(f"{figure.value:,}", value, font, color, RIGHT)
        canvas.text(figure.name, name, SMALL, theme.muted, RIGHT)
    return rest


def slide_figures(canvas: Canvas, state: State, stop: Stop) -> list[tuple[Counter, Color]]:
    """Return a slide's counters with their colours. In Compare, each side has its own colour."""
    if not state.mode.kind.has_tree:
        figures = view_of(canvas, state).slide_counters() if stop.look.counters else []
        return [(each, canvas.theme.ink) for each in figures]
    sides = zip(state.timeline.sides, state.timeline.snapshots(state.position), strict=True)
    colors = canvas.theme.accents if state.mode.name is ModeName.COMPARE else [canvas.theme.ink]
    return [
        (counter(canvas, tally, side.run, now), color)
        for (side, now), color in zip(sides, colors, strict=False)
        for tally in stop.look.counters
    ]


def _counter_widths(
    canvas: Canvas, figures: list[Counter], width: float
) -> tuple[Font, list[float]]:
    for size in FIGURE_SIZES:
        font = Font("bold", size)
        widths = [
            max(digits_width(canvas, each, font), canvas.measure(each.name, SMALL)) + APART
            for each in figures
        ]
        if sum(widths) <= 0.3 * width:
            break
    return font, widths
