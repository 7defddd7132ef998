"""The log and growth as rows for a spreadsheet. No display notation applies."""

from collections.abc import Iterator

from nqueens_viz.files.step_columns import SUMS, WHAT_HAPPENED, StepTable, Writing
from nqueens_viz.files.trace_table import frontier_ends, frontier_text
from nqueens_viz.language.catalogue import words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import why_cut_short
from nqueens_viz.search.events import Queens
from nqueens_viz.state import jobs
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.panels.growth import table_columns

Cells = list[str | int | None]
EACH_END = 25  # of a long queue


def _node(queens: Queens) -> str:
    """Excel reads (2) as minus 2, and 2-4 or 2 4 as a date."""
    return str(list(queens))


def log_table(state: State, steps: range, progress: Progress) -> Iterator[Cells]:
    say, run, notation = words(state.settings.language), state.run, Notation("one", state.puzzle.n)
    writing = Writing(say, notation, _node)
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


def growth_table(canvas: Canvas, state: State) -> Iterator[Cells]:
    columns = table_columns(canvas)
    yield [column.in_csv or column.name(canvas) for column in columns]
    for row in jobs.growth_rows(state):
        yield [column.value(row) for column in columns]
