"""A run's tree. Each node has a span, which its children share, and which never moves."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.outline import Counts, Floats, Span
from nqueens_viz.search.events import Queens


class Status(IntEnum):
    """Numbers, so that a whole level's fit in an array."""

    EXPANDING = 0
    LIVE = 1
    DEAD = 2
    REJECTED = 3
    SOLUTION = 4
    UNREACHED = 5
    MISTAKE = 6


class Child(NamedTuple):
    queens: Queens
    is_placed: bool


class Nodes(NamedTuple):
    """The nodes of a level, from left to right."""

    lefts: Floats
    rights: Floats
    columns: NDArray[np.uint8]
    statuses: NDArray[np.int8]


class Shades(NamedTuple):
    """A level too crowded for that: how many of its nodes lie in each equal slice."""

    dead: Counts
    live: Counts  # the expanding one too
    solutions: Counts
    total: Counts  # with those not yet reached
    mistakes: Counts


class SearchTree(Protocol):
    @property
    def levels(self) -> Sequence[int]:
        """How many nodes the whole run places at each depth, the root included."""

    def children(self, node: Queens) -> Sequence[Child]:
        """All that the whole run tests beneath a node, in the order of the tests."""

    def status(self, step: int, queens: Queens) -> Status: ...

    def is_cut(self, step: int, queens: Queens) -> bool:
        """Whether the bound has rejected this child, or ended this node."""

    def test_step(self, child: Queens) -> int | None:
        """The step that places or rejects a child, if that is known."""

    def span(self, node: Queens) -> Span: ...

    def node_at(self, depth: int, position: float) -> Queens | None:
        """The nearest node of a level."""

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades:
        """One by one, unless the whole run puts more nodes there than there are slices."""
