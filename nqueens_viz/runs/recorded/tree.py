"""The tree of a tape: each level from left to right, with the steps that change each node."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.outline import Counts, Indices, Outline, Span
from nqueens_viz.runs.recorded.counters import Counters
from nqueens_viz.runs.recorded.tape import key_of
from nqueens_viz.runs.tree import Child, Nodes, Shades, Status
from nqueens_viz.search.events import Kind, Queens, Reason

NEVER = np.iinfo(np.int32).max


class Lives(NamedTuple):
    """The nodes of a level, as the steps at which they are placed and die."""

    born: Indices
    died: Indices


class RecordedTree:
    def __init__(self, counters: Counters, n: int) -> None:
        self._counters, self._tape, self._n = counters, counters.tape, n
        tape = counters.tape
        self._lives: list[Lives] = []
        self._rejects = [self._in_order(Kind.REJECT, depth) for depth in range(n + 1)]
        starts, columns, parents = [], [], np.zeros(1, np.uint64)
        for depth in range(n + 1):
            born = self._in_order(Kind.PLACE, depth) if depth else np.zeros(1, np.int32)
            keys = tape.keys[born]
            self._lives.append(Lives(born, self._first(Kind.BACKTRACK, depth, keys)))
            if depth:
                starts.append(np.append(keys.searchsorted(parents), len(keys)).astype(np.int32))
                columns.append((((keys >> 64 - 4 * depth).astype(np.uint8) & 15) + 1).tobytes())
            parents = keys
        self._reported = self._first(Kind.SOLUTION, n, parents)
        if counters.is_path and tape.following is None:  # a path's root has no event of its own
            self._lives[0].died[0] = len(tape.kinds) - 1
        self._outline = Outline((), starts, columns)
        self.levels = self._outline.levels
        self._outline.span(())  # lays the tree out now, in the background

    def _in_order(self, kind: Kind, depth: int) -> Indices:
        steps = self._tape.steps_of(kind, depth)
        keys = self._tape.keys[steps]
        return steps if (keys[1:] > keys[:-1]).all() else steps[keys.argsort()]

    def _first(self, kind: Kind, depth: int, keys: NDArray[np.uint64]) -> Indices:
        """For each of a level's nodes, the step of its event of this kind."""
        steps, found = self._tape.steps_of(kind, depth), np.full(len(keys), NEVER, np.int32)
        found[keys.searchsorted(self._tape.keys[steps])] = steps
        return found

    @property
    def all_births(self) -> list[Indices]:
        return [lives.born for lives in self._lives]

    def births(self, depth: int, steps: Indices) -> Indices:
        """When the nodes of a level that these steps are about were placed."""
        born, keys = self._lives[depth].born, self._tape.keys
        return born[keys[born].searchsorted(keys[steps])] if len(steps) else steps

    def is_cut(self, step: int, queens: Queens) -> bool:
        rank = self._outline.rank(queens)
        last = self.test_step(queens) if rank is None else int(self._lives[len(queens)].died[rank])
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
            return int(self._lives[len(child)].born[rank])
        return next(iter(self._rejects_between(len(child), key_of(child), key_of(child))), None)

    def solution_step(self, queens: Queens) -> int:
        return int(self._reported[self._outline.ranks(queens)[-1]])

    def status(self, step: int, queens: Queens) -> Status:
        if (rank := self._outline.rank(queens)) is not None:
            return Status(self._statuses(step, len(queens), range(rank, rank + 1))[0])
        tested = self.test_step(queens)
        return Status.REJECTED if tested and tested <= step else Status.UNREACHED

    def _statuses(self, step: int, depth: int, ranks: range) -> NDArray[np.int8]:
        chosen = slice(ranks.start, ranks.stop)
        born, died = (each[chosen] for each in self._lives[depth])
        statuses = np.full(len(ranks), Status.UNREACHED, np.int8)
        statuses[born <= step] = Status.LIVE
        if (rank := self._expanding_rank(step, depth)) is not None and rank in ranks:
            statuses[rank - ranks.start] = Status.EXPANDING
        statuses[died <= step] = Status.DEAD
        if depth == self._n:
            statuses[self._reported[chosen] <= step] = Status.SOLUTION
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
