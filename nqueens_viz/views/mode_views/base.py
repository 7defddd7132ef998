"""The base class of mode views, for wide and small screens. Its defaults suit a tree search."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from nqueens_viz.drawing.box import Box
from nqueens_viz.language.catalogue import message
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import choices
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.mode import Mode
from nqueens_viz.state.state import State
from nqueens_viz.views.phone.control_bar import playing_buttons
from nqueens_viz.views.toolbars.corner import tree_variants
from nqueens_viz.views.toolbars.sentence import Counter
from nqueens_viz.views.toolbars.transport import jumps, transport
from nqueens_viz.views.tree.view import Drawn
from nqueens_viz.views.widgets.blocks import Block, Row
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.grid import Grid
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.panel import has_toolbars
from nqueens_viz.views.widgets.scene import Scene, draw_scene_costs

SomeMode = TypeVar("SomeMode")


@dataclass(frozen=True)
class ModeView(ABC, Generic[SomeMode]):
    mode_type: ClassVar[type[Mode]]
    n_width: ClassVar[float] = 68  # of "N = 8" in the header
    fills_screen: ClassVar[bool] = False  # it is a page of choices, with no sentence or controls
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

    @staticmethod
    def applies(state: State) -> bool:
        """Return whether to use this view, where a mode has several."""
        return True

    # The following are asked only of the view on screen.

    def small_titles(self) -> tuple[str, list[str]] | None:
        """Return a small screen's title and its notes, in place of the usual ones."""
        return None

    def small_way_out(self) -> Button | None:
        return None

    def headline(self) -> str | None:
        """Return words for a screen reader to say before the sentence."""
        return None

    # The following change the panels of one search.

    def source_panel(self) -> Callable[[Canvas, State, Box], None] | None:
        """Return what draws the code panel, if the search has a source of its own."""
        return None

    def scene(self, scene: Scene) -> Scene:
        return scene

    def draw_on_board(self, grid: Grid, scene: Scene) -> None:
        """Draw over the board's queens, and draw its costs."""
        if has_toolbars(self.canvas, self.state):
            explain = act(notify, message("notice.watching"))
            self.canvas.hotspots.append(Hotspot(grid.box, explain, is_control=False))
        draw_scene_costs(self.canvas, grid, scene, [], None)

    def draw_on_tree(self, drawn: Drawn, box: Box) -> None:
        """Draw over the tree."""

    def hides_order(self) -> bool:
        """Return whether the order of a queue would give an answer away."""
        return False

    def draw_unordered_frontier(self, box: Box) -> None:
        """Draw the live nodes while their order is hidden."""

    @staticmethod
    def is_picking(state: State) -> bool:
        """Return whether the user is being asked to choose a node."""
        return False

    @staticmethod
    def node_action(state: State, queens: Queens) -> Action | None:
        """Return what a click on a node does, in a mode that asks questions."""
        return None
