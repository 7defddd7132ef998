"""A task's dialogs: the student's ID, and the code to hand in."""

from collections.abc import Callable
from functools import partial

from nqueens_viz.coursework.record import Attempt
from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, CODE, HEADING, LARGE, Font
from nqueens_viz.state import coursework, fields
from nqueens_viz.state.actions import act
from nqueens_viz.state.fields import keyboard
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.modes.attempt import score
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button

MOST_CODE_LINES = 4


def task_title(canvas: Canvas, state: State, width: float) -> str:
    title = state.assignment.title if state.assignment else ""
    return canvas.shortened(title or canvas.say("task.title"), LARGE, width)


def start_button(canvas: Canvas) -> Button:
    return Button(canvas.say("ladder.start"), act(coursework.enter_id), is_main=True, width=70)


def _student(canvas: Canvas, state: State, box: Box) -> None:
    row, box = box.cut_top(34, 2)
    canvas.text(task_title(canvas, state, row.width), row, LARGE)
    words, box = box.cut_top(2 * BODY.line_height, 8)
    canvas.paragraph(canvas.say("task.ask_id"), words, BODY, canvas.theme.muted)
    row, box = box.cut_top(48, 12)
    controls.field(canvas, row, state.screen.typed, start_button(canvas), keyboard(state))
    controls.keypad(canvas, box, partial(act, fields.type_text), act(fields.rub_out))


def confirm_buttons(canvas: Canvas) -> list[Button]:
    return [
        Button(canvas.say("task.its_mine"), act(coursework.start_task), is_main=True),
        Button(canvas.say("task.change_id"), act(coursework.change_id)),
    ]


def typed_id(canvas: Canvas, state: State, width: float) -> str:
    return canvas.shortened(state.screen.typed.strip(), LARGE, width, keep_end=True)


def _confirm_id(canvas: Canvas, state: State, box: Box) -> None:
    row, box = box.cut_top(48, 8)
    canvas.text(typed_id(canvas, state, row.width), row, LARGE)
    row, box = box.cut_bottom(BUTTON_HEIGHT, 12)
    canvas.paragraph(canvas.say("task.check_id"), box, BODY, canvas.theme.muted)
    controls.button_row(canvas, row, confirm_buttons(canvas))


def code_lines(canvas: Canvas, code: str, font: Font, width: float, most: int) -> list[str]:
    """Return the hand-in code in lines, broken at hyphens.
    A code that is cut short here is still copied whole.
    """
    lines = [each.replace(" ", "") for each in canvas.wrap(code.replace("-", "- "), font, width)]
    return lines if len(lines) <= most else [*lines[: most - 1], "…"]


def whose_code(canvas: Canvas, attempt: Attempt, width: float) -> str:
    student = canvas.shortened(attempt.student, HEADING, width / 2)
    return canvas.say("task.code_of", id=student)


def code_buttons(canvas: Canvas) -> list[Button]:
    return [
        Button(canvas.say("task.copy"), act(coursework.copy_code), is_main=True),
        Button(canvas.say("task.save"), act(coursework.save_code)),
    ]


def _hand_in(canvas: Canvas, state: State, box: Box) -> None:
    if not (attempt := state.attempt):
        return
    box = canvas.paragraph(whose_code(canvas, attempt, box.width), box, HEADING).cut_top(4)[1]
    box = canvas.paragraph(score(canvas, attempt), box, BOLD).cut_top(4)[1]
    box = canvas.paragraph(canvas.say("task.how"), box, BODY, canvas.theme.muted).cut_top(8)[1]
    row, box = box.cut_bottom(BUTTON_HEIGHT, 12)
    canvas.rect(box, canvas.theme.wash, 8)
    font = CODE._replace(size=19)
    lines = code_lines(canvas, attempt.code, font, box.width - 24, MOST_CODE_LINES)
    block = Box.around(box.centre, box.width - 24, len(lines) * font.line_height)
    for line, area in zip(lines, block.rows(len(lines)), strict=True):
        canvas.text(line, area, font)
    controls.button_row(canvas, row, code_buttons(canvas))


DIALOGS: dict[str, tuple[Callable[[Canvas, State, Box], None], int]] = {
    Dialog.STUDENT: (_student, 190),
    Dialog.CONFIRM_ID: (_confirm_id, 170),
    Dialog.HAND_IN: (_hand_in, 285),
}  # each dialog's draw function and height
