"""Laying a tree out in rows, and finding the status of each node at one step.

A row is drawn in one way: all its marks have one size, and it has crosses and labels everywhere or
nowhere. Otherwise a student would read a meaning into the difference. Detail only lessens with
depth; and as the view widens, marks shrink and crosses fade by degrees.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, takewhile
from operator import attrgetter
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import SMALL_BOLD
from nqueens_viz.runs.run import Run, Snapshot
from nqueens_viz.runs.tree import Child, Counts, Floats, Nodes, Shades, Span, Status
from nqueens_viz.search.events import Queens
from nqueens_viz.views.tree.layouts import NODE_WIDTH, Layout, Reached
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.panel import Options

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
    space: float = 0  # the width available for the labels round it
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


SMALLEST_DOT = 3
FADED_CROSS, WHOLE_CROSS = 3, 6  # a cross's space when it has faded away, and when it is whole
CROSS_INK = 0.72  # the share of its space that a cross fills
WIDEST_CROSS = 1.3  # the most space for a cross, where a node's size is 1


class Cross(NamedTuple):
    mark: Mark
    parent: int  # its index in the row above


@dataclass(eq=False)
class TreeRow:
    """The nodes of a level that are in sight, reached or not, from left to right."""

    depth: int
    nodes: Nodes  # whose statuses are those of some earlier step
    parents: NDArray[np.intp]  # indices in the row above
    seen: Floats  # the width of each one's span on screen
    is_whole: NDArray[np.bool_]  # false for a node that the edge of the view cuts off
    xs: Floats
    spaces: Floats  # the width that each one may use without touching its neighbours
    largest: float
    spacing: float  # the mean spacing of nodes, here or on any row above where it is less
    crosses: list[Cross] = field(default_factory=list)
    cross_space: float = 0  # the width for each cross
    known: dict[int, Queens] = field(default_factory=dict)  # by index; filled if it has crosses

    @property
    def space(self) -> float:
        """Return the least space of a node, leaving out those that are cut off."""
        whole = self.spaces[self.is_whole]
        return float(whole.min() if len(whole) else self.spaces.max(initial=self.largest + 2))

    @cached_property
    def sizes(self) -> Floats:
        """Return the row's one size of mark for each node, or 0 where only an edge is drawn."""
        size = min(self.space - min(self.space * 0.2, 2), self.largest)
        size = math.floor(size * 2) / 2 if size >= SMALLEST_DOT else 0
        return np.where(self.spaces >= size, float(size), 0.0)

    def position(self, index: int) -> float:
        return float(self.nodes.lefts[index] + self.nodes.rights[index]) / 2

    def index_of(self, span: Span) -> int | None:
        index = int(self.nodes.rights.searchsorted(span.centre))
        return index if index < len(self.xs) and self.nodes.lefts[index] <= span.centre else None


def lay_out(
    run: Run, levels: Sequence[Nodes], tree_area: TreeArea, window: Span, options: Options
) -> list[TreeRow]:
    rows: list[TreeRow] = []
    for nodes in levels:
        above = rows[-1] if rows else None
        row = _over_its_spans(nodes, above, tree_area, window)
        may_have_crosses = options.crosses and not options.unpruned
        if above and above.known and may_have_crosses and row.largest >= tree_area.label_width:
            _add_crosses(run, above, row, tree_area, window)
        rows.append(row)
    return rows


def _over_its_spans(
    nodes: Nodes, above: TreeRow | None, tree_area: TreeArea, window: Span
) -> TreeRow:
    scale = tree_area.box.width / window.width
    lefts, rights = np.maximum(nodes.lefts, window.left), np.minimum(nodes.rights, window.right)
    seen, middles = (rights - lefts) * scale, (lefts + rights) / 2
    is_whole = seen >= np.minimum(
        (nodes.rights - nodes.lefts) * scale - 0.01, tree_area.box.width / 4
    )
    xs = tree_area.box.x + (middles - window.left) * scale
    largest = max(tree_area.largest, tree_area.label_width)
    if above is None:
        space = min(2 * (tree_area.box.y - tree_area.root_y), tree_area.largest_root + 2)
        spaces = np.full(len(xs), max(space, tree_area.label_width + 2))
        parents = np.zeros(1, np.intp)
        root = TreeRow(0, nodes, parents, seen, is_whole, xs, spaces, largest, tree_area.box.width)
        root.known, root.cross_space = {0: ()}, tree_area.largest * WIDEST_CROSS
        return root
    parents = np.maximum(above.nodes.lefts.searchsorted(middles, "right") - 1, 0)
    spacing = min(tree_area.box.width / max(len(xs), 1), above.spacing)
    spaces = _to_nearest(xs, is_whole, tree_area.box.width)
    largest = min(largest, above.largest)
    row = TreeRow(above.depth + 1, nodes, parents, seen, is_whole, xs, spaces, largest, spacing)
    # Dots, well apart.
    if row.space < tree_area.label_width + 2 or tree_area.largest < LABEL_HEIGHT:
        row.largest = min(largest, spacing * 0.7, tree_area.pitch * 0.45, tree_area.label_width - 1)
    return row


