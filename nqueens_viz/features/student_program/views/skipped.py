"""A safe square that a student's program passed over, on the board and in the tree."""

import math

from nqueens_viz.drawing.box import Box, Point, between
from nqueens_viz.drawing.fonts import SMALL_BOLD
from nqueens_viz.drawing.shapes import disc
from nqueens_viz.features.student_program.launching import shown_program
from nqueens_viz.features.student_program.program import Skip
from nqueens_viz.runs.tree import Status
from nqueens_viz.state.state import State
from nqueens_viz.views.tree.stage import LABEL_HEIGHT, PATH_SIZE
from nqueens_viz.views.tree.view import Drawn
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.grid import Grid, draw_queen, draw_ring

DASH = 5
MOST_SHIFTS = 8  # how many half marks to try on either side, in search of a free spot


def skip_on_board(canvas: Canvas, state: State, grid: Grid) -> None:
    """Draw a pale queen in a ring, with the number of solutions that are lost with her."""
    shown = shown_program(state)
    if not (skip := shown and shown.skip_at(state.snapshot.step)):
        return
    square, color = (len(skip.queens), skip.queens[-1]), canvas.theme.accents[1]
    draw_ring(canvas, grid, square, color)
    draw_queen(canvas, grid, square, color.faded(0.55))
    cell = grid.cell(square)
    below = cell.bottom + 12 if square[0] < grid.n else cell.y - 12
    _name_the_loss(canvas, skip, (cell.centre[0], below), grid.box)


def skip_in_tree(canvas: Canvas, state: State, drawn: Drawn, within: Box) -> None:
    """Draw a skipped square as a hollow node on a dashed edge. The last step shows the first."""
    own, step, stage = shown_program(state), state.snapshot.step, drawn.tree.stage
    if not (own and own.shown_skips):
        return
    skip = own.skip_at(step) or (own.shown_skips[0] if step == own.run.final.step else None)
    if not skip or not within.holds((parent := drawn.box_of(skip.queens[:-1])).centre):
        return
    size = max(min(stage.pitch - 2, PATH_SIZE), LABEL_HEIGHT)
    centre = _free_x(drawn, skip, parent.centre[0], size), stage.y(len(skip.queens))
    color, length = canvas.theme.accents[1], math.dist(parent.centre, centre)
    canvas.new_layer()
    for start in range(int(parent.height / 2), int(length - size / 2), 2 * DASH):
        ends = (between(parent.centre, centre, at / length) for at in (start, start + DASH))
        canvas.line(next(ends), next(ends), color, 2.5)
    canvas.add(disc(centre, size / 2, canvas.theme.card, color, 2.5))
    canvas.label(canvas.notation.column(skip.queens[-1]), centre, SMALL_BOLD, color)
    apart = size / 2 + 12
    y = centre[1] + apart if centre[1] + apart + 10 <= within.bottom else centre[1] - apart
    _name_the_loss(canvas, skip, (centre[0], y), within)


def _free_x(drawn: Drawn, skip: Skip, parent_x: float, size: float) -> float:
    """Return a spot beside its siblings, on the side of its column, that covers the least."""
    tree, depth = drawn.tree, len(skip.queens)
    tried = [each.queens for each in tree.run.tree.children(skip.queens[:-1]) if each.is_placed]
    reached = [each for each in tried if tree.status(each) is not Status.UNREACHED]
    nearest = min(reached, key=lambda each: abs(each[-1] - skip.queens[-1]), default=None)
    start = drawn.box_of(nearest).centre[0] if nearest else parent_x
    side = -1 if nearest and nearest > skip.queens else 1
    taken = [box.centre[0] for box in drawn.front.boxes_on(depth)]
    if depth < len(tree.rows):
        taken += tree.rows[depth].xs[tree.statuses[depth] != int(Status.UNREACHED)].tolist()
    shifts = [sign * side * half / 2 for sign in (1, -1) for half in range(MOST_SHIFTS)]
    box = tree.stage.box
    spots = [min(max(start + shift * size, box.x), box.right) for shift in shifts]
    enough = (size + tree.stage.largest) / 2 + 4
    return max(spots, key=lambda x: min([enough, *(abs(x - other) for other in taken)]))


def _name_the_loss(canvas: Canvas, skip: Skip, centre: Point, within: Box) -> None:
    key = "verdict.loses" if skip.solutions else "verdict.skipped"
    text = canvas.say(key, count=skip.solutions)
    width = canvas.measure(text, SMALL_BOLD) + 12
    x = max(min(centre[0], within.right - width / 2), within.x + width / 2)
    canvas.new_layer()
    canvas.rect(Box.around((x, centre[1]), width, 20), canvas.theme.accents[1], 5)
    canvas.label(text, (x, centre[1]), SMALL_BOLD, canvas.theme.card)
    canvas.new_layer()
