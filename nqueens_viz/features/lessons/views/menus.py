"""The dialogs that list the lessons, and the slides of the open lesson."""

import math

from nqueens_viz.drawing.fonts import BOLD, SMALL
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
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.forms import numbered_entry
from nqueens_viz.views.widgets.blocks import Block, Form, Row, StyledText, paragraph
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import (
    BUTTON_HEIGHT,
    Button,
    button_row,
    button_width,
)

TITLE_WIDTH = 290  # the button's width for a lesson that is embedded in the web page
USER_TITLE_WIDTH, USER_LESSONS_AT_ONCE = 180, 3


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
    if buttons := _user_lessons(canvas, state):
        rows.append(Row("", buttons))
    invitation = "" if current_lesson(state) or page else canvas.say("author.invitation")
    return Form([*rows, Row("", _commands(canvas, state), invitation)], canvas.say("lessons.note"))


def _user_lessons(canvas: Canvas, state: State) -> list[Button]:
    library, open_path = (
        state.get(Authoring).library,
        require_lesson(state).lesson.path if current_lesson(state) else "",
    )
    pages = max(math.ceil(len(library) / USER_LESSONS_AT_ONCE), 1)
    page = state.scroll.get(LessonDialog.LESSONS, 0) % pages
    buttons = []
    for each in library[page * USER_LESSONS_AT_ONCE :][:USER_LESSONS_AT_ONCE]:
        title = each.title.text(state.settings.language)
        shown = canvas.shortened(title, BOLD, USER_TITLE_WIDTH)
        action, tip = act(opening.drop, each.path), f"{title}  {each.path}"
        buttons.append(Button(shown, action, each.path == open_path, tip, icon="pencil"))
    if pages > 1:
        turn = act(display.scroll_to, LessonDialog.LESSONS, page + 1)
        buttons.append(Button(f"{page + 1} / {pages}", turn, icon="next"))
    return buttons


def _commands(canvas: Canvas, state: State) -> list[Button]:
    say, page, is_editable = canvas.say, state.screen.page, drafting.user_lesson(state)
    if page:
        offered = [("key.copy_stop", act(presenting.copy_slide))]
    else:
        offered = [("key.add_slide", act(drafting.add_slide))]
    if is_editable:
        offered.append(("author.new", act(drafting.start_lesson)))
    if current_lesson(state) and not page:
        offered.append(("author.copy", act(authoring.copy_lesson)))
    if current_lesson(state):
        offered.append(("key.stops", act(presenting.list_slides)))
        offered.append(("lessons.close", act(choices.close_guide)))
        offered.append(("page.save_copy" if page else "page.save_as", act(presenting.save_in_page)))
    return [Button(say(key), action) for key, action in offered]


MOST_NOTE_LINES = 5


def _notes(canvas: Canvas, state: State, current: LessonPosition, width: float) -> list[str]:
    """Return the lines of the slide's notes, or none if presenting: they may hold the answer."""
    notes = current.lesson.slides[current.number].notes.text(state.settings.language)
    paragraphs = [] if state.screen.presenting else notes.splitlines()
    lines = [line for each in paragraphs for line in canvas.wrap(each, SMALL, width)]
    return lines if len(lines) <= MOST_NOTE_LINES else [*lines[: MOST_NOTE_LINES - 1], "…"]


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
        Button("", action, tip=canvas.say(f"slide_button.{icon}"), icon=icon)
        for icon, action in offered.items()
    ]


def slide_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    if not (current := current_lesson(state)):
        return []
    slides, language = current.lesson.slides, state.settings.language
    can_change = drafting.user_lesson(state) and not state.screen.presenting
    return [
        numbered_entry(
            canvas,
            at + 1,
            slide.caption.text(language).partition("\n")[0],
            act(presenting.go_to_slide, at),
            at == current.number,
            _slide_buttons(canvas, at, len(slides)) if can_change else (),
        )
        for at, slide in enumerate(slides)
    ]


def slide_list_foot(canvas: Canvas, state: State, width: float) -> list[Block]:
    """Return the current slide's notes, and the buttons that change the lesson."""
    if not (current := current_lesson(state)) or canvas.is_compact:
        return []
    notes = StyledText("\n".join(_notes(canvas, state, current, width)), SMALL, canvas.theme.muted)
    buttons = _lesson_buttons(canvas, state)
    return [
        *([paragraph(canvas, notes, width)] if notes.text else []),
        *([Block(BUTTON_HEIGHT, lambda box: button_row(canvas, box, buttons))] if buttons else []),
    ]
