"""The lookup of a mode's view, among those that the features supply."""

from functools import cache
from typing import TYPE_CHECKING, Any

from nqueens_viz.feature import installed
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas

if TYPE_CHECKING:
    from nqueens_viz.views.mode_views.base import ModeView


@cache
def all_views() -> dict[str, type["ModeView[Any]"]]:
    return {view.mode_type.name: view for feature in installed() for view in feature.views()}


def view_of(canvas: Canvas, state: State) -> "ModeView[Any]":
    return all_views()[state.mode.name](canvas, state, state.mode)
