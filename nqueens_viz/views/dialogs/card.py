"""The card that holds a dialog on a wide screen, such as a menu or the list of keys."""

from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, SMALL
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.state import display
from nqueens_viz.state.actions import act, notify
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs import own_dialogs, task_dialogs
from nqueens_viz.views.dialogs.forms import all_forms, menu_names
from nqueens_viz.views.dialogs.help import draw_help, help_height
from nqueens_viz.views.dialogs.picture_help import explain_picture
from nqueens_viz.views.dialogs.slide_form import draw_slide_form, form_height
from nqueens_viz.views.dialogs.stop_list import draw_stop_list, list_height
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button
from nqueens_viz.views.widgets.form_rows import Form
from nqueens_viz.views.widgets.prose import set_in

PADDING, NAME_WIDTH, ROW_GAP = 20, 130, 8
PREVIEWED_FORM, LEAST_PREVIEW, PREVIEW_HEIGHT = 590, 280, 480


def helps(state: State) -> tuple[str, ...]:
    return (Dialog.HELP,) if state.screen.by_touch else (Dialog.HELP, Dialog.KEYS)


def draw_dialog(canvas: Canvas, state: State, dialog: str, whole: Box) -> None:
    dialog = Dialog.PANELS if dialog is Dialog.MENU else dialog  # MENU is for small screens
    canvas.new_layer()
    canvas.rect(whole, BLACK.faded(0.4))
    canvas.hotspots[:] = [Hotspot(whole, act(display.close_dialog), is_control=False)]
    width = min(whole.width - 2 * PADDING - 24, 780)
    if dialog in display.GO_TO_DIALOGS:
        _go_to(canvas, state, _frame(canvas, dialog, whole, display.GO_TO_DIALOGS, 500, 140))
    elif dialog in own_dialogs.DIALOGS:
        height, draw = own_dialogs.height_of(state, dialog), own_dialogs.DIALOGS[dialog]
        draw(canvas, state, _frame(canvas, dialog, whole, (dialog,), 640, height))
    elif dialog in task_dialogs.DIALOGS:
        draw, height = task_dialogs.DIALOGS[dialog]
        draw(canvas, state, _frame(canvas, dialog, whole, (dialog,), 640, height))
    elif dialog is Dialog.STOPS:
        if state.lesson:
            width = min(whole.width - 2 * PADDING - 24, 1040)
            height = list_height(canvas, state, state.lesson, width)
            body = _frame(canvas, dialog, whole, (dialog,), width, height)
            draw_stop_list(canvas, state, state.lesson, body)
    elif dialog is Dialog.SLIDE:
        if draft := state.authoring.draft:
            canvas.hotspots[:] = []  # a stray click must not close it
            body = _frame(canvas, dialog, whole, (dialog,), width, form_height())
            draw_slide_form(canvas, state, draft, body)
    elif dialog is Dialog.HELP:
        width = min(whole.width - 2 * PADDING - 24, 1000)
        explain_picture(canvas, state, _frame(canvas, dialog, whole, helps(state), width, 430))
    elif dialog is Dialog.KEYS:
        height = help_height(state, width)
        draw_help(canvas, state, _frame(canvas, dialog, whole, helps(state), width, height))
    else:
        form, tabs = (
            all_forms()[dialog](canvas, state),
            menu_names() if dialog in menu_names() else (dialog,),
        )
        if form.preview:
            form.preview(_form_with_room(canvas, form, dialog, whole))
        else:
            height = _form_height(canvas, form, width)
            _form(canvas, form, _frame(canvas, dialog, whole, tabs, width, height))


def _form_with_room(canvas: Canvas, form: Form, dialog: str, whole: Box) -> Box:
    """Draw a form, and return the space for its preview: beside it, or beneath if narrow."""
    width = min(whole.width - 2 * PADDING - 24, 2 * PREVIEWED_FORM)
    if width >= PREVIEWED_FORM + LEAST_PREVIEW:
        height = max(_form_height(canvas, form, PREVIEWED_FORM), PREVIEW_HEIGHT)
        body = _frame(canvas, dialog, whole, menu_names(), width, height)
        rows, room = body.cut_left(PREVIEWED_FORM, 12)
    else:
        height = _form_height(canvas, form, width)
        body = _frame(canvas, dialog, whole, menu_names(), width, height + PREVIEW_HEIGHT)
        rows, room = body.cut_top(min(height, body.height))
    _form(canvas, form, rows)
    return room


