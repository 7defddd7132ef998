"""The keys of the current mode, from the key table."""

import math
import sys

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL, SMALL_BOLD
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.keys import Binding, listed_bindings
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button, button_row

ROW, COLUMN, KEYS = 24, 370, 112
_NAMES = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "arrows": "←↑↓→",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "escape": "Esc",
    "-": "−",
}


def _control_key() -> str:
    return "Cmd" if sys.platform == "darwin" else "Ctrl"


def key_name(canvas: Canvas, key: str) -> str:
    held = next((each for each in ("ctrl+", "shift+") if key.startswith(each)), "")
    key = key.removeprefix(held)
    name = canvas.say("key.space") if key == "space" else _NAMES.get(key, key.capitalize())
    return held.capitalize().replace("Ctrl", _control_key()) + name


def keys_of(canvas: Canvas, binding: Binding) -> str:
    keys = binding.shown_as.split() or list(binding.actions)
    names = [key_name(canvas, key) for key in keys]
    if len(names) == 2 and all(key.startswith("ctrl+") for key in keys):
        names = [_control_key(), *(name.partition("+")[2] for name in names)]
    return "  ".join(names)


def help_height(state: State, width: float) -> float:
    return math.ceil(len(listed_bindings(state)) / int(width / COLUMN)) * ROW


def draw_help(canvas: Canvas, state: State, box: Box) -> None:
    listed, columns = listed_bindings(state), int(box.width / COLUMN)
    if help_height(state, box.width) > box.height + 0.5:
        footer, box = box.cut_bottom(BUTTON_HEIGHT, 4)
        on_a_page = int(box.height / ROW) * columns
        pages = math.ceil(len(listed) / on_a_page)
        page = state.scroll.get(Dialog.KEYS, 0) % pages
        first = page * on_a_page
        listed = listed[first : first + on_a_page]
        more = Button(
            canvas.say("dialog.more", page=page + 1, pages=pages),
            act(display.scroll_to, Dialog.KEYS, page + 1),
        )
        button_row(canvas, footer, [more], at_right=True)
    length = math.ceil(len(listed) / columns)
    for index, binding in enumerate(listed):
        across, down = divmod(index, length)
        column = box.columns(columns, 6)[across]
        row = Box(column.x, box.y + down * ROW, column.width, ROW)
        keys, what = row.cut_left(KEYS, 10)
        canvas.text(keys_of(canvas, binding), keys, SMALL_BOLD, align=RIGHT)
        canvas.text(canvas.say(f"key.{binding.name}"), what, SMALL, canvas.theme.muted)
