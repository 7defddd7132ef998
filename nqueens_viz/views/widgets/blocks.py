"""What a dialog is made of: blocks that know their height, such as named rows of buttons."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, LEAD, SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.drawing.text import wrap_prose
from nqueens_viz.specs.names import PANELS, Panel, Switch
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import Action, Change, act
from nqueens_viz.state.camera import can_fit
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import THUMB, Button, button_width, draw_button
from nqueens_viz.views.widgets.panel import LARGEST_NUMBERED, NUMBERINGS, switch
from nqueens_viz.views.widgets.prose import Prose

APART, PADDING_CUT = 6, 6
MAIN = LEAD._replace(face="bold")
SMALLEST_TYPE = 13


class Block(NamedTuple):
    height: float
    draw: Callable[[Box], object]
    is_heading: bool = False  # a heading stays in the same column as the next block
    is_chosen: bool = False  # a dialog opens at the page with the chosen block


def height_of(blocks: Iterable[Block]) -> float:
    return max(sum(each.height + APART for each in blocks) - APART, 0)


def stack(blocks: Iterable[Block], box: Box) -> None:
    for block in blocks:
        area, box = box.cut_top(block.height, APART)
        block.draw(area)


def in_columns(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """Split blocks into columns of a height. A heading stays with the block after it."""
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


def page_shown(
    state: State, dialog: str, columns: list[list[Block]], across: int
) -> tuple[int, int]:
    """Return the page to show and the number of pages. At first it is that of the chosen block."""
    pages = math.ceil(len(columns) / across)
    chosen = next((at for at, each in enumerate(columns) if any(e.is_chosen for e in each)), 0)
    return min(state.scroll.get(dialog, chosen // across), pages - 1), pages


def turn_page(dialog: str, page: int, pages: int) -> Action | None:
    return act(display.scroll_to, dialog, page) if 0 <= page < pages else None


def draw_pager(canvas: Canvas, box: Box, dialog: str, page: int, pages: int) -> None:
    earlier, count, later = box.columns(3, 2)
    draw_button(canvas, earlier, Button("", turn_page(dialog, page - 1, pages), icon="previous"))
    canvas.text(f"{page + 1}/{pages}", count, BODY, canvas.theme.muted, CENTRE)
    onwards = Button("", turn_page(dialog, page + 1, pages), icon="next", is_main=True)
    draw_button(canvas, later, onwards)


def _width(canvas: Canvas, button: Button) -> float:
    """Return a button's least width. Its text may come nearer the edge than on a wide screen."""
    return max(button_width(canvas, button) - PADDING_CUT, THUMB)


def fit_in_a_row(canvas: Canvas, buttons: Sequence[Button], width: float) -> bool:
    return sum(_width(canvas, each) + APART for each in buttons) - APART <= width


def button_rows(canvas: Canvas, buttons: Sequence[Button], width: float) -> list[Block]:
    """Return the buttons in as many rows as they need, with the last two rows evened out."""
    rows: list[list[Button]] = []
    for button in buttons:
        if not rows or not fit_in_a_row(canvas, [*rows[-1], button], width):
            rows.append([])
        rows[-1].append(button)
    while len(rows) > 1 and len(rows[-2]) > len(rows[-1]) + 1:
        if not fit_in_a_row(canvas, [rows[-2][-1], *rows[-1]], width):
            break
        rows[-1].insert(0, rows[-2].pop())
    return [button_row(canvas, row) for row in rows]


def button_row(canvas: Canvas, buttons: Sequence[Button]) -> Block:
    """Return a block with one row of buttons that fill its width."""

    def draw(box: Box) -> None:
        widths = [_width(canvas, each) for each in buttons]
        space = box.width - APART * (len(buttons) - 1)
        if max(widths) <= space / len(buttons):
            widths = [space / len(buttons)] * len(buttons)
        spare = (space - sum(widths)) / len(buttons)
        for button, width in zip(buttons, widths, strict=True):
            area, box = box.cut_left(width + spare, APART)
            _button(canvas, area, button)

    return Block(THUMB, lambda box: canvas.keep((box, *buttons), partial(draw, box)))


def _button(canvas: Canvas, box: Box, button: Button) -> None:
    """Draw a button, with its text on two lines if it is too long for one."""
    if button_width(canvas, button._replace(width=0)) <= box.width + PADDING_CUT + 2:
        draw_button(canvas, box, button)
        return
    draw_button(canvas, box, button._replace(text="", icon=""))
    is_filled, width = button.is_on or button.is_main, box.width - 16
    font = SMALL_BOLD if is_filled else SMALL
    first, *others = canvas.wrap(button.text, font, width)
    rest = canvas.shortened(button.text.removeprefix(first).strip(), font, width)
    lines = [first, rest] if others else [first]
    color = canvas.theme.card if is_filled else canvas.theme.ink
    for line, row in zip(lines, box.inset(8, 3).rows(len(lines)), strict=True):
        canvas.text(line, row, font, color, CENTRE)


