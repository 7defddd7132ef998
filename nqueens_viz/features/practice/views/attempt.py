"""What an exercise or a task adds to Practice: its title, its result, and what comes next."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, HEADING
from nqueens_viz.features.practice import coursework
from nqueens_viz.features.practice.exercises import EXERCISES
from nqueens_viz.features.practice.mode import TaskDialog
from nqueens_viz.features.practice.record import Attempt
from nqueens_viz.features.practice.views.exercise_list import exercise_title
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button


def titles(canvas: Canvas, attempt: Attempt) -> tuple[str, str]:
    if attempt.of in EXERCISES:
        return exercise_title(canvas, attempt.of), canvas.say(f"idea.{attempt.of}")
    return attempt.title or canvas.say("task.title"), canvas.say("task.whose", id=attempt.student)


def exercises_button(canvas: Canvas) -> Button:
    return Button(canvas.say("ladder.title"), act(coursework.show_exercises))


def hand_in_button(canvas: Canvas) -> Button:
    return Button(canvas.say("dialog.hand_in"), act(display.open_dialog, TaskDialog.HAND_IN))


def title_strip(canvas: Canvas, attempt: Attempt, box: Box) -> Box:
    """Draw the title of the exercise or task with its buttons, and return the space beneath."""
    row, rest = box.cut_top(BUTTON_HEIGHT, 6)
    buttons = [hand_in_button(canvas)] if attempt.student else []
    row = controls.button_row(canvas, row, [*buttons, exercises_button(canvas)], at_right=True)
    title, idea = titles(canvas, attempt)
    row = row.cut_left(8)[1]
    drawn = canvas.text(canvas.shortened(title, HEADING, row.width), row, HEADING)
    row = row.cut_left(drawn.width, 14)[1]
    canvas.text(canvas.fitting([idea], BODY, row.width), row, BODY, canvas.theme.muted)
    return rest


def ways_on(canvas: Canvas, attempt: Attempt) -> list[Button]:
    """Return the buttons that a finished exercise or task offers."""
    if attempt.student:
        return [hand_in_button(canvas)._replace(is_main=True)]
    on = exercises_button(canvas)
    if name := coursework.following(attempt):
        on = Button(canvas.say("ladder.next"), act(coursework.open_exercise, name), icon="next")
    return [
        Button(canvas.say("ladder.another"), act(coursework.another)),
        on._replace(is_main=True),
    ]


def score(canvas: Canvas, attempt: Attempt) -> str:
    if not attempt.is_done:
        return canvas.say("task.unfinished", count=len(attempt.answers))
    return canvas.say("ladder.score", right=attempt.right, asked=len(attempt.answers))
