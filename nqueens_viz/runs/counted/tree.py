"""The tree of a counted run.

In a large tree every prefix is one unit wide, so spans do not depend on the count being done.
"""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.counted.jumper import Jumper, SearchFront
from nqueens_viz.runs.tree import (
    Child,
    Counts,
    Floats,
    Indices,
    Nodes,
    Outline,
    Shades,
    Span,
    Status,
)
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

CACHED_NODES = 256  # each frame asks again about the previous frame's path
MOST_PREFIXES_OPENED = 4  # in one picture; each takes some milliseconds to rebuild


class CountedTree:
    def __init__(self, jumper: Jumper) -> None:
        self._jumper, self._census, self._puzzle = jumper, jumper.census, jumper.puzzle
        self.levels = self._census.levels
        self._cached_step = -1
        self._cached_fronts: list[SearchFront] = []
        self._children = lru_cache(CACHED_NODES)(partial(_children, self._puzzle))
        self._spans = lru_cache(CACHED_NODES)(partial(_span, self._census))

    def _fronts(self, step: int) -> list[SearchFront]:
        if self._cached_step != step:
            self._cached_fronts = self._jumper.fronts(self._jumper.at(step))
            self._cached_step = step
        return self._cached_fronts

    def children(self, node: Queens) -> Sequence[Child]:
        return self._children(node)

    def status(self, step: int, queens: Queens) -> Status:
        now = self._jumper.at(step)
        if queens and not self._jumper.is_tested(now, queens):
            return Status.UNREACHED
        if not _is_placed(self._puzzle, queens):
            return Status.REJECTED
        rank = self._census.ranks(queens)[len(queens)]
        if len(queens) == self._puzzle.n and rank < now.solutions:
            return Status.SOLUTION
        if queens == now.expanding:
            return Status.EXPANDING
        return Status.DEAD if rank < self._fronts(step)[len(queens)].dead else Status.LIVE

    def is_cut(self, step: int, queens: Queens) -> bool:
        return False  # a search with costs is recorded

    def test_step(self, child: Queens) -> int | None:
        step = self._jumper.test_step(child)
        return step if step <= self._jumper.last else None

    def span(self, node: Queens) -> Span:
        return self._spans(node)

    def node_at(self, depth: int, position: float) -> Queens | None:
        census = self._census
        prefix = census.top.nearest(min(depth, census.prefix_depth), position)
        if prefix is None or depth <= census.prefix_depth:
            return prefix
        subtree = census.subtree(census.top.ranks(prefix)[-1])
        inside = (position - census.top.span(prefix).left) * _width(subtree)
        return subtree.nearest(depth - census.prefix_depth, inside)

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades:
        census = self._census
        if depth > census.prefix_depth:
            return self._level_beneath_the_top(step, depth, within, slices)
        ranks = census.top.ranks_within(depth, within)
        if len(ranks) > slices:
            before = census.top.ranks_before(depth, _borders(within, slices))
            return self._shades(step, depth, before)
        return self._nodes(step, depth, census.top, ranks)

    def _level_beneath_the_top(
        self, step: int, depth: int, within: Span, slices: int
    ) -> Nodes | Shades:
        """Return a level below the stored top of the tree.

        If few prefixes are in view, their subtrees are rebuilt and the result is exact. Otherwise
        each prefix's nodes are spread evenly across it.
        """
        census = self._census
        level = depth - census.prefix_depth
        borders = _borders(within, slices)
        before = census.before[:, level]
        lefts, _ = census.top.edges[-1]
        prefixes = census.top.ranks_within(-1, within)
        if not 0 < len(prefixes) <= MOST_PREFIXES_OPENED:
            return self._shades(step, depth, _spread(borders, lefts, before))

        subtrees = {prefix: census.subtree(prefix) for prefix in prefixes}
        in_sight = {}
        for prefix, subtree in subtrees.items():
            left, right = ((end - lefts[prefix]) * _width(subtree) for end in within)
            in_sight[prefix] = subtree.ranks_within(level, Span(left, right))
        if sum(map(len, in_sight.values())) > slices:
            left_of_borders = before[prefixes[0]]
            for prefix, subtree in subtrees.items():
                inside = np.clip(borders - lefts[prefix], 0, 1) * _width(subtree)
                left_of_borders = left_of_borders + subtree.ranks_before(level, inside)
            return self._shades(step, depth, left_of_borders)

        parts = []
        for prefix, subtree in subtrees.items():
            nodes = self._nodes(step, depth, subtree, in_sight[prefix], before[prefix])
            left, width = lefts[prefix], _width(subtree)
            parts.append(
                nodes._replace(lefts=left + nodes.lefts / width, rights=left + nodes.rights / width)
            )
        return Nodes(*map(np.concatenate, zip(*parts, strict=True)))

    def _nodes(self, step: int, depth: int, part: Outline, ranks: range, first: int = 0) -> Nodes:
        """Return the nodes of `part` with these ranks.

        `first` is the rank, in the whole tree's level, of the part's first node.
        """
        now = self._jumper.at(step)
        dead, reached = self._fronts(step)[depth]
        chosen = np.arange(ranks.start, ranks.stop)
        statuses = np.where(chosen + first < dead, Status.DEAD, Status.LIVE).astype(np.int8)
        is_reported = now.kind is Kind.SOLUTION and depth == self._puzzle.n
        if now.expanding is not None and len(now.expanding) == depth and not is_reported:
            statuses[chosen + first == dead] = Status.EXPANDING
        if depth == self._puzzle.n:
            statuses[chosen + first < now.solutions] = Status.SOLUTION
        statuses[chosen + first >= reached] = Status.UNREACHED
        level = depth - len(part.prefix)
        lefts, rights = (side[chosen].astype(float) for side in part.edges[level])
        return Nodes(lefts, rights, part.columns_of(level)[chosen], statuses)

    def _shades(self, step: int, depth: int, before: Counts) -> Shades:
        dead, reached = self._fronts(step)[depth]
        found = self._jumper.at(step).solutions if depth == self._puzzle.n else 0
        dead = max(dead, found)

        def between(first: int, last: int) -> Counts:
            ranks = np.minimum(np.maximum(before, first), last)
            return ranks[1:] - ranks[:-1]

        total = before[1:] - before[:-1]
        return Shades(
            dead=between(found, dead),
            live=between(dead, reached),
            solutions=between(0, found),
            total=total,
            mistakes=np.zeros_like(total),
        )


