"""Where nodes lie across the tree, and which stretch of it is in sight.

Nodes keep the spans that the whole run gives them. A search that works from one edge to the other
is shown as far as it has come, so its view widens now and then, and holds still in between.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

import numpy as np

from nqueens_viz.runs.run import Edge, Run, Snapshot, starting_edge, tried_children
from nqueens_viz.runs.tree import Child, Nodes, SearchTree, Shades, Span, Status
from nqueens_viz.search.book_numbers import vectors_beneath
from nqueens_viz.search.events import Queens
from nqueens_viz.state.state import Camera
from nqueens_viz.views.widgets.panel import Options

NODE_WIDTH = 1.7  # a node's width, where a cross's is 1
LARGEST_UNPRUNED = 256  # so many leaves are drawn singly, whatever the space: 4^4 and 5! fit
NARROWEST_UNPRUNED = 2  # in slices; a level of narrower nodes is shaded


class Layout(Protocol):
    """The horizontal positions of nodes. Children's spans lie side by side within the parent's."""

    def span(self, node: Queens) -> Span: ...
    def node_at(self, depth: int, position: float) -> Queens | None: ...
    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades: ...


class _Node(NamedTuple):
    queens: Queens
    span: Span
    status: Status


def _as_arrays(nodes: Sequence[_Node]) -> Nodes:
    return Nodes(
        np.array([each.span.left for each in nodes], float),
        np.array([each.span.right for each in nodes], float),
        np.array([each.queens[-1] if each.queens else 0 for each in nodes], np.uint8),
        np.array([each.status for each in nodes], np.int8),
    )


def _distance(span: Span, position: float) -> float:
    return max(span.left - position, position - span.right)


class Reached:
    """A figure's layout: only the nodes placed by a given step, with space for their crosses."""

    def __init__(
        self, tree: SearchTree, last: int, has_crosses: bool, lists_crosses: bool = False
    ) -> None:
        """Lay out the tree. `lists_crosses` spaces crosses like nodes, to fit the edges' labels."""
        self.lists_crosses = lists_crosses
        self._tree, self._last, self._has_crosses = tree, last, has_crosses
        self._widths: dict[Queens, float] = {}
        self._children: dict[Queens, list[Queens]] = {}
        self._spans: dict[Queens, Span] = {}
        self._share((), Span(0, self._measure(())))

    def _measure(self, node: Queens) -> float:
        status = partial(self._tree.status, self._last)
        is_cross = status(node) is Status.REJECTED
        tests = [] if is_cross else self._tree.children(node)
        made = [each for each in tests if status(each.queens) is not Status.UNREACHED]
        self._children[node] = [
            child for child, is_placed in made if is_placed or self.lists_crosses
        ]
        widths = [*map(self._measure, self._children[node])]
        crosses = sum(not each.is_placed for each in tests) if made and self._has_crosses else 0
        # Beside the crosses, the children shrink alike until the narrowest is one node wide.
        least = crosses + NODE_WIDTH * sum(widths) / min(widths, default=1)
        self._widths[node] = max(NODE_WIDTH, sum(widths), least)
        return self._widths[node]

    def _share(self, node: Queens, span: Span) -> None:
        self._spans[node] = span
        left = span.left
        total = sum(self._widths[child] for child in self._children[node])
        for child in self._children[node]:
            right = left + span.width * self._widths[child] / total
            self._share(child, Span(left, right))
            left = right

    def span(self, node: Queens) -> Span:
        return self._spans.get(node) or self.span(node[:-1])

    def node_at(self, depth: int, position: float) -> Queens | None:
        level = (queens for queens in self._spans if len(queens) == depth)
        return min(level, key=lambda queens: _distance(self._spans[queens], position), default=None)

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes:
        nodes = [
            _Node(queens, span, self._tree.status(step, queens))
            for queens, span in self._spans.items()
            if len(queens) == depth
        ]
        return _as_arrays(nodes)


class Unpruned:
    """The unpruned tree's layout: every vector is equally wide, and too fine a level is shaded."""

    def __init__(self, run: Run) -> None:
        self._tree, self._puzzle = run.tree, run.puzzle
        self._above: list[_Node] = []  # the last level made; levels are asked for from the top

    def _children(self, node: Queens, span: Span) -> list[tuple[Queens, Span]]:
        columns = self._puzzle.branches(node)
        width = span.width / len(columns)
        return [
            ((*node, column), Span(span.left + index * width, span.left + (index + 1) * width))
            for index, column in enumerate(columns)
        ]

    def span(self, node: Queens) -> Span:
        if not node:
            return Span(0, 1)
        parent = node[:-1]
        siblings = dict(self._children(parent, self.span(parent)))
        return siblings[node]

    def node_at(self, depth: int, position: float) -> Queens:
        node: Queens = ()
        span = Span(0, 1)
        for _ in range(depth):
            children = self._children(node, span)
            distances = [_distance(each, position) for _, each in children]
            node, span = children[distances.index(min(distances))]
        return node

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades:
        leaves = vectors_beneath(self._puzzle, 0)
        width = vectors_beneath(self._puzzle, depth) / leaves
        if leaves > LARGEST_UNPRUNED and width < NARROWEST_UNPRUNED * within.width / slices:
            nothing = np.zeros(slices, np.int64)
            return Shades(nothing, nothing, nothing, total=nothing + 1, mistakes=nothing)
        if depth:
            self._above = [
                _Node(child, span, self._status(step, child, status))
                for parent, whole, status in self._above
                for child, span in self._children(parent, whole)
                if span.right > within.left and span.left < within.right
            ]
        else:
            self._above = [_Node((), Span(0, 1), self._tree.status(step, ()))]
        return _as_arrays(self._above)

    def _status(self, step: int, child: Queens, of_parent: Status) -> Status:
        has_children = of_parent not in (Status.UNREACHED, Status.REJECTED)
        return self._tree.status(step, child) if has_children else Status.UNREACHED


SPACIOUS_LEAF = 60  # with this width for each leaf, the whole tree is shown from the start
FEWEST_LEAVES = 4
WIDENING = 1.25
RAMP = 0.25  # the share of each stage over which the view widens to the next
WAITING_SPACE = 1.08  # widens the view past the search's reach, for the nodes that wait there
FOCUS_SPACE = 30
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
            width = min(fitted.width / camera.zoom, span.width * self.width / FOCUS_SPACE)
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
        slack = WAITING_SPACE if run.algorithm.has_queue else 1
        reach = _reach(run, now, edge) * slack
        for node in self.pointed:
            span = self.layout.span(self.run_node(node))
            reach = max(reach, _beyond(run, span, edge))
        most = whole.right if self.last == run.final else _reach(run, self.last, edge) * slack
        width = max(most, reach)
        is_crowded = most / leaf * SPACIOUS_LEAF > self.width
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
