"""Finding the view of a mode, among those that the features supply."""

from functools import cache
from typing import TYPE_CHECKING, Any

from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas

if TYPE_CHECKING:
    from nqueens_viz.views.mode_views.base import ModeView


@cache
def all_views() -> list[type["ModeView[Any]"]]:
    return [view for hooks in window_hooks() for view in hooks.views()]


@cache
def _views_of(mode: str) -> list[type["ModeView[Any]"]]:
    return [view for view in reversed(all_views()) if view.mode_type.name == mode]


def view_type(state: State) -> type["ModeView[Any]"]:
    return next(view for view in _views_of(state.mode.name) if view.applies(state))


def view_of(canvas: Canvas, state: State) -> "ModeView[Any]":
    return view_type(state)(canvas, state, state.mode)
