"""Each dialog as a column of blocks."""

from collections.abc import Callable
from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, CODE, HEADING, LARGE, SMALL
from nqueens_viz.runs.tree import Status
from nqueens_viz.state import display, fields, lessons, own
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.keys import listed_bindings
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.card import go_to_limits
from nqueens_viz.views.dialogs.forms import all_forms
from nqueens_viz.views.dialogs.help import keys_of
from nqueens_viz.views.dialogs.own_dialogs import MOST_LINES, run_question, wrapped_prompt
from nqueens_viz.views.dialogs.picture_help import EXPLAINED, draw_example
from nqueens_viz.views.dialogs.task_dialogs import (
    code_buttons,
    code_lines,
    confirm_buttons,
    start_button,
    task_title,
    typed_id,
    whose_code,
)
from nqueens_viz.views.modes.attempt import score
from nqueens_viz.views.phone.blocks import Block, Words, button_row, button_rows, paragraph
from nqueens_viz.views.phone.menu import menu_form
from nqueens_viz.views.phone.sheet import draw_sheet
from nqueens_viz.views.tree.marks import draw_sign
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot
from nqueens_viz.views.widgets.controls import THUMB, Button, draw_button, field
from nqueens_viz.views.widgets.form_rows import Form
from nqueens_viz.views.widgets.view_lookup import view_of

EXAMPLE_HEIGHT, PREVIEW_HEIGHT, SIGN_ROOM, NUMBER_ROOM = 150, 230, 28, 30
MOST_PROMPT_ROWS = 4


def draw_dialog(canvas: Canvas, state: State, dialog: str, whole: Box) -> None:
    def content(width: float) -> list[Block]:
        if dialog in all_forms():
            return _form(canvas, all_forms()[dialog](canvas, state), width)
        return CONTENTS[dialog](canvas, state, width)

    draw_sheet(canvas, state, dialog, whole, content)


def _note(canvas: Canvas, text: str, width: float) -> list[Block]:
    return [paragraph(canvas, Words(text, SMALL, canvas.theme.muted), width)] if text else []


def _form(canvas: Canvas, form: Form, width: float) -> list[Block]:
    blocks = []
    for row in form.rows:
        if row.buttons:
            blocks += [each._replace(is_heading=True) for each in _note(canvas, row.name, width)]
        rows = button_rows(canvas, row.buttons, width)
        blocks += [each._replace(is_heading=bool(row.note)) for each in rows]
        notes = _note(canvas, row.note, width)  # each is nearer to its own row than to the next
        blocks += [each._replace(height=each.height + 8) for each in notes]
    if form.preview:
        blocks.append(Block(PREVIEW_HEIGHT, form.preview))
    return [*blocks, *_note(canvas, form.note, width)]


def _menu(canvas: Canvas, state: State, width: float) -> list[Block]:
    view = view_of(canvas, state)

    def size(box: Box) -> None:
        fewer, number, more = box.columns(3)
        draw_button(canvas, fewer, Button("", view.size_action(-1), icon="minus"))
        canvas.text(f"N = {state.n:,}", number, HEADING, align=CENTRE)
        draw_button(canvas, more, Button("", view.size_action(1), icon="plus"))

    return [Block(THUMB, size), *_form(canvas, menu_form(canvas, state), width)]


def _entry(canvas: Canvas, number: int, text: str, action: Action, is_here: bool) -> Block:
    """Return a block for one clickable entry of a numbered list."""

    def draw(box: Box) -> None:
        theme = canvas.theme
        canvas.rect(box, theme.ink if is_here else theme.wash, 8)
        figure, name = box.inset(6, 3).cut_left(NUMBER_ROOM, 6)
        color = theme.card if is_here else theme.ink
        canvas.text(canvas.fitting([str(number)], BOLD, figure.width), figure, BOLD, color, CENTRE)
        first, *others = canvas.wrap(text, SMALL, name.width) or [""]
        rest = canvas.shortened(text.removeprefix(first).strip(), SMALL, name.width)
        lines = [first, rest] if others else [first]
        for line, row in zip(lines, name.rows(len(lines)), strict=True):
            canvas.text(line, row, SMALL, color)
        canvas.hotspots.append(Hotspot(box, action, is_chosen=is_here))

    return Block(THUMB, draw, is_chosen=is_here)


def _stops(canvas: Canvas, state: State, width: float) -> list[Block]:
    if not (bookmark := state.lesson):
        return []
    captions = (each.caption.text(state.settings.language) for each in bookmark.lesson.stops)
    return [
        _entry(
            canvas,
            at + 1,
            text.partition("\n")[0],
            act(lessons.go_to_stop, at),
            at == bookmark.number,
        )
        for at, text in enumerate(captions)
    ]


