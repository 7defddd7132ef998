"""Where nodes lie across the tree. A run's own tree is one layout, and here are two more."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

import numpy as np

from nqueens_viz.runs.outline import Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.tree import Nodes, SearchTree, Shades, Status
from nqueens_viz.search.book_numbers import vectors_beneath
from nqueens_viz.search.events import Queens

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
