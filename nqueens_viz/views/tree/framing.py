"""Which stretch of a tree is in sight.

Nodes keep the spans that the whole run gives them. A search that works from one edge to the other
is shown as far as it has come, so its view widens now and then, and holds still in between.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Edge, Run, starting_edge, tried_children
from nqueens_viz.runs.snapshot import Snapshot
from nqueens_viz.runs.tree import Child
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import Camera
from nqueens_viz.views.tree.layouts import Layout
from nqueens_viz.views.widgets.tree_options import Options

ROOMY_LEAF = 60  # with this width for each leaf, the whole tree is shown from the start
FEWEST_LEAVES = 4
WIDENING = 1.25
RAMP = 0.25  # the share of each stage over which the view widens to the next
WAITING_ROOM = 1.08  # widens the view past the search's reach, for the nodes that wait there
FOCUS_ROOM = 30
FINEST = 500  # a span is too narrow to matter if this many would fit between it and the edge


class Lens(NamedTuple):
    """Everything, apart from the step, that decides which part of the tree is in sight."""

    run: Run
    layout: Layout
    options: Options
    width: float
    camera: Camera
    last: Snapshot  # the last snapshot that will be shown
    pointed: Sequence[Queens] = ()  # nodes that must be in sight

    def window(self, now: Snapshot) -> Span:
        camera, whole = self.camera, self.layout.span(())
        if camera.window:
            return Span(camera.window.left * whole.right, camera.window.right * whole.right)
        fitted = self._fitted(now)
        if camera.focus is not None:
            span = self.layout.span(self.run_node(camera.focus))
            width = min(fitted.width / camera.zoom, span.width * self.width / FOCUS_ROOM)
            return _within(whole, span.centre, width)
        if camera.zoom == 1:
            return fitted
        width = fitted.width / camera.zoom
        page = round(self._point_of_interest(now) / (width / 2))  # the view jumps, never slides
        return _within(fitted, page * width / 2, width)

    def run_node(self, queens: Queens) -> Queens:
        """Return the node, or its parent if it is a cross, which has no span of its own."""
        is_cross = Child(queens, False) in self.run.tree.children(queens[:-1])
        return queens[:-1] if is_cross and not self.options.unpruned else queens

    def _point_of_interest(self, now: Snapshot) -> float:
        edge, whole = starting_edge(self.run), self.layout.span(())
        if edge is None or self.options.unpruned:
            return self.layout.span(now.queens[:-1] if now.is_test else now.queens).centre
        reach = _reach(self.run, now, edge)
        return reach if edge is Edge.LEFT else whole.right - reach

    def _fitted(self, now: Snapshot) -> Span:
        run, options, whole = self.run, self.options, self.layout.span(())
        edge = starting_edge(run)
        shows_the_rest = options.unreached and run.final.placed < self.width / 2
        if edge is None or options.unpruned or options.overview or shows_the_rest:
            return whole
        leaf = _reach(run, run.at(0), edge)
        slack = WAITING_ROOM if run.algorithm.has_queue else 1
        reach = _reach(run, now, edge) * slack
        for node in self.pointed:
            span = self.layout.span(self.run_node(node))
            reach = max(reach, _beyond(run, span, edge))
        most = whole.right if self.last == run.final else _reach(run, self.last, edge) * slack
        width = max(most, reach)
        is_crowded = most / leaf * ROOMY_LEAF > self.width
        if is_crowded:
            width = min(_stage_for(reach / leaf) * leaf, width)
        width = min(width, whole.right)
        return Span(0, width) if edge is Edge.LEFT else Span(whole.right - width, whole.right)


def _within(bounds: Span, centre: float, width: float) -> Span:
    left = min(max(centre - width / 2, bounds.left), bounds.right - width)
    return Span(left, left + width)


def _stage_for(leaves: float) -> float:
    """Return the view's width in leaves.
    It grows in stages with ramps between them, so that fast play widens the view smoothly too.
    """
    widenings = max(math.log(leaves / FEWEST_LEAVES, WIDENING), -1)
    stage, part = divmod(widenings, 1)
    up_the_ramp = max(0, part - (1 - RAMP)) / RAMP
    return float(FEWEST_LEAVES * WIDENING ** (stage + 1 + up_the_ramp))


def _beyond(run: Run, span: Span, edge: Edge) -> float:
    """Return the distance from the starting edge to the far side of a span."""
    return span.right if edge is Edge.LEFT else run.tree.span(()).right - span.left


def _reach(run: Run, now: Snapshot, edge: Edge) -> float:
    """Return how far from its starting edge the search has come."""
    tree, node = run.tree, now.expanding
    if now == run.final:
        return tree.span(()).right
    if node is None:
        node = now.queens
    for depth in range(1, len(node) + 1):
        span = tree.span(node[:depth])
        if span.width < _beyond(run, span, edge) / FINEST:
            return _beyond(run, span, edge)
    placed = _placed(run, node)
    if not run.algorithm.has_queue:
        finished = [child for child in tried_children(run, now) if child in placed]
        if finished:
            return _beyond(run, tree.span(finished[-1]), edge)
    while placed:  # go down to the first leaf that the search will meet
        node = placed[0] if edge is Edge.LEFT else placed[-1]
        placed = _placed(run, node)
    return _beyond(run, tree.span(node), edge)


def _placed(run: Run, node: Queens) -> list[Queens]:
    return [child for child, is_placed in run.tree.children(node) if is_placed]
