"""The whole screen: which strips and panels there are in each mode."""

from collections.abc import Callable, Sequence

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.lessons.names import COMPARE_PANELS, WATCH_PANELS
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Compare, Editing, Marking, Practice
from nqueens_viz.state.questions import question
from nqueens_viz.state.state import State
from nqueens_viz.views.arrangement import NEEDS, arrange, by_priority
from nqueens_viz.views.chrome.caption import caption_strip
from nqueens_viz.views.chrome.dialogs import draw_dialog
from nqueens_viz.views.chrome.header import header
from nqueens_viz.views.chrome.overlays import notice
from nqueens_viz.views.chrome.sentence import counters, sentence_strip
from nqueens_viz.views.chrome.switch_row import switch_row
from nqueens_viz.views.chrome.transport import transport
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import BUTTON_HEIGHT, CHIP_HEIGHT, GAP, Button, button_row
from nqueens_viz.views.kit.narration import narrate, narrate_race
from nqueens_viz.views.kit.panel import empty, has_chrome
from nqueens_viz.views.modes import marking, own_board, practice
from nqueens_viz.views.modes.summary import summary_panel
from nqueens_viz.views.panels.board import board_panel
from nqueens_viz.views.panels.chart import chart_panel
from nqueens_viz.views.panels.code import code_panel
from nqueens_viz.views.panels.frontier import frontier_panel
from nqueens_viz.views.panels.growth import growth_panel
from nqueens_viz.views.panels.log import log_panel
from nqueens_viz.views.panels.sides import sides_panel
from nqueens_viz.views.panels.solutions import gallery_panel
from nqueens_viz.views.panels.square import square_panel
from nqueens_viz.views.panels.tree import tree_panel

VIEWS: dict[str, Callable[[Canvas, State, Box], None]] = {
    "board": board_panel,
    "tree": tree_panel,
    "frontier": frontier_panel,
    "code": code_panel,
    "square": square_panel,
    "solutions": gallery_panel,
    "log": log_panel,
    "sides": sides_panel,
    "chart": chart_panel,
    "growth": growth_panel,
}
MOST_PRESENTED = 2  # panels beside the board
LEAST_FOR_PANELS = 290  # a lesson's caption takes the place of the sentence before it takes this


def draw_screen(canvas: Canvas, state: State, whole: Box) -> None:
    if state.blank:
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
    if state.dialog:
        draw_dialog(canvas, state, state.dialog, whole)
    notice(canvas, state, whole)


def _bottom_bar(canvas: Canvas, state: State, box: Box) -> Box:
    mode = state.mode
    if isinstance(mode, Editing | Marking) or canvas.for_export:
        return box
    if state.presenting and state.lesson and not isinstance(mode, Practice) and box.height < 600:
        return box
    card, rest = box.cut_bottom(BUTTON_HEIGHT + 16, GAP)
    canvas.card(card)
    row = card.inset(10, 8)
    if state.presenting:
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
        and state.lesson.stop.last == state.lesson.stop.moment.place == state.position == 0
    )
    if is_still or (state.lesson and box.height < LEAST_FOR_PANELS + 90):
        return box
    if is_compare:
        is_growth = by_priority(state, COMPARE_PANELS)[:1] == ["growth"]
        return box if is_growth else sentence_strip(canvas, box, narrate_race(canvas, state))
    return sentence_strip(canvas, box, narrate(canvas, state), counters(canvas, state))


def _board_and_rest(box: Box) -> tuple[Box, Box]:
    return box.cut_left(
        min(box.height - 20, box.width * 0.46, box.width - GAP - NEEDS["tree"].width), GAP
    )


def _panels(canvas: Canvas, state: State, box: Box) -> None:
    mode = state.mode
    among = COMPARE_PANELS if isinstance(mode, Compare) else WATCH_PANELS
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
        board_panel(canvas, state, board)
        summary_panel(canvas, state, mode, rest)
    elif state.enlarged and state.enlarged in among:
        VIEWS[state.enlarged](canvas, state, box)
    else:
        _chosen_panels(canvas, state, box, among)


def _chosen_panels(canvas: Canvas, state: State, box: Box, among: Sequence[str]) -> None:
    wanted = by_priority(state, among)[: MOST_PRESENTED if state.presenting else None]
    places: dict[str, Box] = {}
    has_board = "board" in among and "board" in state.shown
    if has_board and wanted:
        places["board"], box = _board_and_rest(box)
    row = None
    if has_chrome(canvas, state) and not state.lesson:
        row, box = box.cut_top(CHIP_HEIGHT, 6)
    places |= arrange(box, wanted) if wanted or not has_board else {"board": box}
    if row:
        switch_row(canvas, state, row, among, places)
    for name, place in places.items():
        VIEWS[name](canvas, state, place)
    if not places:
        empty(canvas, box, canvas.say("panel.none"))
