"""Laying a tree out: where each node and cross stands, and how large it is. No step changes this.

A mark is as large as its span allows. A child's span lies within its parent's, so detail only
lessens with depth; and as the view widens, marks shrink and crosses fade by degrees.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.box import Box
from nqueens_viz.runs.outline import Floats, Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.tree import Nodes, Status
from nqueens_viz.search.events import Queens
from nqueens_viz.views.tree.layouts import NODE_WIDTH
from nqueens_viz.views.tree.stage import CROSS_SHARE, LABEL_HEIGHT, PATH_SIZE, Mark, TreeArea
from nqueens_viz.views.widgets.tree_options import Options

SMALLEST_DOT = 3
FADED_CROSS, WHOLE_CROSS = 3, 6  # a cross's space when it has faded away, and when it is whole
CROSS_INK = 0.72  # the share of its space that a cross fills
WIDEST_CROSS = 1.3  # the most space for a cross, where a node's size is 1
LABELLED_SHARE = 0.85  # unless this share of a row's nodes have space for labels, none has one
LEAST_FAMILY = 20  # a narrower parent has no space for crosses


class Cross(NamedTuple):
    mark: Mark
    parent: int  # its index in the row above


class Family(NamedTuple):
    """A node whose children may have crosses among them."""

    queens: Queens
    cross_room: float  # the most space for each cross


@dataclass(eq=False)
class TreeRow:
    """The nodes of a level that are in sight, reached or not, from left to right."""

    depth: int
    nodes: Nodes  # whose statuses are those of some earlier step
    parents: NDArray[np.intp]  # indices in the row above
    seen: Floats  # the width of each one's span on screen
    xs: Floats
    rooms: Floats  # what is left of that width beside the crosses
    largest: float
    spacing: float  # the mean spacing of nodes, here or on any row above where it is less
    crosses: list[Cross] = field(default_factory=list)
    families: dict[int, Family] = field(default_factory=dict)  # by their indices in this row

    @cached_property
    def sizes(self) -> Floats:
        """Return the size of each node's mark, or 0 where only its edge is drawn."""
        gaps = np.minimum(self.rooms * 0.2, 2)
        sizes = np.minimum(self.rooms - gaps, self.largest)
        return np.where(sizes < SMALLEST_DOT, 0, np.floor(sizes * 2) / 2)

    def position(self, index: int) -> float:
        return float(self.nodes.lefts[index] + self.nodes.rights[index]) / 2

    def index_of(self, span: Span) -> int | None:
        index = int(self.nodes.rights.searchsorted(span.centre))
        return index if index < len(self.xs) and self.nodes.lefts[index] <= span.centre else None


def lay_out(
    run: Run, levels: Sequence[Nodes], stage: TreeArea, window: Span, options: Options
) -> list[TreeRow]:
    rows: list[TreeRow] = []
    for nodes in levels:
        row = _over_its_spans(nodes, rows[-1] if rows else None, stage, window)
        if rows and options.crosses and not options.unpruned and row.largest >= stage.label_width:
            for index in rows[-1].families:
                _make_room_for_crosses(run, rows[-1], index, row, stage, window)
        rows.append(row)
    return rows


def _over_its_spans(nodes: Nodes, above: TreeRow | None, stage: TreeArea, window: Span) -> TreeRow:
    scale = stage.box.width / window.width
    lefts, rights = np.maximum(nodes.lefts, window.left), np.minimum(nodes.rights, window.right)
    seen, middles = (rights - lefts) * scale, (lefts + rights) / 2
    xs = stage.box.x + (middles - window.left) * scale
    largest = max(stage.largest, stage.label_width)
    if above is None:
        root = TreeRow(
            0, nodes, np.zeros(1, np.intp), seen, xs, seen.copy(), largest, stage.box.width
        )
        root.families[0] = Family((), stage.largest * WIDEST_CROSS)
        room = min(2 * (stage.box.y - stage.root_y), stage.largest_root + 2)
        root.rooms[:] = max(room, stage.label_width + 2)
        return root
    parents = np.maximum(above.nodes.lefts.searchsorted(middles, "right") - 1, 0)
    spacing = min(stage.box.width / max(len(xs), 1), above.spacing)
    labelled = np.count_nonzero((nodes.rights - nodes.lefts) * scale >= stage.label_width + 2)
    if labelled < LABELLED_SHARE * len(xs) or stage.largest < LABEL_HEIGHT:
        largest = min(spacing * 0.7, stage.pitch * 0.45, stage.label_width - 1)  # dots, well apart
    largest = min(largest, above.largest)
    return TreeRow(above.depth + 1, nodes, parents, seen, xs, seen.copy(), largest, spacing)


