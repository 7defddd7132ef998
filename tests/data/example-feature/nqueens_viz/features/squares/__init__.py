"""An example of a feature: it counts the board's squares, in a mode and by a command."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.specs.mode_kinds import ModeKind
    from nqueens_viz.state.hooks import WindowHooks


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.specs.mode_kinds import ModeKind

    return [ModeKind("squares", is_tab=False)]


def _window() -> "WindowHooks":
    from nqueens_viz.features.squares.view import SquaresWindow

    return SquaresWindow()


FEATURE = Feature(
    "squares", modes=_modes, window=_window, commands=[Command("squares", f"{__name__}.command")]
)
