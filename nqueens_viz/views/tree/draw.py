"""A tree as shapes: bands and edges first, then marks, and the front on top."""

from functools import partial
from itertools import groupby, pairwise
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Color, Dots, Fan, Icon, Strip, Wedge
from nqueens_viz.drawing.theme import Theme
from nqueens_viz.runs.tree import Counts, Floats, Status
from nqueens_viz.search.events import Queens
from nqueens_viz.views.tree import marks
from nqueens_viz.views.tree.front import Front
from nqueens_viz.views.tree.rows import (
    LABEL_HEIGHT,
    OVERHANG,
    SLICE,
    Cross,
    Statuses,
    Tree,
    TreeArea,
    TreeRow,
)
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.plots import opacities

PATH_WIDTH = 3.5
# Rows are split into shapes. A growing row changes only its last, so only that is repainted.
EDGES_A_SHAPE, SLICES_A_SHAPE = 48, 128
LEAST_BRIGHT_DOT = 5  # a smaller one would not stand out, so such a node is a bar


def draw(canvas: Canvas, tree: Tree, front: Front) -> None:
    canvas.keep((_stripes, tree.tree_area), partial(_stripes, canvas, tree.tree_area))
    if tree.options.unpruned:
        _ruled_out(canvas, tree)
    _bands(canvas, tree)
    # A step leaves most rows as they were. Costs can cut a node and leave its status.
    version = tree.now.step if tree.run.puzzle.costs else bool(tree.now.step)
    shown = []
    for row in tree.rows:
        statuses = _statuses_shown(tree, front, row)
        crosses = front.crosses_beside(row.depth)
        key = row, version, statuses.tobytes(), *map(id, crosses)
        shown.append((row, statuses, crosses, key))
        if row.depth:
            canvas.keep((_edges, key), partial(_edges, canvas, tree, row, statuses, crosses))
    _front_edges(canvas, front)
    for row, statuses, crosses, key in shown:
        sizes = np.where(statuses == int(Status.UNREACHED), 0, front.sizes_beside(row.depth))
        drawing = partial(_marks, canvas, tree, row, statuses, sizes, crosses)
        canvas.keep((_marks, key, sizes.tobytes()), drawing)
    for mark in front.marks:
        if len(mark.queens) in tree.bands or mark.status is Status.REJECTED:
            canvas.rect(mark.box.inset(-1.5), canvas.theme.card, mark.box.height / 2)
    for mark in front.in_hand:
        marks.draw_node(canvas, tree, mark)
    for parent, mark in zip([None, *front.path], front.path, strict=False):
        marks.draw_on_path(canvas, tree, mark, parent)


def _statuses_shown(tree: Tree, front: Front, row: TreeRow) -> Statuses:
    """Return a row's statuses, hiding waiting nodes that the front draws instead."""
    statuses = tree.statuses[row.depth]
    if any(len(mark.queens) == row.depth and mark.status is Status.LIVE for mark in front.in_hand):
        return np.where(statuses == int(Status.LIVE), Status.UNREACHED, statuses).astype(np.int8)
    return statuses


def _stripes(canvas: Canvas, tree_area: TreeArea) -> None:
    for row in tree_area.box.inset(-OVERHANG, 0).rows(tree_area.n)[::2]:
        canvas.rect(row, canvas.theme.wash.over(canvas.theme.card, 0.45))


def _cross_edge(theme: Theme, opacity: float = 1) -> Color:
    return theme.bad.over(theme.card, 0.42 * opacity)


def _unreached_color(theme: Theme, tree: Tree) -> Color:
    """Return the colour of unreached nodes: stronger before step 1, when they are all there is."""
    return theme.faint if tree.now.step else theme.spent


def ruled_out_color(theme: Theme) -> Color:
    return theme.bad.over(theme.card, 0.17)


def band_color(theme: Theme) -> Color:
    return theme.spent.faded(0.42)


def _ruled_out(canvas: Canvas, tree: Tree) -> None:
    tree_area, window, theme = tree.tree_area, tree.window, canvas.theme
    for row, statuses in zip(tree.rows[: tree_area.n], tree.statuses, strict=False):
        colors = {Status.REJECTED: ruled_out_color(theme)}
        if row.depth + 1 in tree.bands:  # what was searched beneath it is too fine to draw
            colors[Status.DEAD] = theme.spent.over(theme.card, 0.45)
        for index in np.flatnonzero(np.isin(statuses, list(colors))).tolist():
            left = tree_area.x(window, max(row.nodes.lefts[index], window.left))
            right = tree_area.x(window, min(row.nodes.rights[index], window.right))
            apex = float(row.xs[index]), tree_area.y(row.depth)
            color = colors[statuses[index]]
            turn = tree_area.y(row.depth + 1)
            canvas.add(Wedge(apex, left, right, turn, color))
            canvas.rect(Box(left, turn, right - left, tree_area.y(tree_area.n) - turn + 4), color)


