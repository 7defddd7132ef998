"""The menu's button, and a title that says what is on screen."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, SMALL
from nqueens_viz.moments.names import ModeName
from nqueens_viz.state import display, lessons
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Compare, Editing, Marking
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.modes.attempt import ladder_button, titles
from nqueens_viz.views.phone.blocks import APART
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import THUMB, Button, draw_button
from nqueens_viz.views.widgets.panel import size_button
from nqueens_viz.views.widgets.view_lookup import view_of


def header(canvas: Canvas, state: State, box: Box) -> None:
    say, menu = canvas.say, act(display.open_dialog, Dialog.MENU)
    area, box = box.cut_left(THUMB, 10)
    draw_button(canvas, area, Button("", menu, tip=say("dialog.menu"), icon="menu"))
    way_out = None
    if state.view.enlarged:
        way_out = size_button(canvas, state, state.view.enlarged)
    elif state.lesson:
        way_out = Button("", act(lessons.close_lesson), tip=say("lessons.close"), icon="close")
    elif state.attempt:
        way_out = ladder_button(canvas)._replace(text="", tip=say("ladder.title"), icon="close")
    if way_out:
        area, box = box.cut_right(THUMB, APART)
        draw_button(canvas, area, way_out)
    title, notes = _titles(canvas, state)
    upper, lower = box.cut_top(24) if notes else (box, box)
    canvas.text(canvas.shortened(title, BOLD, box.width), upper, BOLD)
    canvas.text(
        canvas.shortened(" · ".join(notes), SMALL, box.width), lower, SMALL, canvas.theme.muted
    )
    canvas.hotspots.append(Hotspot(box, menu, is_control=False))


def _titles(canvas: Canvas, state: State) -> tuple[str, list[str]]:
    say, size, variants = canvas.say, f"N = {state.n:,}", view_of(canvas, state).variant_names()
    if state.is_welcome:
        return say("app.name"), []
    if state.shows_ladder:
        return say("ladder.title"), []
    if attempt := state.attempt:
        notes = [attempt.student, say(state.algorithm.word("name")), *variants]
        return titles(canvas, attempt)[0], [*filter(None, notes)]
    is_board = isinstance(state.mode, Editing | Marking)
    mode = say(f"mode.{ModeName.BOARD if is_board else state.mode.name}")
    has_one_search = not (is_board or isinstance(state.mode, Compare))
    name = state.mode.search_name(state, say) if has_one_search else mode
    if state.lesson and state.slide:
        title = state.lesson.lesson.title.text(state.settings.language)
        return title, [size, name, *variants] if state.slide.has_picture else []
    return f"{size} · {name}", [mode, *variants] if has_one_search else variants
