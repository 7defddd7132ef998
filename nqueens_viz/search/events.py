"""What a solver reports. Rows and columns count from 1, and row 1 is on top."""

from enum import StrEnum
from typing import NamedTuple

Queens = tuple[int, ...]  # a node: the columns of the queens in the first rows, such as (2, 4)
Square = tuple[int, int]  # (row, column)


class Kind(StrEnum):
    PLACE = "place"  # the square is safe: `queens` is the new child
    REJECT = "reject"  # the square is refused: `queens` is the node plus the refused column
    BACKTRACK = "backtrack"  # the node is finished and dies
    EXPAND = "expand"  # not in DFS: the node has just left the head of the queue
    SOLUTION = "solution"  # the node has all N queens


class Reason(StrEnum):
    COLUMN = "column"
    DIAGONAL = "diagonal"
    BLOCKED = "blocked"
    WIPEOUT = "wipeout"  # forward checking: some later row would have no free square
    BOUND = "bound"  # with costs: it cannot beat the best solution so far


class Conflict(NamedTuple):
    reason: Reason
    attacker: int | None  # the topmost attacking row; None if no queen is the cause


class Event(NamedTuple):
    """One step of a search.

    `reason` is set on a reject, and on the backtrack of a node that the bound has ruled out.
    """

    kind: Kind
    queens: Queens
    reason: Reason | None = None
    attacker: int | None = None
