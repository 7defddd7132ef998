"""The Lessons menu: the built-in lessons, the user's lessons, and buttons to make one."""

import math

from nqueens_viz.drawing.fonts import BOLD
from nqueens_viz.features.lessons import authoring, drafting, presenting
from nqueens_viz.features.lessons.draft import Authoring
from nqueens_viz.features.lessons.lesson import SHIPPED_LESSONS, LessonDialog
from nqueens_viz.features.lessons.lesson_file import lessons_in_page, shipped_lesson
from nqueens_viz.features.lessons.presenting import current_lesson, require_lesson
from nqueens_viz.state import choices, display, opening
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.effects import ChooseFile
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button, button_width
from nqueens_viz.views.widgets.form_rows import Form, Row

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
