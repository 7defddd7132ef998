"""The table of searches. A new one is a generator, a line here, and its words."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from nqueens_viz.search.best_first import best_first
from nqueens_viz.search.bfs import bfs
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.events import Event
from nqueens_viz.search.puzzle import Puzzle


class Frontier(Enum):
    """How a search keeps the nodes that it must remember."""

    PATH = auto()  # it goes straight down into a placed child, and has no `expand`
    QUEUE = auto()  # a placed child waits, and the oldest is expanded next
    STACK = auto()  # a placed child waits, and the newest is expanded next
    PRIORITY_QUEUE = auto()  # a placed child waits, and the order is that of `best_first`


class Algorithm(NamedTuple):
    name: str  # also its table in algorithms.toml
    search: Callable[[Puzzle], Iterator[Event]]
    frontier: Frontier
    colour: int  # among a theme's accents

    @property
    def has_queue(self) -> bool:
        return self.frontier is not Frontier.PATH


ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in (
        Algorithm("dfs", dfs, Frontier.PATH, colour=0),
        Algorithm("bfs", bfs, Frontier.QUEUE, colour=1),
        Algorithm("best", best_first, Frontier.PRIORITY_QUEUE, colour=2),
    )
}
USUAL_PAIR = ("dfs", "bfs")
