"""The view of Watch: one search, either built in or from a student's program."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.modes import Watch
from nqueens_viz.state.screen import Dialog
from nqueens_viz.views import wide
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.modes.own_program import draw_without_tree
from nqueens_viz.views.modes.own_story import narrate_own
from nqueens_viz.views.modes.own_verdict import draw_headline
from nqueens_viz.views.phone import picture
from nqueens_viz.views.phone.blocks import Block
from nqueens_viz.views.phone.buttons import opener
from nqueens_viz.views.toolbars.sentence import Counter, counters
from nqueens_viz.views.toolbars.transport import step_sizes
from nqueens_viz.views.widgets.form_rows import Row
from nqueens_viz.views.widgets.narration import Sentence, narrate


class WatchView(ModeView[Watch]):
    mode_type = Watch

    def sentence(self) -> Sentence:
        if own := self.state.own:
            return narrate_own(self.canvas, self.state, own)
        return narrate(self.canvas, self.state)

    def has_controls(self) -> bool:
        return not (self.state.own and self.state.own.no_tree)

    def counters(self) -> list[Counter]:
        is_bare = self.state.is_welcome or not self.has_controls()
        return [] if is_bare else counters(self.canvas, self.state)

    def draw(self, box: Box) -> None:
        box = draw_headline(self.canvas, self.state.own, box)
        if self.has_controls():
            wide.one_search(self.canvas, self.state, box, visible_panels(self.state))
        else:
            draw_without_tree(self.canvas, self.state, box)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        box = draw_headline(self.canvas, self.state.own, box)
        if self.has_controls():
            picture.one_search(self.canvas, self.state, box, has_counters)
        else:
            draw_without_tree(self.canvas, self.state, box)

    def small_buttons(self, width: float) -> list[Block]:
        return super().small_buttons(width) if self.has_controls() else []

    def small_counters(self) -> list[Counter]:
        return self.counters()

    def menu_rows(self) -> list[Row]:
        buttons = [*step_sizes(self.canvas, self.state), opener(self.canvas, Dialog.GO_TO_STEP)]
        return [Row(self.canvas.say("step_size.title"), buttons)]
