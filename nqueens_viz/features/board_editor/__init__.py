"""Your board: placing queens freely, and making a puzzle with blocks, pins and costs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nqueens_viz.feature import Feature

if TYPE_CHECKING:
    from nqueens_viz.specs.mode_kinds import ModeKind
    from nqueens_viz.state.hooks import WindowHooks


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.specs.mode_kinds import ModeKind

    return [ModeKind("board", shows_search=False)]


def _window() -> "WindowHooks":
    from nqueens_viz.features.board_editor.window import BoardWindow

    return BoardWindow()


FEATURE = Feature(
    "board_editor",
    modes=_modes,
    window=_window,
)
