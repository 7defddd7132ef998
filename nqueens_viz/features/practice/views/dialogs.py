"""A task's dialogs: the student's ID, and the code to hand in."""

from nqueens_viz.drawing.fonts import BOLD, CODE, HEADING, LARGE, Font
from nqueens_viz.features.practice import coursework
from nqueens_viz.features.practice.mode import Coursework, TaskDialog, current_attempt
from nqueens_viz.features.practice.views.attempt import score
from nqueens_viz.state import fields
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import DialogSpec
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.parts import note, text_field
from nqueens_viz.views.widgets.blocks import Block, StyledText, button_row, paragraph
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button


def code_lines(canvas: Canvas, code: str, font: Font, width: float, most: int) -> list[str]:
    """Return the hand-in code in lines, broken at hyphens.
    A code that is cut short here is still copied whole.
    """
    lines = [each.replace(" ", "") for each in canvas.wrap(code.replace("-", "- "), font, width)]
    return lines if len(lines) <= most else [*lines[: most - 1], "…"]


def _student(canvas: Canvas, state: State, width: float) -> list[Block]:
    assignment = state.get(Coursework).assignment
    title = (assignment.title if assignment else "") or canvas.say("task.title")
    start = Button(canvas.say("ladder.start"), act(coursework.enter_id), is_main=True)
    return [
        paragraph(canvas, StyledText(canvas.shortened(title, LARGE, width), HEADING), width),
        *note(canvas, canvas.say("task.ask_id"), width),
        *text_field(canvas, state, start),
    ]


def _confirm_id(canvas: Canvas, state: State, width: float) -> list[Block]:
    typed = canvas.shortened(state.screen.typed.strip(), LARGE, width, keep_end=True)
    buttons = [
        Button(canvas.say("task.its_mine"), act(coursework.start_task), is_main=True),
        Button(canvas.say("task.change_id"), act(coursework.change_id)),
    ]
    return [
        paragraph(canvas, StyledText(typed, LARGE), width),
        *note(canvas, canvas.say("task.check_id"), width),
        button_row(canvas, buttons),
    ]


def _hand_in(canvas: Canvas, state: State, width: float) -> list[Block]:
    if not (attempt := current_attempt(state)):
        return []
    say, font = canvas.say, CODE if canvas.is_compact else CODE._replace(size=19)
    code = "\n".join(code_lines(canvas, attempt.code, font, width, most=7))
    student = canvas.shortened(attempt.student, HEADING, width / 2)
    buttons = [
        Button(say("task.copy"), act(coursework.copy_code), is_main=True),
        Button(say("task.save"), act(coursework.save_code)),
    ]
    return [
        paragraph(canvas, StyledText(say("task.code_of", id=student), HEADING), width),
        paragraph(canvas, StyledText(score(canvas, attempt), BOLD), width),
        *note(canvas, say("task.how"), width),
        paragraph(canvas, StyledText(code, font), width),
        button_row(canvas, buttons),
    ]


DIALOGS = (
    DialogSpec(TaskDialog.STUDENT, _student, type_text=fields.append_text),
    DialogSpec(TaskDialog.CONFIRM_ID, _confirm_id),
    DialogSpec(TaskDialog.HAND_IN, _hand_in),
)
