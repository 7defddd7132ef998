"""N-Queens by backtracking, by branch and bound and by local search, one step at a time.

The names in `__all__` are the whole public API. Every submodule is private.
"""

from nqueens_viz.files.board_file import load_board
from nqueens_viz.search.best_first import best_first
from nqueens_viz.search.bfs import bfs
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.events import Event, Kind, Reason
from nqueens_viz.search.lifo import lifo
from nqueens_viz.search.local.repair import anneal, hill_climb, min_conflicts
from nqueens_viz.search.puzzle import Puzzle

__all__ = [
    "Event",
    "Kind",
    "Puzzle",
    "Reason",
    "anneal",
    "best_first",
    "bfs",
    "dfs",
    "hill_climb",
    "lifo",
    "load_board",
    "min_conflicts",
]
