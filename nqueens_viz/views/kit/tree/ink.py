"""A plan as shapes: shades and edges first, then marks, and the path on top."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.shapes import Color, Dots, Fan, Strip, Wedge
from nqueens_viz.drawing.theme import Theme
from nqueens_viz.runs.outline import Floats
from nqueens_viz.runs.tree import Shades, Status
from nqueens_viz.views.kit.axes import opacities
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.tree.layouts import Listed
from nqueens_viz.views.kit.tree.nodes import draw_cross, draw_edge_label, draw_node, draw_path_mark
from nqueens_viz.views.kit.tree.plan import Plan
from nqueens_viz.views.kit.tree.rows import (
    LARGEST_CROSS,
    OVERHANG,
    SLICE,
    Mark,
    Row,
    x_of,
)

PATH_WIDTH = 3.5
BUNDLE = 48  # edges in one shape, so that a growing row changes only its last


def draw_plan(canvas: Canvas, plan: Plan) -> None:
    stage, theme = plan.stage, canvas.theme
    for depth in range(1, stage.n + 1, 2):
        band = Box(stage.box.x, stage.y(depth) - stage.pitch / 2, stage.box.width, stage.pitch)
        canvas.rect(band.inset(-OVERHANG, 0), theme.wash.over(theme.card, 0.45))
    if plan.options.unpruned:
        _ruled_out(canvas, plan)
    for depth, shades in plan.shades.items():
        _shades(canvas, plan, depth, shades)
    looks = {depth: _looks(plan, row) for depth, row in plan.rows.items()}
    for depth, row in plan.rows.items():
        if depth and len(row.xs):
            canvas.keep((_edges, looks[depth]), partial(_edges, canvas, plan, row))
    for cross, parent_x in plan.crosses:
        parent = parent_x, stage.y(len(cross.queens) - 1)
        canvas.line(parent, (cross.box.centre[0], cross.box.y - 1), _cross_edge(theme), 1.2)
    for parent_mark, child in pairwise(plan.path):
        color = theme.bad if child.status in (Status.REJECTED, Status.MISTAKE) else theme.ink
        if child.queens[:-1] == parent_mark.queens:
            canvas.line(parent_mark.at, child.at, color, PATH_WIDTH)
    for depth, row in plan.rows.items():
        for marks in (_small_marks, _large_marks):
            canvas.keep((marks, looks[depth]), partial(marks, canvas, plan, row))
    for mark in (*plan.path, *(each.mark for each in plan.crosses)):
        if len(mark.queens) in plan.shades:  # a margin, to stand out from the shade
            canvas.rect(mark.box.inset(-2, -1), theme.card, 5)
    for cross, _ in plan.crosses:
        draw_cross(canvas, plan, cross)
    for mark in plan.path:
        draw_path_mark(canvas, plan, mark)


def _looks(plan: Plan, row: Row) -> Hashable:
    """All that a row's edges and marks depend on. A step leaves most rows as they were."""
    arrays = row.xs, row.sizes, row.is_drawn, row.nodes.statuses, row.nodes.columns, row.nodes.lefts
    parents = _parent_xs(plan, row).tobytes() if len(row.xs) else b""
    step = plan.now.step if plan.run.puzzle.costs else bool(plan.now.step)
    return (
        plan.run,
        step,
        plan.stage,
        plan.options,
        row.depth,
        row.room,
        parents,
        *(each.tobytes() for each in arrays),
    )


def _cross_edge(theme: Theme) -> Color:
    return theme.bad.over(theme.card, 0.42)


def _unreached_color(theme: Theme, plan: Plan) -> Color:
    """Before the first step, they are all that there is to see."""
    return theme.faint if plan.now.step else theme.spent


def ruled_out_color(theme: Theme) -> Color:
    return theme.bad.over(theme.card, 0.17)


def _ruled_out(canvas: Canvas, plan: Plan) -> None:
    stage, window = plan.stage, plan.framing.window
    for row in plan.rows.values():
        statuses = (
            [Status.REJECTED, Status.DEAD] if row.depth + 1 in plan.shades else [Status.REJECTED]
        )
        for index in np.isin(row.nodes.statuses, statuses).nonzero()[0].tolist():
            if row.depth < stage.n:
                left = x_of(stage, window, max(row.nodes.lefts[index], window.left))
                right = x_of(stage, window, min(row.nodes.rights[index], window.right))
                apex, color = (
                    (float(row.xs[index]), stage.y(row.depth)),
                    ruled_out_color(canvas.theme),
                )
                if row.nodes.statuses[index] == Status.DEAD:  # searched, and too fine to draw
                    color = canvas.theme.spent.over(canvas.theme.card, 0.45)
                turn = stage.y(row.depth + 1)
                canvas.add(Wedge(apex, left, right, turn, color))
                canvas.rect(Box(left, turn, right - left, stage.y(stage.n) - turn + 4), color)


def _strip(canvas: Canvas, box: Box, shares: Floats, color: Color) -> None:
    if len(filled := shares.nonzero()[0]):
        first, last, pitch = int(filled[0]), int(filled[-1]) + 1, box.width / len(shares)
        box = box._replace(x=box.x + first * pitch, width=(last - first) * pitch)
        canvas.add(Strip(box, opacities(shares[first:last]), color))


