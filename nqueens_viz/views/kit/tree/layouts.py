"""Where nodes lie across the tree. A run's own tree is one layout, and here are two more."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

import numpy as np

from nqueens_viz.runs.outline import Floats, Span
from nqueens_viz.runs.run import Run
from nqueens_viz.runs.tree import Nodes, SearchTree, Shades, Status
from nqueens_viz.search.book_numbers import vectors_beneath
from nqueens_viz.search.events import Queens

NODE_WIDTH = 1.7  # where a cross is 1
LARGEST_UNPRUNED = 256  # leaves drawn one by one, whatever the room: 4^4, and 5!
NARROWEST_UNPRUNED = 2  # slices


class Layout(Protocol):
    def span(self, node: Queens) -> Span: ...
    def node_at(self, depth: int, position: float) -> Queens | None: ...
    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades: ...


def _nodes(spans: Sequence[tuple[Queens, Span]], statuses: Sequence[Status]) -> Nodes:
    return Nodes(
        np.array([span.left for _, span in spans], float),
        np.array([span.right for _, span in spans], float),
        np.array([queens[-1] if queens else 0 for queens, _ in spans], np.uint8),
        np.array(statuses, np.int8),
    )


_CACHED_SPANS: WeakKeyDictionary[SearchTree, dict[tuple[int, bool], dict[Queens, Span]]]
_CACHED_SPANS = WeakKeyDictionary()


class _Packed(NamedTuple):
    centres: dict[Queens, tuple[float, float]]  # with each one's width, and from its root's centre
    lefts: list[float]  # its outline on each level
    rights: list[float]


def _pack(tree: SearchTree, node: Queens, last: int, has_crosses: bool) -> _Packed:
    """Each subtree slides left until it touches its elders."""
    centres: dict[Queens, tuple[float, float]] = {}
    lefts: list[float] = []
    rights: list[float] = []
    shift = 0.0
    for child, is_placed in tree.children(node):
        if tree.status(last, child) is Status.UNREACHED or not (is_placed or has_crosses):
            continue
        part = (
            _pack(tree, child, last, has_crosses)
            if is_placed
            else _Packed({child: (0, 1)}, [-0.5], [0.5])
        )
        shift = max(
            (edge - left for edge, left in zip(rights, part.lefts, strict=False)), default=0
        )
        centres |= {queens: (x + shift, width) for queens, (x, width) in part.centres.items()}
        lefts += [left + shift for left in part.lefts[len(lefts) :]]
        rights[: len(part.rights)] = [right + shift for right in part.rights]
    middle = shift / 2
    return _Packed(
        {node: (0, NODE_WIDTH)}
        | {each: (x - middle, width) for each, (x, width) in centres.items()},
        [-NODE_WIDTH / 2, *(left - middle for left in lefts)],
        [NODE_WIDTH / 2, *(right - middle for right in rights)],
    )


class Listed:
    """A small tree as far as a step, packed tightly. Its crosses can have room of their own.

    Only the root's span covers what lies beneath it.
    """

    def __init__(self, tree: SearchTree, last: int, has_crosses: bool) -> None:
        self._tree, cached = tree, _CACHED_SPANS.setdefault(tree, {})
        if (last, has_crosses) not in cached:
            centres, lefts, rights = _pack(tree, (), last, has_crosses)
            left = min(*lefts, -max(rights))  # which keeps the root in the middle
            spans = {
                each: Span(x - left - width / 2, x - left + width / 2)
                for each, (x, width) in centres.items()
            }
            cached[last, has_crosses] = spans | {(): Span(0, -2 * left)}
        self._spans = cached[last, has_crosses]

    def parent_positions(self, depth: int, within: Span) -> Floats:
        return np.array(
            [self._spans[queens[:-1]].centre for queens, _ in self._within(depth, within)]
        )

    def _within(self, depth: int, within: Span) -> list[tuple[Queens, Span]]:
        return [
            (queens, span)
            for queens, span in self._spans.items()
            if len(queens) == depth and span.right > within.left and span.left < within.right
        ]

    def span(self, node: Queens) -> Span:
        """One that has no room of its own stands beneath its parent."""
        return self._spans.get(node) or self.span(node[:-1])

    def node_at(self, depth: int, position: float) -> Queens | None:
        level = (queens for queens in self._spans if len(queens) == depth)
        return min(level, key=lambda queens: _distance(self._spans[queens], position), default=None)

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes:
        spans = self._within(depth, within)
        return _nodes(spans, [self._tree.status(step, queens) for queens, _ in spans])


def _distance(span: Span, position: float) -> float:
    return max(span.left - position, position - span.right)


class Unpruned:
    """Every vector has the same width. Levels too fine to draw are one even shade."""

    def __init__(self, run: Run) -> None:
        self._tree, self._puzzle = run.tree, run.puzzle
        self._above: list[tuple[Queens, Span, Status]] = []  # levels are asked for from the top

    def _children(self, node: Queens, span: Span) -> list[tuple[Queens, Span]]:
        columns = self._puzzle.branches(node)
        width = span.width / len(columns)
        return [
            ((*node, column), Span(span.left + index * width, span.left + (index + 1) * width))
            for index, column in enumerate(columns)
        ]

    def span(self, node: Queens) -> Span:
        return dict(self._children(node[:-1], self.span(node[:-1])))[node] if node else Span(0, 1)

    def node_at(self, depth: int, position: float) -> Queens:
        node: Queens = ()
        span = Span(0, 1)
        for _ in range(depth):
            node, span = min(self._children(node, span), key=lambda e: _distance(e[1], position))
        return node

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades:
        leaves = vectors_beneath(self._puzzle, 0)
        width = vectors_beneath(self._puzzle, depth) / leaves
        if leaves > LARGEST_UNPRUNED and width < NARROWEST_UNPRUNED * within.width / slices:
            nothing = np.zeros(slices, np.int64)
            return Shades(nothing, nothing, nothing, nothing + 1, nothing)
        if depth:
            self._above = [
                (child, span, self._status(step, child, status))
                for parent, whole, status in self._above
                for child, span in self._children(parent, whole)
                if span.right > within.left and span.left < within.right
            ]
        else:
            self._above = [((), Span(0, 1), self._tree.status(step, ()))]
        return _nodes([each[:2] for each in self._above], [each[2] for each in self._above])

    def _status(self, step: int, child: Queens, of_parent: Status) -> Status:
        has_children = of_parent not in (Status.UNREACHED, Status.REJECTED)
        return self._tree.status(step, child) if has_children else Status.UNREACHED
