"""The modes and commands that are always there, in the same record as a feature's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.moments.mode_kinds import ModeKind
    from nqueens_viz.views.mode_views.base import ModeView

COMMANDS = ("trace", "stats", "solve", "count", "check", "page")


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.moments.mode_kinds import BUILT_IN_KINDS

    return BUILT_IN_KINDS


def _views() -> Sequence[type["ModeView[Any]"]]:
    from nqueens_viz.views.mode_views.board import BoardView
    from nqueens_viz.views.mode_views.compare import CompareView
    from nqueens_viz.views.mode_views.marking import MarkingView
    from nqueens_viz.views.mode_views.practice import PracticeView
    from nqueens_viz.views.mode_views.watch import WatchView

    return WatchView, CompareView, PracticeView, BoardView, MarkingView


BUILT_IN = Feature(
    "built_in",
    modes=_modes,
    views=_views,
    commands=[Command(name, f"nqueens_viz.cli.{name}") for name in COMMANDS],
)