def _to_nearest(xs: Floats, is_whole: NDArray[np.bool_], most: float) -> Floats:
    """Return each node's distance to its nearest neighbour. One that is cut off gives way."""
    gaps = np.diff(xs)
    to_left = np.where(is_whole[:-1] | ~is_whole[1:], gaps, most)
    to_right = np.where(is_whole[1:] | ~is_whole[:-1], gaps, most)
    spaces: Floats = np.minimum(np.r_[most, to_left], np.r_[to_right, most])[: len(xs)]
    return spaces


def _presence(space: float) -> float:
    return min(max((space - FADED_CROSS) / (WHOLE_CROSS - FADED_CROSS), 0), 1)


def _add_crosses(run: Run, above: TreeRow, row: TreeRow, tree_area: TreeArea, window: Span) -> None:
    """Put crosses beneath every node of the row above, or beneath none if one lacks the space."""
    tests = {parent: run.tree.children(queens) for parent, queens in above.known.items()}
    spaces = {
        parent: _space_of_a_cross(each, above, parent, row, tree_area, window)
        for parent, each in tests.items()
    }
    of_whole = (space for parent, space in spaces.items() if above.is_whole[parent])
    row.cross_space = min(above.cross_space, row.largest * WIDEST_CROSS, *of_whole)
    if row.cross_space <= FADED_CROSS:
        return
    row.spaces = row.seen.copy()
    for parent, each in tests.items():
        if spaces[parent] >= row.cross_space:  # which only one that is cut off can fail
            _share_width(each, above, parent, row, tree_area, window)


def _children(row: TreeRow, parent: int) -> range:
    first, last = row.parents.searchsorted([parent, parent + 1]).tolist()
    return range(first, last)


def _space_of_a_cross(
    tests: Sequence[Child],
    above: TreeRow,
    parent: int,
    row: TreeRow,
    tree_area: TreeArea,
    window: Span,
) -> float:
    """Return the most width for each cross beneath a parent. It never costs a node its label."""
    crosses, width = sum(not each.is_placed for each in tests), above.seen[parent]
    children = [*_children(row, parent)]
    least_node = (tree_area.label_width + 2.5) * window.width / tree_area.box.width
    narrowest = (row.nodes.rights[children] - row.nodes.lefts[children]).min(initial=np.inf)
    spare = width * (1 - least_node / narrowest)
    if not crosses:
        return math.inf if spare > 0 else 0
    nodes = np.minimum(row.seen[children] / PATH_SIZE, 1).sum()
    return float(min(width / (crosses + NODE_WIDTH * nodes), spare / crosses))


def _share_width(
    tests: Sequence[Child],
    above: TreeRow,
    parent: int,
    row: TreeRow,
    tree_area: TreeArea,
    window: Span,
) -> None:
    """Share a parent's width among its children and crosses, in the order they are tested."""
    width, space, indices = float(above.seen[parent]), row.cross_space, _children(row, parent)
    children = {int(row.nodes.columns[index]): index for index in indices}
    crosses = sum(not each.is_placed for each in tests)
    taken = space * _presence(space)
    shrinking = 1 - crosses * taken / width
    x = tree_area.x(window, max(float(above.nodes.lefts[parent]), window.left))
    if not children:
        centred = above.xs[parent] - crosses * taken / 2
        x = min(max(centred, x), x + width - crosses * taken)
    xs: dict[Queens, float] = {}
    for child, is_placed in tests:
        if not is_placed:
            xs[child] = float(x + taken / 2)
            x += taken
        elif (index := children.get(child[-1])) is not None:
            row.spaces[index] = row.seen[index] * shrinking
            row.xs[index] = x + row.spaces[index] / 2
            x += row.spaces[index]
            row.known[index] = child
    size = min(taken * CROSS_INK, max(tree_area.largest * CROSS_SHARE, 10))
    for child, x in xs.items():
        if children:
            x = _drawn_in(x, row, indices[0], indices[-1])
        at = x, tree_area.y(row.depth)
        mark = Mark(child, Status.REJECTED, Box.around(at, size), at, space, _presence(space))
        row.crosses.append(Cross(mark, parent))


