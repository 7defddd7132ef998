"""The panels' layout on a small screen. Cuts cross the longer side, to suit both orientations."""

from collections.abc import Sequence
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, SMALL
from nqueens_viz.specs.names import PANELS, Panel, Switch
from nqueens_viz.state import camera
from nqueens_viz.state.actions import act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.state import Camera, State
from nqueens_viz.views.panels.sides import (
    caption_width,
    draw_sides,
    frontier_shown,
    largest_frontier,
    side_title,
)
from nqueens_viz.views.phone.control_bar import column_width, counter_column, counter_rows
from nqueens_viz.views.toolbars.sentence import counters
from nqueens_viz.views.tree.view import draw_tree
from nqueens_viz.views.wide import DRAW, say_no_panels
from nqueens_viz.views.widgets.blocks import APART, height_of, stack
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, view_of, view_type
from nqueens_viz.views.widgets.controls import THUMB, Button, chips
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN
from nqueens_viz.views.widgets.levels import all_nines
from nqueens_viz.views.widgets.scene import Scene, before, draw_scene, eased

FRONTIER_HEIGHT = 96
SPACE_FOR_A_QUEUE, SPACE_FOR_A_PATH = 300, 560  # least heights; the board shows a path too
EXTRA_SHARE, SOLUTIONS_SHARE, EXTRA_WIDTH = 0.58, 0.42, 320
LEAST_BOARD, LEAST_PAIR = 120, 300  # the length that a board needs, and a board with its tree
LEAST_SQUARE = 30  # the least side of a square that is to be tapped
ROW_NUMBERS = 18


def cut_extra(box: Box, share: float) -> tuple[Box, Box]:
    if box.width >= EXTRA_WIDTH + LEAST_BOARD and box.width > box.height:
        return box.cut_right(max(box.width * share, EXTRA_WIDTH), APART)
    return box.cut_bottom(box.height * share, APART)


def one_search(canvas: Canvas, state: State, box: Box, has_counters: bool) -> None:
    """Draw the panels of one search. If space is short, omit the frontier, and then the tree."""
    panels = visible_panels(state)
    if not panels:
        say_no_panels(canvas, box)
        return
    main = [each for each in (Panel.BOARD, Panel.TREE) if each in panels]
    extra = next((each for each in panels if PANELS[each].is_extra), None)
    is_needed = state.slide or view_type(state).is_picking(state) or not (main or extra)
    if Panel.FRONTIER in panels and (is_needed or not (extra or _is_too_tight(state, box, main))):
        area, box = box.cut_bottom(FRONTIER_HEIGHT if main or extra else box.height, APART)
        DRAW[Panel.FRONTIER](canvas, state, area)
    if extra:
        area, rest = cut_extra(box, SOLUTIONS_SHARE if extra is Panel.SOLUTIONS else EXTRA_SHARE)
        is_alone = not main or min(rest.size) < LEAST_BOARD
        source = view_of(canvas, state).source_panel() if extra is Panel.CODE else None
        draw = source or DRAW[extra]
        canvas.at_rest(draw, state, box if is_alone else area)
        if not is_alone:
            board_and_tree(canvas, state, rest, main, False)
    elif main:
        board_and_tree(canvas, state, box, main, has_counters)


def _is_too_tight(state: State, box: Box, panels: Sequence[Panel]) -> bool:
    """Return whether there is too little space for the frontier.
    A path is already on the board, so it is omitted sooner than a queue.
    """
    size = _board_size(state, box, panels)
    beside_frontier = _board_size(state, box.cut_bottom(FRONTIER_HEIGHT, APART)[1], panels)
    is_cramped = beside_frontier < min(size, LEAST_SQUARE * state.puzzle.n)
    if state.mode.kind.asks_questions and is_cramped:
        return True
    space = SPACE_FOR_A_QUEUE if state.algorithm.has_queue else SPACE_FOR_A_PATH
    return box.height < space and not 0 < size == beside_frontier


def _board_size(state: State, card: Box, panels: Sequence[Panel]) -> float:
    board, _ = _share(state, card, panels)
    return min(board.size) - MARGIN if board else 0


def _share(state: State, card: Box, panels: Sequence[Panel]) -> tuple[Box | None, Box | None]:
    """Return the board's box and the tree's box, with None for one that is not shown."""
    body = card.inset(APART, 2).cut_bottom(APART)[1]
    share = 0.64 if state.mode.kind.asks_questions else 0.5  # its squares are to be tapped
    if Panel.BOARD not in panels:
        return None, body.cut_top(APART)[1]
    if Panel.TREE in panels and body.height >= body.width * 0.85:
        return body.cut_top(min(body.height * share, body.width + ABOVE_ROWS - MARGIN), 4)
    if Panel.TREE in panels and body.width >= LEAST_PAIR:
        size = min(body.height - ABOVE_ROWS, body.width * share - MARGIN)
        return Box.around(body.centre, body.width, size + ABOVE_ROWS).cut_left(size + MARGIN, 4)
    return body, None


