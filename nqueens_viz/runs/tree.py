"""The interface to a run's tree. Each node has a fixed span, which its children divide up."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.runs.outline import Counts, Floats, Span
from nqueens_viz.search.events import Queens


class Status(IntEnum):
    """A node's state at some step. The values are integers so that they fit in a NumPy array."""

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
    """A level too crowded to draw node by node: the number of nodes in each equal slice of it."""

    dead: Counts
    live: Counts  # includes the expanding node
    solutions: Counts
    total: Counts  # includes the nodes not yet reached
    mistakes: Counts


class SearchTree(Protocol):
    @property
    def levels(self) -> Sequence[int]:
        """How many nodes the whole run places at each depth, the root included."""

    def children(self, node: Queens) -> Sequence[Child]:
        """Return all the children of a node that the whole run tests, in the order tested."""

    def status(self, step: int, queens: Queens) -> Status: ...

    def is_cut(self, step: int, queens: Queens) -> bool:
        """Return whether, by this step, the bound has rejected this child or ended this node."""

    def test_step(self, child: Queens) -> int | None:
        """Return the step that places or rejects a child, or None if it is not known."""

    def span(self, node: Queens) -> Span: ...

    def node_at(self, depth: int, position: float) -> Queens | None:
        """Return the node at this depth that is nearest to a horizontal position, or None."""

    def level(self, step: int, depth: int, within: Span, slices: int) -> Nodes | Shades:
        """Return the nodes at this depth that lie `within` a span.

        If the whole run puts more nodes there than there are slices, return Shades instead.
        """
