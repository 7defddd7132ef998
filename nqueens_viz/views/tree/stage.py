"""The space in which a tree is drawn (Stage), and a node as it is drawn there (Mark)."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL_BOLD
from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Queens
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.tree_options import Options

OVERHANG = 16  # the margin at each side, for marks at the very edge
ROOT_RISE = 15  # how far the root is above the first row
LABEL_HEIGHT = 18  # the least height that holds a label
PATH_SIZE = 26
LARGEST_MARK, LARGEST_BOARD = 68, 130
CAPTION = 17  # the height of a column or a number beneath a mark
CROSS_SHARE = 0.55  # of a node's size


class Mark(NamedTuple):
    queens: Queens
    status: Status
    box: Box
    at: Point  # where its edges meet, which is its centre unless it had to stand aside
    room: float = 0  # the width available for the labels round it
    opacity: float = 1


def _largest_mark(options: Options, pitch: float) -> float:
    largest = min(max(pitch * 0.5, min(pitch - 3, 20)), LARGEST_MARK)
    return min(max(pitch * 0.72, largest), LARGEST_BOARD) if options.boards else largest


def largest_root(options: Options, pitch: float) -> float:
    """Return the root's largest size. It stays small when it has no number or board to show."""
    return _largest_mark(options, pitch) if options.numbering or options.boards else PATH_SIZE


class TreeArea(NamedTuple):
    """A tree's drawing area. Its rows fill the box, level with a board's. The root is above it."""

    box: Box
    n: int
    root_y: float
    label_width: float  # the least width that holds a node's label
    largest: float  # the size of the largest mark
    largest_root: float

    @staticmethod
    def of(canvas: Canvas, run: Run, options: Options, rows: Box, root_rise: float) -> "TreeArea":
        n, pitch = run.puzzle.n, rows.height / run.puzzle.n
        widest = canvas.notation.column(n)
        if options.numbering:
            widest = "0" * len(str(options.largest_number(run)))
        label_width = max(canvas.measure(widest, SMALL_BOLD), 9) + 4
        largest, root = _largest_mark(options, pitch), largest_root(options, pitch)
        return TreeArea(rows.inset(OVERHANG, 0), n, rows.y - root_rise, label_width, largest, root)

    @property
    def pitch(self) -> float:
        return self.box.height / self.n

    @property
    def has_captions(self) -> bool:
        """Return whether there is space for a line of text beneath a cross."""
        return self.pitch >= 2 * CAPTION + PATH_SIZE - 4

    def y(self, depth: int) -> float:
        return self.box.y + (depth - 0.5) * self.pitch if depth else self.root_y

    def x(self, window: Span, position: float) -> float:
        return self.box.x + (position - window.left) * self.box.width / window.width

    def centre_of(self, window: Span, span: Span) -> float:
        """Return the x at the middle of the part of a span that is in sight."""
        left, right = (min(max(end, window.left), window.right) for end in span)
        return self.x(window, (left + right) / 2)

    def has_label(self, size: float) -> bool:
        return size >= self.label_width and self.largest >= LABEL_HEIGHT

    def node_box(self, x: float, depth: int, size: float) -> Box:
        """Return a node's box. A narrow one is taller than it is wide, to hold its label."""
        height = min(max(size, LABEL_HEIGHT), self.largest) if self.has_label(size) else size
        return Box.around((x, self.y(depth)), size, height)
