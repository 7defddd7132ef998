"""Which panels fit, and where they go. A small window gets fewer panels, never smaller type."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.lessons.names import Panel
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.controls import GAP


class Needs(NamedTuple):
    width: float
    height: float
    comfortable: float  # a height at which nothing is cramped
    appetite: float  # its share of any spare height


NEEDS = {
    Panel.TREE: Needs(440, 215, 330, 3),
    Panel.FRONTIER: Needs(315, 178, 200, 1),
    Panel.CODE: Needs(315, 195, 255, 2),
    Panel.SQUARE: Needs(315, 195, 230, 1.2),
    Panel.SOLUTIONS: Needs(315, 180, 240, 2),
    Panel.LOG: Needs(315, 180, 240, 2),
    Panel.SIDES: Needs(700, 270, 340, 3),
    Panel.CHART: Needs(700, 170, 200, 1.5),
    Panel.GROWTH: Needs(700, 10_000, 10_000, 1),  # it never shares
}
# Those that are off at first come first: whoever turned one on wants to see it.
PRIORITY = (
    Panel.CODE,
    Panel.SQUARE,
    Panel.SOLUTIONS,
    Panel.LOG,
    Panel.FRONTIER,
    Panel.TREE,
    Panel.GROWTH,
    Panel.SIDES,
    Panel.CHART,
)


def by_priority(state: State, among: Sequence[Panel]) -> list[Panel]:
    ranked = dict.fromkeys([*state.view.newest, *PRIORITY])
    return [name for name in ranked if name in among and state.shows(name) and name in NEEDS]


def arrange(box: Box, wanted: Sequence[Panel]) -> dict[Panel, Box]:
    """As many of the first panels as fit, and at least one."""
    for count in range(len(wanted), 1, -1):
        names = sorted(wanted[:count], key=list(Panel).index)
        for is_tree_alone, height, most_in_a_row in product(
            (True, False), (_comfortable, _least), range(1, 5)
        ):
            rows = _rows(names, box.width, most_in_a_row, is_tree_alone)
            if sum(height(row) + GAP for row in rows) - GAP <= box.height:
                return _place(box, rows, height)
    return dict.fromkeys(wanted[:1], box)


def _rows(names: list[Panel], width: float, most: int, is_tree_alone: bool) -> list[list[Panel]]:
    rows = [names[:1]]
    for name in names[1:]:
        row = [*rows[-1], name]
        is_full = len(row) > most or sum(NEEDS[each].width + GAP for each in row) - GAP > width
        if is_full or (is_tree_alone and Panel.TREE in row):
            rows.append([name])
        else:
            rows[-1] = row
    return rows


def _least(row: list[Panel]) -> float:
    return max(NEEDS[name].height for name in row)


def _comfortable(row: list[Panel]) -> float:
    return max(NEEDS[name].comfortable for name in row)


def _place(
    box: Box, rows: list[list[Panel]], height: Callable[[list[Panel]], float]
) -> dict[Panel, Box]:
    appetites = [max(NEEDS[name].appetite for name in row) for row in rows]
    share = (box.height + GAP - sum(height(row) + GAP for row in rows)) / sum(appetites)
    areas = {}
    for row, appetite in zip(rows, appetites, strict=True):
        strip, box = box.cut_top(height(row) + share * appetite, GAP)
        stretch = (strip.width - GAP * (len(row) - 1)) / sum(NEEDS[name].width for name in row)
        for name in row:
            areas[name], strip = strip.cut_left(NEEDS[name].width * stretch, GAP)
    return areas
