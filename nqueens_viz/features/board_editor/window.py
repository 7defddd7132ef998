"""What Your board adds to the window: its view, its keys and its files."""

from collections.abc import Sequence
from typing import Any

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.board_editor import editing
from nqueens_viz.features.board_editor.editing import MODE, READER, Editing, Tool, save
from nqueens_viz.features.board_editor.views import draw_board, tool_groups, tools_panel, verdict
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import choices
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.keys import ANY, Binding, bind, bind_arrows
from nqueens_viz.state.opening import FileReader
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.phone.control_bar import closing
from nqueens_viz.views.wide import board_width
from nqueens_viz.views.widgets.blocks import (
    Block,
    Row,
    button_row,
    button_rows,
    fit_in_a_row,
)
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import GAP, Button
from nqueens_viz.views.widgets.grid import draw_costs, draw_grid, draw_position
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.panel import has_toolbars

TOOLS_WIDTH = 440
IN_THE_MENU = ("editing.costs", "editing.search", "editing.file")


class BoardView(ModeView[Editing]):
    mode_type = Editing

    def sentence(self) -> Sentence:
        return verdict(self.canvas, self.state, self.mode)

    def draw(self, box: Box) -> None:
        canvas, state = self.canvas, self.state
        if state.slide or not has_toolbars(canvas, state):
            draw_board(canvas, state, self.mode, box)
            return
        board, tools = box.cut_left(max(board_width(box), box.width - TOOLS_WIDTH), GAP)
        draw_board(canvas, state, self.mode, board)
        tools_panel(canvas, state, self.mode, tools)

    def has_controls(self) -> bool:
        return False

    def draw_small(self, box: Box, has_counters: bool) -> None:
        draw_board(self.canvas, self.state, self.mode, box)

    def small_buttons(self, width: float) -> list[Block]:
        return tool_buttons(self.canvas, self.state, self.mode, width)

    def menu_rows(self) -> list[Row]:
        groups = tool_groups(self.canvas, self.state, self.mode)
        return [Row(self.canvas.say(key), [*map(closing, groups[key])]) for key in IN_THE_MENU]

    def draw_figure(self, panel: Panel, box: Box) -> None:
        puzzle, queens = self.state.puzzle, self.state.search.queens
        grid = draw_grid(self.canvas, box, puzzle)
        draw_position(self.canvas, grid, queens, puzzle.pins)
        draw_costs(self.canvas, grid, puzzle, queens)


def tool_buttons(canvas: Canvas, state: State, mode: Editing, width: float) -> list[Block]:
    if mode.tool is Tool.COST and mode.cursor:
        keys = [Button(digit, act(editing.type_cost, digit)) for digit in "1234567890"]
        backspace = Button("", act(editing.type_cost, ""), icon="previous")
        done = Button("", act(editing.set_tool, Tool.QUEEN), icon="check", is_main=True)
        return button_rows(canvas, [*keys, backspace, done], width)
    groups = tool_groups(canvas, state, mode)
    tools = groups["editing.tools"]
    if not fit_in_a_row(canvas, tools, width):
        tools = [each._replace(icon="") for each in tools]
    ask = groups["editing.position"][-1]  # once answered, this button shows a completion
    return [button_row(canvas, tools), button_row(canvas, [ask, groups["editing.file"][0]])]


class BoardWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return [BoardView]

    def bindings(self) -> Sequence[Binding]:
        here = (MODE,)
        return [
            bind_arrows("cursor", here, editing.move_cursor)._replace(after="coarse"),
            bind("use_tool", here, "enter space", act(editing.use_tool_at_cursor)),
            bind("tool", here, "m", act(editing.next_tool)),
            Binding(
                "type_cost",
                here,
                {digit: act(editing.type_cost, digit) for digit in "0123456789"}
                | {"backspace": act(editing.type_cost, "")},
                "0–9",
            ),
            bind("complete", here, "s", act(editing.ask_completions)),
            bind("undo", here, "u ctrl+z", act(editing.undo)),
            bind("clear", here, "home", act(editing.clear)),
            bind("save", here, "ctrl+s", act(save)),
            bind(MODE, ANY, "y", act(choices.toggle_mode, MODE))._replace(after="compare"),
        ]

    def file_readers(self) -> Sequence[FileReader]:
        return [READER]

    def clicker(self, state: State, direction: int) -> State | None:
        return editing.turn_example(state, direction) if isinstance(state.mode, Editing) else None
