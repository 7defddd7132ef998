"""The mode, and what it draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from nqueens_viz.drawing.box import Box
from nqueens_viz.state import choices
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.keys import ANY, Binding, bind
from nqueens_viz.state.mode import Mode
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.widgets.blocks import Block
from nqueens_viz.views.widgets.grid import draw_grid
from nqueens_viz.views.widgets.narration import Sentence


@dataclass(frozen=True)
class Squares(Mode):
    name: ClassVar[str] = "squares"


class SquaresView(ModeView[Squares]):
    mode_type = Squares

    def sentence(self) -> Sentence:
        said = self.canvas.say("squares.count", count=self.state.n**2)
        return Sentence("flag", self.canvas.accent, said)

    def draw(self, box: Box) -> None:
        draw_grid(self.canvas, box, self.state.puzzle)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        self.draw(box)

    def has_controls(self) -> bool:
        return False

    def small_buttons(self, width: float) -> list[Block]:
        return []


class SquaresWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return [SquaresView]

    def bindings(self) -> Sequence[Binding]:
        return [bind("squares", ANY, "shift+q", act(choices.toggle_mode, "squares"))]
