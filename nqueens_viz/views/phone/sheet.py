"""The card that a dialog stands on. Its blocks fill columns, and the columns fill pages."""

import math
from collections.abc import Callable, Sequence

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BODY, BOLD
from nqueens_viz.drawing.theme import BLACK
from nqueens_viz.state import display
from nqueens_viz.state.actions import Action, act, notify
from nqueens_viz.state.hooks import all_dialogs
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.blocks import APART, Block, height_of, stack
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot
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