def _is_placed(puzzle: Puzzle, child: Queens) -> bool:
    return not (child and puzzle.conflict(child[:-1], child[-1]))


def _children(puzzle: Puzzle, node: Queens) -> Sequence[Child]:
    columns = puzzle.columns(node) if _is_placed(puzzle, node) else ()
    return [Child((*node, column), not puzzle.conflict(node, column)) for column in columns]


def _span(census: Census, node: Queens) -> Span:
    outer = census.top.span(node[: census.prefix_depth])
    if len(node) <= census.prefix_depth:
        return outer
    subtree = census.subtree(census.top.ranks(node)[-1])
    width = _width(subtree)
    left, right = subtree.span(node)
    return Span(outer.left + left / width, outer.left + right / width)


@lru_cache(4)
def _borders(within: Span, slices: int) -> Floats:
    return np.linspace(*within, slices + 1)


def _width(outline: Outline) -> int:
    _, rights = outline.edges[0]  # level 0 holds only the root
    return int(rights[0])


def _spread(borders: Floats, lefts: Indices, before: Counts) -> Counts:
    """Estimate the count of nodes left of each border, spreading each prefix's nodes evenly."""
    if not len(lefts):
        return np.zeros(len(borders), np.int64)
    index = np.maximum(lefts.searchsorted(borders, "right") - 1, 0)
    inside = np.clip(borders - lefts[index], 0, 1) * (before[index + 1] - before[index])
    spread: Counts = before[index] + inside.round().astype(np.int64)
    return spread