def _strip(canvas: Canvas, box: Box, shares: Floats, color: Color) -> None:
    if not shares.any():
        return
    shades = opacities(shares)
    pitch = box.width / len(shares)
    for start in range(0, len(shades), SLICES_A_SHAPE):
        piece = shades[start : start + SLICES_A_SHAPE]
        if inked := piece.strip(b"\0"):
            blanks = len(piece) - len(piece.lstrip(b"\0"))
            x = box.x + (start + blanks) * pitch
            canvas.add(Strip(Box(x, box.y, len(inked) * pitch, box.height), inked, color))


def _bar(canvas: Canvas, tree_area: TreeArea, depth: int, counts: Counts, color: Color) -> None:
    """Draw a solid bar where a row has such nodes. Even in grey it differs from a pale band."""
    if not counts.any():
        return
    is_there = counts > 0
    is_there[:-1] |= is_there[1:].copy()  # one slice alone would be too thin to see
    height = min(tree_area.pitch * 0.6, 20)
    row = Box.around((tree_area.box.centre[0], tree_area.y(depth)), tree_area.box.width, height)
    _strip(canvas, row, is_there.astype(float), color)


def _bands(canvas: Canvas, tree: Tree) -> None:
    """Draw each level with too many edges as a shaded band, darker where there are more."""
    tree_area, theme = tree.tree_area, canvas.theme
    below = np.zeros(1, np.bool_)  # the slices that are shaded on the row beneath
    for depth, band in reversed(tree.bands.items()):
        top = tree_area.y(depth - 1)
        most = max(int(band.total.max()), 1)
        box = Box(tree_area.box.x, top, tree_area.box.width, tree_area.y(depth) - top)
        reached = band.dead + band.live + band.solutions + band.mistakes
        if tree.options.draws_unreached:
            _strip(canvas, box, (band.total - reached) / most, theme.faint.faded(0.3))
        shares = np.maximum(reached / most, below * 0.2)  # shading continues up to the parents
        _strip(canvas, box, shares, band_color(theme))
        below = shares > 0
    for depth, band in tree.bands.items():
        _bar(canvas, tree_area, depth, band.live, canvas.fill)
        _bar(canvas, tree_area, depth, band.solutions, theme.good)
        _bar(canvas, tree_area, depth, band.mistakes, theme.bad)


def _edges(
    canvas: Canvas, tree: Tree, row: TreeRow, statuses: Statuses, crosses: list[Cross]
) -> None:
    tree_area, theme, above = tree.tree_area, canvas.theme, tree.rows[row.depth - 1]
    top, y = tree_area.y(row.depth - 1), tree_area.y(row.depth)

    def fan(chosen: NDArray[np.bool_], color: Color, width: float) -> None:
        tops, bottoms = above.xs[row.parents[chosen]].tolist(), row.xs[chosen].tolist()
        for start in range(0, len(tops), EDGES_A_SHAPE):
            some = slice(start, start + EDGES_A_SHAPE)
            canvas.add(Fan(tuple(tops[some]), tuple(bottoms[some]), top, y, color, width))

    is_unreached, is_cross = statuses == int(Status.UNREACHED), statuses == int(Status.REJECTED)
    if tree.options.draws_unreached:
        fan(is_unreached, _unreached_color(theme, tree).over(theme.card, 0.8), 1)
    if tree.options.crosses:  # crosses that have spans of their own
        fan(is_cross, _cross_edge(theme), 1.2)
    for parent, family in groupby(crosses, attrgetter("parent")):
        siblings = [cross.mark for cross in family]
        tops = (float(above.xs[parent]),) * len(siblings)
        bottoms = tuple(mark.at[0] for mark in siblings)
        first = siblings[0]
        color = _cross_edge(theme, first.opacity)
        canvas.add(Fan(tops, bottoms, top, first.box.y - 1, color, 1.2))
    strength = min(0.3 + round(row.spacing) / 12, 1)
    is_bold = row.spacing > 14 and tree_area.pitch > 36
    fan(~is_unreached & ~is_cross, theme.spent.over(theme.card, strength), 2 if is_bold else 1)


