"""A slide's words: its title or points, its question and answer, and its counters."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, Font
from nqueens_viz.drawing.shapes import Color, Passage, Role, disc
from nqueens_viz.specs.names import ModeName
from nqueens_viz.specs.slide import Slide
from nqueens_viz.state import slides
from nqueens_viz.state.state import State
from nqueens_viz.views.toolbars.sentence import (
    Counter,
    counter,
    digits_width,
    draw_sentence,
    sentence_height,
)
from nqueens_viz.views.widgets.canvas import CENTRE, RIGHT, Canvas, view_of
from nqueens_viz.views.widgets.controls import GAP
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.prose import Prose, headline, set_in

SIZES = (24, 22, 20, 19, 17, 15)
FIGURE_SIZES = (30, 25, 19)
ONE_LINE, TWO_LINES, COUNTERS_HEIGHT = 33, 54, 54
APART = 22


def footer(canvas: Canvas, state: State, slide: Slide, sentence: Sentence | None, box: Box) -> Box:
    """Draw a slide's footer and return the space above it.
    The footer is as tall as the slide will ever need, so that the picture holds still.
    """
    language, theme, width = state.settings.language, canvas.theme, box.width - 20
    figures = slide_figures(canvas, state, slide)
    font, widths = _counter_widths(canvas, [each for each, _ in figures], width)
    width -= sum(widths)
    asked, told = slide.question.text(language), slide.answer.text(language)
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
    is_at_rest = slides.is_at_rest(state, slide)
    is_answering = is_at_rest or slides.has_range_left(state, slide)
    if slide.question and is_at_rest and state.has_open_question:
        color = theme.accents[0]
        if not canvas.collect_passages(Passage(Role.QUESTION, asked, words, question.font, color)):
            question.draw(canvas, Box.around(words.centre, width, question.height), color)
    elif slide.question and is_answering and not state.has_open_question:
        above, below = words.cut_top(reminder.height)
        if not canvas.collect_passages(
            Passage(Role.QUESTION, asked, above, reminder.font, theme.muted),
            Passage(Role.ANSWER, told, below, answer.font, theme.good),
        ):
            reminder.draw(canvas, above, theme.muted)
            if is_at_rest:
                answer.draw(canvas, below, theme.good)
    elif sentence:
        tall = sentence_height(canvas, width, sentence, [])
        draw_sentence(canvas, Box.around(words.centre, width, tall), sentence, [])
    for (figure, color), space in zip(figures, widths, strict=True):
        column, beside = beside.cut_left(space)
        value, name = Box.around(column.centre, space, font.size + 24).cut_top(font.size + 4)
        canvas.text(f"{figure.value:,}", value, font, color, RIGHT)
        canvas.text(figure.name, name, SMALL, theme.muted, RIGHT)
    return rest


def slide_figures(canvas: Canvas, state: State, slide: Slide) -> list[tuple[Counter, Color]]:
    """Return a slide's counters with their colours. In Compare, each side has its own colour."""
    if not state.mode.kind.has_tree:
        figures = view_of(canvas, state).slide_counters() if slide.options.counters else []
        return [(each, canvas.theme.ink) for each in figures]
    sides = zip(state.timeline.sides, state.timeline.snapshots(state.position), strict=True)
    colors = canvas.theme.accents if state.mode.name is ModeName.COMPARE else [canvas.theme.ink]
    return [
        (counter(canvas, tally, side.run, now), color)
        for (side, now), color in zip(sides, colors, strict=False)
        for tally in slide.options.counters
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
    if canvas.collect_passages(
        Passage(Role.TITLE, first, above, title.font, canvas.theme.ink),
        Passage(Role.SUBTITLE, others, below, beneath.font, canvas.theme.muted),
    ):
        return
    rule, block = title.draw(canvas, block, align=CENTRE).cut_top(40)
    canvas.rect(Box.around(rule.centre, 90, 4), canvas.theme.fills[0], 2)
    beneath.draw(canvas, block, canvas.theme.muted, CENTRE)


def _margin(width: float) -> float:
    return min(width * 0.05, 32)


def _points(canvas: Canvas, text: str, width: float, size: float) -> list[Prose]:
    inside = width - 2 * _margin(width) - size * INDENT
    return [set_in(canvas, line, "regular", [size], inside, 0) for line in text.splitlines()]


def draw_points(canvas: Canvas, text: str, box: Box) -> None:
    """Draw each line of the text as a bullet point, in the largest type that fits."""
    for size in POINT_SIZES[3 if canvas.is_compact else 0 :]:
        points = _points(canvas, text, box.width, size)
        spare = box.height - 2 * STRIP_PADDING - sum(each.height for each in points)
        is_spacious = size <= 21 or all(len(each.lines) <= 2 for each in points)
        least_gap = size * 0.6 if size > SMALL.size else 0
        if spare >= least_gap * (len(points) + 1) and is_spacious:
            break
    _draw_list(canvas, text, box, size, max(min(spare / (len(points) + 1), size * 1.3), 0))


def _draw_list(canvas: Canvas, text: str, box: Box, size: float, gap: float) -> None:
    font, margin = Font("regular", size), _margin(box.width)
    if canvas.collect_passages(
        Passage(Role.POINTS, text, box, font, canvas.theme.ink, margin, gap)
    ):
        return
    canvas.card(box)
    points = _points(canvas, text, box.width, size)
    height = sum(each.height + gap for each in points) - gap
    body = Box.around(box.centre, box.width - 2 * margin, height)
    for point in points:
        middle = body.y + point.font.line_height / 2 + 1
        canvas.add(disc((body.x + size * 0.3, middle), size * 0.17, canvas.theme.fills[0]))
        point.draw(canvas, body.cut_left(size * INDENT)[1])
        body = body.cut_top(point.height, gap)[1]


POINTS_SHARES = (0.24, 0.32, 0.42)  # of a slide's width
STRIP_SHARE, STRIP_SIZE, STRIP_PADDING = 0.2, 19, 6


def cut_points(canvas: Canvas, text: str, box: Box, is_square: bool) -> Box:
    """Draw the points that go with a picture in the least space that suits them. Return the rest.

    A square picture has width to spare. Any other gets short points in a strip beneath it.
    """

    def height_in(width: float) -> float:
        return sum(each.height for each in _points(canvas, text, width, STRIP_SIZE))

    strip = height_in(box.width) + 2 * STRIP_PADDING
    if not is_square and strip <= box.height * STRIP_SHARE:
        area, rest = box.cut_bottom(strip, GAP)
        _draw_list(canvas, text, area, STRIP_SIZE, 0)
        return rest
    enough = (each for each in POINTS_SHARES if height_in(box.width * each) <= box.height * 0.7)
    share = POINTS_SHARES[-1] if is_square else next(enough, POINTS_SHARES[-1])
    area, rest = box.cut_right(box.width * share, GAP)
    draw_points(canvas, text, area)
    return rest
