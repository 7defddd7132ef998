"""Nodes and frontiers as short texts, for tables."""

from nqueens_viz.drawing.fonts import SMALL, Font
from nqueens_viz.files.trace_table import frontier_ends, frontier_text
from nqueens_viz.moments.names import Switch
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.search.book_numbers import book_number
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.tree_options import numbering


def short_name(canvas: Canvas, state: State, queens: Queens) -> str:
    if shows_book_numbers(state):
        return f"#{book_number(state.puzzle, queens)}"
    return f"({canvas.notation.short_node(queens).strip('()')})"


def frontier_cell(
    canvas: Canvas, state: State, snapshot: Snapshot, width: float, font: Font = SMALL
) -> str:
    """As much of the path or queue as fits, and at least its size."""
    nodes, size = state.run.frontier(snapshot.step), snapshot.frontier
    is_path = state.run.algorithm.frontier is Frontier.PATH
    if is_path and size and not shows_book_numbers(state):  # the top holds the rest
        top = short_name(canvas, state, nodes[-1])
        return canvas.shortened(top, font, width, keep_end=True)
    entry = canvas.measure(short_name(canvas, state, snapshot.queens), font) + 4
    for each_end in range(min(int(width / entry / 2) + 1, 12), 0, -1):
        text = frontier_text(
            *frontier_ends(nodes, each_end), lambda node: short_name(canvas, state, node)
        )
        if canvas.measure(text, font) <= width:
            return text
    return canvas.fitting([canvas.say("log.nodes", count=size), f"{size:,}"], font, width)


def shows_book_numbers(state: State) -> bool:
    return numbering(state) is Switch.BOOK_NUMBERS
