"""The two tabs of the help: what the picture means, and the keys of the current mode."""

import sys
from dataclasses import replace
from functools import cache, partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, SMALL, SMALL_BOLD
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.files.settings import Settings
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.tree import Status
from nqueens_viz.search.puzzle import Puzzle
from nqueens_viz.specs.view_spec import Search, ViewSpec
from nqueens_viz.state import choices
from nqueens_viz.state.keys import Binding, listed_bindings
from nqueens_viz.state.state import State
from nqueens_viz.views.tree.marks import draw_sign
from nqueens_viz.views.tree.view import draw_tree
from nqueens_viz.views.widgets.blocks import Block, StyledText, paragraph
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas, view_of
from nqueens_viz.views.widgets.grid import ABOVE_ROWS, MARGIN
from nqueens_viz.views.widgets.scene import Scene, draw_scene

KEYS_WIDTH, SIGN_SPACE = 112, 28
SMALL_EXAMPLE, LARGE_EXAMPLE = 150, 200  # heights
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


def key_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    def block(binding: Binding) -> Block:
        what = StyledText(canvas.say(f"key.{binding.name}"), SMALL, canvas.theme.muted)
        words = paragraph(canvas, what, width - KEYS_WIDTH - 10)

        def draw(box: Box) -> None:
            keys, rest = box.moved(0, -1).cut_left(KEYS_WIDTH, 10)
            line = keys.cut_top(SMALL.line_height)[0]
            canvas.text(keys_of(canvas, binding), line, SMALL_BOLD, align=RIGHT)
            words.draw(rest)

        return Block(words.height - 2, draw)

    return [*map(block, listed_bindings(state))]


EXAMPLE_STEP = 36  # this step shows a mark of every kind
EXPLAINED = (Status.EXPANDING, Status.LIVE, Status.REJECTED, Status.DEAD, Status.SOLUTION)


@cache
def _example() -> State:
    spec = ViewSpec(Search(Puzzle(4)), target=EXAMPLE_STEP)
    return choices.initial_state(spec, Settings())


def picture_blocks(canvas: Canvas, state: State, width: float) -> list[Block]:
    is_wide = width >= 900
    font = BODY if is_wide else SMALL

    def words(key: str, indent: float = 0, color: Color | None = None) -> Block:
        return paragraph(canvas, StyledText(canvas.say(key), font, color), width - indent)

    def explained(status: Status) -> Block:
        text = words(f"picture.{status.name.lower()}", SIGN_SPACE)

        def draw(box: Box) -> None:
            centre = box.x + 10, box.y + font.line_height / 2
            with canvas.side(0):
                draw_sign(canvas, status, Box.around(centre, 17))
            text.draw(box.cut_left(SIGN_SPACE)[1])

        return Block(text.height, draw)

    if paragraphs := view_of(canvas, state).help_paragraphs():
        return [paragraph(canvas, StyledText(each, font), width) for each in paragraphs]
    last = "compact.gestures" if canvas.is_compact else "picture.frontier"
    return [
        words("picture.idea"),
        Block(LARGE_EXAMPLE if is_wide else SMALL_EXAMPLE, partial(draw_example, canvas, state)),
        *map(explained, EXPLAINED),
        words(last, color=canvas.theme.muted),
    ]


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
