"""The kinds of worksheet, and how much of each is filled in as an example."""

from collections.abc import Sequence
from enum import StrEnum

from nqueens_viz.search.events import Event, Kind


class Sheet(StrEnum):
    """The kinds of worksheet. The strings are used on the command line: never change one."""

    STEPS = "steps"  # a row for each step
    NODES = "nodes"  # only the nodes that are placed, on one page
    EXPANSIONS = "expansions"  # a row for each node taken from the queue
    TREE = "tree"  # draw the tree


# The events that each open a row of the sheet, and how many rows are filled in.
_ROWS = {
    Sheet.STEPS: (tuple(Kind), 2),
    Sheet.NODES: ((Kind.PLACE,), 2),
    Sheet.EXPANSIONS: ((Kind.EXPAND,), 1),
    Sheet.TREE: ((Kind.PLACE, Kind.REJECT), 1),
}


def worked_rows(sheet: Sheet, rows: int) -> int:
    """Return how many of a sheet's rows are filled in, which is never more than a third."""
    return min(_ROWS[sheet][1], rows // 3)


def printed_start(sheet: Sheet, events: Sequence[Event]) -> int:
    """Return how many nodes are placed in the rows that are filled in."""
    starts = [at for at, event in enumerate(events) if event.kind in _ROWS[sheet][0]]
    given = events[: starts[worked_rows(sheet, len(starts))]] if starts else ()
    return sum(each.kind is Kind.PLACE for each in given)
