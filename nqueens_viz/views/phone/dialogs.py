"""Dialogs on a small screen. Their blocks fill columns, and the columns fill pages."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BODY, BOLD, HEADING, SMALL
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.moments.mode_kinds import tab_modes
from nqueens_viz.moments.names import Panel
from nqueens_viz.runs.algorithms import EXTERNAL
from nqueens_viz.runs.tree import Status
from nqueens_viz.state import camera, choices, display
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.hooks import all_dialogs
from nqueens_viz.state.keys import listed_bindings
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.card import helps
from nqueens_viz.views.dialogs.forms import (
    algorithm_buttons,
    all_forms,
    menu_names,
    note,
    other_searches,
)
from nqueens_viz.views.dialogs.help import EXPLAINED, draw_example, keys_of
from nqueens_viz.views.phone.control_bar import closing, opener
from nqueens_viz.views.tree.marks import draw_sign
from nqueens_viz.views.widgets.blocks import (
    APART,
    Block,
    Form,
    Row,
    StyledText,
    button_rows,
    height_of,
    paragraph,
    stack,
)
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot, view_of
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
    columns, pager = _columns(blocks, body.height), None
    if len(columns) <= across:
        spare = body.height - max(map(height_of, columns))
        card = card.cut_bottom(spare)[1]
    elif across == 1:
        pager, body = body.cut_bottom(THUMB, APART)
        columns = _columns(blocks, body.height)
    pages = math.ceil(len(columns) / across)
    chosen = next((at for at, each in enumerate(columns) if any(e.is_chosen for e in each)), 0)
    page = min(state.scroll.get(dialog, chosen // across), pages - 1)

    def turn(by: int) -> Action | None:
        return act(display.scroll_to, dialog, page + by) if 0 <= page + by < pages else None

    def swipe(start: Point, at: Point) -> Action:
        moved = max(start[0] - at[0], start[1] - at[1], key=abs)
        return (abs(moved) > SWIPE and turn(1 if moved > 0 else -1)) or act(notify)

    canvas.new_layer()
    canvas.rect(whole, BLACK.faded(0.4))
    canvas.card(card)
    canvas.hotspots[:] = [
        Hotspot(whole, act(display.close_dialog), is_control=False),
        Hotspot(
            card,
            is_control=False,
            drag=swipe,
            wheel=lambda by, at: turn(-1 if by > 0 else 1) or act(notify),
        ),
    ]
    close, head = head.cut_right(THUMB, BETWEEN)
    draw_button(canvas, close, Button("", act(display.close_dialog), icon="close"))
    is_asked = dialog in all_dialogs() and not all_dialogs()[dialog].is_in_menu
    if dialog is not Dialog.MENU and not is_asked:
        back, head = head.cut_left(THUMB, 10)
        draw_button(canvas, back, Button("", act(display.open_dialog, Dialog.MENU), icon="menu"))
    if pages > 1:
        if not pager:
            pager, head = head.cut_right(PAGER_WIDTH, APART)
        earlier, count, later = pager.columns(3, 2)
        draw_button(canvas, earlier, Button("", turn(-1), icon="previous"))
        canvas.text(f"{page + 1}/{pages}", count, BODY, canvas.theme.muted, CENTRE)
        draw_button(canvas, later, Button("", turn(1), icon="next", is_main=True))
    canvas.text(canvas.say(f"dialog.{dialog}"), head, BOLD)
    for column, area in zip(columns[page * across :], body.columns(across, BETWEEN), strict=False):
        stack(column, area)


def _columns(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    columns: list[list[Block]] = [[]]
    group: list[Block] = []
    for block in blocks:
        group.append(block)
        if block.is_heading and block is not blocks[-1]:
            continue
        if columns[-1] and height_of([*columns[-1], *group]) > height:
            columns.append([])
        columns[-1] += group
        group = []
    return columns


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
        searches = [opener(canvas, Dialog.SIDES)]
    others = [opener(canvas, each) for each in (*menu_names(), *helps(state))]
    if state.screen.presenting:
        others.append(closing(Button(say("tip.leave"), act(display.escape))))
    return Form(
        [
            Row(say("compact.mode"), modes),
            Row(say("dialog.searches"), searches),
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


EXAMPLE_HEIGHT, PREVIEW_HEIGHT, SIGN_ROOM = 150, 230, 28


def draw_dialog(canvas: Canvas, state: State, dialog: str, whole: Box) -> None:
    def content(width: float) -> list[Block]:
        if dialog in all_forms():
            return _form(canvas, all_forms()[dialog](canvas, state), width)
        blocks = CONTENTS.get(dialog) or all_dialogs()[dialog].blocks
        return blocks(canvas, state, width) if blocks else []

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
        fewer, number, more = box.columns(3)
        draw_button(canvas, fewer, Button("", view.size_action(-1), icon="minus"))
        canvas.text(f"N = {state.n:,}", number, HEADING, align=CENTRE)
        draw_button(canvas, more, Button("", view.size_action(1), icon="plus"))

    return [Block(THUMB, size), *_form(canvas, menu_form(canvas, state), width)]


def _help(canvas: Canvas, state: State, width: float) -> list[Block]:
    if paragraphs := view_of(canvas, state).help_paragraphs():
        return [paragraph(canvas, StyledText(each, SMALL), width) for each in paragraphs]

    def explained(status: Status) -> Block:
        text = StyledText(canvas.say(f"picture.{status.name.lower()}"), SMALL)
        words = paragraph(canvas, text, width - SIGN_ROOM)

        def draw(box: Box) -> None:
            with canvas.side(0):
                draw_sign(canvas, status, Box.around((box.x + 10, box.y + 10), 17))
            words.draw(box.cut_left(SIGN_ROOM)[1])

        return Block(words.height, draw)

    return [
        paragraph(canvas, StyledText(canvas.say("picture.idea"), SMALL), width),
        Block(EXAMPLE_HEIGHT, partial(draw_example, canvas, state)),
        *map(explained, EXPLAINED),
        *note(canvas, canvas.say("compact.gestures"), width),
    ]


def _keys(canvas: Canvas, state: State, width: float) -> list[Block]:
    lines = (
        f"{keys_of(canvas, each)}:  {canvas.say(f'key.{each.name}')}"
        for each in listed_bindings(state)
    )
    return [paragraph(canvas, StyledText(line, SMALL), width) for line in lines]


CONTENTS: dict[str, Callable[[Canvas, State, float], list[Block]]] = {
    Dialog.MENU: _menu,
    Dialog.HELP: _help,
    Dialog.KEYS: _keys,
}