def _frame(
    canvas: Canvas,
    dialog: str,
    whole: Box,
    tabs: tuple[str, ...],
    width: float,
    height: float,
) -> Box:
    """Draw a dialog's card, tabs and close button, and return the space inside."""
    top = min(max(12, (whole.height - 620) / 2), 110)
    height = min(height + BUTTON_HEIGHT + 2 * PADDING + 8, whole.height - top - 12)
    card = Box(whole.centre[0] - width / 2 - PADDING, top, width + 2 * PADDING, height)
    canvas.card(card)
    inside = Hotspot(card, act(notify), is_control=False)  # so that a click there does not close it
    canvas.hotspots.append(inside)
    head, body = card.inset(PADDING, PADDING - 4).cut_top(BUTTON_HEIGHT, 16)
    buttons = [
        Button(canvas.say(f"dialog.{name}"), act(display.open_dialog, name), name == dialog)
        for name in tabs
    ]
    controls.tabs(canvas, head.moved(-10, 0), buttons)
    controls.button_row(
        canvas, head, [Button("", act(display.close_dialog), icon="close")], at_right=True
    )
    return body


def _names_width(canvas: Canvas, form: Form) -> float:
    return NAME_WIDTH if any(row.name for row in form.rows) else 0


def _form_height(canvas: Canvas, form: Form, width: float) -> float:
    room = width - _names_width(canvas, form)
    lines = sum(len(controls.flow_rows(canvas, row.buttons, room)) for row in form.rows)
    note = canvas.height_of(form.note, SMALL, width)
    return lines * (BUTTON_HEIGHT + 6) + len(form.rows) * ROW_GAP + note


def _form(canvas: Canvas, form: Form, box: Box) -> None:
    """Draw a form's rows, closer together if the window is too low for them."""
    lacking = max(_form_height(canvas, form, box.width) - box.height, 0)
    gap = ROW_GAP - lacking / max(len(form.rows), 1)
    for row in form.rows:
        name, buttons = box.cut_left(_names_width(canvas, form))
        canvas.text(row.name, name.cut_top(BUTTON_HEIGHT)[0], BODY, canvas.theme.muted)
        if row.note:
            beside = buttons.cut_left(controls.row_width(canvas, row.buttons), 14)[1]
            note = set_in(canvas, row.note, "regular", (SMALL.size,), beside.width, 0)
            area = beside.moved(0, (BUTTON_HEIGHT - note.height) / 2)
            note.draw(canvas, area, canvas.theme.muted)
        box = box.cut_top(controls.button_flow(canvas, buttons, row.buttons).y - box.y, gap)[1]
    canvas.paragraph(form.note, box, SMALL, canvas.theme.muted)


def go_to_limits(canvas: Canvas, state: State) -> str:
    say, timeline = canvas.say, state.track
    if not timeline.is_complete:
        return say("panel.counting")
    is_step = state.screen.dialog is Dialog.GO_TO_STEP
    least, most = (0, timeline.last) if is_step else (1, timeline.most_solutions)
    if most:
        return say("dialog.limits", least=least, most=most)
    return say("gallery.none_yet" if timeline.is_cut_short else "story.no_solution")


def _go_to(canvas: Canvas, state: State, box: Box) -> None:
    say, press = canvas.say, partial(act, display.type_digit)
    row, box = box.cut_top(48, 6)
    typed = f"{int(state.screen.typed):,}" if state.screen.typed else ""
    controls.field(canvas, row, typed, Button(say("dialog.go"), act(display.go_to_typed), True))
    note, box = box.cut_top(28, 8)
    canvas.text(go_to_limits(canvas, state), note, BODY, canvas.theme.muted)
    controls.keypad(canvas, box, press, press(""))
