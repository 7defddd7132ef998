"""How a node is drawn, with the labels round it. Each status has a shape, so none needs colour."""

import math

from nqueens_viz.drawing.box import Box, between
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.language.notation import subscript
from nqueens_viz.runs.run import mistake_at, optimum
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import Switch
from nqueens_viz.views.tree.rows import CAPTION, OVERHANG, PATH_SIZE, Mark, Tree, TreeArea
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.grid import small_board

LABELLED_STAR = 26
ASSIGNMENT_SPACE, LABELLED_CROSS_SPACE = 52, 17
EDGE_LABEL_AT = 0.62  # of the way from parent to child


def draw_sign(canvas: Canvas, status: Status, box: Box, label: str = "") -> None:
    theme = canvas.theme
    radius = min(box.width, box.height) / 2
    ink = theme.card
    is_star = not label or (box.width >= LABELLED_STAR and len(label) == 1)
    if status is Status.EXPANDING:
        canvas.rect(box, theme.ink, radius)
    elif status is Status.LIVE:
        tint = canvas.fill.over(theme.card, 0.16)
        canvas.rect(box, tint, radius, canvas.fill, min(max(2, radius * 0.2), 3.5))
        ink = theme.ink
    elif status is Status.DEAD:
        canvas.rect(box, theme.spent, min(radius * 0.35, 6))
    elif status is Status.SOLUTION and is_star:
        canvas.icon("star", box.centre, min(box.size) * (1.35 if label else 1.15), theme.good)
    elif status is Status.SOLUTION:
        canvas.rect(box, theme.good, radius)
        canvas.add(disc((box.right - 1, box.y), 7, theme.card))
        canvas.icon("star", (box.right - 1, box.y), 14, theme.good)
    elif status is Status.MISTAKE:
        canvas.rect(box.inset(-3), theme.card, radius + 3, theme.bad, 1.5)
        canvas.rect(box, theme.bad, radius)
    elif status is Status.REJECTED:
        canvas.icon("reject", box.centre, box.height, theme.bad)
    else:
        canvas.add(disc(box.centre, 3, theme.faint))
    if label:
        share = 0.42 if status is Status.SOLUTION else 0.6
        size = round(min(box.size) * share / 2) * 2  # even, so that few fonts are opened
        font = Font("bold", max(size, SMALL_BOLD.size))
        if canvas.measure(label, font) > box.width - 6:
            font = SMALL_BOLD
        canvas.label(label, box.centre, font, ink)


def draw_cut(canvas: Canvas, box: Box, opacity: float = 1) -> None:
    """Draw the no-entry sign that marks a node cut by the bound."""
    canvas.rect(box, canvas.theme.bad.over(canvas.theme.card, opacity), box.height / 2)
    bar = Box.around(box.centre, box.width * 0.64, max(2, box.height * 0.2))
    canvas.rect(bar, canvas.theme.card)


def _is_cut(tree: Tree, mark: Mark) -> bool:
    return bool(tree.run.puzzle.costs) and tree.run.tree.is_cut(tree.now.step, mark.queens)


def _label(canvas: Canvas, tree: Tree, queens: Queens) -> str:
    if tree.options.numbering:
        return str(tree.options.number(tree.run, queens))
    return canvas.notation.column(queens[-1]) if queens else ""


def draw_node(canvas: Canvas, tree: Tree, mark: Mark, is_on_path: bool = False) -> None:
    status, box, options = mark.status, mark.box, tree.options
    needs_label = is_on_path or options.numbering is Switch.BOUNDS
    if status is Status.REJECTED:
        if _is_cut(tree, mark):
            draw_cut(canvas, box.inset(-1), mark.opacity)
        else:
            canvas.icon("reject", box.centre, box.height, canvas.theme.bad.faded(mark.opacity))
        _caption(canvas, tree, mark)
    elif options.boards and min(box.size) >= max(PATH_SIZE + 2, 4 * tree.tree_area.n):
        _small_board(canvas, tree, mark)
    elif status is Status.SOLUTION and box.width < LABELLED_STAR and not needs_label:
        draw_sign(canvas, status, box)
        _caption(canvas, tree, mark)
    else:
        has_label = is_on_path or tree.tree_area.has_label(box.width)
        draw_sign(canvas, status, box, _label(canvas, tree, mark.queens) if has_label else "")
    is_left_over = status is Status.LIVE and optimum(tree.run, tree.now)  # the end cuts them all
    if is_left_over or (status is Status.DEAD and _is_cut(tree, mark)):
        draw_cut(canvas, Box.around((box.right - 2, box.y), 12))


