"""Practice: the student makes the search's moves, freely, in exercises or in a set task."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nqueens_viz.feature import Feature, FlagGroup

if TYPE_CHECKING:
    from nqueens_viz.cli.hooks import FlagHooks
    from nqueens_viz.specs.mode_kinds import ModeKind
    from nqueens_viz.state.hooks import WindowHooks


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.features.practice.options import KIND

    return [KIND]


def _window() -> "WindowHooks":
    from nqueens_viz.features.practice.window import PracticeWindow

    return PracticeWindow()


def _flags() -> "FlagHooks":
    from nqueens_viz.features.practice.flags import PracticeFlags

    return PracticeFlags()


FEATURE = Feature(
    "practice",
    modes=_modes,
    window=_window,
    flags=_flags,
    flag_groups=[
        FlagGroup("practice", "--ask-every-test --ask-bounds --all-solutions --began", "shown")
    ],
)
