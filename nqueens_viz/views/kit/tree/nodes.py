"""One node of a plan: its mark, and the labels round it."""

from nqueens_viz.drawing.box import Box, between
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.moments.names import Switch
from nqueens_viz.runs.run import optimum
from nqueens_viz.runs.tree import Status
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.grid import small_board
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
    PATH_SIZE,
    Mark,
)

ASSIGNMENT_ROOM = 52
LABELLED_CROSS_ROOM = 17
EDGE_LABEL_AT = 0.62  # of the way from parent to child


def _is_cut(plan: Plan, mark: Mark) -> bool:
    return bool(plan.run.puzzle.costs) and plan.run.tree.is_cut(plan.now.step, mark.queens)


def draw_cross(canvas: Canvas, plan: Plan, mark: Mark) -> None:
    if _is_cut(plan, mark):
        draw_cut(canvas, mark.box.inset(-1))
    else:
        draw_mark(canvas, Status.REJECTED, mark.box)


def draw_path_mark(canvas: Canvas, plan: Plan, mark: Mark) -> None:
    depth = len(mark.queens)
    room = plan.rows[depth].room if depth in plan.rows else 0
    if mark.status is not Status.REJECTED:
        draw_node(canvas, plan, mark, room, is_on_path=True)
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
            draw_edge_label(canvas, plan, mark, parent.at[0], room)


def draw_node(
    canvas: Canvas, plan: Plan, mark: Mark, room: float, is_on_path: bool = False
) -> None:
    (queens, status, box, _), options, theme = mark, plan.options, canvas.theme
    label = canvas.notation.column(queens[-1]) if queens else ""
    needs_label = is_on_path or options.numbering is Switch.BOUNDS
    if status is Status.REJECTED:
        draw_cross(canvas, plan, mark)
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
    is_left_over = status is Status.LIVE and optimum(plan.run, plan.now)  # the end cuts them all
    if is_left_over or (status is Status.DEAD and _is_cut(plan, mark)):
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


def draw_edge_label(canvas: Canvas, plan: Plan, mark: Mark, parent_x: float, room: float) -> None:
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
