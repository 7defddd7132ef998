"""The whole screen: which strips and panels there are in each mode."""

from collections.abc import Callable, Sequence
from importlib import import_module

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.lessons.names import Panel
from nqueens_viz.lessons.panels import PANELS, panels_of
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Compare, Editing, Marking, Practice
from nqueens_viz.state.questions import question
from nqueens_viz.state.state import State
from nqueens_viz.views.arrangement import NEEDS, arrange, by_priority
from nqueens_viz.views.chrome.caption import caption_strip
from nqueens_viz.views.chrome.comparison import narrate_pair
from nqueens_viz.views.chrome.dialogs import draw_dialog
from nqueens_viz.views.chrome.header import header
from nqueens_viz.views.chrome.overlays import notice
from nqueens_viz.views.chrome.sentence import counters, sentence_strip
from nqueens_viz.views.chrome.switch_row import switch_row
from nqueens_viz.views.chrome.transport import transport
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import BUTTON_HEIGHT, CHIP_HEIGHT, GAP, Button, button_row
from nqueens_viz.views.kit.narration import narrate
from nqueens_viz.views.kit.panel import empty, has_chrome
from nqueens_viz.views.modes import marking, own_board, practice
from nqueens_viz.views.modes.summary import summary_panel

DRAW: dict[Panel, Callable[[Canvas, State, Box], None]] = {
    panel: import_module(f"nqueens_viz.views.panels.{panel}").draw for panel in PANELS
}
MOST_PRESENTED = 2  # panels beside the board
LEAST_FOR_PANELS = 290  # a lesson's caption takes the place of the sentence before it takes this


def draw_screen(canvas: Canvas, state: State, whole: Box) -> None:
    if state.screen.blank:
        canvas.rect(whole, BLACK)
        return
    box = whole.inset(12, 10)
    if has_chrome(canvas, state):
        top, box = box.cut_top(BUTTON_HEIGHT + 2, GAP)
        header(canvas, state, top.inset(0, 1))
    if state.lesson:
        box = caption_strip(canvas, state, state.lesson, box)
    later = len(canvas.hotspots)
    box = _sentence(canvas, state, _bottom_bar(canvas, state, box))
    bar = canvas.hotspots[later:]
    del canvas.hotspots[later:]
    _panels(canvas, state, box)
    canvas.hotspots += bar  # Tab goes down the screen
    if state.screen.dialog:
        draw_dialog(canvas, state, state.screen.dialog, whole)
    notice(canvas, state, whole)


def _bottom_bar(canvas: Canvas, state: State, box: Box) -> Box:
    mode = state.mode
    if isinstance(mode, Editing | Marking) or canvas.for_export:
        return box
    if (
        state.screen.presenting
        and state.lesson
        and not isinstance(mode, Practice)
        and box.height < 600
    ):
        return box
    card, rest = box.cut_bottom(BUTTON_HEIGHT + 16, GAP)
    canvas.card(card)
    row = card.inset(10, 8)
    if state.screen.presenting:
        leave = Button("", act(display.escape), tip=canvas.say("tip.leave"), icon="shrink")
        row = button_row(canvas, row, [leave], at_right=True)
    if isinstance(mode, Practice):
        practice.practice_bar(canvas, state, mode, row)
    else:
        transport(canvas, state, row)
    return rest


def _sentence(canvas: Canvas, state: State, box: Box) -> Box:
    mode = state.mode
    if isinstance(mode, Editing):
        return sentence_strip(canvas, box, own_board.verdict(canvas, state, mode))
    if isinstance(mode, Marking):
        return sentence_strip(canvas, box, marking.finding(canvas, mode))
    if isinstance(mode, Practice):
        return sentence_strip(
            canvas, box, practice.prompt(canvas, state, mode), counters(canvas, state)
        )
    is_compare = isinstance(mode, Compare)
    is_still = (
        state.lesson
        and state.lesson.stop.last == state.lesson.stop.moment.target == state.position == 0
    )
    if is_still or (state.lesson and box.height < LEAST_FOR_PANELS + 90):
        return box
    if is_compare:
        is_growth = by_priority(state, panels_of(mode.name))[:1] == [Panel.GROWTH]
        return box if is_growth else sentence_strip(canvas, box, narrate_pair(canvas, state))
    return sentence_strip(canvas, box, narrate(canvas, state), counters(canvas, state))


def _board_and_rest(box: Box) -> tuple[Box, Box]:
    return box.cut_left(
        min(box.height - 20, box.width * 0.46, box.width - GAP - NEEDS[Panel.TREE].width), GAP
    )


def _panels(canvas: Canvas, state: State, box: Box) -> None:
    mode = state.mode
    among = panels_of(mode.name)
    board, rest = _board_and_rest(box)
    if isinstance(mode, Editing) and not has_chrome(canvas, state):
        own_board.own_board(canvas, state, mode, box)
    elif isinstance(mode, Editing):
        board, rest = box.cut_left(max(board.width, box.width - 440), GAP)
        own_board.own_board(canvas, state, mode, board)
        own_board.tools_panel(canvas, state, mode, rest)
    elif isinstance(mode, Marking):
        marking.marked_board(canvas, state, mode, board)
        marking.report_panel(canvas, state, mode, rest)
    elif isinstance(mode, Practice) and not question(state, mode):
        DRAW[Panel.BOARD](canvas, state, board)
        summary_panel(canvas, state, mode, rest)
    elif state.view.enlarged and state.view.enlarged in among:
        canvas.panels = [state.view.enlarged]
        DRAW[state.view.enlarged](canvas, state, box)
    else:
        _chosen_panels(canvas, state, box, among)


def _chosen_panels(canvas: Canvas, state: State, box: Box, among: Sequence[Panel]) -> None:
    wanted = by_priority(state, among)[: MOST_PRESENTED if state.screen.presenting else None]
    areas: dict[Panel, Box] = {}
    has_board = Panel.BOARD in among and state.shows(Panel.BOARD)
    if has_board and wanted:
        areas[Panel.BOARD], box = _board_and_rest(box)
    row = None
    if has_chrome(canvas, state) and not state.lesson:
        row, box = box.cut_top(CHIP_HEIGHT, 6)
    areas |= arrange(box, wanted) if wanted or not has_board else {Panel.BOARD: box}
    canvas.panels = list(areas)
    if row:
        switch_row(canvas, state, row, among, areas)
    for name, area in areas.items():
        DRAW[name](canvas, state, area)
    if not areas:
        empty(canvas, box, canvas.say("panel.none"))
