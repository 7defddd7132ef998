"""The dialogs that list the lessons, and the slides of the open lesson."""

import math

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL
from nqueens_viz.features.lessons import authoring, drafting, presenting
from nqueens_viz.features.lessons.draft import Authoring
from nqueens_viz.features.lessons.lesson_file import (
    SHIPPED_LESSONS,
    LessonDialog,
    lessons_in_page,
    shipped_lesson,
)
from nqueens_viz.features.lessons.presenting import LessonPosition, current_lesson, require_lesson
from nqueens_viz.state import choices, display, opening
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.card import draw_frame, width_within
from nqueens_viz.views.dialogs.forms import numbered_entry
from nqueens_viz.views.widgets.blocks import Block, Form, Row
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import (
    BUTTON_HEIGHT,
    Button,
    button_row,
    button_width,
    chips,
    chips_width,
)

TITLE_WIDTH = 290  # the button's width for a lesson that is embedded in the web page
OWN_TITLE_WIDTH, OWN_AT_ONCE = 180, 3


def lessons_form(canvas: Canvas, state: State) -> Form:
    language, page = state.settings.language, state.screen.page
    open_now = require_lesson(state).lesson if current_lesson(state) else None
    rows = []
    for lesson in lessons_in_page(page).values() if page else ():
        title = canvas.shortened(lesson.title.text(language), BOLD, TITLE_WIDTH)
        rows.append(
            Row("", [Button(title, act(presenting.open_lesson, lesson), lesson is open_now)])
        )
    for number, name in enumerate(SHIPPED_LESSONS, start=1):
        lesson = shipped_lesson(name)
        title = f"{number}. {lesson.title.text(language)}"
        button = Button(title, act(presenting.open_shipped, name), lesson is open_now)
        rows.append(Row("", [button], canvas.say(f"teaches.{name}")))
    widest = max(button_width(canvas, row.buttons[0]) for row in rows)
    rows = [row._replace(buttons=[row.buttons[0]._replace(width=widest)]) for row in rows]
    if own := _user_lessons(canvas, state):
        rows.append(Row("", own))
    invitation = "" if current_lesson(state) or page else canvas.say("author.invitation")
    return Form([*rows, Row("", _commands(canvas, state), invitation)], canvas.say("lessons.note"))


def _user_lessons(canvas: Canvas, state: State) -> list[Button]:
    library, open_path = (
        state.get(Authoring).library,
        require_lesson(state).lesson.path if current_lesson(state) else "",
    )
    pages = max(math.ceil(len(library) / OWN_AT_ONCE), 1)
    page = state.scroll.get(LessonDialog.LESSONS, 0) % pages
    buttons = []
    for each in library[page * OWN_AT_ONCE :][:OWN_AT_ONCE]:
        title = each.title.text(state.settings.language)
        shown = canvas.shortened(title, BOLD, OWN_TITLE_WIDTH)
        action, tip = act(opening.drop, each.path), f"{title}  {each.path}"
        buttons.append(Button(shown, action, each.path == open_path, tip, icon="pencil"))
    if pages > 1:
        turn = act(display.scroll_to, LessonDialog.LESSONS, page + 1)
        buttons.append(Button(f"{page + 1} / {pages}", turn, icon="next"))
    return buttons


def _commands(canvas: Canvas, state: State) -> list[Button]:
    say, page, is_own = canvas.say, state.screen.page, drafting.user_lesson(state)
    if page:
        offered = [
            ("page.choose", act(ask, ChooseFile())),
            ("key.copy_stop", act(presenting.copy_slide)),
        ]
    else:
        offered = [("key.add_slide", act(drafting.add_slide))]
    if is_own:
        offered.append(("author.new", act(drafting.start_lesson)))
    if current_lesson(state) and not page:
        offered.append(("author.copy", act(authoring.copy_lesson)))
    if current_lesson(state):
        offered.append(("key.stops", act(presenting.list_slides)))
        offered.append(("lessons.close", act(choices.close_guide)))
    if current_lesson(state) and page:
        offered.append(("page.save_copy", act(presenting.save_in_page)))
    return [Button(say(key), action) for key, action in offered]


ROW, COLUMNS, MOST_ROWS = 36, 2, 12
MOST_NOTE_LINES = 5


def list_height(canvas: Canvas, state: State, current: LessonPosition, width: float) -> float:
    rows = min(math.ceil(len(current.lesson.stops) / COLUMNS), MOST_ROWS)
    return rows * ROW + _notes_height(_notes(canvas, state, current, width)) + BUTTON_HEIGHT + 6


