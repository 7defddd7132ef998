"""The columns of the table of growth, for its panel, its plots and a spreadsheet."""

from collections.abc import Callable
from typing import NamedTuple

from nqueens_viz.drawing.shapes import Color
from nqueens_viz.runs.algorithms import ALGORITHMS, USUAL_PAIR
from nqueens_viz.runs.totals import Growth
from nqueens_viz.specs.names import Switch
from nqueens_viz.views.widgets.canvas import Canvas


class GrowthColumn(NamedTuple):
    heading: str  # of two lines
    value: Callable[[Growth], int | None]
    color: Color
    plot: Switch | None = None  # the plot in which this column is a line
    in_csv: str = ""  # its heading in a CSV file, if that differs; programs rely on it

    def name(self, canvas: Canvas) -> str:
        return canvas.say("growth.line_break").join(self.heading.split("\n")).strip()


def table_columns(canvas: Canvas) -> list[GrowthColumn]:
    say, theme = canvas.say, canvas.theme

    plot = Switch.GROWTH_PLOT
    return [
        GrowthColumn("\nN", lambda row: row.n, theme.ink),
        GrowthColumn(say("growth.solutions"), lambda row: row.solutions, theme.good),
        GrowthColumn(say("growth.tests"), lambda row: row.tests, theme.ink),
        GrowthColumn(
            say("growth.nodes"), lambda row: row.nodes, theme.ink, plot, say("growth.nodes_column")
        ),
        GrowthColumn(
            say("growth.permutation_tree"), lambda row: row.permutation_tree, theme.muted, plot
        ),
        GrowthColumn(say("growth.full_tree"), lambda row: row.full_tree, theme.bad, plot),
        *(_tests_to_first(canvas, side) for side in (0, 1)),
        *(_peak(canvas, side) for side in (0, 1)),
    ]


def _search_name(canvas: Canvas, side: int) -> str:
    return canvas.say(ALGORITHMS[USUAL_PAIR[side]].word("short"))


def _tests_to_first(canvas: Canvas, side: int) -> GrowthColumn:
    heading = canvas.say("growth.tests_to_first", name=_search_name(canvas, side))
    return GrowthColumn(heading, lambda row: row.tests_to_first[side], canvas.theme.accents[side])


def _peak(canvas: Canvas, side: int) -> GrowthColumn:
    name = _search_name(canvas, side)
    return GrowthColumn(
        canvas.say("growth.peaks", name=name),
        lambda row: row.peaks[side],
        canvas.theme.accents[side],
        Switch.GROWTH_MEMORY,
        in_csv=canvas.say("growth.peak_column", name=name),
    )


def table_cells(canvas: Canvas, rows: list[Growth]) -> list[tuple[str | int | None, ...]]:
    """Return the table for a spreadsheet: the headings, and then rows of exact numbers."""
    columns = table_columns(canvas)
    headings = tuple(column.in_csv or column.name(canvas) for column in columns)
    return [headings, *(tuple(column.value(row) for column in columns) for row in rows)]
