"""The strip beneath the panels: one large sentence, and the named counters."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, HEADING, LARGE, LEAD, SMALL, Font
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import CENTRE, Canvas
from nqueens_viz.views.kit.narration import Sentence

SENTENCE_WIDTH = 860  # it holds any sentence on one line
ICON_ROOM = 66
COUNTER_ROW = 24


class Counter(NamedTuple):
    name: str
    value: int
    most: int  # its room is kept for this, so that nothing shifts during play


def counters(canvas: Canvas, state: State) -> list[Counter]:
    now, final, name, say = state.snapshot, state.run.final, state.search.algorithm, canvas.say
    is_path = state.run.algorithm.frontier is Frontier.PATH
    return [
        Counter(say("counter.tested"), now.tested, final.tested),
        Counter(say("counter.placed"), now.placed, final.placed),
        Counter(say("counter.rejected"), now.rejected, final.tested),
        Counter(say(f"{name}.backtracks"), now.backtracks, final.backtracks),
        Counter(say("counter.solutions"), now.solutions, final.solutions),
        Counter(say(f"{name}.frontier"), now.frontier, state.puzzle.n if is_path else final.placed),
    ]


def _digits(canvas: Canvas, counter: Counter, font: Font) -> float:
    widest = f"{10 ** len(str(max(counter.most, counter.value))) - 1:,}"
    return canvas.measure(widest, font) + 1


def sentence_strip(
    canvas: Canvas, box: Box, sentence: Sentence, figures: Sequence[Counter] = ()
) -> Box:
    """Cut from the bottom of the box. Returns the room above."""
    # A narrow screen is one that has been scaled up, so its smaller type is no smaller to the eye.
    main, detail = (LARGE, LEAD) if box.width >= SENTENCE_WIDTH + ICON_ROOM else (HEADING, BODY)
    width = box.width - ICON_ROOM - 12
    stacked = [
        max(_digits(canvas, each, LARGE), canvas.measure(each.name, SMALL)) + 22 for each in figures
    ]
    is_beside = sum(stacked) <= width - SENTENCE_WIDTH
    rows = [] if is_beside else _counter_rows(canvas, figures, width)
    width -= sum(stacked) * is_beside
    text_height = canvas.height_of(sentence.main, main, width) + canvas.height_of(
        sentence.detail or " ", detail, width
    )
    card, rest = box.cut_bottom(text_height + 18 + len(rows) * COUNTER_ROW + 4 * bool(rows), 10)
    canvas.card(card)
    centre = (card.x + ICON_ROOM / 2 + 2, card.y + 9 + text_height / 2)
    canvas.add(disc(centre, 20, sentence.color.faded(0.14)))
    canvas.icon(sentence.icon, centre, 20, sentence.color)
    text = Box(card.x + ICON_ROOM, card.y + 8, width, card.height - 8)
    text = canvas.paragraph(sentence.main, text, main)
    text = canvas.paragraph(sentence.detail or " ", text, detail, canvas.theme.muted).moved(0, 5)
    if is_beside:
        _stacked_counters(canvas, card.inset(10, 0).cut_right(sum(stacked))[0], figures, stacked)
    # Two rows share their columns, so that the figures line up.
    widths = [
        max(_inline_width(canvas, each) for each in column) for column in zip(*rows, strict=True)
    ]
    for row in rows:
        area, text = text.cut_top(COUNTER_ROW)
        _inline_counters(canvas, area, row, widths)
    return rest


def _inline_width(canvas: Canvas, counter: Counter) -> float:
    return canvas.measure(counter.name, SMALL) + 6 + _digits(canvas, counter, BOLD) + 14


def _counter_rows(
    canvas: Canvas, figures: Sequence[Counter], width: float
) -> list[Sequence[Counter]]:
    is_one_row = sum(_inline_width(canvas, each) for each in figures) <= width
    length = len(figures) if is_one_row else math.ceil(len(figures) / 2)
    return [figures[start : start + length] for start in range(0, len(figures), length or 1)]


def _inline_counters(
    canvas: Canvas, box: Box, figures: Sequence[Counter], widths: list[float]
) -> None:
    spare = min(16, (box.width - sum(widths)) / len(widths))
    for counter, width in zip(figures, widths, strict=True):
        area, box = box.cut_left(width, spare)
        name = canvas.text(counter.name, area, SMALL, canvas.theme.muted)
        canvas.text(f"{counter.value:,}", area.cut_left(name.width, 6)[1], BOLD)


def _stacked_counters(
    canvas: Canvas, box: Box, figures: Sequence[Counter], widths: list[float]
) -> None:
    box = Box.around(box.centre, box.width, 54)
    for counter, width in zip(figures, widths, strict=True):
        area, box = box.cut_left(width)
        value, name = area.cut_top(32)
        canvas.text(f"{counter.value:,}", value, LARGE, align=CENTRE)
        canvas.text(counter.name, name, SMALL, canvas.theme.muted, CENTRE)
