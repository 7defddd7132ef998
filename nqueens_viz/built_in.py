"""The modes and commands that are always there, in the same record as a feature's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.specs.mode_kinds import ModeKind
    from nqueens_viz.state.hooks import WindowHooks

COMMANDS = ("trace", "stats", "solve", "count", "page")


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.specs.mode_kinds import BUILT_IN_KINDS

    return BUILT_IN_KINDS


def _window() -> "WindowHooks":
    from nqueens_viz.views.mode_views.built_in import BuiltInWindow

    return BuiltInWindow()


BUILT_IN = Feature(
    "built_in",
    modes=_modes,
    window=_window,
    commands=[Command(name, f"nqueens_viz.cli.{name}") for name in COMMANDS],
)
