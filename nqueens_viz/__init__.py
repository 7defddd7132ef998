"""N-Queens by backtracking, by branch and bound and by local search, one step at a time.

The names in `__all__` are the whole public API. Every submodule is private.
"""

from nqueens_viz.built_in import BUILT_IN
from nqueens_viz.feature import install
from nqueens_viz.features import FEATURES
from nqueens_viz.files.board_file import load_board
from nqueens_viz.search.best_first import best_first
from nqueens_viz.search.bfs import bfs
from nqueens_viz.search.dfs import dfs
from nqueens_viz.search.events import Event, Kind, Reason
from nqueens_viz.search.lifo import lifo
from nqueens_viz.search.puzzle import Puzzle

__all__ = ["Event", "Kind", "Puzzle", "Reason", "best_first", "bfs", "dfs", "lifo", "load_board"]

# Every entry point imports this package first, so this is where the core is handed its features.
install([BUILT_IN, *FEATURES])
for _feature in FEATURES:
    globals().update(_feature.api)
    __all__ += _feature.api
