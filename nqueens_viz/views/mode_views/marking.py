"""Marked answers: one of them on the board, beside the report."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.modes import Marking
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.modes import marking
from nqueens_viz.views.phone.blocks import APART, Block, button_rows
from nqueens_viz.views.phone.picture import cut_extra
from nqueens_viz.views.wide import board_width
from nqueens_viz.views.widgets.controls import GAP
from nqueens_viz.views.widgets.narration import Sentence

REPORT_SHARE = 0.42  # of a small screen


class MarkingView(ModeView[Marking]):
    mode_type = Marking

    def sentence(self) -> Sentence:
        return marking.finding(self.canvas, self.mode)

    def draw(self, box: Box) -> None:
        board, report = box.cut_left(board_width(box), GAP)
        marking.marked_board(self.canvas, self.state, self.mode, board)
        marking.report_panel(self.canvas, self.state, self.mode, report)

    def has_controls(self) -> bool:
        return False

    def draw_small(self, box: Box, has_counters: bool) -> None:
        report, board = cut_extra(box, REPORT_SHARE)
        self.canvas.card(board)
        marking.draw_marked(self.canvas, self.mode, board.inset(APART))
        marking.report_panel(self.canvas, self.state, self.mode, report)

    def small_buttons(self, width: float) -> list[Block]:
        return button_rows(self.canvas, marking.report_buttons(self.canvas, self.mode), width)
