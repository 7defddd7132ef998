"""The strip beneath the panels: one large sentence, and the named counters.

Its height depends only on its width, so that nothing above it moves during play.
"""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, HEADING, LARGE, LEAD, SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.language.catalogue import Message
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Ending, Run, Snapshot, best_sum
from nqueens_viz.runs.timeline import Side
from nqueens_viz.specs.names import USUAL_TALLIES, Tally
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas
from nqueens_viz.views.widgets.narration import Sentence, capitalised, side_name


def narrate_pair(canvas: Canvas, state: State) -> Sentence:
    say, timeline, theme = canvas.say, state.timeline, canvas.theme
    snapshots = timeline.snapshots(state.position)
    names = [side_name(canvas, state, index) for index in range(2)]
    tests, found = [each.tested for each in snapshots], [each.solutions for each in snapshots]
    bests = [best_sum(side.run, now) for side, now in zip(timeline.sides, snapshots, strict=True)]

    def said(key: str, values: Sequence[int], larger_first: bool = False, **fields: object) -> str:
        one, other = (1, 0) if larger_first and values[1] > values[0] else (0, 1)
        sides = {"one": names[one], "other": names[other], "a": values[one], "b": values[other]}
        return capitalised(say(key, **sides, **fields))

    if not state.position:
        return Sentence("queen", theme.ink, say("pair.start"), say("pair.idea"))
    if not timeline.is_end(state.position):
        detail = said("pair.found", found, tests=max(tests))
        if state.puzzle.costs:
            a, b = (say("pair.no_best") if each is None else each for each in bests)
            detail = say("pair.bests", tests=max(tests), one=names[0], other=names[1], a=a, b=b)
        for name, side, now in zip(names, timeline.sides, snapshots, strict=True):
            if now == side.final and now.tested < max(tests):
                key = _stopped(side) if side.ending is Ending.CUT_SHORT else "pair.ended"
                detail = capitalised(say(key, name=name, tests=now.tested))
        if state.external:  # what a program holds in memory is not known
            return Sentence("queen", theme.ink, detail)
        main = said("pair.holding", [each.frontier for each in snapshots])
        return Sentence("queen", theme.ink, main, detail)
    for name, side in zip(names, timeline.sides, strict=True):
        if side.ending is Ending.CUT_SHORT:
            main = capitalised(say(_stopped(side), name=name, tests=side.final.tested))
            if side.run.failure:
                return Sentence("question", theme.bad, main, say(side.run.failure.cause))
            if all(each.ending is Ending.CUT_SHORT for each in timeline.sides):
                main = say("pair.both_stopped")
            return Sentence("question", theme.bad, main, said("pair.so_far", found))
    if state.external:
        if tests[0] == tests[1] and found[0] == found[1]:
            main = say("pair.same" if found[0] else "pair.none", tests=tests[0], count=found[0])
            return Sentence("flag", theme.ink, main)
        main = said("pair.tests", tests, larger_first=True)
        return Sentence("flag", theme.ink, main, said("pair.solutions_found", found))
    peaks = [side.run.peak(side.final.step) for side in timeline.sides]
    memory = said("pair.peaks", peaks, larger_first=True)
    if peaks[0] == peaks[1]:
        memory = say("pair.same_peaks", count=peaks[0])
    if all(side.stops_at_first for side in timeline.sides):
        slower, quicker = (
            side.run.algorithm.frontier
            for side in sorted(timeline.sides, key=lambda e: -e.final.tested)
        )
        is_by_levels = tests[0] != tests[1] and slower is Frontier.QUEUE is not quicker
        why = say("pair.first_why", name=names[tests[1] > tests[0]]) if is_by_levels else memory
        return Sentence("flag", theme.good, said("pair.first", tests), why)
    if bests[0] is not None and bests[0] == bests[1]:
        main = (
            said("pair.tests", tests, larger_first=True)
            if tests[0] != tests[1]
            else say("pair.same_tests", tests=tests[0])
        )
        return Sentence(
            "flag", theme.good, main, say("pair.same_best", best=bests[0], memory=memory)
        )
    if found[0] != found[1]:
        main = said("pair.tests", tests, larger_first=True)
        return Sentence("flag", theme.ink, main, said("pair.solutions_found", found))
    if tests[0] != tests[1]:
        return Sentence("flag", theme.good, said("pair.tests", tests, larger_first=True), memory)
    detail = say("pair.same" if found[0] else "pair.none", tests=tests[0], count=found[0])
    return Sentence("flag", theme.good, memory, detail)


def _stopped(side: Side) -> str:
    return "pair.failed" if side.run.failure else "pair.stopped"


LEAST_SENTENCE_WIDTH = 660  # the least width for the sentence, beside the counters
SPACIOUS_SENTENCE_WIDTH = 730  # any sentence fits it in the largest type
ICON_SPACE = 42
MAIN_HEIGHT, DETAIL_HEIGHT, COUNTER_ROW = 31, 24, 22
MAIN_FONTS, DETAIL_FONTS = (LARGE, HEADING, LEAD._replace(face="bold"), BOLD), (LEAD, BODY, SMALL)
REPLY_FONTS = tuple(font._replace(face="bold") for font in DETAIL_FONTS)


