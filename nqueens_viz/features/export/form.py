"""The dialog that chooses an export."""

from collections.abc import Iterator
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.drawing.shapes import Image
from nqueens_viz.features.export import actions
from nqueens_viz.features.export.actions import choose
from nqueens_viz.features.export.request import (
    ExportChoice,
    FileType,
    Preview,
    Still,
    Stretch,
    Subject,
)
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.specs.names import Switch
from nqueens_viz.state import display
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.effects import Paste
from nqueens_viz.state.state import State
from nqueens_viz.views.panels.growth import copy_button, part_buttons, part_shown
from nqueens_viz.views.widgets.blocks import Form, Row, choice_row, folded, tree_switches
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import Button

NOTE_LINES = 2  # always reserved, so that the picture's background does not move
LEAST_HEIGHT = 50


def draw_preview(canvas: Canvas, preview: Preview | None, box: Box) -> None:
    """Draw the preview and its notes. If space is short, leave out the picture."""
    say, theme = canvas.say, canvas.theme
    notes = preview.notes if preview else ()
    lines = [line for note in notes for line in canvas.wrap(say(note), SMALL, box.width)]
    words, ground = box.cut_bottom(max(len(lines), NOTE_LINES) * SMALL.line_height, 6)
    color = theme.bad if preview and preview.is_warning else theme.muted
    for line in lines:
        row, words = words.cut_top(SMALL.line_height)
        if row.y >= box.y:
            canvas.text(line, row, SMALL, color)
    if ground.height < LEAST_HEIGHT:
        return
    canvas.rect(ground, theme.wash, 8)
    if not preview:
        canvas.text(say("preview.drawing"), ground, SMALL, theme.muted, CENTRE)
    elif preview.image:
        (width, height), space = preview.shape, ground.inset(8)
        scale = min(space.width / width, space.height / height)
        canvas.add(Image(Box.around(space.centre, width * scale, height * scale), preview.image))


RARER = (Subject.FRONTIER, Subject.SOLUTIONS, Subject.CHART, Subject.COMPARE, Subject.GROWTH)


def export_form(canvas: Canvas, state: State) -> Form:
    say, choice = canvas.say, actions.chosen(state)
    offered = actions.subjects_for(state)
    rarer = [each for each in offered if each in RARER and state.mode.kind.has_tree]
    usual = [each for each in offered if each not in rarer]
    more = choice_row(canvas, "view", rarer, choice.subject, choose, "subject")._replace(name="")
    types = actions.offered_types(state, choice.subject)
    save = Button(say("dialog.save"), act(actions.start), icon="down", is_main=True)
    copy = Button(say("key.copy"), act(display.copy_command), tip=say("tip.copy"))
    if choice.subject is Subject.GROWTH and _is_by_size(state, choice):
        copy = copy_button(canvas, state, actions.sizes_to_export(state))
    rows = [
        *opening_rows(canvas, state),
        choice_row(canvas, "view", usual, choice.subject, choose, "subject"),
        *folded(canvas, state, [more] if rarer else [], choice.subject in rarer),
        choice_row(canvas, "ending", types, choice.file_type, choose, "file_type"),
        *_details(canvas, state, choice),
        Row("", [save, copy]),
    ]
    return Form(rows, preview=partial(draw_preview, canvas, actions.current_preview(state)))


def _details(canvas: Canvas, state: State, choice: ExportChoice) -> Iterator[Row]:
    """Yield the form rows that only some subjects have."""
    if choice.subject is Subject.TREE:
        yield tree_switches(canvas, state, is_figure=True)
    if choice.subject is Subject.GROWTH and choice.file_type is not FileType.CSV:
        yield Row(canvas.say("view.growth"), part_buttons(canvas, state))
    if choice.subject is Subject.GROWTH and _is_by_size(state, choice):
        yield from _size_rows(canvas, actions.sizes_to_export(state))
    if choice.subject is Subject.WORKSHEET:
        sheets = actions.sheets_for(state)
        yield choice_row(canvas, "sheet_kind", sheets, choice.sheet, choose, "sheet")
    if actions.is_range(choice):
        yield choice_row(canvas, "span", Stretch, choice.stretch, choose, "stretch")
    elif choice.subject in actions.OF_WHOLE_RUN:
        yield choice_row(canvas, "still", Still, choice.still, choose, "still")


def _is_by_size(state: State, choice: ExportChoice) -> bool:
    """Return whether the growth export covers a range of N. Only the levels figure has one N."""
    return choice.file_type is FileType.CSV or part_shown(state) is not Switch.GROWTH_LEVELS


def _size_rows(canvas: Canvas, sizes: range) -> list[Row]:
    def button(icon: str, least: int, most: int) -> Button:
        action = act(choose, "sizes", range(least, most + 1))
        return Button("", action if 1 <= least <= most <= MAX_N else None, icon=icon)

    least, most = sizes[0], sizes[-1]
    of_least = [button("minus", least - 1, most), button("plus", least + 1, most)]
    of_most = [button("minus", least, most - 1), button("plus", least, most + 1)]
    return [
        Row(canvas.say("growth.from", n=least), of_least),
        Row(canvas.say("growth.to", n=most), of_most),
    ]


def opening_rows(canvas: Canvas, state: State) -> list[Row]:
    """Return the row with a button to paste, for a web page, which may have no keyboard."""
    paste = Button(canvas.say("page.paste"), act(ask, Paste()))
    return [Row(canvas.say("page.open"), [paste])] if state.screen.page else []
