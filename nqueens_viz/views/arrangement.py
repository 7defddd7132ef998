"""Where the panels of one search go. Board and tree share a card, with their rows level."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import PANELS
from nqueens_viz.views.widgets.controls import GAP
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN

PADDING = 8
EXTRA_WIDTHS = (290, 420)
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
            extra_width = box.width - GAP - max(size + MARGIN + 6 * PADDING, box.width * 0.4)
        areas[extra], box = box.cut_right(extra_width, GAP)
    footer, body = box.inset(PADDING, 2).cut_bottom(legend + 2, PADDING - 2)
    body = Box.around(body.centre, body.width, size + ABOVE_ROWS)
    if has_board:
        areas[Panel.BOARD], body = body.cut_left(size + MARGIN if has_tree else body.width, 6)
    if has_tree:
        areas[Panel.TREE] = body
    return Areas(areas, box, footer)
