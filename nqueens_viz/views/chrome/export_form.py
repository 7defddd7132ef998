"""The dialog that chooses an export."""

from nqueens_viz.state import display, exporting
from nqueens_viz.state.actions import act, ask
from nqueens_viz.state.effects import ChooseFile, Paste
from nqueens_viz.state.export_request import FileType, Stretch, Subject
from nqueens_viz.state.state import State
from nqueens_viz.views.chrome.form_rows import Form, Row, choice_row, tree_switches
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import Button
from nqueens_viz.views.panels.growth import part_buttons

PICTURES = (Subject.SCREEN, Subject.BOARD, Subject.TREE, Subject.FRONTIER, Subject.SOLUTIONS)


def export_form(canvas: Canvas, state: State) -> Form:
    say, choice = canvas.say, exporting.chosen(state)
    pictures, others = (
        choice_row(canvas, "view", each, choice.subject, exporting.choose, "subject")
        for each in (PICTURES, [e for e in exporting.subjects_for(state) if e not in PICTURES])
    )
    rows = [
        pictures,
        others._replace(name=""),
        choice_row(
            canvas,
            "ending",
            exporting.offered_types(state, choice.subject),
            choice.file_type,
            exporting.choose,
            "file_type",
        ),
    ]
    if choice.subject is Subject.TREE:
        rows.append(tree_switches(canvas, state, is_figure=True))
    if choice.subject is Subject.GROWTH and choice.file_type is not FileType.CSV:
        rows.append(Row(say("view.growth"), part_buttons(canvas, state)))
    if choice.subject is Subject.WORKSHEET:
        sheets, sheet = exporting.sheets_for(state), choice.sheet
        rows.append(choice_row(canvas, "sheet_kind", sheets, sheet, exporting.choose, "sheet"))
    if exporting.is_range(choice):
        rows.append(
            choice_row(canvas, "span", Stretch, choice.stretch, exporting.choose, "stretch")
        )
    save = Button(say("dialog.save"), act(exporting.start), icon="down", is_main=True)
    copy = Button(say("key.copy"), act(display.copy_moment), tip=say("tip.copy"))
    return Form([*opening_rows(canvas, state), *rows, Row("", [save, copy])])


def opening_rows(canvas: Canvas, state: State) -> list[Row]:
    """A window has files dropped on it, and a key for pasting. A page may have neither."""
    say = canvas.say
    buttons = [
        Button(say("page.choose"), act(ask, ChooseFile())),
        Button(say("page.paste"), act(ask, Paste())),
    ]
    return [Row(say("page.open"), buttons)] if state.screen.page else []
