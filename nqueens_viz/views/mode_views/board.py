"""The view of the "Your board" mode: a custom board, and the tools that edit it."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.modes import Editing
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.modes.own_board import own_board, tool_groups, tools_panel, verdict
from nqueens_viz.views.phone.blocks import Block
from nqueens_viz.views.phone.buttons import closing, tool_buttons
from nqueens_viz.views.wide import board_width
from nqueens_viz.views.widgets.controls import GAP
from nqueens_viz.views.widgets.form_rows import Row
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.panel import has_chrome

TOOLS_WIDTH = 440
IN_THE_MENU = ("editing.costs", "editing.search", "editing.file")


class BoardView(ModeView[Editing]):
    mode_type = Editing

    def sentence(self) -> Sentence:
        return verdict(self.canvas, self.state, self.mode)

    def draw(self, box: Box) -> None:
        canvas, state = self.canvas, self.state
        if state.slide or not has_chrome(canvas, state):
            own_board(canvas, state, self.mode, box)
            return
        board, tools = box.cut_left(max(board_width(box), box.width - TOOLS_WIDTH), GAP)
        own_board(canvas, state, self.mode, board)
        tools_panel(canvas, state, self.mode, tools)

    def has_controls(self) -> bool:
        return False

    def draw_small(self, box: Box, has_counters: bool) -> None:
        own_board(self.canvas, self.state, self.mode, box)

    def small_buttons(self, width: float) -> list[Block]:
        return tool_buttons(self.canvas, self.state, self.mode, width)

    def menu_rows(self) -> list[Row]:
        groups = tool_groups(self.canvas, self.state, self.mode)
        return [Row(self.canvas.say(key), [*map(closing, groups[key])]) for key in IN_THE_MENU]
