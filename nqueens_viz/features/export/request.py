"""The choices of an export. The strings are flags and file endings: never change one."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.features.export.sheets import Sheet
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.moments.target import Target
from nqueens_viz.state.state import Request, State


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
    subject: Subject = Subject.SCREEN
    file_type: FileType = FileType.PNG
    stretch: Stretch = Stretch.NEXT
    sheet: Sheet = Sheet.STEPS
    still: Still = Still.END
    sizes: range | None = None  # the range of N for growth; None uses the panel's range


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