def _help(canvas: Canvas, state: State, width: float) -> list[Block]:
    if paragraphs := view_of(canvas, state).help_paragraphs():
        return [paragraph(canvas, Words(each, SMALL), width) for each in paragraphs]

    def explained(status: Status) -> Block:
        text = Words(canvas.say(f"picture.{status.name.lower()}"), SMALL)
        words = paragraph(canvas, text, width - SIGN_ROOM)

        def draw(box: Box) -> None:
            with canvas.side(0):
                draw_sign(canvas, status, Box.around((box.x + 10, box.y + 10), 17))
            words.draw(box.cut_left(SIGN_ROOM)[1])

        return Block(words.height, draw)

    return [
        paragraph(canvas, Words(canvas.say("picture.idea"), SMALL), width),
        Block(EXAMPLE_HEIGHT, partial(draw_example, canvas, state)),
        *map(explained, EXPLAINED),
        *_note(canvas, canvas.say("compact.gestures"), width),
    ]


def _keys(canvas: Canvas, state: State, width: float) -> list[Block]:
    lines = (
        f"{keys_of(canvas, each)}:  {canvas.say(f'key.{each.name}')}"
        for each in listed_bindings(state)
    )
    return [paragraph(canvas, Words(line, SMALL), width) for line in lines]


def _typing(
    canvas: Canvas,
    typed: str,
    enter: Button,
    press: Callable[[str], Action],
    rub_out: Action,
    tap: Action | None = None,
) -> list[Block]:
    keys = [*(Button(e, press(e)) for e in "1234567890"), Button("", rub_out, icon="previous")]
    return [
        Block(THUMB, lambda box: field(canvas, box, typed, enter._replace(width=70), tap)),
        button_row(canvas, keys[:5]),
        button_row(canvas, keys[5:]),
    ]


def _go_to(canvas: Canvas, state: State, width: float) -> list[Block]:
    typed = f"{int(state.screen.typed):,}" if state.screen.typed else ""
    go = Button(canvas.say("dialog.go"), act(display.go_to_typed), True)
    press = partial(act, display.type_digit)
    note = _note(canvas, go_to_limits(canvas, state), width)
    return [*note, *_typing(canvas, typed, go, press, press(""))]


def _may_it_run(canvas: Canvas, state: State, width: float) -> list[Block]:
    question, buttons = run_question(canvas, state)
    return [
        paragraph(canvas, Words(question, HEADING), width),
        *_note(canvas, canvas.say("own.no_sandbox"), width),
        *button_rows(canvas, buttons, width),
    ]


def _input(canvas: Canvas, state: State, width: float) -> list[Block]:
    lines = wrapped_prompt(canvas, state.own, BODY, width) if state.own else []
    rows = [row for line in lines for row in line]
    prompt = paragraph(canvas, Words("\n".join(rows[-MOST_PROMPT_ROWS:]), BODY), width)
    send = Button(canvas.say("own.send"), act(own.answer), True)
    return [prompt, *_text_field(canvas, state, send)]


def _text_field(canvas: Canvas, state: State, enter: Button) -> list[Block]:
    press, rub_out = partial(act, fields.type_text), act(fields.rub_out)
    return _typing(canvas, state.screen.typed, enter, press, rub_out, fields.keyboard(state))


def _student(canvas: Canvas, state: State, width: float) -> list[Block]:
    return [
        paragraph(canvas, Words(task_title(canvas, state, width), HEADING), width),
        *_note(canvas, canvas.say("task.ask_id"), width),
        *_text_field(canvas, state, start_button(canvas)),
    ]


def _confirm_id(canvas: Canvas, state: State, width: float) -> list[Block]:
    return [
        paragraph(canvas, Words(typed_id(canvas, state, width), LARGE), width),
        *_note(canvas, canvas.say("task.check_id"), width),
        button_row(canvas, confirm_buttons(canvas)),
    ]


def _hand_in(canvas: Canvas, state: State, width: float) -> list[Block]:
    if not (attempt := state.attempt):
        return []
    code = "\n".join(code_lines(canvas, attempt.code, CODE, width, most=7))
    return [
        paragraph(canvas, Words(whose_code(canvas, attempt, width), HEADING), width),
        paragraph(canvas, Words(score(canvas, attempt), BOLD), width),
        *_note(canvas, canvas.say("task.how"), width),
        paragraph(canvas, Words(code, CODE), width),
        button_row(canvas, code_buttons(canvas)),
    ]


def _lines(canvas: Canvas, state: State, width: float) -> list[Block]:
    if not (shown := state.own):
        return []
    source = shown.run.listing.lines
    entries = [
        _entry(canvas, at, source[at - 1].strip()[:200], act(own.choose_line, at), at == shown.line)
        for at in sorted(shown.lines[:MOST_LINES])
    ]
    return [*_note(canvas, canvas.say("own.which_line"), width), *entries]


CONTENTS: dict[str, Callable[[Canvas, State, float], list[Block]]] = {
    Dialog.MENU: _menu,
    Dialog.STOPS: _stops,
    Dialog.HELP: _help,
    Dialog.KEYS: _keys,
    Dialog.GO_TO_STEP: _go_to,
    Dialog.GO_TO_SOLUTION: _go_to,
    Dialog.STUDENT: _student,
    Dialog.CONFIRM_ID: _confirm_id,
    Dialog.HAND_IN: _hand_in,
    Dialog.RUN: _may_it_run,
    Dialog.INPUT: _input,
    Dialog.LINES: _lines,
}