def _drawn_in(x: float, row: TreeRow, first: int, last: int) -> float:
    """Return a cross's x, moved next to the nearest placed sibling if it is outside them all."""
    if row.xs[first] < x < row.xs[last]:
        return x
    nearest, direction = (first, 1) if x < row.xs[first] else (last, -1)
    spare = max(float(row.spaces[nearest]) - max(row.largest, PATH_SIZE) - 6, 0) / 2
    return x + direction * spare


SLICE = 1.6  # a slice's width. From the first level with more nodes than slices, all are bands
Statuses = NDArray[np.int8]


class Tree:
    def __init__(
        self,
        canvas: Canvas,
        run: Run,
        now: Snapshot,
        layout: Layout,
        tree_area: TreeArea,
        window: Span,
        options: Options,
    ) -> None:
        self.run, self.now, self.layout = run, now, layout
        self.tree_area, self.window, self.options = tree_area, window, options
        slices = int(tree_area.box.width / SLICE)
        levels = [layout.level(now.step, depth, window, slices) for depth in range(tree_area.n + 1)]
        drawn = [*takewhile(lambda level: isinstance(level, Nodes), levels)]
        nodes = cast(list[Nodes], drawn)
        self.statuses: list[Statuses] = [each.statuses for each in nodes]
        if isinstance(layout, Reached) and layout.lists_crosses:  # the layout has placed them
            options = options._replace(crosses=False)
        self.rows: list[TreeRow] = canvas.keep(
            (lay_out, run, layout.span(()), tree_area, window, options),
            lambda: lay_out(run, nodes, tree_area, window, options),
        )
        self.bands = {
            depth: _as_band(level, window, slices)
            for depth, level in enumerate(levels)
            if depth >= len(nodes)
        }

    def status(self, queens: Queens) -> Status:
        return self.run.tree.status(self.now.step, queens)

    def queens(self, row: TreeRow, index: int) -> Queens:
        if index in row.known:
            return row.known[index]
        return self.layout.node_at(row.depth, row.position(index)) or ()

    def tested_crosses(self, row: TreeRow) -> list[Cross]:
        """Return a row's tested crosses. Only those of a node being expanded need a check each."""
        untested = {Status.UNREACHED}
        if self.run.algorithm.has_queue:
            untested.add(Status.LIVE)
        tested: list[Cross] = []
        for parent, crosses in groupby(row.crosses, attrgetter("parent")):
            status = self.statuses[row.depth - 1][parent]
            if status == Status.DEAD:
                tested += crosses
            elif status not in untested:
                for cross in crosses:
                    if self.status(cross.mark.queens) is Status.REJECTED:
                        tested.append(cross)
        return tested

    def node_mark(self, row: TreeRow, index: int, queens: Queens, size: float) -> Mark:
        status = Status(self.statuses[row.depth][index])
        box = self.tree_area.node_box(float(row.xs[index]), row.depth, size)
        if status is Status.REJECTED:  # in the unpruned tree, a cross has a span of its own
            box = Box.around(box.centre, min(size, self.tree_area.largest * CROSS_SHARE))
        return Mark(queens, status, box, box.centre, float(row.spaces[index]))

    def place_of(self, queens: Queens) -> Mark | None:
        """Return the mark of a node or cross, reached or not, or None if its row has no place."""
        if len(queens) >= len(self.rows):
            return None
        row, span = self.rows[len(queens)], self.layout.span(queens)
        for mark, _ in row.crosses:
            if mark.queens == queens:
                return mark
        in_sight = Span(max(span.left, self.window.left), min(span.right, self.window.right))
        index = row.index_of(in_sight) if in_sight.width > 0 else None
        if index is None or (queens and row.nodes.columns[index] != queens[-1]):
            return None
        return self.node_mark(row, index, queens, float(row.sizes[index]))


def _as_band(level: Nodes | Shades, window: Span, slices: int) -> Shades:
    if isinstance(level, Shades):
        return level
    shares = (np.maximum(level.lefts, window.left) - window.left) / window.width
    at = np.minimum((shares * slices).astype(np.intp), slices - 1)
    statuses = level.statuses

    def counted(chosen: NDArray[np.bool_]) -> Counts:
        return np.bincount(at[chosen], minlength=slices)

    return Shades(
        dead=counted(statuses == int(Status.DEAD)),
        live=counted(statuses <= int(Status.LIVE)),
        solutions=counted(statuses == int(Status.SOLUTION)),
        total=np.bincount(at, minlength=slices),
        mistakes=counted(statuses == int(Status.MISTAKE)),
    )
