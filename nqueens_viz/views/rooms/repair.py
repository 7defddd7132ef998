"""Repair: local search, whose one arrangement suits a screen of any size."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.modes import Repairing
from nqueens_viz.state.screen import Dialog
from nqueens_viz.views.chrome.form_rows import Row
from nqueens_viz.views.kit.narration import Sentence
from nqueens_viz.views.repair.arrangement import draw_repair
from nqueens_viz.views.repair.controls import new_start_button, start_buttons
from nqueens_viz.views.repair.story import narrate_repair
from nqueens_viz.views.rooms.room import Room
from nqueens_viz.views.small.blocks import Block
from nqueens_viz.views.small.buttons import closing, opener, playing_buttons


class RepairRoom(Room[Repairing]):
    def sentence(self) -> Sentence:
        return narrate_repair(self.canvas, self.state)

    def draw(self, box: Box) -> None:
        draw_repair(self.canvas, self.state, box)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        self.draw(box)

    def small_buttons(self, width: float) -> list[Block]:
        return playing_buttons(self.canvas, self.state, width, new_start_button(self.canvas))

    def menu_rows(self) -> list[Row]:
        starts = map(closing, start_buttons(self.canvas, self.state))
        go_to = opener(self.canvas, Dialog.GO_TO_STEP)
        return [Row(self.canvas.say("mode.repair"), [*starts, go_to])]
