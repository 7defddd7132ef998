"""The nodes of a drawn tree that lie in an area, however small they are."""

from collections.abc import Iterator

import numpy as np

from nqueens_viz.drawing.box import Box
from nqueens_viz.runs.tree import Status
from nqueens_viz.views.tree.front import Front
from nqueens_viz.views.tree.stage import Mark
from nqueens_viz.views.tree.tree import Tree
from nqueens_viz.views.widgets.controls import along

REACH = 6  # how near the pointer must come to a small mark


def marks_in(tree: Tree, front: Front, area: Box) -> Iterator[Mark]:
    """Yield the marks in an area: the front's, which are on top, then each row's, nearest first."""
    yield from (mark for mark in front.marks if mark.box.overlaps(area))
    in_front = {mark.queens for mark in front.marks}
    half = max(tree.stage.largest / 2, REACH)
    for depth in range(tree.stage.n + 1):
        y = tree.stage.y(depth)
        if area.y >= y + half or area.bottom <= y - half:
            continue
        if depth in tree.bands:
            found = _in_band(tree, depth, area)
        else:
            found = _in_row(tree, front, depth, area)
        yield from (mark for mark in found if mark.queens not in in_front)


def _in_row(tree: Tree, front: Front, depth: int, area: Box) -> Iterator[Mark]:
    yield from (mark for mark, _ in front.crosses_beside(depth) if mark.box.overlaps(area))
    row = tree.rows[depth]
    sizes = front.sizes_beside(depth)
    hidden = []
    if tree.options.unpruned or not tree.options.unreached:
        hidden.append(Status.UNREACHED)
    if not tree.options.crosses:
        hidden.append(Status.REJECTED)
    distances = abs(row.xs - area.centre[0])
    is_near = distances <= area.width / 2 + np.maximum(sizes / 2, REACH)
    near = np.flatnonzero(is_near & ~np.isin(tree.statuses[depth], hidden))
    for index in near[distances[near].argsort()].tolist():
        yield tree.node_mark(row, index, tree.queens(row, index), float(sizes[index]))


def _in_band(tree: Tree, depth: int, area: Box) -> Iterator[Mark]:
    """Yield only the node at the area's centre, since a band may hold millions."""
    band = tree.bands[depth]
    share = along(tree.stage.box, area.centre[0])
    index = min(int(share * len(band.total)), len(band.total) - 1)
    reached = band.dead, band.live, band.solutions, band.mistakes
    if not any(counts[index] for counts in reached):
        return
    queens = tree.layout.node_at(depth, tree.window.left + share * tree.window.width)
    if queens is None:
        return
    status = tree.status(queens)
    if status is not Status.UNREACHED:
        at = area.centre[0], tree.stage.y(depth)
        yield Mark(queens, status, Box.around(at, 0), at)
