"""The card that holds a dialog on a wide screen, such as a menu or the list of keys."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, SMALL
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.state import display
from nqueens_viz.state.actions import act, notify
from nqueens_viz.state.hooks import all_dialogs
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.forms import all_forms, menu_names
from nqueens_viz.views.dialogs.help import draw_help, explain_picture, help_height
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.blocks import Form, height_of, stack
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button
from nqueens_viz.views.widgets.prose import set_in

PADDING, NAME_WIDTH, ROW_GAP = 20, 130, 8
PREVIEWED_FORM, LEAST_PREVIEW, PREVIEW_HEIGHT = 590, 280, 480


BLOCKS_WIDTH = 600


def width_within(whole: Box, wanted: float) -> float:
    return min(whole.width - 2 * PADDING - 24, wanted)


def helps(state: State) -> tuple[str, ...]:
    return (Dialog.HELP,) if state.screen.by_touch else (Dialog.HELP, Dialog.KEYS)


def draw_dialog(canvas: Canvas, state: State, dialog: str, whole: Box) -> None:
    dialog = Dialog.PANELS if dialog is Dialog.MENU else dialog  # MENU is for small screens
    canvas.new_layer()
    canvas.rect(whole, BLACK.faded(0.4))
    canvas.hotspots[:] = [Hotspot(whole, act(display.close_dialog), is_control=False)]
    width = width_within(whole, 780)
    spec = all_dialogs().get(dialog)
    if spec and spec.draw_wide:
        spec.draw_wide(canvas, state, whole)
    elif spec and spec.blocks:
        width = min(width, BLOCKS_WIDTH)
        blocks = spec.blocks(canvas, state, width)
        names = display.GO_TO_DIALOGS if dialog in display.GO_TO_DIALOGS else (dialog,)
        body = draw_frame(canvas, dialog, whole, names, width, height_of(blocks))
        if height_of(blocks) > body.height + 0.5:
            canvas.overflows.append(dialog)
        stack(blocks, body)
    elif dialog is Dialog.HELP:
        width = width_within(whole, 1000)
        explain_picture(canvas, state, draw_frame(canvas, dialog, whole, helps(state), width, 430))
    elif dialog is Dialog.KEYS:
        height = help_height(state, width)
        draw_help(canvas, state, draw_frame(canvas, dialog, whole, helps(state), width, height))
    else:
        form, tabs = (
            all_forms()[dialog](canvas, state),
            menu_names() if dialog in menu_names() else (dialog,),
        )
        if form.preview:
            form.preview(_form_with_room(canvas, form, dialog, whole))
        else:
            height = _form_height(canvas, form, width)
            _form(canvas, form, draw_frame(canvas, dialog, whole, tabs, width, height))


def _form_with_room(canvas: Canvas, form: Form, dialog: str, whole: Box) -> Box:
    """Draw a form, and return the space for its preview: beside it, or beneath if narrow."""
    width = width_within(whole, 2 * PREVIEWED_FORM)
    if width >= PREVIEWED_FORM + LEAST_PREVIEW:
        height = max(_form_height(canvas, form, PREVIEWED_FORM), PREVIEW_HEIGHT)
        body = draw_frame(canvas, dialog, whole, menu_names(), width, height)
        rows, room = body.cut_left(PREVIEWED_FORM, 12)
    else:
        height = _form_height(canvas, form, width)
        body = draw_frame(canvas, dialog, whole, menu_names(), width, height + PREVIEW_HEIGHT)
        rows, room = body.cut_top(min(height, body.height))
    _form(canvas, form, rows)
    return room


def draw_frame(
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
