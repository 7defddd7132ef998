"""The tree of a tape: each level from left to right, with the steps that change each node."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.recorded.tape import PIECE, Counters, Tape, key_of, pieces
from nqueens_viz.runs.tree import Child, Counts, Indices, Nodes, Outline, Shades, Span, Status
from nqueens_viz.search.events import Kind, Queens, Reason
from nqueens_viz.search.puzzle import Puzzle

NEVER = np.iinfo(np.int32).max


class Happenings(NamedTuple):
    """The ranks and steps of the nodes on a level that have an event of some kind.

    Only those nodes are stored, since in a search with a queue most nodes never have one.
    """

    ranks: Indices
    steps: Indices

    def step_of(self, rank: int) -> int:
        at = bisect_left(self.ranks.data, rank)
        return int(self.steps[at]) if at < len(self.ranks) and self.ranks[at] == rank else NEVER

    def by(self, step: int, ranks: range) -> Indices:
        """Return the offsets into `ranks` of the nodes that have had the event by `step`."""
        first = bisect_left(self.ranks.data, ranks.start)
        chosen = slice(first, bisect_left(self.ranks.data, ranks.stop))
        return self.ranks[chosen][self.steps[chosen] <= step] - ranks.start


class Level:
    """A level's nodes, indexed to find the rank of a step's node. Used only to build the tree."""

    def __init__(self, tape: Tape, above: "Level | None" = None) -> None:
        self._tape = tape
        self.depth: int = above.depth + 1 if above else 0
        steps = tape.by_node(tape.steps_of(Kind.PLACE, self.depth))
        if not above:
            steps = np.zeros(1, np.int32)
        self._keys = tape.keys[steps]
        is_first = np.ones(len(steps), np.bool_)
        is_first[1:] = self._keys[1:] != self._keys[:-1]
        self.repeats = steps[~is_first]  # the steps that place a node again
        if len(self.repeats):
            steps, self._keys = steps[is_first], self._keys[is_first]
        parents = above.ranks_of(steps) if above else steps
        self._ranks: Indices | None = None  # ranks in key order; None if the two orders agree
        if not _is_sorted(parents, steps):
            order = np.lexsort((steps, parents))
            steps, parents = steps[order], parents[order]
            self._ranks = np.empty_like(steps)
            self._ranks[order] = np.arange(len(order), dtype=np.int32)
        self.born: Indices = steps  # by rank, the step that places each node
        self.starts = _starts(parents, len(above.born) if above else 0)

    def ranks_of(self, steps: Indices) -> Indices:
        """Return the rank of each step's node, or of its ancestor on this level."""
        ranks = np.empty(len(steps), np.int32)
        for piece in pieces(len(steps)):
            found = self._keys.searchsorted(self._tape.ancestors(steps[piece], self.depth))
            ranks[piece] = found if self._ranks is None else self._ranks[found]
        return ranks

    def happenings(self, steps: Indices) -> Happenings:
        ranks = self.ranks_of(steps)
        order = slice(None) if _is_sorted(ranks, steps) else np.lexsort((steps, ranks))
        return Happenings(ranks[order], steps[order])

    def columns(self) -> bytes:
        parts = (self._tape.columns(self.born[at], self.depth) for at in pieces(len(self.born)))
        return b"".join(each.tobytes() for each in parts)

    def attacked(self) -> Indices:
        """Return the steps that place a node for the first time, with its new queen attacked."""
        parts = [self.born[at] for at in pieces(len(self.born))] or [self.born]
        return np.concatenate([each[self._tape.is_attacked(each, self.depth)] for each in parts])


def _is_sorted(ranks: Indices, steps: Indices) -> bool:
    """Return whether the entries are sorted by rank, and within a rank by step."""
    these, following = ranks[:-1], ranks[1:]
    is_later = (following == these) & (steps[1:] > steps[:-1])
    return bool(((following > these) | is_later).all())


def _starts(parents: Indices, count: int) -> Indices:
    """Return where the children of each node above begin, followed by the total number."""
    starts = np.empty(count + 1, np.int32)
    for piece in pieces(count + 1):
        starts[piece] = parents.searchsorted(np.arange(piece.start, piece.stop, dtype=np.int32))
    return starts


class RecordedTree:
    def __init__(self, counters: Counters, puzzle: Puzzle, marks_mistakes: bool) -> None:
        tape, n = counters.tape, puzzle.n
        self._counters, self._tape, self._n = counters, tape, n
        self._rejects = [tape.by_node(tape.steps_of(Kind.REJECT, depth)) for depth in range(n + 1)]
        self.born: list[Indices] = []  # by level and rank, the step that places each node
        self._died: list[Happenings] = []
        self._wrong: list[Happenings] = []
        starts, columns = [], []
        level = Level(tape)
        for depth in range(n + 1):
            wrong = level.repeats
            if depth:
                level = Level(tape, level)
                starts.append(level.starts)
                columns.append(level.columns())
                # With no pruning, attacked squares are not mistakes.
                is_pruned = puzzle.prune != "none"
                wrong = np.append(level.repeats, level.attacked()) if is_pruned else level.repeats
            self.born.append(level.born)
            self._died.append(level.happenings(tape.steps_of(Kind.BACKTRACK, depth)))
            self._wrong.append(level.happenings(wrong if marks_mistakes else wrong[:0]))
        self._reported = level.happenings(tape.steps_of(Kind.SOLUTION))
        del level  # free its keys before the tree is laid out
        if counters.is_unwound:  # in a search along a path, the root has no backtrack event
            self._died[0] = Happenings(np.zeros(1, np.int32), np.full(1, counters.last, np.int32))
        self.mistakes: Indices = np.sort(np.concatenate([each.steps for each in self._wrong]))
        self._outline = Outline((), starts, columns)
        self.levels = self._outline.levels
        self._outline.span(())  # lay the tree out now, while still in the background job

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
        first, last = outline.starts[depth][rank : rank + 2]
        rejects = self._rejects_between(depth + 1, key_of(node), key_of((*node, self._n)))
        steps = {self._tape.queens(step)[-1]: step for step in reversed(rejects)}  # by column
        placed = outline.columns[depth][first:last]
        steps.update(zip(placed, self.born[depth + 1][first:last], strict=True))
        in_order = sorted(steps, key=steps.__getitem__)
        return [Child((*node, column), column in placed) for column in in_order]

    def test_step(self, child: Queens) -> int | None:
        if (rank := self._outline.rank(child)) is not None:
            return int(self.born[len(child)][rank])
        key = key_of(child)
        rejects = self._rejects_between(len(child), key, key)
        return rejects[0] if rejects else None

    def solution_step(self, queens: Queens) -> int:
        return self._reported.step_of(self._outline.rank(queens) or 0)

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
        if len(self.mistakes):
            statuses[self._wrong[depth].by(step, ranks)] = Status.MISTAKE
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
            if len(chosen) > PIECE:  # `reduceat` would first copy them all, at four bytes each
                parts = (chosen[first:last] for first, last in pairwise(before.tolist()))
                return np.fromiter(map(np.count_nonzero, parts), np.int64)
            sums = np.add.reduceat(np.append(chosen, False), before, dtype=np.int32)[:-1]
            return np.where(np.diff(before) > 0, sums, 0).astype(np.int64)

        return Shades(
            dead=in_each_slice(statuses == int(Status.DEAD)),
            live=in_each_slice(statuses <= int(Status.LIVE)),
            solutions=in_each_slice(statuses == int(Status.SOLUTION)),
            total=np.diff(before),
            mistakes=in_each_slice(statuses == int(Status.MISTAKE)),
        )
