"""What the window asks about a student's program."""

from collections.abc import Callable
from functools import partial

from nqueens_viz.answers.own import Own, Program
from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, CODE, LARGE, LEAD, Font
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.state import display, fields, own
from nqueens_viz.state.actions import act
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button

MOST_LINES, MOST_PROMPT_LINES = 7, 3
NAME_WIDTH = 220


def run_question(canvas: Canvas, state: State) -> tuple[str, list[Button]]:
    """Return the question about the offered programs, and the buttons that answer it."""
    say, programs = canvas.say, [Program(path) for path in state.screen.offered]
    cancel = Button(say("notice.cancel"), act(display.close_dialog))
    if len(programs) == 1:
        run = Button(say("own.run_it"), act(own.launch, programs[0]), True)
        return say("own.may_run", name=programs[0].name), [run, cancel]
    buttons = [
        Button(canvas.shortened(each.name, BODY, NAME_WIDTH), act(own.launch, each))
        for each in programs
    ]
    return say("program_file.which"), [*buttons, cancel]


def _may_it_run(canvas: Canvas, state: State, box: Box) -> None:
    question, buttons = run_question(canvas, state)
    box = canvas.paragraph(question, box, LARGE).cut_top(6)[1]
    row, box = box.cut_bottom(BUTTON_HEIGHT)
    canvas.paragraph(canvas.say("own.no_sandbox"), box, BODY, canvas.theme.muted)
    controls.button_row(canvas, row, buttons)


def wrapped_prompt(canvas: Canvas, shown: Own, font: Font, width: float) -> list[list[str]]:
    """Return each line of the program's prompt, wrapped into rows."""
    return [canvas.wrap(line[-200:], font, width) for line in _prompt_lines(canvas, shown)]


def _prompt_lines(canvas: Canvas, shown: Own) -> list[str]:
    """Return the prompt: the program's last printed lines, or our request for N or arguments."""
    if shown.lacks_n:
        return [canvas.say("program_file.which_n", most=MAX_N)]
    if shown.lacks_arguments:
        return [canvas.say("own.which_arguments"), f"python {shown.program.name} …"]
    printed = [line for line in shown.output[-20:] if line.strip()][-MOST_PROMPT_LINES:]
    if printed and shown.question:  # what was typed is not echoed, so prompts run together
        printed[-1] = shown.question
    return printed or [canvas.say("own.no_prompt")]


def _input(canvas: Canvas, state: State, box: Box) -> None:
    if not state.own:
        return
    prompt, box = box.cut_top(MOST_PROMPT_LINES * 26, 8)
    *earlier, asked = wrapped_prompt(canvas, state.own, LEAD, prompt.width)
    texts = [(text, canvas.theme.muted) for line in earlier for text in line]
    texts += [(text, canvas.theme.ink) for text in asked]
    for (text, color), row in zip(texts[::-1], prompt.rows(MOST_PROMPT_LINES)[::-1], strict=False):
        canvas.text(text, row, LEAD, color)
    row, box = box.cut_top(48, 12)
    enter = Button(canvas.say("own.send"), act(own.answer), True)
    controls.field(canvas, row, state.screen.typed, enter, fields.keyboard(state))
    controls.keypad(canvas, box, partial(act, fields.type_text), act(fields.rub_out))


def _lines(canvas: Canvas, state: State, box: Box) -> None:
    if not (shown := state.own):
        return
    theme, source = canvas.theme, shown.run.listing.lines
    box = canvas.paragraph(canvas.say("own.which_line"), box, BODY, theme.muted).cut_top(8)[1]
    for line in sorted(shown.lines[:MOST_LINES]):
        row, box = box.cut_top(BUTTON_HEIGHT, 5)
        is_read = line == shown.line
        canvas.rect(row, theme.ink if is_read else theme.card, 8, theme.border)
        text = canvas.shortened(
            f"{line:>3}  {source[line - 1].strip()[:200]}", CODE, row.width - 20
        )
        canvas.text(text, row.inset(10, 0), CODE, theme.card if is_read else theme.ink)
        canvas.hotspots.append(Hotspot(row, act(own.choose_line, line), is_chosen=is_read))


def height_of(state: State, dialog: str) -> float:
    lines = min(len(state.own.lines), MOST_LINES) if state.own else 0
    heights: dict[str, float] = {Dialog.RUN: 165, Dialog.INPUT: 185, Dialog.LINES: 60 + 39 * lines}
    return heights[dialog]


DIALOGS: dict[str, Callable[[Canvas, State, Box], None]] = {
    Dialog.RUN: _may_it_run,
    Dialog.INPUT: _input,
    Dialog.LINES: _lines,
}
