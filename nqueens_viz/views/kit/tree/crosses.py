"""Rejected children that have no span of their own go where there is room."""

from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Queens
from nqueens_viz.views.kit.tree.framing import Framing
from nqueens_viz.views.kit.tree.rows import OVERHANG, PATH_SIZE, Mark, Row, Stage, queens_at, x_of

CROSS_PITCH, LEAST_CROSS_PITCH = 15, 9
SHORT_PITCH = 12  # between crosses on short edges


class Cross(NamedTuple):
    mark: Mark
    parent_x: float


def tested_rejects(run: Run, step: int, node: Queens) -> list[Queens]:
    rejects = [child for child, is_placed in run.tree.children(node) if not is_placed]
    return [each for each in rejects if run.tree.status(step, each) is Status.REJECTED]


def _cross(queens: Queens, at: Point, size: float, parent_x: float) -> Cross:
    return Cross(Mark(queens, Status.REJECTED, Box.around(at, size), at), parent_x)


def crosses_that_fit(
    run: Run, step: int, stage: Stage, framing: Framing, rows: dict[int, Row]
) -> dict[Queens, list[Cross]]:
    """By parent. Only in a picture sparse enough for a dead end to show all of its own."""
    window = framing.window
    widths = [(row.nodes.rights - row.nodes.lefts)[row.is_drawn] for row in rows.values()]
    narrowest = min((each.min() for each in widths if len(each)), default=window.width)
    if narrowest * stage.box.width / window.width < stage.n * LEAST_CROSS_PITCH:
        return {}
    crosses = {}
    for row, below in pairwise(rows.values()):
        is_whole = (row.nodes.lefts >= window.left) & (
            np.minimum(row.nodes.rights, framing.reach) <= window.right
        )
        for index in (
            (is_whole & (row.nodes.statuses != int(Status.UNREACHED))).nonzero()[0].tolist()
        ):
            node = queens_at(framing, row, index)
            rejects = tested_rejects(run, step, node)
            crosses[node] = _between_children(stage, window, rejects, row, index, below)
    return crosses


def _between_children(
    stage: Stage, window: Span, rejects: list[Queens], row: Row, index: int, below: Row
) -> list[Cross]:
    """Each stretch of crosses stands in the gap that its columns have among the placed ones."""
    left, right = row.nodes.lefts[index], row.nodes.rights[index]
    inside = ((below.nodes.lefts < right) & (below.nodes.rights > left)).nonzero()[0]
    columns, clear, crosses = below.nodes.columns[inside], max(stage.largest, PATH_SIZE) / 2 + 1, []
    for gap, group in groupby(rejects, key=lambda child: int(columns.searchsorted(child[-1]))):
        children = list(group)
        start = below.xs[inside[gap - 1]] + clear if gap else x_of(stage, window, left)
        end = below.xs[inside[gap]] - clear if gap < len(inside) else x_of(stage, window, right)
        end = min(end, stage.box.right)
        if (pitch := min((end - start) / len(children), CROSS_PITCH)) < LEAST_CROSS_PITCH:
            return []
        first = start if gap else end - pitch * len(children)
        if not len(inside):
            first = (start + end - pitch * len(children)) / 2
        for at, child in enumerate(children):
            centre = float(first + (at + 0.5) * pitch), stage.y(below.depth)
            size = min(float(pitch) - 2, stage.pitch * 0.6)
            crosses.append(_cross(child, centre, size, float(row.xs[index])))
    return crosses


def crosses_in_hand(
    stage: Stage, parent: Mark, rejects: list[Queens], taken: list[Box]
) -> list[Cross]:
    """The expanding node's are always drawn, in the order of their columns.

    They hang on short edges, clear of both rows. Where the rows are too close for that, they line
    up on the next one, to the left of the path.
    """
    (x, y), depth = parent.at, len(parent.queens) + 1
    below, size = stage.y(depth), SHORT_PITCH - 2
    if below - y >= max(parent.box.height, PATH_SIZE) + size:
        width = stage.n * SHORT_PITCH
        left = min(max(x - width / 2, stage.box.x - OVERHANG), stage.box.right + OVERHANG - width)
        xs, below = [left + (child[-1] - 0.5) * SHORT_PITCH for child in rejects], (y + below) / 2
    else:
        near = [box for box in taken if abs(box.centre[1] - below) < (box.height + size) / 2]
        width = len(rejects) * SHORT_PITCH
        left = min([x, *(box.x - 2 for box in near)]) - width
        if left < stage.box.x - OVERHANG:
            left = max([x, *(box.right + 2 for box in near)])
        xs = [left + (index + 0.5) * SHORT_PITCH for index in range(len(rejects))]
    return [_cross(child, (at, below), size, x) for child, at in zip(rejects, xs, strict=True)]