def _shades(canvas: Canvas, plan: Plan, depth: int, shades: Shades) -> None:
    """Dead nodes are shaded by how many there are. The frontier and solutions always show."""
    stage, theme, most = plan.stage, canvas.theme, max(int(shades.total.max()), 1)
    band = Box.around(
        (stage.box.centre[0], stage.y(depth)), stage.box.width, min(stage.pitch * 0.72, 26)
    )
    if plan.options.unreached or plan.options.unpruned:
        unreached = shades.total - shades.dead - shades.live - shades.solutions
        _strip(canvas, band, unreached / most, theme.faint.faded(0.4))
    _strip(canvas, band, shades.dead / most, theme.spent.faded(0.7))
    for counts, color in (
        (shades.live, canvas.fill),
        (shades.solutions, theme.good),
        (shades.mistakes, theme.bad),
    ):
        _strip(canvas, band, np.where(counts, 0.45 + 0.55 * counts / most, 0), color)


def _parent_xs(plan: Plan, row: Row) -> Floats:
    layout, window, box = plan.framing.layout, plan.framing.window, plan.stage.box
    if isinstance(layout, Listed) and row.depth > 1:
        shares = (layout.parent_positions(row.depth, window) - window.left) / window.width
        return box.x + np.clip(shares, 0, 1) * box.width
    if (above := plan.rows.get(row.depth - 1)) is None or not len(above.xs):
        return row.xs
    middles = (row.nodes.lefts + row.nodes.rights) / 2
    return above.xs[np.maximum(above.nodes.lefts.searchsorted(middles, "right") - 1, 0)]


def _edges(canvas: Canvas, plan: Plan, row: Row) -> None:
    stage, theme, statuses, parents = (
        plan.stage,
        canvas.theme,
        row.nodes.statuses,
        _parent_xs(plan, row),
    )
    top, y = stage.y(row.depth - 1), stage.y(row.depth)

    def fan(chosen: NDArray[np.bool_], color: Color, width: float, bottom: float = y) -> None:
        tops, bottoms = tuple(parents[chosen].tolist()), tuple(row.xs[chosen].tolist())
        for start in range(0, len(tops), BUNDLE):
            bundle = slice(start, start + BUNDLE)
            canvas.add(Fan(tops[bundle], bottoms[bundle], top, bottom, color, width))

    if plan.options.unreached or plan.options.unpruned:
        fan(
            statuses == int(Status.UNREACHED),
            _unreached_color(theme, plan).over(theme.card, 0.8),
            1,
        )
    is_cross = statuses == int(Status.REJECTED)
    fan(
        row.is_drawn & is_cross, _cross_edge(theme), 1.2, y - min(row.room * 0.4, LARGEST_CROSS / 2)
    )
    spacing = stage.box.width / len(row.xs)
    strength, width = (
        (1, 2)
        if spacing > 14 and (y - top > 36 or len(row.xs) < 7)
        else (0.8, 1)
        if spacing > 4
        else (0.42, 1)
    )
    fan(
        (statuses != int(Status.UNREACHED)) & ~is_cross,
        theme.spent.over(theme.card, strength),
        width,
    )


def _small_marks(canvas: Canvas, plan: Plan, row: Row) -> None:
    """Dots; and where even those have no room, a tick for the frontier and for solutions."""
    stage, theme, y = plan.stage, canvas.theme, plan.stage.y(row.depth)
    statuses, sizes = row.nodes.statuses, row.sizes
    if plan.options.unreached or plan.options.unpruned:
        xs, size = (
            row.xs[statuses == int(Status.UNREACHED)],
            min(6 if plan.now.step else 14, int(row.room * 0.7)),
        )
        if len(xs) and size >= 2:
            canvas.add(Dots(tuple(xs.tolist()), y, size, size / 2, _unreached_color(theme, plan)))
    is_small = row.is_drawn & (sizes < stage.label_width)
    if not is_small.any():
        return
    colors = {
        Status.DEAD: theme.spent,
        Status.LIVE: canvas.fill,
        Status.SOLUTION: theme.good,
        Status.REJECTED: theme.bad,
        Status.MISTAKE: theme.bad,
    }
    for status, color in colors.items():
        chosen = is_small & (statuses == int(status))
        for size in set(sizes[chosen].tolist()):
            xs = row.xs[chosen & (sizes == size)]
            if size and status in (Status.DEAD, Status.LIVE, Status.MISTAKE):
                radius = 1 if status is Status.DEAD else size / 2
                canvas.add(Dots(tuple(xs.tolist()), y, size, radius, color))
            elif size and status is Status.SOLUTION:
                for x in xs.tolist():
                    canvas.icon("star", (x, y), size * 1.3, color)
            elif not size and status is not Status.DEAD:
                slices = int(stage.box.width / SLICE)
                ticks, at = np.zeros(slices), ((xs - stage.box.x) / SLICE).astype(int)
                ticks[np.clip(np.concatenate([at - 1, at]), 0, slices - 1)] = 1
                band = Box.around(
                    (stage.box.centre[0], y), stage.box.width, min(stage.pitch * 0.5, 16)
                )
                _strip(canvas, band, ticks, color)


def _large_marks(canvas: Canvas, plan: Plan, row: Row) -> None:
    is_cross = row.nodes.statuses == int(Status.REJECTED)
    chosen = ((row.sizes >= plan.stage.label_width) | (is_cross & (row.sizes > 0))).nonzero()[0]
    if not len(chosen):
        return
    options, parents = plan.options, _parent_xs(plan, row)
    needs_queens = options.numbering or options.boards
    for index in chosen.tolist():
        status, column = Status(row.nodes.statuses[index]), int(row.nodes.columns[index])
        # Only the last column is needed for a plain label, and finding the rest takes time.
        queens = plan.queens(row, index) if needs_queens else (column,) * row.depth
        box = plan.box(row, index)
        mark = Mark(queens, status, box, box.centre)
        draw_node(canvas, plan, mark, row.room)
        draw_edge_label(canvas, plan, mark, float(parents[index]), row.room)
