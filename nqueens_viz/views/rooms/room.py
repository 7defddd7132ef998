"""What the two screens ask of a mode. The answers here are those of a mode with a transport."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.state import State
from nqueens_viz.views.chrome.form_rows import Row
from nqueens_viz.views.chrome.sentence import Counter
from nqueens_viz.views.chrome.transport import jumps, transport
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.narration import Sentence
from nqueens_viz.views.small.blocks import Block
from nqueens_viz.views.small.buttons import playing_buttons

SomeMode = TypeVar("SomeMode")


@dataclass(frozen=True)
class Room(ABC, Generic[SomeMode]):
    canvas: Canvas
    state: State
    mode: SomeMode

    @abstractmethod
    def sentence(self) -> Sentence | None: ...

    def counters(self) -> list[Counter]:
        return []

    def has_own_words(self) -> bool:
        """Whether its sentence and controls stay beneath a slide, in place of the slide's."""
        return False

    @abstractmethod
    def draw(self, box: Box) -> None: ...

    def has_controls(self) -> bool:
        return True

    def draw_controls(self, row: Box) -> None:
        transport(self.canvas, self.state, row)

    @abstractmethod
    def draw_small(self, box: Box, has_counters: bool) -> None:
        """With the counters, if the desk has no room for them."""

    def small_counters(self) -> list[Counter]:
        return []

    def small_buttons(self, width: float) -> list[Block]:
        """The few that stay in sight. The rest are in the menu."""
        (jump,) = jumps(self.canvas, self.state, has_words=False)
        return playing_buttons(self.canvas, self.state, width, jump)

    def menu_rows(self) -> list[Row]:
        return []