def _notes(canvas: Canvas, state: State, current: LessonPosition, width: float) -> list[str]:
    """Return the lines of the slide's notes, or none if presenting: they may hold the answer."""
    notes = current.lesson.stops[current.number].notes.text(state.settings.language)
    paragraphs = [] if state.screen.presenting else notes.splitlines()
    lines = [line for each in paragraphs for line in canvas.wrap(each, SMALL, width)]
    return lines if len(lines) <= MOST_NOTE_LINES else [*lines[: MOST_NOTE_LINES - 1], "…"]


def _notes_height(lines: list[str]) -> float:
    return len(lines) * SMALL.line_height + 8 if lines else 0


def _lesson_buttons(canvas: Canvas, state: State) -> list[Button]:
    say = canvas.say
    if state.screen.page or state.screen.presenting:
        return []
    if not drafting.user_lesson(state):
        return [Button(say("author.copy"), act(authoring.copy_lesson))]
    return [
        Button(say("key.add_slide"), act(drafting.add_slide)),
        Button(say("author.undo"), act(authoring.undo) if state.get(Authoring).undo else None),
    ]


def _slide_buttons(canvas: Canvas, number: int, count: int) -> list[Button]:
    offered = {
        "up": act(authoring.move_slide, number, -1) if number else None,
        "down": act(authoring.move_slide, number, 1) if number + 1 < count else None,
        "pencil": act(drafting.edit_slide, number),
        "close": act(authoring.delete_slide, number) if count > 1 else None,
    }
    return [
        Button("", action, tip=canvas.say(f"stop_button.{icon}"), icon=icon)
        for icon, action in offered.items()
    ]


def draw_slide_list(canvas: Canvas, state: State, current: LessonPosition, box: Box) -> None:
    count, notes = len(current.lesson.stops), _notes(canvas, state, current, box.width)
    numbers, can_change = range(count), drafting.user_lesson(state) and not state.screen.presenting
    foot, box = box.cut_bottom(BUTTON_HEIGHT, 6)
    beneath, box = box.cut_bottom(_notes_height(notes))
    for line in notes:
        row, beneath = beneath.cut_top(SMALL.line_height)
        canvas.text(line, row.moved(0, 4), SMALL, canvas.theme.muted)
    if len(numbers) > COLUMNS * int(box.height / ROW + 0.01):
        on_a_page = COLUMNS * int(box.height / ROW + 0.01)
        pages = math.ceil(len(numbers) / on_a_page)
        page = state.scroll.get(LessonDialog.STOPS, current.number // on_a_page) % pages
        numbers = numbers[page * on_a_page :][:on_a_page]
        more = canvas.say("gallery.page", page=page + 1, pages=pages)
        turn = Button(more, act(display.scroll_to, LessonDialog.STOPS, page + 1))
        button_row(canvas, foot, [turn], at_right=True)
    length, theme = math.ceil(len(numbers) / COLUMNS), canvas.theme
    for index, number in enumerate(numbers):
        column = box.columns(COLUMNS, 12)[index // length]
        row = Box(column.x, box.y + index % length * ROW, column.width, ROW - 3)
        buttons = _slide_buttons(canvas, number, count) if can_change else []
        tools, row = row.cut_right(chips_width(canvas, buttons))
        caption = current.lesson.stops[number].caption.text(state.settings.language)
        caption, is_here = caption.partition("\n")[0], number == current.number
        canvas.rect(row, theme.ink if is_here else theme.wash, 7)
        figure, name = row.inset(6, 0).cut_left(36, 8)
        color, shown = (
            theme.card if is_here else theme.ink,
            canvas.shortened(caption, BODY, name.width),
        )
        canvas.text(
            canvas.fitting([str(number + 1)], BOLD, figure.width), figure, BOLD, color, RIGHT
        )
        canvas.text(shown, name, BODY, color)
        tip = caption if shown != caption else ""
        canvas.hotspots.append(
            Hotspot(row, act(presenting.go_to_slide, number), tip, is_chosen=is_here)
        )
        chips(canvas, tools.moved(3, 0), buttons)
    button_row(canvas, foot, _lesson_buttons(canvas, state))


def slide_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    if not (current := current_lesson(state)):
        return []
    captions = (each.caption.text(state.settings.language) for each in current.lesson.stops)
    return [
        numbered_entry(
            canvas,
            at + 1,
            text.partition("\n")[0],
            act(presenting.go_to_slide, at),
            at == current.number,
        )
        for at, text in enumerate(captions)
    ]


def draw_list_dialog(canvas: Canvas, state: State, whole: Box) -> None:
    if current := current_lesson(state):
        width, name = width_within(whole, 1040), LessonDialog.STOPS
        height = list_height(canvas, state, current, width)
        draw_slide_list(
            canvas, state, current, draw_frame(canvas, name, whole, (name,), width, height)
        )
