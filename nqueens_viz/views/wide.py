"""The panels of one search, on a wide screen."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from nqueens_viz.drawing.box import Box
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import PANELS
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.arrangement import Areas, arrange
from nqueens_viz.views.modes import own_program
from nqueens_viz.views.toolbars.corner import corner
from nqueens_viz.views.tree.legend import draw_legend, legend_height, legend_keys
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import (
    CHIP_HEIGHT,
    GAP,
    Button,
    chips,
)
from nqueens_viz.views.widgets.listing import code_language
from nqueens_viz.views.widgets.panel import empty

DRAW: dict[Panel, Callable[[Canvas, State, Box], None]] = {
    panel: import_module(f"nqueens_viz.views.panels.{panel}").draw for panel in PANELS
}
SOURCE_SHARE, BOARD_SHARE = 0.39, 0.44


def board_width(box: Box) -> float:
    return min(box.height, box.width * BOARD_SHARE)


def say_no_panels(canvas: Canvas, box: Box) -> None:
    empty(canvas, box.inset(20), canvas.say("panel.none"))


def one_search(canvas: Canvas, state: State, box: Box, panels: Sequence[Panel]) -> None:
    if not panels:
        say_no_panels(canvas, box)
        return
    if state.own and Panel.CODE in panels:  # a student's source has the whole height
        panels = [each for each in panels if each is not Panel.CODE]
        source, box = box.cut_right(box.width * SOURCE_SHARE if panels else box.width, GAP)
        canvas.at_rest(own_program.draw, state, _under_tabs(canvas, state, source, Panel.CODE))
        if not panels:
            return
    areas, card, _ = canvas.at_rest(_card, state, box, tuple(panels))
    for name in panels:
        if PANELS[name].is_extra:
            canvas.at_rest(DRAW[name], state, _under_tabs(canvas, state, areas[name], name))
        else:
            DRAW[name](canvas, state, areas[name])
    if card:
        tree, board = areas.get(Panel.TREE), areas.get(Panel.BOARD, card)
        left = tree.centre[0] + 40 if tree else board.centre[0] + board.height / 2 + 8
        area = Box(left, card.y + 3, card.right - 8 - left, CHIP_HEIGHT)
        canvas.keep((canvas.era, area), lambda: corner(canvas, state, area, bool(tree)))


def _card(canvas: Canvas, state: State, box: Box, panels: Sequence[Panel]) -> Areas:
    """Draw the card behind the board and tree, with their legend. Return where each panel goes."""
    keys, is_path = legend_keys(canvas, state, panels), not state.algorithm.has_queue
    has_long_lines = Panel.LOG in panels or (Panel.CODE in panels and bool(code_language(state)))
    areas = arrange(
        box,
        panels,
        is_path,
        has_long_lines,
        partial(legend_height, canvas, keys),
        bool(state.slide),
    )
    if areas.card and areas.legend:
        canvas.card(areas.card)
        draw_legend(canvas, keys, areas.legend)
    return areas


def _under_tabs(canvas: Canvas, state: State, box: Box, front: Panel) -> Box:
    """Draw tabs for the extra panels, which share one place, and return the space beneath."""
    if len(display.extras(state)) < 2 or state.view.enlarged:
        return box
    row, box = box.cut_top(CHIP_HEIGHT, 4)
    buttons = [
        Button(canvas.say(f"chip.{name}"), act(display.show_panel, name), name is front)
        for name in display.extras(state)
    ]
    chips(canvas, row, buttons, framed=True)
    return box
