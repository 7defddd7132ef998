"""A search's N, and whether it counts its columns from 0 or from 1.

The squares alone do not say: a loop may miss a column, or write one too many, or crash early.
So each sign has a vote.
"""

from array import array
from itertools import pairwise
from typing import NamedTuple

from nqueens_viz.features.student_program.running.records import (
    LARGEST_HINT,
    LAST_COLUMN,
    LAST_ROW,
    Hints,
)

OPENING = 300  # nodes


class SizedBoard(NamedTuple):
    n: int
    first_column: int


class SearchAttempt:
    """The nodes from one start at the top row until the next."""

    def __init__(self, hints: Hints, size: int) -> None:
        self.hints, self.size = hints, size
        self.nodes: list[bytes] = []
        self.lines, self.printed = array("I"), array("I")
        self.columns: set[int] = set()
        self.kept_columns: set[int] = set()  # of nodes that have children
        self.depth = 0

    def add(self, node: bytes, line: int, printed: int) -> None:
        self.nodes.append(node)
        self.lines.append(line)
        self.printed.append(printed)
        self.columns.add(node[-1])
        if len(node) > 1:
            self.kept_columns.add(node[-2])
        if len(node) > self.depth:
            self.depth = len(node)


def board_of(attempt: SearchAttempt, top_row: int, given: int | None) -> SizedBoard:
    largest = min(max(LARGEST_HINT, max(attempt.columns) + 1), LAST_COLUMN + 1)
    boards = [SizedBoard(n, first) for n in range(1, largest + 1) for first in (0, 1)]
    possible = [board for board in boards if _is_possible(board, attempt)]
    has_roamed = _has_roamed(attempt)
    return max(possible, key=lambda board: _votes(board, attempt, top_row, given, has_roamed))


def _is_possible(board: SizedBoard, attempt: SearchAttempt) -> bool:
    n, first = board
    if first == 1 and (0 in attempt.kept_columns or attempt.columns == {0}):
        return False
    return max(attempt.columns) <= first + n


def _has_roamed(attempt: SearchAttempt) -> bool:
    """Return whether it has finished enough nodes to have shown all of its columns."""
    nodes = attempt.nodes[:OPENING]
    has_left_a_row = any(not node.startswith(last[:-1]) for last, node in pairwise(nodes))
    return has_left_a_row and len(set(nodes)) > 2 * max(attempt.depth, len(attempt.columns))


def _votes(
    board: SizedBoard, attempt: SearchAttempt, top_row: int, given: int | None, has_roamed: bool
) -> float:
    """Return a score for how well a board fits an attempt.

    What the program says of N counts for most, since its squares may be wrong or few.
    """
    n, first = board
    last = first + n - 1
    hints = attempt.hints
    reached = max((column for column in attempt.columns if column <= last), default=0)
    unused_slots = 1 if top_row == 1 else 0
    signs = [
        # N is in the source
        (3.0, (hints.near >> n) & 1),
        (1.0, (hints.far >> n) & 1),
        (2.5, attempt.size <= LAST_ROW and attempt.size - unused_slots == n),
        (2.5, n == given),
        # The squares span this board
        (1.0, reached == last),
        (1.0, min(attempt.kept_columns or attempt.columns) == first),
        # It is too small
        (-2.0, attempt.depth > n),
        # It is too large, whatever the source says: two of its columns were never tried
        (-9.0, has_roamed and reached < last - 1 and n <= LAST_ROW),
    ]
    return sum(weight for weight, is_seen in signs if is_seen)
