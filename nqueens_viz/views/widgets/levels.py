"""A frontier in brief: its nodes as short texts, how many are on each level, and their memory."""

from functools import partial

from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.files.trace_table import frontier_ends, frontier_text
from nqueens_viz.runs.algorithms import Frontier
from nqueens_viz.runs.run import Ending, Run, Snapshot
from nqueens_viz.search.book_numbers import book_number
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import Switch
from nqueens_viz.state import playback
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.panel import numbering

WORTH_WEIGHING = 1000  # the fewest nodes for which memory use is shown
POINTER_BYTES, EMPTY_TUPLE_BYTES = 8, 40


def waiting_by_level(run: Run, now: Snapshot) -> list[tuple[int, int]]:
    """Return (level, nodes) for the one or two levels of a first-in first-out queue."""
    if run.algorithm.frontier is not Frontier.QUEUE or not now.frontier:
        return []
    queue = run.frontier(now.step)
    level, last = len(queue[0]), len(queue[-1])
    if level == last:
        return [(level, len(queue))]
    above_last = sum(run.tree.levels[:last])
    later = now.placed + 1 - above_last  # the root is a node too
    return [(level, len(queue) - later), (last, later)]


def queue_bytes(run: Run, now: Snapshot) -> int:
    """Return the size of the solver's deque of tuples in 64-bit Python 3.11, wherever we run."""
    levels = waiting_by_level(run, now)
    return sum(nodes * (EMPTY_TUPLE_BYTES + (level + 1) * POINTER_BYTES) for level, nodes in levels)


def peak_so_far(state: State, run: Run, now: Snapshot) -> int | None:
    """Return the frontier's peak so far, or None in very fast play.
    Then it would be a blur, and in a huge queue it is slow to find.
    """
    return None if playback.is_racing(state) else run.peak(now.step)


def highest_so_far(run: Run, now: Snapshot) -> float:
    """Return an estimate of the frontier's peak so far, quick enough to set a chart's scale."""
    if run.ending is Ending.UNKNOWN:
        return run.peak(now.step)
    played = run.profile.tests.searchsorted(now.tested, "right")
    return max(float(run.profile.sizes[:played].max()), now.frontier)


def all_nines(size: float) -> str:
    """Return as many nines as `size` has digits. Space kept for them stops a counter shifting."""
    digits = len(f"{size:.0f}")
    return f"{10**digits - 1:,}"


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