def _presence(room: float) -> float:
    return min(max((room - FADED_CROSS) / (WHOLE_CROSS - FADED_CROSS), 0), 1)


def _room_of_a_cross(
    crosses: int, above: TreeRow, parent: int, row: TreeRow, children: slice, least_node: float
) -> float:
    """Return the width for each cross beneath a parent.
    It is no more than the crosses beside the parent have, and it never costs a node its label.
    """
    room = min(above.families[parent].cross_room, row.largest * WIDEST_CROSS)
    width = above.seen[parent]
    if not crosses:
        return room
    nodes = np.minimum(row.seen[children] / PATH_SIZE, 1).sum()
    narrowest = (row.nodes.rights[children] - row.nodes.lefts[children]).min(initial=np.inf)
    spare = width * (1 - least_node / narrowest)
    return float(min(room, width / (crosses + NODE_WIDTH * nodes), spare / crosses))


def _make_room_for_crosses(
    run: Run, above: TreeRow, parent: int, row: TreeRow, stage: TreeArea, window: Span
) -> None:
    """Share a parent's width among its children and crosses, in the order they are tested."""
    tests = run.tree.children(above.families[parent].queens)
    width = float(above.seen[parent])
    first, last = row.parents.searchsorted([parent, parent + 1]).tolist()
    children = {int(row.nodes.columns[index]): index for index in range(first, last)}
    crosses = sum(not each.is_placed for each in tests)
    least_node = (stage.label_width + 2.5) * window.width / stage.box.width
    room = _room_of_a_cross(crosses, above, parent, row, slice(first, last), least_node)
    if room <= FADED_CROSS:
        return
    taken = room * _presence(room) if children else room
    shrinking = 1 - crosses * taken / width
    x = stage.x(window, max(float(above.nodes.lefts[parent]), window.left))
    if not children:
        centred = above.xs[parent] - crosses * room / 2
        x = min(max(centred, x), x + width - crosses * room)
    xs: dict[Queens, float] = {}
    for child, is_placed in tests:
        if not is_placed:
            xs[child] = float(x + taken / 2)
            x += taken
        elif (index := children.get(child[-1])) is not None:
            row.rooms[index] = row.seen[index] * shrinking
            row.xs[index] = x + row.rooms[index] / 2
            x += row.rooms[index]
            if row.seen[index] >= LEAST_FAMILY:
                row.families[index] = Family(child, room)
    size = min(taken * CROSS_INK, max(stage.largest * CROSS_SHARE, 10))
    for child, x in xs.items():
        if children:
            x = _drawn_in(x, row, first, last - 1)
        at = x, stage.y(row.depth)
        mark = Mark(child, Status.REJECTED, Box.around(at, size), at, room, _presence(room))
        row.crosses.append(Cross(mark, parent))


def _drawn_in(x: float, row: TreeRow, first: int, last: int) -> float:
    """Return a cross's x, moved next to the nearest placed sibling if it is outside them all."""
    if row.xs[first] < x < row.xs[last]:
        return x
    nearest, direction = (first, 1) if x < row.xs[first] else (last, -1)
    spare = max(float(row.rooms[nearest]) - max(row.largest, PATH_SIZE) - 6, 0) / 2
    return x + direction * spare
