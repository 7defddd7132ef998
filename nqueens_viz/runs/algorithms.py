"""The table of searches. A new one is a generator and a line here."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

from nqueens_viz.language.catalogue import Message
from nqueens_viz.search.best_first import best_first
from nqueens_viz.search.bfs import bfs
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.events import Event
from nqueens_viz.search.lifo import lifo
from nqueens_viz.search.puzzle import Puzzle


class Frontier(Enum):
    """How a search keeps the nodes that it must remember. Each names its tables of words."""

    # It goes straight down into a placed child, and has no `expand`.
    PATH = ("path",)
    # A placed child waits. The next is the oldest, the newest, or the best as in `best_first`.
    QUEUE = ("queue",)
    STACK = ("stack", "queue")
    PRIORITY_QUEUE = ("priority_queue", "queue")
    # Its order fits none of those, so it has neither `expand` nor `backtrack`.
    NONE = ("no_frontier",)

    @property
    def is_queue(self) -> bool:
        return "queue" in self.value


class Algorithm(NamedTuple):
    name: str  # also its table in algorithms.toml, if it has words of its own
    search: Callable[[Puzzle], Iterator[Event]]
    frontier: Frontier
    colour: int  # among a theme's accents
    label: str = ""  # what the person calls it, if the catalogue does not say

    @property
    def has_queue(self) -> bool:
        return self.frontier.is_queue

    def word(self, name: str, /, **fields: object) -> Message:
        """Its own sentence; or else that of its kind of frontier, or of any search."""
        tables = (self.name, *self.frontier.value, "search")
        key, *others = [f"{table}.{name}" for table in tables]
        return Message(key, (("label", self.label or self.name), *fields.items()), tuple(others))


ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in (
        Algorithm("dfs", dfs, Frontier.PATH, colour=0),
        Algorithm("bfs", bfs, Frontier.QUEUE, colour=1),
        Algorithm("lifo", lifo, Frontier.STACK, colour=1),
        Algorithm("best", best_first, Frontier.PRIORITY_QUEUE, colour=2),
    )
}
USUAL_PAIR = ("dfs", "bfs")
OWN = "own"  # a student's search, which is no line of the table
