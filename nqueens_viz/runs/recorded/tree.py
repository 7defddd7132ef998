"""The tree of a tape: each level from left to right, with the steps that change each node."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.outline import Counts, Indices, Outline, Span
from nqueens_viz.runs.recorded.counters import Counters
from nqueens_viz.runs.recorded.tape import key_of, pieces
from nqueens_viz.runs.tree import Child, Nodes, Shades, Status
from nqueens_viz.search.events import Kind, Queens, Reason

NEVER = np.iinfo(np.int32).max


class Happenings(NamedTuple):
    """The nodes of a level that have an event of some kind, by rank. In a queue, most never do."""

    ranks: Indices
    steps: Indices

    def step_of(self, rank: int) -> int:
        at = bisect_left(self.ranks.data, rank)
        return int(self.steps[at]) if at < len(self.ranks) and self.ranks[at] == rank else NEVER

    def by(self, step: int, ranks: range) -> Indices:
        """Those among the ranks that have had it, counted from the first."""
        chosen = slice(*(bisect_left(self.ranks.data, each) for each in (ranks.start, ranks.stop)))
        return self.ranks[chosen][self.steps[chosen] <= step] - ranks.start


class RecordedTree:
    def __init__(self, counters: Counters, n: int) -> None:
        self._counters, self._tape, self._n = counters, counters.tape, n
        self._rejects = [self._in_order(Kind.REJECT, depth) for depth in range(n + 1)]
        self.born = [np.zeros(1, np.int32)]  # by level and rank, the step that places each node
        self.born += [self._in_order(Kind.PLACE, depth) for depth in range(1, n + 1)]
        self._died = [self.happenings(Kind.BACKTRACK, depth) for depth in range(n + 1)]
        self._reported = self.happenings(Kind.SOLUTION, n)
        if counters.is_path and self._tape.following is None:  # its root has no event of its own
            self._died[0] = Happenings(np.zeros(1, np.int32), np.full(1, counters.last, np.int32))
        starts = [self._ranks(depth + 1, self.born[depth]) for depth in range(n)]
        self._outline = Outline((), starts, [*map(self._columns, range(1, n + 1))])
        self.levels = self._outline.levels
        self._outline.span(())  # lays the tree out now, in the background

    def _in_order(self, kind: Kind, depth: int) -> Indices:
        steps, keys = self._tape.steps_of(kind, depth), self._tape.keys
        if all((keys[steps[1:][at]] > keys[steps[at]]).all() for at in pieces(len(steps) - 1)):
            return steps
        return steps[keys[steps].argsort()]

    def _ranks(self, depth: int, steps: Indices) -> Indices:
        """How many nodes of a level lie left of each step's node; then how many the level has."""
        born, keys, ranks = self.born[depth], self._tape.keys, np.zeros(len(steps) + 1, np.int32)
        for among in pieces(len(born)):
            level = keys[born[among]]
            for piece in pieces(len(steps)):
                ranks[piece] += level.searchsorted(keys[steps[piece]])
        ranks[-1] = len(born)
        return ranks

    def _columns(self, depth: int) -> bytes:
        born, keys, shift = self.born[depth], self._tape.keys, 64 - 4 * depth
        columns = ((keys[born[piece]] >> shift & 15) + 1 for piece in pieces(len(born)))
        return b"".join(each.astype(np.uint8).tobytes() for each in columns)

    def happenings(self, kind: Kind, depth: int) -> Happenings:
        steps = self._in_order(kind, depth)
        return Happenings(self._ranks(depth, steps)[:-1] if len(steps) else steps, steps)

    def is_cut(self, step: int, queens: Queens) -> bool:
        rank = self._outline.rank(queens)
        last = self.test_step(queens) if rank is None else self._died[len(queens)].step_of(rank)
        event = self._tape.event(last) if last and last <= step else None
        return bool(event and event.reason is Reason.BOUND and event.queens == queens)

    def _rejects_between(self, depth: int, least: int, most: int) -> list[int]:
        steps, key = self._rejects[depth].data, self._tape.keys.data.__getitem__
        first, last = bisect_left(steps, least, key=key), bisect_right(steps, most, key=key)
        return steps[first:last].tolist()

    def children(self, node: Queens) -> Sequence[Child]:
        depth, outline = len(node), self._outline
        if depth == self._n or (rank := outline.rank(node)) is None:
            return []
        starts = outline.starts[depth]
        placed = outline.columns[depth][starts[rank] : starts[rank + 1]]
        rejects = self._rejects_between(depth + 1, key_of(node), key_of((*node, self._n)))
        return sorted(
            [Child((*node, column), True) for column in placed]
            + [Child(self._tape.queens(step), False) for step in rejects]
        )

    def test_step(self, child: Queens) -> int | None:
        if (rank := self._outline.rank(child)) is not None:
            return int(self.born[len(child)][rank])
        return next(iter(self._rejects_between(len(child), key_of(child), key_of(child))), None)

    def solution_step(self, queens: Queens) -> int:
        return self._reported.step_of(self._outline.ranks(queens)[-1])

    def status(self, step: int, queens: Queens) -> Status:
        if (rank := self._outline.rank(queens)) is not None:
            return Status(self._statuses(step, len(queens), range(rank, rank + 1))[0])
        tested = self.test_step(queens)
        return Status.REJECTED if tested and tested <= step else Status.UNREACHED

    def _statuses(self, step: int, depth: int, ranks: range) -> NDArray[np.int8]:
        statuses = np.full(len(ranks), Status.UNREACHED, np.int8)
        statuses[self.born[depth][ranks.start : ranks.stop] <= step] = Status.LIVE
        if (rank := self._expanding_rank(step, depth)) is not None and rank in ranks:
            statuses[rank - ranks.start] = Status.EXPANDING
        statuses[self._died[depth].by(step, ranks)] = Status.DEAD
        if depth == self._n:
            statuses[self._reported.by(step, ranks)] = Status.SOLUTION
        return statuses

    def _expanding_rank(self, step: int, depth: int) -> int | None:
        node = self._counters.at(step).expanding
        return self._outline.rank(node) if node is not None and len(node) == depth else None

    def span(self, node: Queens) -> Span:
        return self._outline.span(node)

    def node_at(self, depth: int, position: float) -> Queens | None:
        return self._outline.nearest(depth, position)

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades:
        outline = self._outline
        ranks = outline.ranks_within(depth, within)
        statuses = self._statuses(step, depth, ranks)
        if len(ranks) <= slices:
            chosen = slice(ranks.start, ranks.stop)
            lefts, rights = (side[chosen].astype(float) for side in outline.edges[depth])
            return Nodes(lefts, rights, outline.columns_of(depth)[chosen], statuses)
        before = outline.ranks_before(depth, np.linspace(*within, slices + 1)) - ranks.start

        def in_each_slice(chosen: NDArray[np.bool_]) -> Counts:
            if not chosen.any():
                return np.zeros(slices, np.int64)
            sums = np.add.reduceat(np.append(chosen, False), before, dtype=np.int32)[:-1]
            return np.where(np.diff(before) > 0, sums, 0).astype(np.int64)

        return Shades(
            in_each_slice(statuses == int(Status.DEAD)),
            in_each_slice(statuses <= int(Status.LIVE)),
            in_each_slice(statuses == int(Status.SOLUTION)),
            np.diff(before),
        )
