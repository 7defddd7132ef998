"""The tree of a census. In a large one a prefix is one unit wide, so no span needs the count."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from nqueens_viz.runs.counted.census import Census
from nqueens_viz.runs.counted.jumper import Front, Jumper
from nqueens_viz.runs.outline import Counts, Floats, Indices, Outline, Span
from nqueens_viz.runs.tree import Child, Nodes, Shades, Status
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

CACHED_NODES = 256  # each frame asks again about the path of the last
MOST_PREFIXES_OPENED = 4  # in one picture; each takes some milliseconds to rebuild


class CountedTree:
    def __init__(self, jumper: Jumper) -> None:
        self._jumper, self._census, self._puzzle = jumper, jumper.census, jumper.puzzle
        self.levels = self._census.levels
        self._cached_fronts: tuple[int, list[Front]] = -1, []
        self._children = lru_cache(CACHED_NODES)(partial(_children, self._puzzle))
        self._spans = lru_cache(CACHED_NODES)(partial(_span, self._census))

    def _fronts(self, step: int) -> list[Front]:
        if self._cached_fronts[0] != step:
            self._cached_fronts = step, self._jumper.fronts(self._jumper.at(step))
        return self._cached_fronts[1]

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
        census, borders = self._census, _borders(within, slices)
        if depth <= census.prefix_depth:
            ranks = census.top.ranks_within(depth, within)
            if len(ranks) > slices:
                return self._shades(step, depth, census.top.ranks_before(depth, borders))
            return self._nodes(step, depth, census.top, ranks)
        level, prefixes = depth - census.prefix_depth, census.top.ranks_within(-1, within)
        before, lefts = census.before[:, level], census.top.edges[-1][0]
        if not 0 < len(prefixes) <= MOST_PREFIXES_OPENED:
            return self._shades(step, depth, _spread(borders, lefts, before))
        opened = [(census.subtree(index), index) for index in prefixes]
        stretches = [
            each.ranks_within(level, Span(*((end - lefts[index]) * _width(each) for end in within)))
            for each, index in opened
        ]
        if sum(map(len, stretches)) > slices:
            inside = (
                each.ranks_before(level, np.clip(borders - lefts[index], 0, 1) * _width(each))
                for each, index in opened
            )
            return self._shades(step, depth, before[prefixes[0]] + sum(inside))
        parts = []
        for (subtree, index), ranks in zip(opened, stretches, strict=True):
            nodes, width = self._nodes(step, depth, subtree, ranks, before[index]), _width(subtree)
            parts.append((*(lefts[index] + side / width for side in nodes[:2]), *nodes[2:]))
        return Nodes(*map(np.concatenate, zip(*parts, strict=True)))

    def _nodes(self, step: int, depth: int, part: Outline, ranks: range, first: int = 0) -> Nodes:
        """`first` is the rank, in the whole level, of the part's first node."""
        now, (dead, reached) = self._jumper.at(step), self._fronts(step)[depth]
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
        counts = between(found, dead), between(dead, reached), between(0, found)
        return Shades(*counts, total, mistakes=np.zeros_like(total))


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
    width, (left, right) = _width(subtree), subtree.span(node)
    return Span(outer.left + left / width, outer.left + right / width)


@lru_cache(4)
def _borders(within: Span, slices: int) -> Floats:
    return np.linspace(*within, slices + 1)


def _width(outline: Outline) -> int:
    return int(outline.edges[0][1][0])


def _spread(borders: Floats, lefts: Indices, before: Counts) -> Counts:
    """The nodes left of each border, if those beneath each prefix lay evenly across it."""
    if not len(lefts):
        return np.zeros(len(borders), np.int64)
    index = np.maximum(lefts.searchsorted(borders, "right") - 1, 0)
    inside = np.clip(borders - lefts[index], 0, 1) * (before[index + 1] - before[index])
    spread: Counts = before[index] + inside.round().astype(np.int64)
    return spread
