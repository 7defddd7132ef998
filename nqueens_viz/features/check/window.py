"""What check adds to the window: opening a list of answers, and going through its mistakes."""

from collections.abc import Sequence
from typing import Any

from nqueens_viz.features.check.files import ANSWERS
from nqueens_viz.features.check.views import Marking, MarkingView, turn_mistake
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.keys import Binding, bind_pair
from nqueens_viz.state.opening import FileReader
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView


class CheckWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return [MarkingView]

    def bindings(self) -> Sequence[Binding]:
        turn = bind_pair("mistake", (Marking.name,), "right left", turn_mistake)
        return [turn._replace(after="coarse")]

    def file_readers(self) -> Sequence[FileReader]:
        return [ANSWERS]

    def clicker(self, state: State, direction: int) -> State | None:
        return turn_mistake(state, direction) if isinstance(state.mode, Marking) else None
