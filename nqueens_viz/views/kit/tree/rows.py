"""Each level as a row on screen: where its nodes stand, and how much detail there is room for."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.runs.outline import Floats, Span
from nqueens_viz.runs.tree import Nodes, Status
from nqueens_viz.search.events import Queens
from nqueens_viz.views.kit.tree.framing import Framing
from nqueens_viz.views.kit.tree.layouts import NODE_WIDTH, Listed
from nqueens_viz.views.kit.tree.options import Options

SLICE = 1.25  # a row with more nodes than it has slices is shaded
SMALLEST_DOT, SMALLEST_BRIGHT_DOT, LARGEST_DOT = 3, 6, 10
SMALLEST_CROSS, LARGEST_CROSS = 4, 18
LABEL_HEIGHT = 18
PATH_SIZE = 26
CAPTION = 17  # the height of a column or a number beneath a mark
OVERHANG = 16  # the margin that a stage has at each side, for marks at its very edge


class Mark(NamedTuple):
    queens: Queens
    status: Status
    box: Box
    at: Point  # where its edges meet, which is its centre unless it had to stand aside


class Stage(NamedTuple):
    """The room of a tree. Its rows fill the box, and the root stands above it."""

    box: Box
    n: int
    root_y: float
    label_width: float  # the least that holds a node's label
    largest: float  # mark

    @property
    def pitch(self) -> float:
        return self.box.height / self.n

    def y(self, depth: int) -> float:
        return self.box.y + (depth - 0.5) * self.pitch if depth else self.root_y

    @property
    def has_captions(self) -> bool:
        """Whether there is room for a line of type beneath a mark."""
        return self.pitch >= 2 * CAPTION + PATH_SIZE - 4

    def path_size(self, status: Status, usual: float) -> tuple[float, float]:
        """Where the square being tested cannot have its column beneath it, it has it inside."""
        height = max(min(PATH_SIZE, self.pitch - 2), LABEL_HEIGHT, self.height_of(usual))
        if status is Status.REJECTED:
            return height if self.has_captions else height + self.label_width - 2, height
        return max(height, self.label_width + 2, usual), height

    def height_of(self, width: float) -> float:
        """Of a node's mark."""
        return min(max(width, LABEL_HEIGHT), self.largest) if width >= self.label_width else width


@dataclass
class Row:
    depth: int
    nodes: Nodes
    xs: Floats
    sizes: Floats  # 0 where only the edge is drawn
    is_drawn: NDArray[np.bool_]
    room: float  # between most of its nodes


def queens_at(framing: Framing, row: Row, index: int) -> Queens:
    middle = float(row.nodes.lefts[index] + row.nodes.rights[index]) / 2
    return framing.layout.node_at(row.depth, middle) or ()


def x_of(stage: Stage, window: Span, position: float) -> float:
    return stage.box.x + (position - window.left) * stage.box.width / window.width


def centre_of(stage: Stage, framing: Framing, span: Span) -> float:
    """Over the part of a span that is reached and in sight."""
    window = framing.window
    right = min(span.right, framing.reach) if span.left < framing.reach else span.right
    middle = (max(span.left, window.left) + min(right, window.right)) / 2
    return x_of(stage, window, min(max(middle, window.left), window.right))


def row_of(stage: Stage, framing: Framing, options: Options, depth: int, nodes: Nodes) -> Row:
    window, scale = framing.window, stage.box.width / framing.window.width
    rights = np.where(
        nodes.lefts < framing.reach, np.minimum(nodes.rights, framing.reach), nodes.rights
    )
    middles = (np.maximum(nodes.lefts, window.left) + np.minimum(rights, window.right)) / 2
    xs = stage.box.x + (np.maximum(middles, window.left) - window.left) * scale
    is_cross = nodes.statuses == int(Status.REJECTED)
    is_drawn = nodes.statuses != int(Status.UNREACHED)
    if not options.crosses:
        is_drawn &= ~is_cross
    # Neighbours that are yet to come count too, so that a mark keeps its size when they do.
    gaps = np.full(len(xs) + 1, stage.box.width)
    gaps[1:-1] = xs[1:] - xs[:-1]
    rooms = np.minimum(gaps[:-1], gaps[1:])
    spacing = np.sort(np.diff(nodes.lefts + nodes.rights)) * scale / 2
    room = float(spacing[len(spacing) // 5]) if len(spacing) else stage.box.width
    if isinstance(framing.layout, Listed):  # one size for every row
        room = scale * NODE_WIDTH - 1
        rooms = np.maximum(
            rooms,
            (np.minimum(rights, window.right) - np.maximum(nodes.lefts, window.left)) * scale - 1,
        )
    usual = min(room - 2, max(stage.largest, stage.label_width))
    if stage.largest < LABEL_HEIGHT or usual < stage.label_width:
        usual = min(int(room * 0.62), LARGEST_DOT, int(stage.pitch * 0.4))
    if not depth:
        usual = min(usual, max(2 * (stage.box.y - stage.root_y) - 4, stage.label_width))
    sizes = np.minimum(rooms - 2, usual)
    is_dot = sizes < stage.label_width
    sizes[is_dot] = np.minimum(sizes[is_dot], LARGEST_DOT).astype(int)
    sizes[sizes < SMALLEST_DOT] = 0
    # A small dot would not stand out, so such a node gets a tall tick instead.
    is_faint = (sizes < SMALLEST_BRIGHT_DOT) & (nodes.statuses != int(Status.DEAD))
    sizes[is_faint] = np.where(rooms[is_faint] >= SMALLEST_BRIGHT_DOT, SMALLEST_BRIGHT_DOT, 0)
    crosses = np.minimum(rooms[is_cross] * 0.8, min(LARGEST_CROSS, stage.pitch * 0.6))
    sizes[is_cross] = np.where(crosses < SMALLEST_CROSS, 0, crosses)
    sizes[~is_drawn] = 0
    if framing.has_crosses:
        room = float(rooms.min(initial=stage.box.width))
    return Row(depth, nodes, xs, sizes, is_drawn, room)