class Counter(NamedTuple):
    name: str
    value: int
    most: int  # space is kept for this value, so that nothing shifts during play


def counter(canvas: Canvas, tally: Tally, run: Run, now: Snapshot) -> Counter:
    table: dict[Tally, tuple[str | Message, Callable[[Snapshot], int]]] = {
        Tally.STEPS: ("counter.steps", attrgetter("step")),
        Tally.TESTS: ("counter.tested", attrgetter("tested")),
        Tally.NODES: ("counter.nodes", _nodes_checked),
        Tally.PLACED: (run.algorithm.word("placements"), attrgetter("placed")),
        Tally.BACKTRACKS: (run.algorithm.word("backtracks"), attrgetter("backtracks")),
        Tally.SOLUTIONS: ("counter.solutions", attrgetter("solutions")),
    }
    key, value = table[tally]
    return Counter(canvas.say(key), value(now), value(run.final))


def _nodes_checked(now: Snapshot) -> int:
    return 1 + now.tested


def counters(canvas: Canvas, state: State) -> list[Counter]:
    """Return the usual counters, without that of tests if the search shows no rejected squares."""
    tallies = [
        each for each in USUAL_TALLIES if each is not Tally.TESTS or not state.is_by_placement
    ]
    return [counter(canvas, each, state.run, state.snapshot) for each in tallies]


def digits_width(canvas: Canvas, counter: Counter, font: Font) -> float:
    widest = f"{10 ** len(str(max(counter.most, counter.value))) - 1:,}"
    return canvas.measure(widest, font) + 1


def _stacked_widths(canvas: Canvas, figures: Sequence[Counter], width: float) -> list[float]:
    """Return the counters' widths beside the sentence, or [] if they need a row of their own."""
    widths = [
        max(digits_width(canvas, each, HEADING), canvas.measure(each.name, SMALL)) + 18
        for each in figures
    ]
    return widths if width - ICON_SPACE - sum(widths) >= LEAST_SENTENCE_WIDTH else []


def _font(canvas: Canvas, text: str, fonts: Sequence[Font], width: float) -> Font:
    return next((font for font in fonts if canvas.measure(text, font) <= width), fonts[-1])


def _lines(
    canvas: Canvas, sentence: Sentence, width: float
) -> list[tuple[str, Font, float, Color]]:
    """Return (text, font, height, colour) for each line. Type gets smaller before it wraps."""
    lines = []
    for text, fonts, height, color in (
        (sentence.main, MAIN_FONTS, MAIN_HEIGHT, canvas.theme.ink),
        (sentence.detail, DETAIL_FONTS, DETAIL_HEIGHT, canvas.theme.muted),
        (sentence.reply, REPLY_FONTS, DETAIL_HEIGHT, sentence.color),
    ):
        if text is None:
            continue
        font = _font(canvas, text, fonts if width >= SPACIOUS_SENTENCE_WIDTH else fonts[1:], width)
        wrapped = canvas.wrap(text, font, width) or [""]
        lines += [
            (line, font, float(height if len(wrapped) == 1 else font.line_height), color)
            for line in wrapped
        ]
    return lines


def sentence_height(
    canvas: Canvas, width: float, sentence: Sentence, figures: Sequence[Counter]
) -> float:
    stacked = _stacked_widths(canvas, figures, width)
    height = sum(
        height for _, _, height, _ in _lines(canvas, sentence, width - ICON_SPACE - sum(stacked))
    )
    return height + COUNTER_ROW if figures and not stacked else height


def draw_sentence(canvas: Canvas, box: Box, sentence: Sentence, figures: Sequence[Counter]) -> None:
    stacked = _stacked_widths(canvas, figures, box.width)
    icon, box = box.cut_left(ICON_SPACE)
    centre = icon.x + 16, icon.y + (MAIN_HEIGHT + DETAIL_HEIGHT) / 2
    canvas.icon(sentence.icon, centre, 24, sentence.color)
    beside, box = box.cut_right(sum(stacked))
    for text, font, height, color in _lines(canvas, sentence, box.width):
        row, box = box.cut_top(height)
        canvas.text(text, row, font, color)
    for counter, width in zip(figures, stacked, strict=False):
        column, beside = beside.cut_left(width)
        value, name = column.cut_top(MAIN_HEIGHT)
        canvas.text(f"{counter.value:,}", value, HEADING, align=RIGHT)
        canvas.text(counter.name, name.cut_top(DETAIL_HEIGHT)[0], SMALL, canvas.theme.muted, RIGHT)
    if figures and not stacked:
        _counter_row(canvas, box, figures)


def _counter_row(canvas: Canvas, box: Box, figures: Sequence[Counter]) -> None:
    widths = [
        canvas.measure(each.name, SMALL) + 5 + digits_width(canvas, each, SMALL_BOLD)
        for each in figures
    ]
    apart = min(24, (box.width - sum(widths)) / len(widths))
    for counter, width in zip(figures, widths, strict=True):
        area, box = box.cut_left(width, apart)
        name = canvas.text(counter.name, area, SMALL, canvas.theme.muted)
        canvas.text(f"{counter.value:,}", area.cut_left(name.width, 5)[1], SMALL_BOLD)
