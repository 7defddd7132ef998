"""Check: marking the answers or the trace that a student's program printed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.specs.mode_kinds import ModeKind
    from nqueens_viz.state.hooks import WindowHooks


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.specs.mode_kinds import ModeKind

    return [ModeKind("marking", is_tab=False, is_offered=False, shows_search=False)]


def _window() -> "WindowHooks":
    from nqueens_viz.features.check.window import CheckWindow

    return CheckWindow()


FEATURE = Feature(
    "check",
    modes=_modes,
    window=_window,
    commands=[Command("check", f"{__name__}.command", "count")],
)
