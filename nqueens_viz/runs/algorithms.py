"""The table of search algorithms. To add one, write a generator and add it to ALGORITHMS."""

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
    """How a search stores the nodes that it has not finished with.

    Each value names the tables in algorithms.toml that hold its wording, most specific first.
    """

    # The search descends straight into each placed child, and has no `expand` event.
    PATH = ("path",)
    # A placed child waits its turn. The oldest, the newest or the best one is expanded next.
    QUEUE = ("queue",)
    STACK = ("stack", "queue")
    PRIORITY_QUEUE = ("priority_queue", "queue")
    # The order fits none of the above, so there are no `expand` or `backtrack` events.
    NONE = ("no_frontier",)

    @property
    def is_queue(self) -> bool:
        return "queue" in self.value


class Algorithm(NamedTuple):
    name: str  # also names its table in algorithms.toml, if it has its own wording
    search: Callable[[Puzzle], Iterator[Event]]
    frontier: Frontier
    colour: int  # an index into a theme's accents
    label: str = ""  # the name shown to the user, if the catalogue has none

    @property
    def has_queue(self) -> bool:
        return self.frontier.is_queue

    def word(self, name: str, /, **fields: object) -> Message:
        """Return the sentence `name`, worded for this algorithm.

        It is looked up under the algorithm, then its kind of frontier, then the general `search`
        table.
        """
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
EXTERNAL = "own"  # the name of a student's search, which is not in ALGORITHMS
