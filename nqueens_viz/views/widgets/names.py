"""Nodes and frontiers as short texts, for tables."""

from functools import partial

from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.files.trace_table import frontier_ends, frontier_text
from nqueens_viz.moments.names import Switch
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.book_numbers import book_number
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.tree_options import numbering

MOST_AT_EACH_END = 12


def short_name(canvas: Canvas, state: State, queens: Queens) -> str:
    if shows_book_numbers(state):
        return f"#{book_number(state.puzzle, queens)}"
    return f"({canvas.notation.short_node(queens).strip('()')})"


def frontier_cell(canvas: Canvas, state: State, snapshot: Snapshot, width: float) -> str:
    """Return text for as much of the path or queue as fits, or else for its size."""
    nodes, size = state.run.frontier(snapshot.step), snapshot.frontier
    name = partial(short_name, canvas, state)
    is_path = state.run.algorithm.frontier is Frontier.PATH
    if is_path and size and not shows_book_numbers(state):  # the last node spells out the path
        return canvas.shortened(name(nodes[-1]), SMALL, width, keep_end=True)
    entry = canvas.measure(name(snapshot.queens), SMALL) + 4
    most = min(int(width / entry / 2) + 1, MOST_AT_EACH_END)
    for each_end in range(most, 0, -1):
        text = frontier_text(*frontier_ends(nodes, each_end), name)
        if canvas.measure(text, SMALL) <= width:
            return text
    return canvas.fitting([canvas.say("log.nodes", count=size), f"{size:,}"], SMALL, width)


def shows_book_numbers(state: State) -> bool:
    return numbering(state) is Switch.BOOK_NUMBERS
