"""The choices of an export. The strings are flags and file endings: never change one."""

from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.coursework.sheets import Sheet
from nqueens_viz.language.catalogue import Message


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
    SLIDES = "slides"  # of the state's lesson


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
    sizes: range | None = None  # of growth; None is those of its panel


class Preview(NamedTuple):
    """What the dialog shows of the file that it would save."""

    key: tuple[object, ...]  # all that it depends on
    notes: tuple[Message, ...]
    image: bytes = b""  # as an Image holds it; empty if the file cannot be made
    shape: tuple[float, float] = (1, 1)
    is_warning: bool = False
