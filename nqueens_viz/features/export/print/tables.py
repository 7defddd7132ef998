"""The log as spreadsheet rows, whatever the display notation; and a picture of such rows."""

from collections.abc import Iterator
from itertools import zip_longest

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD, Measure
from nqueens_viz.drawing.shapes import Picture
from nqueens_viz.files.trace_table import (
    SUMS,
    WHAT_HAPPENED,
    StepTable,
    Writing,
    frontier_ends,
    frontier_text,
)
from nqueens_viz.language.catalogue import words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import why_cut_short
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import LEFT, RIGHT, Canvas

Cells = list[str | int | None]
EACH_END = 25  # nodes written from each end of a long queue
ROW, WIDEST_CELL = 28, 260


def _node(queens: Queens) -> str:
    """Return a node in square brackets. Excel reads (2) as minus 2, and 2-4 or 2 4 as a date."""
    return str(list(queens))


def log_table(state: State, steps: range, progress: Progress) -> Iterator[Cells]:
    run = state.run
    say = words(state.settings.language)
    writing = Writing(say, Notation("one", state.puzzle.n), _node)
    before = StepTable(run, (*WHAT_HAPPENED, "tested", "frontier"), writing)
    after = StepTable(run, SUMS, writing)
    yield [*before.headings, say("log.contents"), *after.headings]
    for done, now in enumerate(map(run.at, steps)):
        progress(done / len(steps))
        ends = frontier_ends(run.frontier(now.step), EACH_END)
        contents = frontier_text(*ends, _node) if now.frontier else ""
        yield [*before.values(run, now), contents, *after.values(run, now)]
    if state.timeline.is_cut_short and state.timeline.is_end(steps[-1]):
        yield [None, say(why_cut_short(run))]


def spreadsheet(state: State, rows: list[list[str]], measure: Measure) -> Picture:
    """Return a picture of the rows as a spreadsheet shows them. The first row is the headings."""
    canvas = Canvas(state, measure, for_export=True)
    x = 0.0
    for column in zip_longest(*rows, fillvalue=""):
        texts = [canvas.shortened(each, SMALL_BOLD, WIDEST_CELL) for each in column]
        width = max(measure(each, SMALL_BOLD) for each in texts) + 16
        for index, text in enumerate(texts):
            cell = Box(x, index * ROW, width, ROW)
            canvas.rect(cell, None if index else canvas.theme.wash, 0, canvas.theme.border)
            align = RIGHT if text.isdecimal() else LEFT
            canvas.text(text, cell.inset(6, 0), SMALL if index else SMALL_BOLD, align=align)
        x += width
    return canvas.picture(x, ROW * len(rows), canvas.theme.card)