def _front_edges(canvas: Canvas, front: Front) -> None:
    theme = canvas.theme
    ends = {mark.queens: mark.at for mark in front.path}
    for mark in front.in_hand:
        color = _cross_edge(theme) if mark.status is Status.REJECTED else theme.spent
        canvas.line(ends[mark.queens[:-1]], (mark.at[0], mark.box.y), color, 1.2)
    for parent, child in pairwise(front.path):
        is_wrong = child.status in (Status.REJECTED, Status.MISTAKE)
        canvas.line(parent.at, child.at, theme.bad if is_wrong else theme.ink, PATH_WIDTH)


def _marks(
    canvas: Canvas,
    tree: Tree,
    row: TreeRow,
    statuses: Statuses,
    sizes: Floats,
    crosses: list[Cross],
) -> None:
    tree_area, options, above = tree.tree_area, tree.options, tree.rows[row.depth - 1]
    if options.draws_unreached:
        _unreached_dots(canvas, tree, row, statuses)
    is_cross = statuses == int(Status.REJECTED)
    is_large = (sizes >= tree_area.label_width) & (tree_area.largest >= LABEL_HEIGHT)
    is_large[is_cross] = (sizes[is_cross] > 0) & options.crosses
    _dots(canvas, tree, row, np.where(is_large, Status.UNREACHED, statuses), sizes)
    space = row.space  # the same for all, so that the labels round them are too
    for index in is_large.nonzero()[0].tolist():
        # Only the last column is needed for a plain label, and finding the rest takes time.
        queens: Queens = (int(row.nodes.columns[index]),) * row.depth
        if options.numbering or options.boards or tree.run.puzzle.costs:
            queens = tree.queens(row, index)
        mark = tree.node_mark(row, index, queens, float(sizes[index]))._replace(space=space)
        marks.draw_node(canvas, tree, mark)
        if row.depth:
            marks.draw_edge_label(canvas, tree, mark, float(above.xs[row.parents[index]]))
    for mark, parent in crosses:
        marks.draw_node(canvas, tree, mark)
        marks.draw_edge_label(canvas, tree, mark, float(above.xs[parent]))


def _unreached_dots(canvas: Canvas, tree: Tree, row: TreeRow, statuses: Statuses) -> None:
    xs = row.xs[statuses == int(Status.UNREACHED)].tolist()
    if not xs:
        return
    largest = 6 if tree.now.step else 14
    size = min(largest, int(np.median(row.spaces) * 0.7))
    if size >= 2:
        color = _unreached_color(canvas.theme, tree)
        canvas.add(Dots(tuple(xs), tree.tree_area.y(row.depth), size, size / 2, color))


def _dots(canvas: Canvas, tree: Tree, row: TreeRow, statuses: Statuses, sizes: Floats) -> None:
    """Draw the marks that are too small for a label."""
    tree_area, theme, y = tree.tree_area, canvas.theme, tree.tree_area.y(row.depth)
    is_dead = statuses == int(Status.DEAD)
    whole_sizes = sizes.astype(int)
    for size in sorted({*whole_sizes[is_dead].tolist()} - {0}):
        xs = row.xs[is_dead & (whole_sizes == size)].tolist()
        canvas.add(Dots(tuple(xs), y, size, 1, theme.spent))
    slices = int(tree_area.box.width / SLICE)
    bright = {Status.LIVE: canvas.fill, Status.SOLUTION: theme.good, Status.MISTAKE: theme.bad}
    for status, color in bright.items():
        chosen = statuses == int(status)
        if not chosen.any():
            continue
        is_dot = chosen & (whole_sizes >= LEAST_BRIGHT_DOT)
        for size in sorted({*whole_sizes[is_dot].tolist()}):
            xs = row.xs[is_dot & (whole_sizes == size)].tolist()
            if status is Status.SOLUTION:
                canvas.add(*(Icon("star", Box.around((x, y), size * 1.3), color) for x in xs))
            else:
                canvas.add(Dots(tuple(xs), y, size, size / 2, color))
        too_small = row.xs[chosen & (row.sizes < LEAST_BRIGHT_DOT)]
        shares = (too_small - tree_area.box.x) / tree_area.box.width
        at = np.minimum((shares * slices).astype(int), slices - 1)
        _bar(canvas, tree_area, row.depth, np.bincount(at, minlength=slices), color)