def _small_board(canvas: Canvas, tree: Tree, mark: Mark) -> None:
    theme = canvas.theme
    outlines = {Status.EXPANDING: theme.ink, Status.LIVE: canvas.fill, Status.SOLUTION: theme.good}
    board = Box.around(mark.box.centre, min(mark.box.size) - 4)
    small_board(canvas, board, tree.run.puzzle, mark.queens, outlines.get(mark.status, theme.spent))
    draw_sign(canvas, mark.status, Box.around((board.right - 1, board.y + 1), 10))
    if tree.options.numbering and tree.tree_area.pitch >= mark.box.height + CAPTION + 4:
        _caption(canvas, tree, mark)


def draw_on_path(canvas: Canvas, tree: Tree, mark: Mark, parent: Mark | None) -> None:
    theme, box = canvas.theme, mark.box
    if mark.status is Status.REJECTED:
        canvas.rect(box, theme.card, box.height / 2, theme.bad, 2)
        if _is_cut(tree, mark):
            draw_cut(canvas, box)
        else:
            canvas.icon("reject", box.centre, box.height * 0.55, theme.bad)
        _caption(canvas, tree, mark._replace(space=math.inf), SMALL_BOLD)
    else:
        draw_node(canvas, tree, mark, is_on_path=True)
    if mark.status is Status.DEAD and not tree.options.boards:
        canvas.rect(box.inset(-0.5), None, 6, theme.ink, 2.5)
    if not box.holds(mark.at):
        canvas.add(disc(mark.at, 3.5, theme.ink))
    if parent:
        draw_edge_label(canvas, tree, mark, parent.at[0])
    if mark.queens == tree.now.queens and (mistake := mistake_at(tree.run, tree.now)):
        _name_the_mistake(canvas, tree.tree_area, mark, canvas.say(f"mistake.{mistake}"))


def _name_the_mistake(canvas: Canvas, tree_area: TreeArea, mark: Mark, text: str) -> None:
    """Name the mistake to the right of its mark, if there is space. The sentence always does."""
    width = canvas.measure(text, SMALL_BOLD) + 10
    area = Box(mark.box.right + 6, mark.box.centre[1] - 10, width, 20)
    if area.right <= tree_area.box.right + OVERHANG and tree_area.pitch >= PATH_SIZE:
        canvas.new_layer()
        canvas.rect(area, canvas.theme.card, 5)
        canvas.label(text, area.centre, SMALL_BOLD, canvas.theme.bad)


def _caption(canvas: Canvas, tree: Tree, mark: Mark, font: Font = SMALL) -> None:
    """Write a node's column or number beneath a mark that cannot hold it, if there is space."""
    options = tree.options
    is_cross = mark.status is Status.REJECTED
    has_space = options.is_close or mark.space >= ASSIGNMENT_SPACE
    is_on_its_edge = options.edge_labels and not (options.numbering or options.boards) and has_space
    has_no_bound = options.numbering is Switch.BOUNDS and is_cross and not _is_cut(tree, mark)
    if not tree.tree_area.has_captions or is_on_its_edge or has_no_bound:
        return
    text = _label(canvas, tree, mark.queens)
    if mark.space >= max(LABELLED_CROSS_SPACE, canvas.measure(text, SMALL_BOLD) + 3):
        centre = mark.box.centre[0], mark.box.bottom + CAPTION / 2 + 1
        canvas.label(text, centre, font, canvas.theme.bad if is_cross else canvas.theme.muted)


def draw_edge_label(canvas: Canvas, tree: Tree, mark: Mark, parent_x: float) -> None:
    """Write a node's column on its edge, if edge labels are on or the nodes hold numbers."""
    tree_area, options, depth = tree.tree_area, tree.options, len(mark.queens)
    if options.boards or not (depth and (options.edge_labels or options.numbering)):
        return
    top = tree_area.y(depth - 1)
    if tree_area.y(depth) - top < tree_area.largest + 2 * CAPTION + 4:
        return
    centre = between((parent_x, top), mark.box.centre, EDGE_LABEL_AT)
    column = canvas.notation.column(mark.queens[-1])
    space = mark.space * EDGE_LABEL_AT
    if options.edge_labels and options.is_close:
        text, color = column, canvas.theme.ink
    elif options.edge_labels and space >= ASSIGNMENT_SPACE * 0.85:
        text, color = f"x{subscript(canvas.notation.row(depth))} = {column}", canvas.theme.ink
    elif options.numbering and space >= 12:
        text, color = column, canvas.theme.muted
    else:
        return
    canvas.rect(Box.around(centre, canvas.measure(text, SMALL) + 2, 16), canvas.theme.card, 3)
    canvas.label(text, centre, SMALL, color)
