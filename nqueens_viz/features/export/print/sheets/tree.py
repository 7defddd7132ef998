"""The worksheet that asks for the tree: ruled rows to draw in, and the tree itself on the key."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL_BOLD
from nqueens_viz.features.export.print.sheets.pages import PAPER, TABLE, TABLE_BOLD, Pages, brief
from nqueens_viz.features.export.request import Sheet, worked_rows
from nqueens_viz.files.trace_table import bound_at
from nqueens_viz.runs.run import Snapshot
from nqueens_viz.search.events import Kind, Queens
from nqueens_viz.views.widgets.canvas import Canvas

Width = Callable[[Queens], float]


class TreePart(NamedTuple):
    across: dict[Queens, float]  # each node's centre, from the part's left edge
    width: float


def parts(nodes: Sequence[Queens], width_of: Width, space: float) -> list[TreePart]:
    """Split a tree, given as nodes in preorder, into parts that fit a width of `room`.

    Each part holds whole paths from the root, so it repeats the ancestors of its leaves.
    """
    parents = {node[:-1] for node in nodes if node}
    leaves = [node for node in nodes if node not in parents]

    def width_with(count: int) -> float:
        return _packed(leaves[:count], width_of).width

    found = []
    while leaves:
        fitting = bisect_right(range(1, len(leaves) + 1), space, key=width_with)
        count = max(fitting, 1)
        found.append(_packed(leaves[:count], width_of))
        del leaves[:count]
    return found


def _packed(leaves: Sequence[Queens], width_of: Width) -> TreePart:
    children: dict[Queens, list[Queens]] = {}
    paths = (leaf[:depth] for leaf in leaves for depth in range(1, len(leaf) + 1))
    for node in dict.fromkeys(paths):
        children.setdefault(node[:-1], []).append(node)

    def around(node: Queens) -> dict[Queens, float]:
        """Return the x of each node in this subtree, with its root at 0.

        Each child's subtree is pushed left until it touches those before it.
        """
        across: dict[Queens, float] = {}
        right_edges: dict[int, float] = {}  # by depth
        for child in children.get(node, ()):
            subtree = around(child)
            overlaps = [
                right_edges[len(each)] - x + width_of(each) / 2
                for each, x in subtree.items()
                if len(each) in right_edges
            ]
            shift = max(overlaps, default=0)
            for each in sorted(subtree, key=subtree.__getitem__):
                across[each] = subtree[each] + shift
                right_edges[len(each)] = across[each] + width_of(each) / 2
        middle = across[children[node][-1]] / 2 if across else 0
        return {node: 0, **{each: x - middle for each, x in across.items()}}

    across = around(())
    left = min(x - width_of(node) / 2 for node, x in across.items())
    right = max(x + width_of(node) / 2 for node, x in across.items())
    return TreePart({node: x - left for node, x in across.items()}, right - left)


ROW_NAMES = 58
LINE, GAP = 15, 5  # the height of a line of a node's text; the gap between nodes
LEAST_EDGE, KEY_EDGE, TALLEST_ROW = 20, 60, 150
MOST_STRETCH = 2.5


class NodeStyle(Enum):
    KEPT = auto()
    REJECTED = auto()
    SOLUTION = auto()


class SheetMark(NamedTuple):
    lines: list[str]
    style: NodeStyle


def draw(pages: Pages, snapshots: list[Snapshot]) -> None:
    state, say = pages.state, pages.canvas.say
    applies = {
        "sheet.tree_marks": True,
        "sheet.tree_bounds": state.puzzle.costs,
        "sheet.tree_above": snapshots[0].step,
    }
    writing = [[say(key) for key, does in applies.items() if does]]
    if taken := [now for now in snapshots[1:] if now.kind is Kind.EXPAND]:
        last = taken[-1].backtracks + 1
        writing.append([say("sheet.tree_order"), say("sheet.tree_turns", number=last)])
    task = say("sheet.tree", count=snapshots[-1].tested - snapshots[0].tested)
    tested = [now.queens for now in snapshots[1:] if now.is_test]
    worked = 0 if snapshots[0].step else worked_rows(Sheet.TREE, len(tested))
    brief(pages, task, writing, snapshots, worked)
    marks = _marks(pages, snapshots[1:])
    sizes = {node: _size(pages.canvas, mark) for node, mark in marks.items()}
    widths = {node: width + GAP for node, (width, _) in sizes.items()}

    def birth(node: Queens) -> list[int]:
        return [state.run.tree.test_step(node[: row + 1]) or 0 for row in range(len(node))]

    pieces = parts(sorted(marks, key=birth), widths.__getitem__, PAPER.width - ROW_NAMES)
    # Rows go one past the deepest node, so that their number does not tell where the tree ends.
    rows = min(max(map(len, marks)) + 1, state.puzzle.n) + 1
    tallest = max(height for _, height in sizes.values())
    least = min(rows * (tallest + LEAST_EDGE), PAPER.height - 30)
    for number, part in enumerate(pieces, start=1):
        pages.need(least + 30)
        if len(pieces) > 1:
            pages.write(say("sheet.tree_part", number=number, count=len(pieces)), SMALL_BOLD)
        most = rows * (tallest + KEY_EDGE if pages.is_key else TALLEST_ROW)
        strips = pages.take(min(pages.space.height, most), 10).rows(rows)
        _rule(pages.canvas, strips)
        if pages.is_key:
            _draw_part(pages.canvas, part, marks, strips)
        elif worked and number == 1:
            start = TreePart({(): PAPER.width / 2, tested[0]: PAPER.width / 5}, PAPER.width)
            _draw_part(pages.canvas, start, marks, strips)
        else:
            root = SheetMark([say("sheet.root")], NodeStyle.KEPT)
            _draw_part(pages.canvas, TreePart({(): 0}, 0), {(): root}, strips)


def _marks(pages: Pages, snapshots: list[Snapshot]) -> dict[Queens, SheetMark]:
    """Return the text and style of each node that these steps visit, and of its ancestors."""
    canvas, run = pages.canvas, pages.state.run
    tests = {now.queens: now for now in snapshots if now.is_test}
    turns = {now.queens: now.backtracks + 1 for now in snapshots if now.kind is Kind.EXPAND}
    solutions = {now.queens for now in snapshots if now.kind is Kind.SOLUTION}
    marks = {}
    met = {now.queens for now in snapshots}
    for node in {queens[:depth] for queens in met for depth in range(len(queens) + 1)}:
        lines = [canvas.notation.column(node[-1]) if node else canvas.say("sheet.root")]
        style = NodeStyle.SOLUTION if node in solutions else NodeStyle.KEPT
        test = tests.get(node)
        if test and test.kind is Kind.REJECT:
            lines.append("×")
            style = NodeStyle.REJECTED
        if run.puzzle.costs and not (test and bound_at(run, test) is None):
            lines.append(str(run.puzzle.bound(node)))
        if node in turns:
            lines.append(f"#{turns[node]}")
        marks[node] = SheetMark(lines, style)
    return marks


def _size(canvas: Canvas, mark: SheetMark) -> tuple[float, float]:
    width = max(canvas.measure(line, TABLE_BOLD) for line in mark.lines)
    if mark.style is not NodeStyle.REJECTED:  # it has a frame
        width = max(width + 6, 21)
    return width, LINE * len(mark.lines) + 6


def _rule(canvas: Canvas, strips: list[Box]) -> None:
    for row, strip in enumerate(strips[1:], start=1):
        canvas.line((strip.x, strip.y), (strip.right, strip.y), canvas.theme.dark_cell, 0.8)
        name = canvas.say("sheet.row", row=canvas.notation.row(row))
        canvas.text(name, strip.cut_left(ROW_NAMES)[0], TABLE, canvas.theme.muted)


def _draw_part(
    canvas: Canvas, part: TreePart, marks: dict[Queens, SheetMark], strips: list[Box]
) -> None:
    theme, space = canvas.theme, strips[0].cut_left(ROW_NAMES)[1]
    stretch = min(space.width / max(part.width, 1), MOST_STRETCH)
    sizes = {node: _size(canvas, marks[node]) for node in part.across}
    tallest = max(height for _, height in sizes.values())
    boxes = {}
    for node, across in part.across.items():
        x = space.centre[0] + (across - part.width / 2) * stretch
        width, height = sizes[node]
        boxes[node] = Box(x - width / 2, strips[len(node)].centre[1] - tallest / 2, width, height)
    # Edges fan out from beneath the row's tallest node, so that none crosses a neighbour.
    for node, box in boxes.items():
        if node:
            parent = boxes[node[:-1]]
            floor = max(other.bottom for each, other in boxes.items() if len(each) == len(node) - 1)
            fork = parent.centre[0], floor
            is_kept = marks[node].style is not NodeStyle.REJECTED
            canvas.line((parent.centre[0], parent.bottom), fork, theme.ink)
            canvas.line(fork, (box.centre[0], box.y), theme.ink if is_kept else theme.faint)
    for node, box in boxes.items():
        lines, style = marks[node]
        if style is not NodeStyle.REJECTED:
            canvas.rect(box, theme.ink if style is NodeStyle.SOLUTION else theme.card, 6, theme.ink)
        color = theme.card if style is NodeStyle.SOLUTION else theme.ink
        for index, area in enumerate(box.inset(0, 3).rows(len(lines))):
            canvas.label(lines[index], area.centre, TABLE if index else TABLE_BOLD, color)
