"""Local search: hill climbing, annealing and min-conflicts, on boards of up to 1,000 queens.

Its mode and its command are called `repair`, because it repairs one full board.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nqueens_viz.feature import Command, Feature, FlagGroup, LargerBoards
from nqueens_viz.features.local_search.search.runner import anneal, hill_climb, min_conflicts

if TYPE_CHECKING:
    from nqueens_viz.specs.mode_kinds import ModeKind
    from nqueens_viz.state.hooks import WindowHooks

LARGEST_N = 1000


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.features.local_search.options import KIND

    return [KIND]


def _window() -> "WindowHooks":
    from nqueens_viz.features.local_search.views.mode_view import LocalSearchWindow

    return LocalSearchWindow()


FEATURE = Feature(
    "local_search",
    modes=_modes,
    window=_window,
    commands=[Command("repair", f"{__name__}.command", after="count")],
    flag_groups=[FlagGroup("repair", "--method --start --sideways --max-moves", "search")],
    lessons=["local-search"],
    larger_boards=LargerBoards(LARGEST_N, "repair.too_large", "repair.why_the_end"),
    api={"anneal": anneal, "hill_climb": hill_climb, "min_conflicts": min_conflicts},
)