class StyledText(NamedTuple):
    text: str
    font: Font
    color: Color | None = None


def _set(canvas: Canvas, words: StyledText, width: float, smaller: int = 0) -> Prose:
    font = words.font._replace(size=max(words.font.size - smaller, SMALLEST_TYPE))
    return Prose(wrap_prose(words.text, font, width, canvas.measure), font)


def paragraph(canvas: Canvas, words: StyledText, width: float) -> Block:
    prose = _set(canvas, words, width)
    return Block(prose.height, lambda box: prose.draw(canvas, box, words.color))


def passage(canvas: Canvas, parts: Sequence[StyledText], width: float, most: float) -> Block:
    """Return a block of paragraphs, shrinking their type together to fit the height `most`."""
    parts = [each for each in parts if each.text]
    for smaller in range(9):
        proses = [_set(canvas, each, width, smaller) for each in parts]
        if (height := sum(each.height for each in proses)) <= most:
            break

    def draw(box: Box) -> None:
        if height > box.height + APART:
            canvas.overflows.append(parts[-1].text)
        for words, prose in zip(parts, proses, strict=True):
            box = prose.draw(canvas, box, words.color)

    return Block(height, draw)


class Row(NamedTuple):
    name: str
    buttons: list[Button]
    note: str = ""  # shown after the buttons, on the same line


class Form(NamedTuple):
    rows: list[Row]
    note: str = ""
    preview: Callable[[Box], None] | None = None  # draws what the choices lead to


class MenuTab(NamedTuple):
    """A dialog that is one of the menu's tabs. Its title is the sentence `dialog.NAME`."""

    name: str
    form: Callable[[Canvas, State], Form]
    after: str = ""  # the tab that it follows; with none, it goes last


def _and_unfold(state: State, action: Action) -> State:
    return action(display.unfold(state))


def _unfolding(button: Button) -> Button:
    return button._replace(action=button.action and act(_and_unfold, button.action))


def folded(canvas: Canvas, state: State, rows: list[Row], is_in_use: bool) -> list[Row]:
    """Return a dialog's rarer rows, or a button that shows them. What is in use always shows."""
    if state.screen.is_unfolded or not rows:
        return rows
    if is_in_use:  # a click also unfolds, so the rows stay when their option is turned off
        return [row._replace(buttons=[*map(_unfolding, row.buttons)]) for row in rows]
    return [Row("", [Button(canvas.say("dialog.unfold"), act(display.unfold), icon="down")])]


def choice_row(
    canvas: Canvas, name: str, values: Iterable[object], now: object, change: Change, *first: str
) -> Row:
    """Return a row with a button for each value.
    Its message keys are `NAME.title`, `NAME.VALUE`.
    """
    say = canvas.say
    buttons = [
        Button(say(f"{name}.{str(value).lower()}"), act(change, *first, value), value == now)
        for value in values
    ]
    return Row(say(f"{name}.title"), buttons)


def tree_switches(canvas: Canvas, state: State, is_figure: bool = False) -> Row:
    """Return a row of the tree's switches, with only those that would change this picture."""
    is_small, is_compare = state.puzzle.n <= LARGEST_NUMBERED, isinstance(state.mode, Compare)
    is_pruned = not state.shows(Switch.UNPRUNED)
    applies = dict.fromkeys(NUMBERINGS, is_small) | {
        Switch.OVERVIEW: can_fit(state) and not is_figure,
        Switch.UNREACHED: is_pruned and not state.mode.kind.asks_questions,
        Switch.SMALL_BOARDS: is_small and (is_figure or not is_compare),
        Switch.EDGE_LABELS: is_figure,
    }
    names = [name for name in PANELS[Panel.TREE].switches if applies.get(name, True)]
    return Row(canvas.say("panel.tree"), [switch(canvas, state, name) for name in names])


def cost_buttons(canvas: Canvas, state: State) -> list[Button]:
    say, puzzle = canvas.say, state.puzzle
    buttons = [Button(say("costs.random"), act(choices.shuffle_costs))]
    if puzzle.costs:
        buttons.append(Button(say("costs.remove"), act(choices.set_costs, None)))
        buttons += [
            Button(say(key), act(choices.set_variant, "maximize", most), most == puzzle.maximize)
            for key, most in (("variant.least", False), ("variant.most", True))
        ]
    return buttons
