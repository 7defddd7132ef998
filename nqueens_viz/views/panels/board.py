"""The board, with Practice's marks on it."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.language.catalogue import message
from nqueens_viz.search.events import Kind, Square
from nqueens_viz.state import practice
from nqueens_viz.state.actions import act, notify
from nqueens_viz.state.modes import Practice
from nqueens_viz.state.questions import Question, question
from nqueens_viz.state.state import State
from nqueens_viz.views.tree.skipped import skip_on_board
from nqueens_viz.views.widgets import grid as marks
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN, Grid
from nqueens_viz.views.widgets.panel import has_chrome
from nqueens_viz.views.widgets.pointers import beside_aside, draw_aside, point_on_board
from nqueens_viz.views.widgets.scene import (
    Scene,
    before,
    draw_event,
    draw_scene_costs,
    eased,
    with_answer,
)


def draw(canvas: Canvas, state: State, box: Box) -> None:
    mode = state.mode if isinstance(state.mode, Practice) else None
    asked = question(state, mode) if mode else None
    scene = Scene(
        state.run,
        state.snapshot,
        eased(state),
        before(state)[0].queens,
        shows_attacks=not state.hides_answers,
        is_asking=bool(asked),
        shows_event=not (asked and asked.is_about_bound),
    )
    scene = with_answer(scene)
    pointers = state.look.pointers
    queens = list(enumerate(scene.snapshot.board, start=1))
    _, room = box.cut_top(ABOVE_ROWS - MARGIN)
    grid = draw_event(canvas, beside_aside(pointers, room), scene)
    skip_on_board(canvas, state, grid)
    point_on_board(canvas, pointers, grid, queens)
    draw_aside(canvas, pointers, grid, queens, box.right)
    in_question = _practice_marks(canvas, state, mode, asked, grid) if mode else []
    if not mode and has_chrome(canvas, state):
        explain = act(notify, message("notice.watching"))
        canvas.hotspots.append(Hotspot(grid.box, explain, is_control=False))
    child = asked.answer.queens if asked and asked.is_about_bound else None
    draw_scene_costs(canvas, grid, scene, in_question, child)


def _practice_marks(
    canvas: Canvas, state: State, mode: Practice, asked: Question | None, grid: Grid
) -> list[Square]:
    """Mark the square being asked about and any mistake's square. Return the former in a list."""
    in_question = []
    if asked:
        is_test = asked.answer.kind in (Kind.PLACE, Kind.REJECT)
        if asked.is_about_bound or (mode.rules.every_test and is_test):
            square = len(asked.answer.queens), asked.answer.queens[-1]
            in_question.append(square)
            marks.draw_ring(canvas, grid, square, canvas.accent, 0.34)
            canvas.icon("question", grid.centre(square), grid.side * 0.42, canvas.accent)
            if asked.answer.attacker and not state.hides_answers:  # the ring hides its dot
                marks.draw_attacked(canvas, grid, [square], in_corner=True)
        marks.make_clickable(
            canvas, grid, lambda each: act(practice.choose_square, each), mode.cursor
        )
    slip = mode.reviewing or mode.feedback
    if slip and slip.square:
        if slip.attacker:
            attacker = slip.attacker, state.snapshot.queens[slip.attacker - 1]
            marks.draw_attack(canvas, grid, attacker, slip.square)
            marks.draw_ring(canvas, grid, attacker, canvas.theme.bad)
            marks.draw_queen(canvas, grid, attacker)
        canvas.rect(grid.cell(slip.square).inset(grid.side * 0.08), None, 6, canvas.theme.bad, 3)
    return in_question
