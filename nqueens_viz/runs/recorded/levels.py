"""One level of a tape's tree. Nodes are ordered by parent, and siblings by when placed."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from nqueens_viz.runs.outline import Indices
from nqueens_viz.runs.recorded.tape import Tape, pieces
from nqueens_viz.search.events import Kind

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
