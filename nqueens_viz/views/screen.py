"""The whole screen: which strips and panels there are in each mode."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.lessons.lesson import Stop
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import PANELS
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.modes import Compare, Editing, Marking, Practice, Watch
from nqueens_viz.state.questions import question
from nqueens_viz.state.state import State
from nqueens_viz.views.arrangement import arrange
from nqueens_viz.views.chrome.caption import caption_strip, is_title_page
from nqueens_viz.views.chrome.comparison import narrate_pair
from nqueens_viz.views.chrome.corner import corner
from nqueens_viz.views.chrome.dialogs import draw_dialog
from nqueens_viz.views.chrome.footer import footer
from nqueens_viz.views.chrome.header import header
from nqueens_viz.views.chrome.overlays import counting_veil, notice
from nqueens_viz.views.chrome.sentence import counters, draw_sentence, sentence_height
from nqueens_viz.views.chrome.slide_text import draw_points, draw_title
from nqueens_viz.views.chrome.transport import transport
from nqueens_viz.views.kit.canvas import Canvas, Turn
from nqueens_viz.views.kit.controls import (
    BUTTON_HEIGHT,
    CHIP_HEIGHT,
    GAP,
    Button,
    button_row,
    chips,
)
from nqueens_viz.views.kit.listing import code_language
from nqueens_viz.views.kit.narration import Sentence, narrate
from nqueens_viz.views.kit.panel import empty, has_chrome
from nqueens_viz.views.modes import ladder, marking, own_board, own_program, practice, welcome
from nqueens_viz.views.modes.attempt import title_strip
from nqueens_viz.views.modes.own_story import narrate_own
from nqueens_viz.views.modes.summary import summary_panel
from nqueens_viz.views.repair.room import draw_repair
from nqueens_viz.views.repair.story import narrate_repair
from nqueens_viz.views.tree.legend import draw_legend, legend_height, legend_keys

DRAW: dict[Panel, Callable[[Canvas, State, Box], None]] = {
    panel: import_module(f"nqueens_viz.views.panels.{panel}").draw for panel in PANELS
}
TEXT_SHARE = 0.42  # of a slide's width, beside its picture
SOURCE_SHARE = 0.39
SUMMARY_WIDTH = 420
CHART_HEIGHTS = (128, 260)


def draw_screen(canvas: Canvas, state: State, whole: Box) -> None:
    if state.screen.blank:
        canvas.rect(whole, BLACK)
        return
    box = whole.inset(10, 7)
    if has_chrome(canvas, state):
        top, box = box.cut_top(BUTTON_HEIGHT, 7)
        looks = state.search, state.mode.name
        canvas.keep((top, looks), lambda: header(canvas, state, top))
    if state.lesson:
        box = caption_strip(canvas, state, state.lesson, box)
    if attempt := state.attempt:
        box = title_strip(canvas, attempt, box)
    later = len(canvas.hotspots)
    if not state.shows_ladder:
        box = canvas.still(_bottom_card, state, box, Turn.WORDS)
    bar = canvas.hotspots[later:]
    del canvas.hotspots[later:]
    if state.is_welcome:
        welcome.draw(canvas, state, box)
    elif state.shows_ladder:
        ladder.draw(canvas, state, box)
    elif state.slide:
        _slide(canvas, state, state.slide, box)
    else:
        _panels(canvas, state, box)
    if playback.is_waiting(state) and not canvas.for_export:
        counting_veil(canvas, state, box)
    canvas.hotspots += bar  # Tab goes down the screen
    if state.screen.dialog:
        draw_dialog(canvas, state, state.screen.dialog, whole)
    notice(canvas, state, whole)


def _bottom_card(canvas: Canvas, state: State, box: Box) -> Box:
    """The sentence, over the controls. Returns the room above."""
    mode, is_presenting = state.mode, state.screen.presenting
    is_slide = state.slide and not isinstance(mode, Practice)  # which has its own footer
    is_still = isinstance(mode, Editing | Marking) or Panel.GROWTH in visible_panels(state)
    is_words = state.slide and not state.slide.has_picture
    has_controls = not (is_still or is_words or canvas.for_export or (is_slide and is_presenting))
    controls_height = BUTTON_HEIGHT + 10 if has_controls else 0
    sentence = None if is_slide else sentence_of(canvas, state)
    figures = counters(canvas, state) if isinstance(mode, Watch | Practice) else []
    figures = [] if state.is_welcome else figures
    height = sentence_height(canvas, box.width - 24, sentence, figures) if sentence else 0
    if not height + controls_height:
        return box
    card, rest = box.cut_bottom(height + controls_height + 10, GAP)
    canvas.card(card)
    words, row = card.inset(12, 5).cut_top(height, 6)
    if sentence:
        draw_sentence(canvas, words, sentence, figures)
    if has_controls:
        row = row.cut_top(BUTTON_HEIGHT)[0]
        if is_presenting:
            leave = Button("", act(display.escape), tip=canvas.say("tip.leave"), icon="shrink")
            row = button_row(canvas, row, [leave], at_right=True)
        if isinstance(mode, Practice):
            practice.practice_bar(canvas, state, mode, row)
        else:
            transport(canvas, state, row)
    return rest


def _slide(canvas: Canvas, state: State, stop: Stop, box: Box) -> None:
    language = state.settings.language
    has_sentence = stop.look.sentence and not isinstance(state.mode, Practice)
    box = footer(canvas, state, stop, sentence_of(canvas, state) if has_sentence else None, box)
    if is_title_page(state):
        draw_title(canvas, stop.caption.text(language), box)
    elif not stop.has_picture:
        draw_points(canvas, stop.text.text(language), box)
    else:
        if stop.text:
            beside, box = box.cut_right(box.width * TEXT_SHARE, GAP)
            draw_points(canvas, stop.text.text(language), beside)
        _panels(canvas, state, box)


def sentence_of(canvas: Canvas, state: State) -> Sentence | None:
    mode = state.mode
    if isinstance(mode, Editing):
        return own_board.verdict(canvas, state, mode)
    if isinstance(mode, Marking):
        return marking.finding(canvas, mode)
    if isinstance(mode, Practice):
        return practice.prompt(canvas, state, mode)
    if state.is_repair:
        return narrate_repair(canvas, state)
    if isinstance(mode, Compare):
        return None if Panel.GROWTH in visible_panels(state) else narrate_pair(canvas, state)
    return narrate_own(canvas, state, state.own) if state.own else narrate(canvas, state)


def _panels(canvas: Canvas, state: State, box: Box) -> None:
    mode, panels = state.mode, visible_panels(state)
    board, rest = box.cut_left(min(box.height, box.width * 0.44), GAP)
    if state.is_repair:
        draw_repair(canvas, state, box)
    elif isinstance(mode, Editing) and (state.slide or not has_chrome(canvas, state)):
        own_board.own_board(canvas, state, mode, box)
    elif isinstance(mode, Editing):
        board, rest = box.cut_left(max(board.width, box.width - 440), GAP)
        own_board.own_board(canvas, state, mode, board)
        own_board.tools_panel(canvas, state, mode, rest)
    elif isinstance(mode, Marking):
        marking.marked_board(canvas, state, mode, board)
        marking.report_panel(canvas, state, mode, rest)
    elif isinstance(mode, Practice) and mode.slips and not question(state, mode):
        summary, rest = box.cut_right(SUMMARY_WIDTH, GAP)
        beside = [each for each in (Panel.BOARD, Panel.TREE) if each in panels] or [Panel.BOARD]
        _one_search(canvas, state, rest, beside if rest.width > SUMMARY_WIDTH else beside[:1])
        summary_panel(canvas, state, mode, summary)
    elif not panels:
        empty(canvas, box, canvas.say("panel.none"))
    elif isinstance(mode, Compare):
        if len(panels) > 1:
            height = min(max(box.height * 0.31, CHART_HEIGHTS[0]), CHART_HEIGHTS[1])
            chart, box = box.cut_bottom(height, GAP)
            canvas.still(DRAW[Panel.CHART], state, chart, Turn.EXTRA)
        DRAW[panels[0]](canvas, state, box)
    else:
        _one_search(canvas, state, box, panels)


def _one_search(canvas: Canvas, state: State, box: Box, panels: Sequence[Panel]) -> None:
    if state.own and Panel.CODE in panels:  # their source has the whole height
        panels = [each for each in panels if each is not Panel.CODE]
        source, box = box.cut_right(box.width * SOURCE_SHARE if panels else box.width, GAP)
        canvas.still(
            own_program.draw, state, _under_tabs(canvas, state, source, Panel.CODE), Turn.EXTRA
        )
        if not panels:
            return
    keys, is_path = legend_keys(canvas, state, panels), not state.algorithm.has_queue
    has_long_lines = Panel.LOG in panels or (Panel.CODE in panels and bool(code_language(state)))
    areas, card, legend = arrange(
        box,
        panels,
        is_path,
        has_long_lines,
        partial(legend_height, canvas, keys),
        bool(state.slide),
    )
    if card and legend:
        canvas.card(card)
        draw_legend(canvas, keys, legend)
    for name in panels:
        if PANELS[name].is_extra:
            canvas.still(
                DRAW[name], state, _under_tabs(canvas, state, areas[name], name), Turn.EXTRA
            )
        else:
            canvas.in_turn(DRAW[name], state, areas[name], Turn.SEARCH)
    if card:
        tree, board = areas.get(Panel.TREE), areas.get(Panel.BOARD, card)
        left = tree.centre[0] + 40 if tree else board.centre[0] + board.height / 2 + 8
        area = Box(left, card.y + 3, card.right - 8 - left, CHIP_HEIGHT)
        canvas.keep((canvas.era, area), lambda: corner(canvas, state, area, bool(tree)))


def _under_tabs(canvas: Canvas, state: State, box: Box, front: Panel) -> Box:
    """The extras take turns, so opening one leaves the others a click away."""
    if len(display.extras(state)) < 2 or state.view.enlarged:
        return box
    row, box = box.cut_top(CHIP_HEIGHT, 4)
    buttons = [
        Button(canvas.say(f"chip.{name}"), act(display.show_panel, name), name is front)
        for name in display.extras(state)
    ]
    chips(canvas, row, buttons, framed=True)
    return box
