"""Watch: one search, ours or a student's."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.modes import Watch
from nqueens_viz.state.screen import Dialog
from nqueens_viz.views import wide
from nqueens_viz.views.chrome.form_rows import Row
from nqueens_viz.views.chrome.sentence import Counter, counters
from nqueens_viz.views.chrome.transport import step_sizes
from nqueens_viz.views.kit.narration import Sentence, narrate
from nqueens_viz.views.modes.own_story import narrate_own
from nqueens_viz.views.rooms.room import Room
from nqueens_viz.views.small import picture
from nqueens_viz.views.small.buttons import opener


class WatchRoom(Room[Watch]):
    def sentence(self) -> Sentence:
        if own := self.state.own:
            return narrate_own(self.canvas, self.state, own)
        return narrate(self.canvas, self.state)

    def counters(self) -> list[Counter]:
        return [] if self.state.is_welcome else counters(self.canvas, self.state)

    def draw(self, box: Box) -> None:
        wide.one_search(self.canvas, self.state, box, visible_panels(self.state))

    def draw_small(self, box: Box, has_counters: bool) -> None:
        picture.one_search(self.canvas, self.state, box, has_counters)

    def small_counters(self) -> list[Counter]:
        return self.counters()

    def menu_rows(self) -> list[Row]:
        buttons = [*step_sizes(self.canvas, self.state), opener(self.canvas, Dialog.GO_TO_STEP)]
        return [Row(self.canvas.say("step_size.title"), buttons)]
