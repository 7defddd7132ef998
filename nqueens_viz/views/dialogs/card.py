"""The card that holds a dialog on a wide screen, such as a menu or the list of keys."""

from collections.abc import Sequence

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL
from nqueens_viz.state import display
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.hooks import DialogSpec, all_dialogs
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.forms import all_forms, menu_commands, menu_names
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.blocks import (
    Form,
    draw_pager,
    height_of,
    in_columns,
    page_shown,
    stack,
    turn_page,
)
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button
from nqueens_viz.views.widgets.prose import set_in

PADDING, NAME_WIDTH, ROW_GAP = 20, 130, 8
PREVIEWED_FORM, LEAST_PREVIEW, PREVIEW_HEIGHT = 590, 280, 480


MENU_WIDTH = 820
LEAST_COLUMN, BETWEEN, PAGER_WIDTH = 360, 12, 150
AROUND_BODY = BUTTON_HEIGHT + 2 * PADDING + 8  # the card's height, less that of its contents


def width_within(whole: Box, wanted: float) -> float:
    return min(whole.width - 2 * PADDING - 24, wanted)


def helps(state: State) -> tuple[str, ...]:
    return (Dialog.HELP,) if state.screen.by_touch else (Dialog.HELP, Dialog.KEYS)


def draw_dialog(canvas: Canvas, state: State, dialog: str, whole: Box) -> None:
    dialog = Dialog.PANELS if dialog is Dialog.MENU else dialog  # MENU is for small screens
    canvas.cover(whole, act(display.dismiss_dialog))
    spec = all_dialogs().get(dialog)
    if spec and spec.draw_wide:
        spec.draw_wide(canvas, state, whole)
    elif spec:
        _draw_blocks(canvas, state, spec, whole)
    else:
        form, width = all_forms()[dialog](canvas, state), width_within(whole, MENU_WIDTH)
        if form.preview:
            form.preview(_form_with_space(canvas, state, form, dialog, whole))
        else:
            height = _form_height(canvas, form, width)
            _form(canvas, form, _menu_frame(canvas, state, dialog, whole, width, height))


def _menu_frame(
    canvas: Canvas, state: State, dialog: str, whole: Box, width: float, height: float
) -> Box:
    commands = menu_commands(canvas, state)
    return draw_frame(canvas, dialog, whole, menu_names(), width, height, commands)


def _draw_blocks(canvas: Canvas, state: State, spec: DialogSpec, whole: Box) -> None:
    """Draw a dialog's blocks in even columns, and on several pages if they do not fit."""
    width = width_within(whole, spec.width)
    across = min(spec.columns, max(int(width / LEAST_COLUMN), 1))
    column_width = (width + BETWEEN) / across - BETWEEN
    blocks = spec.blocks(canvas, state, column_width) if spec.blocks else []
    foot = spec.foot(canvas, state, width) if spec.foot else []
    beneath = height_of(foot) + BETWEEN if foot else 0
    most = _tallest_body(whole) - beneath
    height = min(height_of(blocks) / across, most)
    while height < most and len(in_columns(blocks, height)) > across:
        height = min(height + 8, most)
    columns = in_columns(blocks, height)
    page, pages = page_shown(state, spec.name, columns, across)
    height = max(map(height_of, columns))
    if height > most + 0.5:
        canvas.overflows.append(spec.name)
    tabs = tuple(each for each in spec.tabs if each is not Dialog.KEYS or each in helps(state))
    body = draw_frame(canvas, spec.name, whole, tabs or (spec.name,), width, height + beneath)
    for column, area in zip(columns[page * across :], body.columns(across, BETWEEN), strict=False):
        stack(column, area)
    stack(foot, body.cut_bottom(height_of(foot))[0])
    if pages > 1:
        left = body.right - BUTTON_HEIGHT - BETWEEN - PAGER_WIDTH
        pager = Box(left, body.y - 16 - BUTTON_HEIGHT, PAGER_WIDTH, BUTTON_HEIGHT)
        draw_pager(canvas, pager, spec.name, page, pages)

        def wheel(by: int, at: Point) -> Action:
            return turn_page(spec.name, page - by, pages) or act(notify)

        canvas.hotspots.append(Hotspot(body, is_control=False, wheel=wheel))


def _top(whole: Box) -> float:
    return min(max(12, (whole.height - 620) / 2), 110)


def _tallest_body(whole: Box) -> float:
    return whole.height - _top(whole) - 12 - AROUND_BODY


def _form_with_space(canvas: Canvas, state: State, form: Form, dialog: str, whole: Box) -> Box:
    """Draw a form, and return the space for its preview: beside it, or beneath if narrow."""
    width = width_within(whole, 2 * PREVIEWED_FORM)
    if width >= PREVIEWED_FORM + LEAST_PREVIEW:
        height = max(_form_height(canvas, form, PREVIEWED_FORM), PREVIEW_HEIGHT)
        body = _menu_frame(canvas, state, dialog, whole, width, height)
        rows, space = body.cut_left(PREVIEWED_FORM, 12)
    else:
        height = _form_height(canvas, form, width)
        body = _menu_frame(canvas, state, dialog, whole, width, height + PREVIEW_HEIGHT)
        rows, space = body.cut_top(min(height, body.height))
    _form(canvas, form, rows)
    return space


def draw_frame(
    canvas: Canvas,
    dialog: str,
    whole: Box,
    tabs: tuple[str, ...],
    width: float,
    height: float,
    commands: Sequence[Button] = (),
) -> Box:
    """Draw a dialog's card, tabs and close button, and return the space inside."""
    buttons = [
        Button(canvas.say(f"dialog.{name}"), act(display.open_dialog, name), name == dialog)
        for name in tabs
    ]
    close = Button("", act(display.dismiss_dialog), icon="close")
    is_crowded = commands and controls.row_width(canvas, [*buttons, *commands, close]) > width + 30
    second_row = BUTTON_HEIGHT if is_crowded else 0
    height = min(height + second_row, _tallest_body(whole)) + AROUND_BODY
    card = Box(whole.centre[0] - width / 2 - PADDING, _top(whole), width + 2 * PADDING, height)
    canvas.card(card)
    inside = Hotspot(card, act(notify), is_control=False)  # so that a click there does not close it
    canvas.hotspots.append(inside)
    head, body = card.inset(PADDING, PADDING - 4).cut_top(BUTTON_HEIGHT, 16)
    if len(buttons) > 1:
        controls.tabs(canvas, head.moved(-10, 0), buttons)
    else:
        canvas.text(buttons[0].text, head, BOLD)
    if is_crowded:
        row, body = body.cut_top(second_row)
        controls.button_row(canvas, row.moved(0, -10), commands, at_right=True)
    controls.button_row(canvas, head, [close] if is_crowded else [*commands, close], at_right=True)
    return body


def _names_width(canvas: Canvas, form: Form) -> float:
    return NAME_WIDTH if any(row.name for row in form.rows) else 0


def _form_height(canvas: Canvas, form: Form, width: float) -> float:
    space = width - _names_width(canvas, form)
    lines = sum(len(controls.flow_rows(canvas, row.buttons, space)) for row in form.rows)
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
