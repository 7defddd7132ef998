"""The panels of one search, on a wide screen."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD
from nqueens_viz.specs.names import PANELS, Panel
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.toolbars.corner import corner
from nqueens_viz.views.tree.legend import draw_legend, legend_height, legend_keys
from nqueens_viz.views.widgets.canvas import Canvas, view_of
from nqueens_viz.views.widgets.controls import (
    CHIP_HEIGHT,
    GAP,
    Button,
    chips,
)
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN, largest_sum
from nqueens_viz.views.widgets.listing import code_language
from nqueens_viz.views.widgets.panel import empty

PADDING = 8
EXTRA_WIDTHS = (287, 420)
LONG_LINES, LEAST_BESIDE_LINES = 510, 690  # for Python and the log, where the tree can spare it
# the least height, and the height with space to spare
PATH_HEIGHTS, QUEUE_HEIGHTS = (78, 110), (100, 140)
SLIDE_FRONTIER = 170
SLIDE_CODE_SHARE = 0.41


class Areas(NamedTuple):
    panels: dict[Panel, Box]
    card: Box | None = None  # the background of the board and the tree
    legend: Box | None = None


def arrange(
    box: Box,
    panels: Sequence[Panel],
    is_path: bool,
    has_long_lines: bool,
    legend_height: Callable[[float], float],
    is_slide: bool = False,
) -> Areas:
    """Return where each panel goes. `legend_height` gives the legend's height at a width."""
    has_board, has_tree = Panel.BOARD in panels, Panel.TREE in panels
    extra = next((each for each in panels if PANELS[each].is_extra), None)
    if len(panels) == 1 and not (has_board or has_tree):
        return Areas({panels[0]: box})
    if is_slide and extra is Panel.CODE and Panel.FRONTIER in panels:
        # Above the frontier, the code's type would be too small for the back of a room.
        code, box = box.cut_right(box.width * SLIDE_CODE_SHARE, GAP)
        others = [each for each in panels if each is not extra]
        beside = arrange(box, others, is_path, False, legend_height, is_slide)
        return beside._replace(panels={**beside.panels, extra: code})
    extra_width = min(max(box.width * 0.27, EXTRA_WIDTHS[0]), EXTRA_WIDTHS[1]) if extra else -GAP
    if extra and has_long_lines:
        extra_width = max(extra_width, min(box.width - LEAST_BESIDE_LINES, LONG_LINES))
    inner_width = box.width - extra_width - GAP - 2 * PADDING
    legend = legend_height(inner_width)
    around = ABOVE_ROWS + legend + PADDING + 4  # the height in the card that is not rows
    widest = inner_width * (0.46 if has_tree else 1) - MARGIN
    areas: dict[Panel, Box] = {}
    if Panel.FRONTIER in panels:
        least, most = PATH_HEIGHTS if is_path else QUEUE_HEIGHTS
        spare = box.height - GAP - around - widest if has_board else 0
        height = min(max(spare, least, box.height * (0.14 if is_path else 0.19)), most)
        if is_slide:  # a slide that shows the frontier is about it
            height = max(height, min(box.height * (0.24 if is_path else 0.33), SLIDE_FRONTIER))
        areas[Panel.FRONTIER], box = box.cut_bottom(height, GAP)
    if not (has_board or has_tree):
        return Areas({**areas, extra: box} if extra else areas)
    size = min(box.height - around, widest) if has_board else box.height - around
    if extra:
        if not has_tree:
            for_board = max(size + MARGIN + 6 * PADDING, box.width * 0.4)
            extra_width = max(extra_width, box.width - GAP - for_board)
        areas[extra], box = box.cut_right(extra_width, GAP)
    footer, body = box.inset(PADDING, 2).cut_bottom(legend + 2, PADDING - 2)
    body = Box.around(body.centre, body.width, size + ABOVE_ROWS)
    if has_board:
        areas[Panel.BOARD], body = body.cut_left(size + MARGIN if has_tree else body.width, 6)
    if has_tree:
        areas[Panel.TREE] = body
    return Areas(areas, box, footer)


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
    # A student's source has the whole height.
    if Panel.CODE in panels and (draw_source := view_of(canvas, state).source_panel()):
        panels = [each for each in panels if each is not Panel.CODE]
        source, box = box.cut_right(box.width * SOURCE_SHARE if panels else box.width, GAP)
        canvas.at_rest(draw_source, state, _under_tabs(canvas, state, source, Panel.CODE))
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
        root = 40 + (
            canvas.measure(str(largest_sum(state.puzzle)), BOLD) / 2 if state.puzzle.costs else 0
        )
        left = tree.centre[0] + root if tree else board.centre[0] + board.height / 2 + 8
        area = Box(left, card.y + 3, card.right - 8 - left, CHIP_HEIGHT)
        canvas.keep((canvas.generation, area), lambda: corner(canvas, state, area, bool(tree)))


def _card(canvas: Canvas, state: State, box: Box, panels: Sequence[Panel]) -> Areas:
    """Draw the card behind the board and tree, with their legend. Return where each panel goes."""
    keys, is_path = legend_keys(canvas, state, panels), not state.algorithm.has_queue
    if state.screen.presenting and not state.slide and any(PANELS[e].is_extra for e in panels):
        keys = keys[:0]  # in large type, the board needs the legend's space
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
