"""Where the panels go. Each cut is across the longer side, so one rule serves both ways up."""

from collections.abc import Sequence
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.moments.names import Panel
from nqueens_viz.moments.panels import PANELS
from nqueens_viz.state import camera
from nqueens_viz.state.actions import act
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.modes import Compare, Editing, Marking, Practice, Watch
from nqueens_viz.state.questions import question
from nqueens_viz.state.state import Camera, State
from nqueens_viz.views.chrome.sentence import counters
from nqueens_viz.views.compact.blocks import APART
from nqueens_viz.views.compact.counters import column_width, counter_column
from nqueens_viz.views.compact.pair import draw_pair
from nqueens_viz.views.compact.summary import cut_summary
from nqueens_viz.views.kit.canvas import CENTRE, Canvas, Turn
from nqueens_viz.views.kit.controls import THUMB, Button, chips
from nqueens_viz.views.kit.grid import ABOVE_ROWS, MARGIN
from nqueens_viz.views.kit.panel import empty
from nqueens_viz.views.modes import marking, own_board, own_program
from nqueens_viz.views.screen import DRAW

FRONTIER_HEIGHT, CHART_HEIGHT = 96, 170
ROOM_FOR_A_QUEUE, ROOM_FOR_A_PATH, ROOM_FOR_A_CHART = 300, 560, 640  # the board shows the path too
EXTRA_SHARE, EXTRA_WIDTH = 0.58, 320
LEAST_BOARD, LEAST_PAIR = 120, 300  # the length that a board needs, and a board with its tree
ROW_NUMBERS = 18


def draw_picture(canvas: Canvas, state: State, box: Box, has_counters: bool = False) -> None:
    mode, panels = state.mode, visible_panels(state)
    if isinstance(mode, Editing):
        own_board.own_board(canvas, state, mode, box)
    elif isinstance(mode, Marking):
        report, board = _cut_extra(box, 0.42)
        canvas.card(board)
        marking.draw_marked(canvas, mode, board.inset(APART))
        marking.report_panel(canvas, state, mode, report)
    elif isinstance(mode, Practice) and mode.slips and not question(state, mode):
        box = cut_summary(canvas, mode, box)
        if box.height >= LEAST_BOARD:
            _board_and_tree(canvas, state, box, (Panel.BOARD, Panel.TREE), False)
    elif not panels:
        empty(canvas, box.inset(20), canvas.say("panel.none"))
    elif isinstance(mode, Compare):
        if len(panels) > 1 and box.height >= ROOM_FOR_A_CHART:
            chart, box = box.cut_bottom(CHART_HEIGHT, APART)
            canvas.still(DRAW[Panel.CHART], state, chart, Turn.EXTRA)
        (draw_pair if panels[0] is Panel.SIDES else DRAW[panels[0]])(canvas, state, box)
    else:
        _one_search(canvas, state, box, panels, has_counters and isinstance(mode, Watch))


def _cut_extra(box: Box, share: float) -> tuple[Box, Box]:
    if box.width >= EXTRA_WIDTH + LEAST_BOARD and box.width > box.height:
        return box.cut_right(max(box.width * share, EXTRA_WIDTH), APART)
    return box.cut_bottom(box.height * share, APART)


def _one_search(
    canvas: Canvas, state: State, box: Box, panels: Sequence[Panel], has_counters: bool
) -> None:
    """What has no room is left out: the frontier first, and then the tree."""
    main = [each for each in (Panel.BOARD, Panel.TREE) if each in panels]
    extra = next((each for each in panels if PANELS[each].is_extra), None)
    if extra:
        area, rest = _cut_extra(box, EXTRA_SHARE)
        is_alone = not main or min(rest.size) < LEAST_BOARD - 20
        draw = own_program.draw if state.own and extra is Panel.CODE else DRAW[extra]
        canvas.still(draw, state, box if is_alone else area, Turn.EXTRA)
        if not is_alone:
            _board_and_tree(canvas, state, rest, main, False)
        return
    room = ROOM_FOR_A_QUEUE if state.algorithm.has_queue else ROOM_FOR_A_PATH
    if Panel.FRONTIER in panels and (box.height >= room or state.slide or not main):
        area, box = box.cut_bottom(FRONTIER_HEIGHT if main else box.height, APART)
        if state.playback.lagging:
            canvas.still(DRAW[Panel.FRONTIER], state, area, Turn.RIGHT_TREE)
        else:
            DRAW[Panel.FRONTIER](canvas, state, area)
    if main:
        _board_and_tree(canvas, state, box, main, has_counters)


def _board_and_tree(
    canvas: Canvas, state: State, box: Box, panels: Sequence[Panel], has_counters: bool
) -> None:
    canvas.card(box)
    body = box.inset(APART, 2).cut_bottom(APART)[1]
    share = 0.62 if isinstance(state.mode, Practice) else 0.52  # its squares are to be tapped
    board: Box | None = body
    tree: Box | None = None
    if Panel.BOARD not in panels:
        board, tree = None, body.cut_top(APART)[1]
    elif Panel.TREE in panels and body.height >= body.width * (0.7 if has_counters else 0.85):
        board, tree = body.cut_top(min(body.height * share, body.width + ABOVE_ROWS - MARGIN), 4)
        numbers, tree = tree.cut_left(ROW_NUMBERS)
        _row_numbers(canvas, numbers.cut_top(ABOVE_ROWS)[1], state.puzzle.n)
    elif Panel.TREE in panels and body.width >= LEAST_PAIR:
        size = min(body.height - ABOVE_ROWS, body.width * (share - 0.04) - MARGIN)
        level = Box.around(body.centre, body.width, size + ABOVE_ROWS)
        board, tree = level.cut_left(size + MARGIN, 4)
        has_counters = False
    if board and has_counters:
        figures = counters(canvas, state)
        column, board = board.cut_right(column_width(canvas, figures) + APART, APART)
        area = column.cut_right(APART)[1].cut_top(MARGIN / 2)[1]
        canvas.keep((area, *figures), partial(counter_column, canvas, figures, area))
    if board:
        DRAW[Panel.BOARD](canvas, state, board)
    if tree:
        DRAW[Panel.TREE](canvas, state, tree)
        if state.camera != Camera():
            follow = Button(canvas.say("tree.follow"), act(camera.recentre), True)
            chips(canvas, tree.cut_top(THUMB)[0], [follow], at_right=True)


def _row_numbers(canvas: Canvas, box: Box, n: int) -> None:
    """Beneath the board, the tree's rows are no longer level with its."""
    every = int(17 * n / box.height) + 1
    for row, area in list(enumerate(box.rows(n), start=1))[::every]:
        canvas.text(canvas.notation.row(row), area, SMALL, canvas.theme.muted, CENTRE)
