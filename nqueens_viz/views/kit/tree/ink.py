"""A plan as shapes: shades and edges first, then marks, and the path on top."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.drawing.box import Box, between
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color, Dots, Fan, Strip, Wedge, disc
from nqueens_viz.drawing.theme import Theme
from nqueens_viz.lessons.names import Switch
from nqueens_viz.runs.outline import Floats
from nqueens_viz.runs.tree import Shades, Status
from nqueens_viz.views.kit.axes import opacities
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.grid import small_board
from nqueens_viz.views.kit.tree.layouts import Listed
from nqueens_viz.views.kit.tree.marks import (
    LABELLED_STAR,
    draw_assignment,
    draw_cut,
    draw_mark,
    draw_test,
)
from nqueens_viz.views.kit.tree.plan import Plan
from nqueens_viz.views.kit.tree.rows import (
    CAPTION,
    LARGEST_CROSS,
    OVERHANG,
    PATH_SIZE,
    SLICE,
    Mark,
    Row,
    x_of,
)

PATH_WIDTH = 3.5
ASSIGNMENT_ROOM = 52
LABELLED_CROSS_ROOM = 17
EDGE_LABEL_AT = 0.62  # of the way from parent to child


def draw_plan(canvas: Canvas, plan: Plan) -> None:
    stage, theme = plan.stage, canvas.theme
    for depth in range(1, stage.n + 1, 2):
        band = Box(stage.box.x, stage.y(depth) - stage.pitch / 2, stage.box.width, stage.pitch)
        canvas.rect(band.inset(-OVERHANG, 0), theme.wash.over(theme.card, 0.45))
    if plan.options.unpruned:
        _ruled_out(canvas, plan)
    for depth, shades in plan.shades.items():
        _shades(canvas, plan, depth, shades)
    for row in plan.rows.values():
        if row.depth and len(row.xs):
            _edges(canvas, plan, row)
    for cross, parent_x in plan.crosses:
        parent = parent_x, stage.y(len(cross.queens) - 1)
        canvas.line(parent, (cross.box.centre[0], cross.box.y - 1), _cross_edge(theme), 1.2)
    for parent_mark, child in pairwise(plan.path):
        color = theme.bad if child.status is Status.REJECTED else theme.ink
        if child.queens[:-1] == parent_mark.queens:
            canvas.line(parent_mark.at, child.at, color, PATH_WIDTH)
    for row in plan.rows.values():
        _small_marks(canvas, plan, row)
        _large_marks(canvas, plan, row)
    for mark in (*plan.path, *(each.mark for each in plan.crosses)):
        if len(mark.queens) in plan.shades:  # a margin, to stand out from the shade
            canvas.rect(mark.box.inset(-2, -1), theme.card, 5)
    for cross, _ in plan.crosses:
        _cross(canvas, plan, cross)
    for mark in plan.path:
        _path_mark(canvas, plan, mark)


def _is_cut(plan: Plan, mark: Mark) -> bool:
    return bool(plan.run.puzzle.costs) and plan.run.tree.is_cut(plan.now.step, mark.queens)


def _cross(canvas: Canvas, plan: Plan, mark: Mark) -> None:
    if _is_cut(plan, mark):
        draw_cut(canvas, mark.box.inset(-1))
    else:
        draw_mark(canvas, Status.REJECTED, mark.box)


def _cross_edge(theme: Theme) -> Color:
    return theme.bad.over(theme.card, 0.42)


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
    for counts, color in ((shades.live, canvas.fill), (shades.solutions, theme.good)):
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
        if chosen.any():
            ends = tuple(parents[chosen].tolist()), tuple(row.xs[chosen].tolist())
            canvas.add(Fan(*ends, top, bottom, color, width))

    if plan.options.unreached or plan.options.unpruned:
        fan(statuses == int(Status.UNREACHED), theme.faint.over(theme.card, 0.8), 1)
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
        xs, size = row.xs[statuses == int(Status.UNREACHED)], min(6, int(row.room * 0.7))
        if len(xs) and size >= 2:
            canvas.add(Dots(tuple(xs.tolist()), y, size, size / 2, theme.faint))
    is_small = row.is_drawn & (sizes < stage.label_width)
    if not is_small.any():
        return
    colors = {
        Status.DEAD: theme.spent,
        Status.LIVE: canvas.fill,
        Status.SOLUTION: theme.good,
        Status.REJECTED: theme.bad,
    }
    for status, color in colors.items():
        chosen = is_small & (statuses == int(status))
        for size in set(sizes[chosen].tolist()):
            xs = row.xs[chosen & (sizes == size)]
            if size and status in (Status.DEAD, Status.LIVE):
                radius = size / 2 if status is Status.LIVE else 1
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
    options, parents = plan.options, _parent_xs(plan, row)
    needs_queens = options.numbering or options.boards
    for index in chosen.tolist():
        status, column = Status(row.nodes.statuses[index]), int(row.nodes.columns[index])
        # Only the last column is needed for a plain label, and finding the rest takes time.
        queens = plan.queens(row, index) if needs_queens else (column,) * row.depth
        box = plan.box(row, index)
        mark = Mark(queens, status, box, box.centre)
        _node(canvas, plan, mark, row.room)
        _edge_label(canvas, plan, mark, float(parents[index]), row.room)


def _path_mark(canvas: Canvas, plan: Plan, mark: Mark) -> None:
    depth = len(mark.queens)
    room = plan.rows[depth].room if depth in plan.rows else 0
    if mark.status is not Status.REJECTED:
        _node(canvas, plan, mark, room, is_on_path=True)
        if mark.status is Status.DEAD and not plan.options.boards:
            canvas.rect(mark.box.inset(-0.5), None, 5, canvas.theme.ink, 2.5)
    else:
        label, is_cut = canvas.notation.column(mark.queens[-1]), _is_cut(plan, mark)
        if plan.options.numbering is Switch.BOUNDS:  # a column would be taken for one
            label = str(plan.run.puzzle.bound(mark.queens)) if is_cut else ""
        draw_test(canvas, mark.box, label, is_cut)
        if plan.stage.has_captions:
            _caption(canvas, plan, mark, room, is_always=True)
    if not mark.box.holds(mark.at):
        canvas.add(disc(mark.at, 3.5, canvas.theme.ink))
    for parent in plan.path:
        if depth and parent.queens == mark.queens[:-1]:
            _edge_label(canvas, plan, mark, parent.at[0], room)


def _node(canvas: Canvas, plan: Plan, mark: Mark, room: float, is_on_path: bool = False) -> None:
    (queens, status, box, _), options, theme = mark, plan.options, canvas.theme
    label = canvas.notation.column(queens[-1]) if queens else ""
    needs_label = is_on_path or options.numbering is Switch.BOUNDS
    if status is Status.REJECTED:
        _cross(canvas, plan, mark)
        _caption(canvas, plan, mark, room)
    elif options.boards and min(box.width, box.height) >= max(PATH_SIZE + 2, 4 * plan.stage.n):
        outlines = {
            Status.EXPANDING: theme.ink,
            Status.LIVE: canvas.fill,
            Status.SOLUTION: theme.good,
        }
        board = Box.around(box.centre, min(box.width, box.height) - 4)
        small_board(canvas, board, plan.run.puzzle, queens, outlines.get(status, theme.spent))
        draw_mark(canvas, status, Box.around((board.right - 1, board.y + 1), 10))
        if options.numbering and plan.stage.pitch >= box.height + CAPTION + 4:
            _caption(canvas, plan, mark, room)
    elif status is Status.SOLUTION and box.height < LABELLED_STAR and not needs_label:
        draw_mark(canvas, status, box)
        _caption(canvas, plan, mark, room)
    else:
        draw_mark(
            canvas,
            status,
            box,
            str(options.number(plan.run, queens)) if options.numbering else label,
        )
    if status is Status.DEAD and _is_cut(plan, mark):
        draw_cut(canvas, Box.around((box.right - 2, box.y), 12))


def _caption(canvas: Canvas, plan: Plan, mark: Mark, room: float, is_always: bool = False) -> None:
    """A mark that cannot hold its column, or its number, has it beneath."""
    options = plan.options
    if not plan.stage.has_captions or (
        options.edge_labels and not options.numbering and room >= ASSIGNMENT_ROOM
    ):
        return
    if (
        options.numbering is Switch.BOUNDS
        and mark.status is Status.REJECTED
        and not _is_cut(plan, mark)
    ):
        return  # it has no bound
    if options.numbering:
        text = str(options.number(plan.run, mark.queens))
    else:
        text = canvas.notation.column(mark.queens[-1])
    if is_always or room >= max(LABELLED_CROSS_ROOM, canvas.measure(text, SMALL_BOLD) + 3):
        color = canvas.theme.bad if mark.status is Status.REJECTED else canvas.theme.muted
        centre = mark.box.centre[0], mark.box.bottom + CAPTION / 2 + 1
        canvas.label(text, centre, SMALL_BOLD if is_always else SMALL, color)


def _edge_label(canvas: Canvas, plan: Plan, mark: Mark, parent_x: float, room: float) -> None:
    """Where nodes hold numbers, their columns move to the edges."""
    stage, options, depth = plan.stage, plan.options, len(mark.queens)
    if options.boards or not (depth and (options.edge_labels or options.numbering)):
        return
    top, y = stage.y(depth - 1), stage.y(depth)
    if y - top < mark.box.height + 2 * CAPTION + 8:
        return
    centre = between((parent_x, top), mark.box.centre, EDGE_LABEL_AT)
    column = canvas.notation.column(mark.queens[-1])
    if options.edge_labels and room * EDGE_LABEL_AT >= ASSIGNMENT_ROOM * 0.85:
        draw_assignment(canvas, centre, canvas.notation.row(depth), column)
    elif options.numbering and room * EDGE_LABEL_AT >= 12:
        canvas.rect(Box.around(centre, 11, 15), canvas.theme.card, 3)
        canvas.label(column, centre, SMALL, canvas.theme.muted)
