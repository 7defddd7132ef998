"""The two tabs of the help: what the picture means, and the keys of the current mode."""

import math
import sys
from dataclasses import replace
from functools import cache

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, LEAD, SMALL, SMALL_BOLD
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.notation import Notation
from nqueens_viz.moments.moment import Moment, Search
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import act
from nqueens_viz.state.keys import Binding, listed_bindings
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.tree.marks import draw_sign
from nqueens_viz.views.tree.view import draw_tree
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, view_of
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button, button_row
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN
from nqueens_viz.views.widgets.scene import Scene, draw_scene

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


EXAMPLE_STEP = 36  # this step shows a mark of every kind
EXPLAINED = (Status.EXPANDING, Status.LIVE, Status.REJECTED, Status.DEAD, Status.SOLUTION)


@cache
def _example() -> State:
    moment = Moment(Search(Puzzle(4)), target=EXAMPLE_STEP)
    return choices.initial_state(moment, Settings())


def explain_picture(canvas: Canvas, state: State, box: Box) -> None:
    say, theme = canvas.say, canvas.theme
    font = BODY if box.width >= 900 and box.height >= 420 else SMALL
    if paragraphs := view_of(canvas, state).help_paragraphs():
        for text in paragraphs:
            box = canvas.paragraph(text, box, LEAD if font is BODY else font).cut_top(12)[1]
        return
    box = canvas.paragraph(say("picture.idea"), box, font).cut_top(4)[1]
    lines = [say(f"picture.{each.name.lower()}") for each in EXPLAINED]
    frontier = say("picture.frontier")
    heights = [max(canvas.height_of(each, font, box.width - 32), 24) for each in lines]
    key, picture = box.cut_bottom(sum(heights) + canvas.height_of(frontier, font, box.width) + 4, 8)
    draw_example(canvas, state, picture)
    for status, text, height in zip(EXPLAINED, lines, heights, strict=True):
        row, key = key.cut_top(height)
        with canvas.side(0):
            draw_sign(canvas, status, Box.around((row.x + 10, row.y + font.line_height / 2), 17))
        canvas.paragraph(text, row.cut_left(32)[1], font)
    canvas.paragraph(frontier, key.cut_top(4)[1], font, theme.muted)


def draw_example(canvas: Canvas, state: State, box: Box) -> None:
    """Draw the example board and tree. They are only a picture, so drop their hotspots."""
    example = replace(_example(), settings=state.settings)
    spots, notation = len(canvas.hotspots), canvas.notation
    canvas.notation = Notation(notation.name, example.puzzle.n)
    board, tree = box.cut_top(ABOVE_ROWS - MARGIN)[1].cut_left(box.height - ABOVE_ROWS + MARGIN, 12)
    with canvas.side(0):
        grid = draw_scene(canvas, board, Scene(example.run, example.snapshot))
        draw_tree(canvas, example, 0, tree._replace(y=grid.box.y, height=grid.box.height))
    canvas.notation = notation
    del canvas.hotspots[spots:]
