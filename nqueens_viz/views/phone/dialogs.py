"""Dialogs on a small screen. Their blocks fill columns, and the columns fill pages."""

from collections.abc import Callable, Sequence

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BOLD
from nqueens_viz.runs.algorithms import EXTERNAL
from nqueens_viz.specs.mode_kinds import tab_modes
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import camera, choices, display
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.hooks import all_dialogs
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.card import helps
from nqueens_viz.views.dialogs.forms import (
    algorithm_buttons,
    all_forms,
    menu_commands,
    menu_names,
    note,
    other_searches,
)
from nqueens_viz.views.phone.control_bar import closing, opener
from nqueens_viz.views.widgets.blocks import (
    APART,
    Block,
    Form,
    Row,
    button_rows,
    draw_pager,
    height_of,
    in_columns,
    page_shown,
    stack,
    turn_page,
)
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot, view_of
from nqueens_viz.views.widgets.controls import THUMB, Button, draw_button

PADDING, BETWEEN, LEAST_COLUMN = 10, 16, 300
PAGER_WIDTH, SWIPE = 150, 40


def draw_sheet(
    canvas: Canvas,
    state: State,
    dialog: str,
    whole: Box,
    content: Callable[[float], Sequence[Block]],
) -> None:
    """Draw a dialog in columns and pages. `content` returns its blocks for a column's width."""
    card = whole.inset(APART)
    head, body = card.inset(PADDING).cut_top(THUMB, APART)
    across = max(int(body.width / LEAST_COLUMN), 1)
    blocks = content(body.columns(across, BETWEEN)[0].width)
    columns, pager = in_columns(blocks, body.height), None
    if len(columns) <= across:
        spare = body.height - max(map(height_of, columns))
        card = card.cut_bottom(spare)[1]
    elif across == 1:
        pager, body = body.cut_bottom(THUMB, APART)
        columns = in_columns(blocks, body.height)
    page, pages = page_shown(state, dialog, columns, across)

    def turn(by: int) -> Action | None:
        return turn_page(dialog, page + by, pages)

    def swipe(start: Point, at: Point) -> Action:
        moved = max(start[0] - at[0], start[1] - at[1], key=abs)
        return (abs(moved) > SWIPE and turn(1 if moved > 0 else -1)) or act(notify)

    def wheel(by: int, at: Point) -> Action:
        return turn(-by) or act(notify)

    canvas.cover(whole, act(display.dismiss_dialog))
    canvas.card(card)
    canvas.hotspots.append(Hotspot(card, is_control=False, drag=swipe, wheel=wheel))
    close, head = head.cut_right(THUMB, BETWEEN)
    draw_button(canvas, close, Button("", act(display.dismiss_dialog), icon="close"))
    is_asked = dialog in all_dialogs() and not all_dialogs()[dialog].is_in_menu
    if dialog is not Dialog.MENU and not is_asked:
        back, head = head.cut_left(THUMB, 10)
        draw_button(canvas, back, Button("", act(display.open_dialog, Dialog.MENU), icon="menu"))
    if pages > 1:
        if not pager:
            pager, head = head.cut_right(PAGER_WIDTH, APART)
        draw_pager(canvas, pager, dialog, page, pages)
    canvas.text(canvas.say(f"dialog.{dialog}"), head, BOLD)
    for column, area in zip(columns[page * across :], body.columns(across, BETWEEN), strict=False):
        stack(column, area)


def menu_form(canvas: Canvas, state: State) -> Form:
    say = canvas.say
    modes = [
        closing(
            Button(say(f"mode.{name}"), act(choices.choose_mode, name), state.mode.name == name)
        )
        for name in tab_modes()
    ]
    searches = algorithm_buttons(canvas, state)
    if external := state.search.external:
        searches.append(
            Button(external.name, act(choices.set_algorithm, EXTERNAL), bool(state.external))
        )
    if isinstance(state.mode, Compare):
        searches = []
    others = [opener(canvas, each) for each in (*menu_names(), *helps(state))]
    others += map(closing, menu_commands(canvas, state))
    return Form(
        [
            Row(say("compact.mode"), modes),
            *([Row(say("dialog.searches"), searches)] if searches else []),
            *other_searches(canvas, state),
            Row(say("compact.more"), others),
            *view_of(canvas, state).menu_rows(),
            *_zoom_rows(canvas, state),
        ]
    )


def _zoom_rows(canvas: Canvas, state: State) -> list[Row]:
    if Panel.TREE not in display.visible_panels(state):
        return []
    say, zoom_out = canvas.say, act(camera.zoom, -1) if camera.can_zoom_out(state) else None
    zooms = (
        Button(say("tip.minus_zoom"), zoom_out),
        Button(say("tip.plus_zoom"), act(camera.zoom, 1)),
    )
    return [Row(say("panel.tree"), [*map(closing, zooms)])]


PREVIEW_HEIGHT = 230


def draw_dialog(canvas: Canvas, state: State, dialog: str, whole: Box) -> None:
    def content(width: float) -> list[Block]:
        if dialog in all_forms():
            return _form(canvas, all_forms()[dialog](canvas, state), width)
        if dialog is Dialog.MENU:
            return _menu(canvas, state, width)
        spec = all_dialogs()[dialog]
        parts = filter(None, (spec.blocks, spec.foot))
        return [block for part in parts for block in part(canvas, state, width)]

    draw_sheet(canvas, state, dialog, whole, content)


def _form(canvas: Canvas, form: Form, width: float) -> list[Block]:
    blocks = []
    for row in form.rows:
        if row.buttons:
            blocks += [each._replace(is_heading=True) for each in note(canvas, row.name, width)]
        rows = button_rows(canvas, row.buttons, width)
        blocks += [each._replace(is_heading=bool(row.note)) for each in rows]
        notes = note(canvas, row.note, width)  # each is nearer to its own row than to the next
        blocks += [each._replace(height=each.height + 8) for each in notes]
    if form.preview:
        blocks.append(Block(PREVIEW_HEIGHT, form.preview))
    return [*blocks, *note(canvas, form.note, width)]


def _menu(canvas: Canvas, state: State, width: float) -> list[Block]:
    view = view_of(canvas, state)

    def size(box: Box) -> None:
        fewer, number, more = box.columns(3, APART)
        draw_button(canvas, fewer, Button("", view.size_action(-1), icon="minus"))
        draw_button(canvas, number, opener(canvas, Dialog.SIZE)._replace(text=f"N = {state.n:,}"))
        draw_button(canvas, more, Button("", view.size_action(1), icon="plus"))

    return [Block(THUMB, size), *_form(canvas, menu_form(canvas, state), width)]
