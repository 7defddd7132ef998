"""The mode view of local search. One arrangement of panels suits a screen of any size."""

from collections.abc import Callable, Sequence
from typing import Any

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD
from nqueens_viz.features.local_search import mode
from nqueens_viz.features.local_search.mode import LocalSearchMode, walk_in
from nqueens_viz.features.local_search.options import SHOWS_TRIALS
from nqueens_viz.features.local_search.search.runner import LocalSearch, Method
from nqueens_viz.features.local_search.views.board import draw_board
from nqueens_viz.features.local_search.views.controls import (
    cut_card,
    method_buttons,
    new_start_button,
    start_buttons,
)
from nqueens_viz.features.local_search.views.panels import draw_chart, draw_code, draw_trials
from nqueens_viz.features.local_search.views.story import narrate_move
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import message
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.hooks import WindowHooks
from nqueens_viz.state.keys import Binding
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.phone.control_bar import closing, opener, playing_buttons
from nqueens_viz.views.toolbars.sentence import Counter
from nqueens_viz.views.widgets.blocks import Block, Row
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import CHIP_HEIGHT, GAP, Button, chips, row_width
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.panel import empty, has_toolbars, size_button

Draw = Callable[[Canvas, State, Box], None]
BOARD_SHARE = 0.5
WIDE_ENOUGH_FOR_TWO, CHART_SHARE = 640, 0.42
LEAST_CHART, LEAST_OTHER = (230, 125), (260, 200)  # width and height


def draw_panels(canvas: Canvas, state: State, box: Box) -> None:
    panels = visible_panels(state)
    others: list[Draw] = [draw_chart] if Panel.CHART in panels else []
    if Panel.CODE in panels:
        others.append(draw_code)
    if state.shows(SHOWS_TRIALS) and not state.view.enlarged:
        others.append(draw_trials)
    is_bare = canvas.is_compact or state.slide or state.view.enlarged
    has_card = has_toolbars(canvas, state) and others and not is_bare
    if Panel.BOARD in panels:
        board, rest = _share(box, others) if others else (box, None)
        _board(canvas, state, board)
        if rest is None:
            return
        box = rest
    if has_card:
        box = cut_card(canvas, state, box)
    if not (panels or others):
        empty(canvas, box, canvas.say("panel.none"))
    if len(others) > 1 and box.width >= WIDE_ENOUGH_FOR_TWO:
        share = CHART_SHARE if others[-2] is draw_chart else 0.5
        left, box = box.cut_left(box.width * share, GAP)
        canvas.at_rest(others[-2], state, left)
    if others:
        canvas.at_rest(others[-1], state, box)


def _share(box: Box, others: list[Draw]) -> tuple[Box, Box | None]:
    """Split the box into the board's space and the rest, which is None if the board takes all.

    When space is short, a lone chart is dropped, but the board shrinks for other panels.
    """
    is_chart = others == [draw_chart]
    least_width, least_height = LEAST_CHART if is_chart else LEAST_OTHER
    if box.width > box.height:
        side = min(box.height, box.width * BOARD_SHARE, box.width - least_width)
        board, rest = box.cut_left(side, GAP)
    else:
        side = min(box.width, box.height - least_height)
        board, rest = box.cut_top(side, GAP)
    is_squeezed = side < 0.75 * min(box.size) and min(box.size) < 400
    return (box, None) if is_chart and is_squeezed else (board, rest)


def _board(canvas: Canvas, state: State, box: Box) -> None:
    canvas.card(box)
    body = box.inset(6).cut_right(8)[1].cut_bottom(8)[1]
    if not (has_toolbars(canvas, state) or canvas.is_compact):  # no header says which method it is
        name, body = body.cut_top(24)
        canvas.text(
            canvas.say(f"method.{state.search.get(LocalSearch).method}"),
            name,
            BOLD,
            canvas.accent,
            CENTRE,
        )
    elif state.view.enlarged and not canvas.is_compact:
        corner = box.inset(6).cut_top(CHIP_HEIGHT)[0]
        chips(canvas, corner, [size_button(canvas, state, Panel.BOARD)], at_right=True)
    draw_board(canvas, state, body)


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
        return act(mode.change_n, direction)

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
        return [Row(canvas.say("repair.start"), start_buttons(canvas, state))]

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
        return [Row(canvas.say("mode.repair"), method_buttons(canvas, state))]

    @staticmethod
    def notice_buttons(canvas: Canvas, state: State) -> list[Button]:
        if not any(each.key == "repair.why_the_end" for each in state.screen.notice):
            return []
        action = act(mode.try_larger, MAX_N + 1)
        return [Button(canvas.say("repair.offer", n=MAX_N + 1), action, is_main=True)]


class LocalSearchWindow(WindowHooks):
    def views(self) -> Sequence[type[ModeView[Any]]]:
        return [LocalSearchView]

    def bindings(self) -> Sequence[Binding]:
        return mode.BINDINGS

    def size_typed(self, state: State, n: int) -> State | None:
        if mode.is_open(state):
            is_shared = n <= MAX_N and not state.search.external  # the other modes get it too
            return mode.set_n(choices.set_n(state, n) if is_shared else state, n)
        if n <= MAX_N or state.external:
            return None
        return notify(mode.try_larger(state, n), message("repair.taken_over", most=MAX_N))
