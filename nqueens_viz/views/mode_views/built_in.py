"""Watch and Compare, and the dialogs that are always there."""

from collections.abc import Sequence
from typing import Any

from nqueens_viz.drawing.box import Box
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.hooks import DialogSpec, WindowHooks
from nqueens_viz.state.mode import Compare, Watch
from nqueens_viz.state.screen import Dialog
from nqueens_viz.views import wide
from nqueens_viz.views.dialogs.forms import go_to_blocks, size_blocks
from nqueens_viz.views.dialogs.help import key_blocks, picture_blocks
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.phone import picture
from nqueens_viz.views.phone.control_bar import closing, opener
from nqueens_viz.views.phone.picture import draw_pair
from nqueens_viz.views.toolbars.sentence import Counter, counters, narrate_pair
from nqueens_viz.views.toolbars.transport import large_steps
from nqueens_viz.views.wide import DRAW, say_no_panels
from nqueens_viz.views.widgets.blocks import APART, Block, Row
from nqueens_viz.views.widgets.controls import GAP, Button
from nqueens_viz.views.widgets.narration import Sentence, narrate

CHART_SHARE, LEAST_CHART, MOST_CHART = 0.31, 128, 260
SMALL_CHART, SPACE_FOR_A_SMALL_CHART = 170, 640


class CompareView(ModeView[Compare]):
    mode_type = Compare

    def sentence(self) -> Sentence | None:
        return narrate_pair(self.canvas, self.state) if self.has_controls() else None

    def has_controls(self) -> bool:
        return Panel.GROWTH not in visible_panels(self.state)

    def draw(self, box: Box) -> None:
        canvas, state, panels = self.canvas, self.state, visible_panels(self.state)
        if not panels:
            say_no_panels(canvas, box)
            return
        if len(panels) > 1:
            height = min(max(box.height * CHART_SHARE, LEAST_CHART), MOST_CHART)
            chart, box = box.cut_bottom(height, GAP)
            self._draw_chart(chart)
        DRAW[panels[0]](canvas, state, box)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        canvas, state, panels = self.canvas, self.state, visible_panels(self.state)
        if not panels:
            say_no_panels(canvas, box)
            return
        if len(panels) > 1 and box.height >= SPACE_FOR_A_SMALL_CHART:
            chart, box = box.cut_bottom(SMALL_CHART, APART)
            self._draw_chart(chart)
        draw = draw_pair if panels[0] is Panel.SIDES else DRAW[panels[0]]
        draw(canvas, state, box)

    def _draw_chart(self, box: Box) -> None:
        if not self.canvas.is_half:
            self.canvas.at_rest(DRAW[Panel.CHART], self.state, box)

    def small_buttons(self, width: float) -> list[Block]:
        return super().small_buttons(width) if self.has_controls() else []

    def menu_rows(self) -> list[Row]:
        say, enlarged = self.canvas.say, self.state.view.enlarged
        alone = [
            Button(say(f"chip.{panel}"), act(display.enlarge, panel), panel is enlarged)
            for panel in (Panel.CHART, Panel.GROWTH)
        ]
        go_to = opener(self.canvas, Dialog.GO_TO_STEP)
        return [Row(say("mode.compare"), [*map(closing, alone), go_to])]


class WatchView(ModeView[Watch]):
    mode_type = Watch

    def sentence(self) -> Sentence:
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
        buttons = [large_steps(self.canvas, self.state), opener(self.canvas, Dialog.GO_TO_STEP)]
        return [Row(self.canvas.say("step_size.title"), buttons)]


class BuiltInWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return WatchView, CompareView

    def dialogs(self) -> Sequence[DialogSpec]:
        go_to, helps = display.GO_TO_DIALOGS, (Dialog.HELP, Dialog.KEYS)
        return [
            *(DialogSpec(name, go_to_blocks, is_in_menu=True, tabs=go_to) for name in go_to),
            DialogSpec(Dialog.SIZE, size_blocks, is_in_menu=True),
            DialogSpec(Dialog.HELP, picture_blocks, is_in_menu=True, width=1000, tabs=helps),
            DialogSpec(Dialog.KEYS, key_blocks, is_in_menu=True, width=1150, columns=3, tabs=helps),
        ]
