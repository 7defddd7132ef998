"""The view of Practice: Watch's picture above a question, and at the end a summary of mistakes."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.moments.names import Panel
from nqueens_viz.state.actions import act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.practice import restart
from nqueens_viz.state.questions import question
from nqueens_viz.views import wide
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.modes.attempt import hand_in_button
from nqueens_viz.views.modes.practice import practice_bar, practice_options, prompt
from nqueens_viz.views.modes.summary import summary_panel
from nqueens_viz.views.phone import picture
from nqueens_viz.views.phone.blocks import Block
from nqueens_viz.views.phone.buttons import closing, practice_buttons
from nqueens_viz.views.phone.summary import cut_summary
from nqueens_viz.views.toolbars.sentence import Counter, counters
from nqueens_viz.views.widgets.controls import GAP, Button
from nqueens_viz.views.widgets.form_rows import Row
from nqueens_viz.views.widgets.narration import Sentence

SUMMARY_WIDTH = 420
BESIDE_THE_SUMMARY = (Panel.BOARD, Panel.TREE)


class PracticeView(ModeView[Practice]):
    mode_type = Practice

    def sentence(self) -> Sentence:
        return prompt(self.canvas, self.state, self.mode)

    def counters(self) -> list[Counter]:
        return counters(self.canvas, self.state)

    def has_own_words(self) -> bool:
        return True

    def draw(self, box: Box) -> None:
        canvas, state, panels = self.canvas, self.state, visible_panels(self.state)
        if not self._has_summary():
            wide.one_search(canvas, state, box, panels)
            return
        summary, rest = box.cut_right(SUMMARY_WIDTH, GAP)
        beside = [each for each in BESIDE_THE_SUMMARY if each in panels] or [Panel.BOARD]
        wide.one_search(canvas, state, rest, beside if rest.width > SUMMARY_WIDTH else beside[:1])
        summary_panel(canvas, state, self.mode, summary)

    def draw_controls(self, row: Box) -> None:
        practice_bar(self.canvas, self.state, self.mode, row)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        if not self._has_summary():
            picture.one_search(self.canvas, self.state, box, has_counters=False)
            return
        rest = cut_summary(self.canvas, self.mode, box)
        if rest.height >= picture.LEAST_BOARD:
            picture.board_and_tree(self.canvas, self.state, rest, BESIDE_THE_SUMMARY, False)

    def small_buttons(self, width: float) -> list[Block]:
        return practice_buttons(self.canvas, self.state, self.mode, width)

    def menu_rows(self) -> list[Row]:
        canvas, attempt = self.canvas, self.state.attempt
        again = closing(Button(canvas.say("practice.again"), act(restart)))
        buttons = [*practice_options(canvas, self.state, self.mode), again]
        if attempt and attempt.student:
            buttons.append(hand_in_button(canvas))
        return [Row(canvas.say("mode.practice"), buttons)]

    def _has_summary(self) -> bool:
        return bool(self.mode.slips) and not question(self.state, self.mode)
