"""The mode view of local search. One arrangement of panels suits a screen of any size."""

from collections.abc import Sequence
from typing import Any

from nqueens_viz.drawing.box import Box
from nqueens_viz.features.local_search import actions
from nqueens_viz.features.local_search.jobs import walk_in
from nqueens_viz.features.local_search.mode import LocalSearchMode
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.views.arrangement import draw_panels
from nqueens_viz.features.local_search.views.board import draw_board
from nqueens_viz.features.local_search.views.chart import draw_chart
from nqueens_viz.features.local_search.views.controls import (
    method_buttons,
    new_start_button,
    size_buttons,
    start_buttons,
)
from nqueens_viz.features.local_search.views.story import narrate_move
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.moments.names import Panel
from nqueens_viz.state import display
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.keys import Binding
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.phone.buttons import closing, opener, playing_buttons
from nqueens_viz.views.toolbars.sentence import Counter
from nqueens_viz.views.widgets.blocks import Block
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button, row_width
from nqueens_viz.views.widgets.form_rows import Row
from nqueens_viz.views.widgets.narration import Sentence


class LocalSearchView(ModeView[LocalSearchMode]):
    mode_type = LocalSearchMode
    n_width = 96

    def sentence(self) -> Sentence:
        return narrate_move(self.canvas, self.state)

    def draw(self, box: Box) -> None:
        draw_panels(self.canvas, self.state, box)

    def draw_small(self, box: Box, has_counters: bool) -> None:
        self.draw(box)

    def small_buttons(self, width: float) -> list[Block]:
        return playing_buttons(self.canvas, self.state, width, new_start_button(self.canvas))

    def menu_rows(self) -> list[Row]:
        starts = map(closing, start_buttons(self.canvas, self.state))
        go_to = opener(self.canvas, Dialog.GO_TO_STEP)
        return [Row(self.canvas.say("mode.repair"), [*starts, go_to])]

    def size_action(self, direction: int) -> Action:
        return act(actions.change_n, direction)

    def search_buttons(self, width: float) -> list[Button]:
        """Return the method buttons, or a button for the menu of searches if they do not fit."""
        canvas, say, menu = self.canvas, self.canvas.say, act(display.toggle_dialog, Dialog.SEARCH)
        methods = method_buttons(canvas, self.state)
        more = Button(say("dialog.more_searches"), menu, tip=say("key.variants"))
        alone = more._replace(text=f"{self.mode.search_name(self.state, say)} …", is_on=True)
        rows = [*methods, more], methods, [alone]
        return next((each for each in rows if row_width(canvas, each, 0) <= width), [more])

    def option_rows(self) -> list[Row]:
        canvas, state = self.canvas, self.state
        return [
            Row(canvas.say("panel.board"), size_buttons(canvas, state)),
            Row(canvas.say("repair.start"), start_buttons(canvas, state)),
        ]

    def variant_names(self) -> list[str]:
        goes_sideways = self.state.search.get(LocalSearch).sideways
        return [self.canvas.say("repair.sideways")] if goes_sideways else []

    def help_paragraphs(self) -> list[str]:
        return [*map(self.canvas.say, (f"explained.{e}" for e in ("pairs", *Method, "start")))]

    def slide_counters(self) -> list[Counter]:
        walk, position, say = walk_in(self.state), self.state.position, self.canvas.say
        if not walk.start:
            return []
        return [
            Counter(say("repair.counter_moves"), position, walk.last),
            Counter(say("repair.counter_pairs"), walk.pairs[position], walk.pairs[0]),
        ]

    def draw_figure(self, panel: Panel, box: Box) -> None:
        (draw_board if panel is Panel.BOARD else draw_chart)(self.canvas, self.state, box)

    @staticmethod
    def ways_in(canvas: Canvas, state: State) -> list[Row]:
        return [Row(canvas.say("repair.local_search"), method_buttons(canvas, state))]

    @staticmethod
    def notice_buttons(canvas: Canvas, state: State) -> list[Button]:
        if not any(each.key == "repair.why_the_end" for each in state.screen.notice):
            return []
        action = act(actions.try_larger, MAX_N + 1)
        return [Button(canvas.say("repair.offer", n=MAX_N + 1), action, is_main=True)]


class LocalSearchWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return [LocalSearchView]

    def bindings(self) -> Sequence[Binding]:
        return actions.BINDINGS
