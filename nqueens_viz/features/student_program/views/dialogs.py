"""The dialogs that ask whether to run a program, for its input, and which line to read."""

from nqueens_viz.drawing.fonts import BODY, HEADING, LEAD
from nqueens_viz.features.student_program import launching
from nqueens_viz.features.student_program.launching import Launching, ProgramDialog, shown_program
from nqueens_viz.features.student_program.program import Program, StudentSearch
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import DialogSpec
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.forms import note, numbered_entry, text_field
from nqueens_viz.views.widgets.blocks import Block, StyledText, button_rows, paragraph
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button

MOST_LINES, MOST_PROMPT_LINES, MOST_PROMPT_ROWS = 7, 3, 4
NAME_WIDTH = 220


def run_question(canvas: Canvas, state: State) -> tuple[str, list[Button]]:
    """Return the question about the offered programs, and the buttons that answer it."""
    say, programs = canvas.say, [Program(path) for path in state.get(Launching).offered]
    cancel = Button(say("notice.cancel"), act(display.close_dialog))
    if len(programs) == 1:
        run = Button(say("student.run_it"), act(launching.launch, programs[0]), True)
        return say("student.may_run", name=programs[0].name), [run, cancel]
    buttons = [
        Button(canvas.shortened(each.name, BODY, NAME_WIDTH), act(launching.launch, each))
        for each in programs
    ]
    return say("program_file.which"), [*buttons, cancel]


def _prompt_lines(canvas: Canvas, shown: StudentSearch) -> list[str]:
    """Return the prompt: the program's last printed lines, or our request for N or arguments."""
    if shown.lacks_n:
        return [canvas.say("program_file.which_n", most=MAX_N)]
    if shown.lacks_arguments:
        return [canvas.say("student.which_arguments"), f"python {shown.program.name} …"]
    printed = [line for line in shown.output[-20:] if line.strip()][-MOST_PROMPT_LINES:]
    if printed and shown.question:  # what was typed is not echoed, so prompts run together
        printed[-1] = shown.question
    return printed or [canvas.say("student.no_prompt")]


def _may_it_run(canvas: Canvas, state: State, width: float) -> list[Block]:
    question, buttons = run_question(canvas, state)
    return [
        paragraph(canvas, StyledText(question, HEADING), width),
        *note(canvas, canvas.say("student.no_sandbox"), width),
        *button_rows(canvas, buttons, width),
    ]


def _input(canvas: Canvas, state: State, width: float) -> list[Block]:
    lines = _prompt_lines(canvas, shown) if (shown := shown_program(state)) else []
    font = BODY if canvas.is_compact else LEAD
    rows = [row for line in lines for row in canvas.wrap(line[-200:], font, width)]
    prompt = paragraph(canvas, StyledText("\n".join(rows[-MOST_PROMPT_ROWS:]), font), width)
    send = Button(canvas.say("student.send"), act(launching.answer), True)
    return [prompt, *text_field(canvas, state, send)]


def _lines(canvas: Canvas, state: State, width: float) -> list[Block]:
    if not (shown := shown_program(state)):
        return []
    blocks = note(canvas, canvas.say("student.which_line"), width)
    for line in sorted(shown.lines[:MOST_LINES]):
        text, choose = (
            shown.run.listing.lines[line - 1].strip()[:200],
            act(launching.choose_line, line),
        )
        blocks.append(numbered_entry(canvas, line, text, choose, line == shown.line))
    return blocks


DIALOGS = (
    DialogSpec(ProgramDialog.RUN, _may_it_run),
    DialogSpec(ProgramDialog.INPUT, _input, type_text=display.append_text),
    DialogSpec(ProgramDialog.LINES, _lines),
)
