"""The log and growth as rows for a spreadsheet. No display notation applies."""

from collections.abc import Iterator

from nqueens_viz.files.step_log import log_row
from nqueens_viz.files.trace_table import bound_at, frontier_ends, frontier_text
from nqueens_viz.language.catalogue import words
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.run import best_sum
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
    yield [
        *(say(f"log.{name}") for name in ("step", "event", "node", "why")),
        say("counter.tested"),
        say(f"{run.algorithm.name}.frontier"),
        say("log.contents"),
        *([say("log.bound"), say("log.best")] if run.puzzle.costs else []),
    ]
    for done, now in enumerate(map(run.at, steps)):
        progress(done / len(steps))
        _, event, _, why = log_row(run, now, notation, say)
        ends = frontier_ends(run.frontier(now.step), EACH_END)
        yield [
            *(now.step, event, _node(now.queens), why, now.tested, now.frontier),
            frontier_text(*ends, _node) if now.frontier else "",
            *([bound_at(run, now), best_sum(run, now)] if run.puzzle.costs else []),
        ]
    if state.timeline.is_cut_short and state.timeline.is_end(steps[-1]):
        yield [None, say("story.cut_short", steps=steps[-1])]


def growth_table(canvas: Canvas, state: State) -> Iterator[Cells]:
    columns = table_columns(canvas)
    yield [column.name(canvas) for column in columns]
    for row in jobs.growth_rows(state):
        yield [column.value(row) for column in columns]
