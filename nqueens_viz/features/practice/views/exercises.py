"""The list of exercises, an attempt's title and result, and a task's dialogs."""

import math
from functools import cache

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, CODE, HEADING, LARGE, SMALL, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.features.practice import coursework
from nqueens_viz.features.practice.attempts import resume
from nqueens_viz.features.practice.coursework import EXERCISES, draw_exercise
from nqueens_viz.features.practice.mode import Coursework, TaskDialog, current_attempt
from nqueens_viz.features.practice.record import Attempt, best, last_of, latest
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import display
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.state.hooks import DialogSpec
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.forms import note, text_field
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.blocks import Block, StyledText, button_row, paragraph
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, THUMB, Button, draw_button
from nqueens_viz.views.widgets.grid import small_board
from nqueens_viz.views.widgets.prose import set_in

APART = 6
LEAST_BUTTON = 170  # the least width of a button
TALL_ENTRY = 76  # an entry this tall has space for the exercise's idea
first_puzzle = cache(draw_exercise)


def draw(canvas: Canvas, state: State, box: Box) -> None:
    if not canvas.is_compact:
        canvas.card(box)
        head, box = box.inset(16, 10).cut_top(38, APART)
        title = canvas.text(canvas.say("exercises.title"), head, LARGE)
        note = head.cut_left(title.width, 16)[1]
        about = canvas.fitting([canvas.say("exercises.about")], BODY, note.width)
        canvas.text(about, note, BODY, canvas.theme.muted)
    ways = _other_ways(canvas, state)
    half = len(ways) // 2
    lines = [ways] if len(ways) * LEAST_BUTTON <= box.width else [ways[:half], ways[half:]]
    height = len(lines) * (THUMB + APART) - APART
    foot, box = box.cut_bottom(height, APART if canvas.is_compact else 12)
    fits_one_column = box.height >= len(EXERCISES) * (THUMB + APART)
    across = 1 if fits_one_column and box.width <= 700 else 2
    down = math.ceil(len(EXERCISES) / across)
    entries = [each for column in box.columns(across, APART) for each in column.rows(down, APART)]
    to_do = coursework.suggested(state)
    for name, area in zip(EXERCISES, entries, strict=False):
        _entry(canvas, state, name, area, name == to_do)
    for line, row in zip(lines, foot.rows(len(lines), APART), strict=True):
        for way, area in zip(line, row.columns(len(line), APART), strict=True):
            text = canvas.shortened(way.text, BOLD, area.width - 18)
            draw_button(canvas, area, way._replace(text=text))


def _entry(canvas: Canvas, state: State, name: str, box: Box, is_next: bool) -> None:
    say, theme = canvas.say, canvas.theme
    edge = theme.accents[0] if is_next else theme.border
    canvas.rect(box, theme.card, 8, edge, 3 if is_next else 1)
    canvas.hotspots.append(Hotspot(box, act(coursework.open_exercise, name), is_chosen=is_next))
    is_tall = box.height >= TALL_ENTRY and box.width > 400
    body = box.inset(10, 8 if is_tall else 2)
    if is_tall:
        board, body = body.cut_left(min(body.height, 90), 14)
        puzzle = first_puzzle(name).search.puzzle
        small_board(canvas, Box.around(board.centre, board.width), puzzle, (), theme.faint)
    line, rest = body.cut_top(24) if is_tall else (body, body)
    result, color = _result(canvas, state, name, is_next)
    drawn = canvas.text(result, line, BOLD, color, RIGHT)
    _, line = line.cut_right(drawn.width, 8)
    canvas.text(canvas.shortened(exercise_title(canvas, name), BOLD, line.width), line, BOLD)
    if is_tall:
        idea = set_in(canvas, say(f"idea.{name}"), "regular", [SMALL.size], rest.width, 0)
        if idea.height <= rest.height + 6:
            idea.draw(canvas, rest, theme.muted)


def exercise_title(canvas: Canvas, name: str) -> str:
    number = list(EXERCISES).index(name) + 1
    title = canvas.say(f"exercise.{name}")
    return f"{number}. {title}"


def _result(canvas: Canvas, state: State, name: str, is_next: bool) -> tuple[str, Color]:
    theme = canvas.theme
    last, top = latest(state.get(Coursework).record, name), best(state.get(Coursework).record, name)
    score = f"{top.right}/{len(top.answers)}" if top else ""
    if last and last.answers and not last.is_done:
        return f"{score}  {canvas.say('exercises.go_on')}".strip(), theme.accents[0]
    if top:
        return score, theme.good if top.right == len(top.answers) else theme.ink
    return canvas.say("exercises.start") if is_next else "", theme.accents[0]


def _other_ways(canvas: Canvas, state: State) -> list[Button]:
    say, name = canvas.say, canvas.say(state.algorithm.word("name"))
    free = say(
        "exercises.free" if canvas.is_compact else "exercises.free_on", name=name, n=state.puzzle.n
    )
    if state.position:
        free = say("exercises.from_here", step=state.position)
    is_begun = state.position or state.puzzle != Puzzle(state.puzzle.n)
    ways = [Button(free, act(coursework.practise_freely), is_main=bool(is_begun))]
    if last := last_of(each for each in state.get(Coursework).record if each.student):
        text = say("exercises.task_of", id=last.student)
        ways.append(Button(text, act(resume, last), tip=last.title, is_main=not last.is_done))
    if task := state.get(Coursework).assignment:
        ways.append(Button(task.title or say("task.title"), act(coursework.open_task, task)))
    return [*ways, Button(say("exercises.open_task"), act(ask, ChooseFile()))]


def titles(canvas: Canvas, attempt: Attempt) -> tuple[str, str]:
    if attempt.of in EXERCISES:
        return exercise_title(canvas, attempt.of), canvas.say(f"idea.{attempt.of}")
    return attempt.title or canvas.say("task.title"), canvas.say("task.whose", id=attempt.student)


def exercises_button(canvas: Canvas) -> Button:
    return Button(canvas.say("exercises.title"), act(coursework.show_exercises))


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
        on = Button(canvas.say("exercises.next"), act(coursework.open_exercise, name), icon="next")
    return [
        Button(canvas.say("exercises.another"), act(coursework.another)),
        on._replace(is_main=True),
    ]


def score(canvas: Canvas, attempt: Attempt) -> str:
    if not attempt.is_done:
        return canvas.say("task.unfinished", count=len(attempt.answers))
    return canvas.say("exercises.score", right=attempt.right, asked=len(attempt.answers))


def code_lines(canvas: Canvas, code: str, font: Font, width: float, most: int) -> list[str]:
    """Return the hand-in code in lines, broken at hyphens.
    A code that is cut short here is still copied whole.
    """
    lines = [each.replace(" ", "") for each in canvas.wrap(code.replace("-", "- "), font, width)]
    return lines if len(lines) <= most else [*lines[: most - 1], "…"]


def _student(canvas: Canvas, state: State, width: float) -> list[Block]:
    assignment = state.get(Coursework).assignment
    title = (assignment.title if assignment else "") or canvas.say("task.title")
    start = Button(canvas.say("exercises.start"), act(coursework.enter_id), is_main=True)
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
    DialogSpec(TaskDialog.STUDENT, _student, type_text=display.append_text),
    DialogSpec(TaskDialog.CONFIRM_ID, _confirm_id),
    DialogSpec(TaskDialog.HAND_IN, _hand_in),
)
