"""The base class of mode views, for wide and small screens. Its defaults suit a tree search."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from nqueens_viz.drawing.box import Box
from nqueens_viz.moments.names import Panel
from nqueens_viz.state import choices
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.mode import Mode
from nqueens_viz.state.state import State
from nqueens_viz.views.phone.blocks import Block
from nqueens_viz.views.phone.buttons import playing_buttons
from nqueens_viz.views.toolbars.corner import tree_variants
from nqueens_viz.views.toolbars.sentence import Counter
from nqueens_viz.views.toolbars.transport import jumps, transport
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.form_rows import Row
from nqueens_viz.views.widgets.narration import Sentence

SomeMode = TypeVar("SomeMode")


@dataclass(frozen=True)
class ModeView(ABC, Generic[SomeMode]):
    mode_type: ClassVar[type[Mode]]
    n_width: ClassVar[float] = 68  # the width of "N = 8" in the header
    canvas: Canvas
    state: State
    mode: SomeMode

    @abstractmethod
    def sentence(self) -> Sentence | None: ...

    def counters(self) -> list[Counter]:
        return []

    def has_own_words(self) -> bool:
        """Return whether the mode keeps its sentence and controls on a slide, replacing the
        slide's.
        """
        return False

    @abstractmethod
    def draw(self, box: Box) -> None: ...

    def has_controls(self) -> bool:
        return True

    def draw_controls(self, row: Box) -> None:
        transport(self.canvas, self.state, row)

    @abstractmethod
    def draw_small(self, box: Box, has_counters: bool) -> None:
        """Draw the mode on a small screen, with the counters if the control bar has no space."""

    def small_counters(self) -> list[Counter]:
        return []

    def small_buttons(self, width: float) -> list[Block]:
        """Return the few buttons that a small screen always shows. The rest are in the menu."""
        (jump,) = jumps(self.canvas, self.state, has_words=False)
        return playing_buttons(self.canvas, self.state, width, jump)

    def menu_rows(self) -> list[Row]:
        return []

    def size_action(self, direction: int) -> Action:
        """Return what the buttons beside N do."""
        return act(choices.change_n, direction)

    def variant_names(self) -> list[str]:
        return tree_variants(self.canvas, self.state)

    # A mode with no tree overrides the following methods, to replace what tree searches show.

    def search_buttons(self, width: float) -> list[Button]:
        """Return the header's choice of search."""
        return []

    def option_rows(self) -> list[Row]:
        """Return this mode's rows for the dialog of search options."""
        return []

    def help_paragraphs(self) -> list[str]:
        return []

    def slide_counters(self) -> list[Counter]:
        return []

    def draw_figure(self, panel: Panel, box: Box) -> None:
        """Draw the mode's board or chart alone, for an export."""
        self.draw(box)

    # These are asked of every mode, whichever one is on screen.

    @staticmethod
    def ways_in(canvas: Canvas, state: State) -> list[Row]:
        """Return the rows that offer this mode among the searches."""
        return []

    @staticmethod
    def notice_buttons(canvas: Canvas, state: State) -> list[Button]:
        """Return a button if this mode can do what the notice on screen refuses."""
        return []
