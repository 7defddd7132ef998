"""Where local search's panels go, on a screen of any shape."""

from collections.abc import Callable

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD
from nqueens_viz.features.local_search.options import SHOWS_TRIALS
from nqueens_viz.features.local_search.search.runner import LocalSearch
from nqueens_viz.features.local_search.views.board import draw_board
from nqueens_viz.features.local_search.views.chart import draw_chart
from nqueens_viz.features.local_search.views.code import draw_code
from nqueens_viz.features.local_search.views.controls import cut_card
from nqueens_viz.features.local_search.views.trials import draw_trials
from nqueens_viz.moments.names import Panel
from nqueens_viz.state.display import visible_panels
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import CHIP_HEIGHT, GAP, chips
from nqueens_viz.views.widgets.panel import empty, has_toolbars, size_button

Draw = Callable[[Canvas, State, Box], None]
BOARD_SHARE = 0.5
WIDE_ENOUGH_FOR_TWO, CHART_SHARE = 640, 0.42
LEAST_CHART, LEAST_OTHER = (230, 125), (260, 200)  # width and height


def draw_panels(canvas: Canvas, state: State, box: Box) -> None:
    panels = visible_panels(state)
    others: list[Draw] = [draw_chart] if Panel.CHART in panels else []
    if Panel.CODE in panels:
        others.append(draw_code)
    if state.shows(SHOWS_TRIALS) and not state.view.enlarged:
        others.append(draw_trials)
    is_bare = canvas.is_compact or state.slide or state.view.enlarged
    has_card = has_toolbars(canvas, state) and not is_bare
    if Panel.BOARD in panels:
        board, rest = _share(box, others) if others or has_card else (box, None)
        _board(canvas, state, board)
        if rest is None:
            return
        box = rest
    if has_card:
        box = cut_card(canvas, state, box)
    if not (panels or others):
        empty(canvas, box, canvas.say("panel.none"))
    if len(others) > 1 and box.width >= WIDE_ENOUGH_FOR_TWO:
        share = CHART_SHARE if others[-2] is draw_chart else 0.5
        left, box = box.cut_left(box.width * share, GAP)
        canvas.at_rest(others[-2], state, left)
    if others:
        canvas.at_rest(others[-1], state, box)


def _share(box: Box, others: list[Draw]) -> tuple[Box, Box | None]:
    """Split the box into the board's space and the rest, which is None if the board takes all.

    When space is short, a lone chart is dropped, but the board shrinks for other panels.
    """
    is_chart = others == [draw_chart]
    least_width, least_height = LEAST_CHART if is_chart else LEAST_OTHER
    if box.width > box.height:
        side = min(box.height, box.width * BOARD_SHARE, box.width - least_width)
        board, rest = box.cut_left(side, GAP)
    else:
        side = min(box.width, box.height - least_height)
        board, rest = box.cut_top(side, GAP)
    is_squeezed = side < 0.75 * min(box.size) and min(box.size) < 400
    return (box, None) if is_chart and is_squeezed else (board, rest)


def _board(canvas: Canvas, state: State, box: Box) -> None:
    canvas.card(box)
    body = box.inset(6).cut_right(8)[1].cut_bottom(8)[1]
    if not (has_toolbars(canvas, state) or canvas.is_compact):  # no header says which method it is
        name, body = body.cut_top(24)
        canvas.text(
            canvas.say(f"method.{state.search.get(LocalSearch).method}"),
            name,
            BOLD,
            canvas.accent,
            CENTRE,
        )
    elif state.view.enlarged and not canvas.is_compact:
        corner = box.inset(6).cut_top(CHIP_HEIGHT)[0]
        chips(canvas, corner, [size_button(canvas, state, Panel.BOARD)], at_right=True)
    draw_board(canvas, state, body)