def board_and_tree(
    canvas: Canvas, state: State, box: Box, panels: Sequence[Panel], has_counters: bool
) -> None:
    canvas.card(box)
    board, tree = _share(state, box, panels)
    if board and tree and tree.y > board.y:
        numbers, tree = tree.cut_left(ROW_NUMBERS)
        _row_numbers(canvas, numbers.cut_top(ABOVE_ROWS)[1], state.puzzle.n)
    if has_counters and board and tree and tree.y == board.y:  # beneath both, if there is space
        colored = [(each, canvas.theme.ink) for each in counters(canvas, state)]
        rows = counter_rows(canvas, colored, box.width - 4 * APART)
        foot = box.inset(2 * APART, APART).cut_bottom(height_of(rows))[0]
        stack(rows if foot.y > board.bottom + APART else [], foot)
    elif has_counters and board:
        figures = counters(canvas, state)
        column, board = board.cut_right(column_width(canvas, figures) + APART, APART)
        area = column.cut_right(APART)[1].cut_top(MARGIN / 2)[1]
        canvas.keep((area, *figures), partial(counter_column, canvas, figures, area))
    if board:
        DRAW[Panel.BOARD](canvas, state, board)
    if tree:
        DRAW[Panel.TREE](canvas, state, tree)
        # Picking a node moves the view too, and the answer brings it back.
        if state.camera != Camera() and not view_type(state).is_picking(state):
            canvas.new_layer()  # the button floats over the tree
            follow = Button(canvas.say("tree.follow"), act(camera.recentre), True)
            chips(canvas, tree.cut_top(THUMB)[0], [follow], at_right=True)


def _row_numbers(canvas: Canvas, box: Box, n: int) -> None:
    """Number the tree's rows, which are not level with the board's when it is beneath it."""
    every = int(17 * n / box.height) + 1
    for row, area in list(enumerate(box.rows(n), start=1))[::every]:
        canvas.text(canvas.notation.row(row), area, SMALL, canvas.theme.muted, CENTRE)


TITLE, FOOT = 26, 22
PAIR_LEAST_SQUARE, PAIR_LEAST_BOARD = 7, 60


def draw_pair(canvas: Canvas, state: State, box: Box) -> None:
    """Draw the two searches one above the other, or side by side if that gives larger boards."""
    cards = max(
        box.rows(2, APART), box.columns(2, APART), key=lambda each: _pair_board_size(each[0])
    )
    draw_sides(canvas, state, _SIDES, cards)


def _pair_board_size(card: Box) -> float:
    return min(card.height - TITLE - FOOT - ABOVE_ROWS, card.width * 0.44 - MARGIN)


def _side(canvas: Canvas, state: State, card: Box, index: int) -> None:
    run, now = state.timeline.sides[index].run, state.timeline.snapshots(state.position)[index]
    canvas.card(card)
    head, body = card.inset(10, 2).cut_top(TITLE)
    side_title(canvas, state, head, index, now)
    foot, body = body.cut_bottom(FOOT, 2)
    _frontier(canvas, state, foot, index)
    size = _pair_board_size(card)
    if state.shows(Switch.TREES_ALONE) or size < max(
        PAIR_LEAST_SQUARE * state.puzzle.n, PAIR_LEAST_BOARD
    ):
        draw_tree(canvas, state, index, body.cut_top(MARGIN)[1])
        return
    level = Box.around(body.centre, body.width, size + MARGIN)
    board, tree = level.cut_left(size + MARGIN)
    scene = Scene(run, now, eased(state), before(state)[index].queens)
    grid = draw_scene(canvas, board.moved(-4, 0), scene)
    draw_tree(canvas, state, index, tree._replace(y=grid.box.y, height=grid.box.height))


def _frontier(canvas: Canvas, state: State, box: Box, index: int) -> None:
    timeline = state.timeline
    size, key = frontier_shown(state, index)
    most = max(size, largest_frontier(canvas, state))
    digits = canvas.measure(all_nines(most), BOLD)
    words, rail = box.cut_left(digits + 7 + caption_width(canvas, state), 10)
    figure = canvas.text(f"{size:,}", words, BOLD, canvas.accent)
    caption = canvas.say(timeline.sides[index].run.algorithm.word(key))
    canvas.text(caption, words.cut_left(figure.width, 6)[1], SMALL, canvas.theme.muted)
    if timeline.is_complete and rail.width > 0:
        rail = Box.around(rail.centre, rail.width, 10)
        canvas.rect(rail, canvas.theme.wash, 2)
        if size:
            canvas.rect(rail.cut_left(max(rail.width * size / most, 2))[0], canvas.fill, 2)


_SIDES = [partial(_side, index=index) for index in range(2)]
