"""A laid-out tree at one step: the status of each node, and which marks there are."""

from itertools import groupby, takewhile
from operator import attrgetter
from typing import cast

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.box import Box
from nqueens_viz.runs.outline import Counts, Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.runs.tree import Nodes, Shades, Status
from nqueens_viz.search.events import Queens
from nqueens_viz.views.tree.layouts import Layout, Reached
from nqueens_viz.views.tree.rows import Cross, TreeRow, lay_out
from nqueens_viz.views.tree.stage import CROSS_SHARE, Mark, TreeArea
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.tree_options import Options

SLICE = 1.6  # a slice's width. From the first level with more nodes than slices, all are bands
Statuses = NDArray[np.int8]


class Tree:
    def __init__(
        self,
        canvas: Canvas,
        run: Run,
        now: Snapshot,
        layout: Layout,
        stage: TreeArea,
        window: Span,
        options: Options,
    ) -> None:
        self.run, self.now, self.layout = run, now, layout
        self.stage, self.window, self.options = stage, window, options
        slices = int(stage.box.width / SLICE)
        levels = [layout.level(now.step, depth, window, slices) for depth in range(stage.n + 1)]
        drawn = [*takewhile(lambda level: isinstance(level, Nodes), levels)]
        nodes = cast(list[Nodes], drawn)
        self.statuses: list[Statuses] = [each.statuses for each in nodes]
        if isinstance(layout, Reached) and layout.lists_crosses:  # the layout has placed them
            options = options._replace(crosses=False)
        self.rows: list[TreeRow] = canvas.keep(
            (lay_out, run, layout.span(()), stage, window, options),
            lambda: lay_out(run, nodes, stage, window, options),
        )
        self.bands = {
            depth: _as_band(level, window, slices)
            for depth, level in enumerate(levels)
            if depth >= len(nodes)
        }

    def status(self, queens: Queens) -> Status:
        return self.run.tree.status(self.now.step, queens)

    def queens(self, row: TreeRow, index: int) -> Queens:
        if index in row.families:
            return row.families[index].queens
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
        box = self.stage.node_box(float(row.xs[index]), row.depth, size)
        if status is Status.REJECTED:  # in the unpruned tree, a cross has a span of its own
            box = Box.around(box.centre, min(size, self.stage.largest * CROSS_SHARE))
        return Mark(queens, status, box, box.centre, float(row.rooms[index]))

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
