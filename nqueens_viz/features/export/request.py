"""The choices of an export. The strings are flags and file endings: never change one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.search.events import Event, Kind
from nqueens_viz.specs.view_spec import Target
from nqueens_viz.state.state import Request, State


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


class Subject(StrEnum):
    """What an export draws."""

    SCREEN = "screen"
    BOARD = "board"
    TREE = "tree"
    CHART = "chart"
    COMPARE = "compare"
    SOLUTIONS = "solutions"
    FRONTIER = "frontier"
    GROWTH = "growth"
    LOG = "log"
    WORKSHEET = "worksheet"
    SLIDES = "slides"  # the slides of the state's lesson


class FileType(StrEnum):
    PNG = "png"
    SVG = "svg"
    PDF = "pdf"
    GIF = "gif"
    CSV = "csv"
    PPTX = "pptx"


class Stretch(StrEnum):
    """The range of an export."""

    NEXT = "next"  # to the next solution
    FIFTY = "fifty"
    SO_FAR = "so_far"
    WHOLE = "whole"


class Still(StrEnum):
    """The step that a figure of a whole run shows."""

    END = "end"
    HERE = "here"


class ExportChoice(NamedTuple):
    """What the user has chosen. `actions.chosen` fills in the rest from what is on screen."""

    subject: Subject = Subject.SCREEN
    file_type: FileType = FileType.PNG
    stretch: Stretch = Stretch.NEXT
    sheet: Sheet = Sheet.STEPS
    still: Still = Still.END
    sizes: range | None = None  # the range of N for growth; None uses the panel's range
    set_by_hand: frozenset[str] = frozenset()  # the names of the fields that the user has set


class Preview(NamedTuple):
    """What the dialog shows of the file that it would save."""

    key: tuple[object, ...]  # everything that the preview depends on
    notes: tuple[Message, ...]
    image: bytes = b""  # as an Image holds it; empty if the file cannot be made
    shape: tuple[float, float] = (1, 1)
    is_warning: bool = False


class LatestPreview(NamedTuple):
    preview: Preview | None = None  # it may belong to an earlier choice


@dataclass(frozen=True, eq=False)  # compared by identity, so each request is a separate job
class Export(Request):
    """A request for one file, with everything that its content depends on."""

    state: State
    subject: Subject
    file_type: FileType
    first: Target = 0
    last: Target | None = None  # of a range; None is the next solution, or else the end
    size: tuple[int, int] | None = None
    caption: str = ""
    is_paged: bool = False  # a PDF with a page for each step of a range
    sheet: Sheet = Sheet.STEPS

    def notice(self) -> Message:
        return message("notice.export")
