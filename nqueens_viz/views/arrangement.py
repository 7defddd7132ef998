"""Which panels fit, and where they go. A small window gets fewer panels, never smaller type."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.lessons.names import PANELS
from nqueens_viz.state.state import State
from nqueens_viz.views.kit.controls import GAP


class Needs(NamedTuple):
    width: float
    height: float
    comfortable: float  # a height at which nothing is cramped
    appetite: float  # its share of any spare height


NEEDS = {
    "tree": Needs(440, 215, 330, 3),
    "frontier": Needs(315, 178, 200, 1),
    "code": Needs(315, 195, 255, 2),
    "square": Needs(315, 195, 230, 1.2),
    "solutions": Needs(315, 180, 240, 2),
    "log": Needs(315, 180, 240, 2),
    "sides": Needs(700, 270, 340, 3),
    "chart": Needs(700, 170, 200, 1.5),
    "growth": Needs(700, 10_000, 10_000, 1),  # it never shares
}
# Those that are off at first come first: whoever turned one on wants to see it.
PRIORITY = ("code", "square", "solutions", "log", "frontier", "tree", "growth", "sides", "chart")


def by_priority(state: State, among: Sequence[str]) -> list[str]:
    ranked = dict.fromkeys([*state.newest_panels, *PRIORITY])
    return [name for name in ranked if name in among and name in state.shown and name in NEEDS]


def arrange(box: Box, wanted: Sequence[str]) -> dict[str, Box]:
    """As many of the first panels as fit, and at least one."""
    for count in range(len(wanted), 1, -1):
        names = sorted(wanted[:count], key=PANELS.index)
        for is_tree_alone, height, most_in_a_row in product(
            (True, False), (_comfortable, _least), range(1, 5)
        ):
            rows = _rows(names, box.width, most_in_a_row, is_tree_alone)
            if sum(height(row) + GAP for row in rows) - GAP <= box.height:
                return _place(box, rows, height)
    return dict.fromkeys(wanted[:1], box)


def _rows(names: list[str], width: float, most: int, is_tree_alone: bool) -> list[list[str]]:
    rows = [names[:1]]
    for name in names[1:]:
        row = [*rows[-1], name]
        is_full = len(row) > most or sum(NEEDS[each].width + GAP for each in row) - GAP > width
        if is_full or (is_tree_alone and "tree" in row):
            rows.append([name])
        else:
            rows[-1] = row
    return rows


def _least(row: list[str]) -> float:
    return max(NEEDS[name].height for name in row)


def _comfortable(row: list[str]) -> float:
    return max(NEEDS[name].comfortable for name in row)


def _place(box: Box, rows: list[list[str]], height: Callable[[list[str]], float]) -> dict[str, Box]:
    appetites = [max(NEEDS[name].appetite for name in row) for row in rows]
    share = (box.height + GAP - sum(height(row) + GAP for row in rows)) / sum(appetites)
    places = {}
    for row, appetite in zip(rows, appetites, strict=True):
        strip, box = box.cut_top(height(row) + share * appetite, GAP)
        stretch = (strip.width - GAP * (len(row) - 1)) / sum(NEEDS[name].width for name in row)
        for name in row:
            places[name], strip = strip.cut_left(NEEDS[name].width * stretch, GAP)
    return places
