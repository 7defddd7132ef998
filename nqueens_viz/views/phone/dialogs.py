"""Each dialog as a column of blocks."""

from collections.abc import Callable
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import HEADING, SMALL
from nqueens_viz.moments.mode_kinds import tab_modes
from nqueens_viz.moments.names import Panel
from nqueens_viz.runs.algorithms import EXTERNAL
from nqueens_viz.runs.tree import Status
from nqueens_viz.state import camera, choices, display
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import all_dialogs
from nqueens_viz.state.keys import listed_bindings
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.card import helps
from nqueens_viz.views.dialogs.forms import algorithm_buttons, all_forms, menu_names, other_searches
from nqueens_viz.views.dialogs.help import EXPLAINED, draw_example, keys_of
from nqueens_viz.views.dialogs.parts import note
from nqueens_viz.views.phone.buttons import closing, opener
from nqueens_viz.views.phone.sheet import draw_sheet
from nqueens_viz.views.tree.marks import draw_sign
from nqueens_viz.views.widgets.blocks import Block, StyledText, button_rows, paragraph
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import THUMB, Button, draw_button
from nqueens_viz.views.widgets.form_rows import Form, Row
from nqueens_viz.views.widgets.view_lookup import view_of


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
