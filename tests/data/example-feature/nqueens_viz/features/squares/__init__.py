"""An example of a feature: it counts the board's squares, in a mode and by a command."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from nqueens_viz.feature import Command, Feature

if TYPE_CHECKING:
    from nqueens_viz.moments.mode_kinds import ModeKind
    from nqueens_viz.state.keys import Binding
    from nqueens_viz.views.mode_views.base import ModeView


def _modes() -> Sequence["ModeKind"]:
    from nqueens_viz.moments.mode_kinds import ModeKind

    return [ModeKind("squares", is_tab=False)]


def _views() -> Sequence[type["ModeView[Any]"]]:
    from nqueens_viz.features.squares.view import SquaresView

    return [SquaresView]


def _bindings() -> Sequence["Binding"]:
    from nqueens_viz.state import choices
    from nqueens_viz.state.actions import act
    from nqueens_viz.state.keys import ANY, bind

    return [bind("squares", ANY, "shift+q", act(choices.toggle_mode, "squares"))]


FEATURE = Feature(
    "squares",
    modes=_modes,
    views=_views,
    bindings=_bindings,
    commands=[Command("squares", f"{__name__}.command")],
)
