"""A dropped list of answers: each mistake on the board, and the totals beside it."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, LARGE, LEAD, SMALL
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.notation import Notation
from nqueens_viz.language.numbers import compact
from nqueens_viz.moments.names import ModeName
from nqueens_viz.search.events import Queens
from nqueens_viz.state import choices, editing
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Marking
from nqueens_viz.state.state import State
from nqueens_viz.views.modes.own_board import draw_position
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button
from nqueens_viz.views.widgets.grid import draw_grid
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.panel import panel


def _missing(mode: Marking) -> Queens:
    missing = mode.report.first_missing
    return missing[mode.index - len(mode.report.mistakes)] if missing else ()


def marked_board(canvas: Canvas, state: State, mode: Marking, box: Box) -> None:
    draw_marked(canvas, mode, panel(canvas, state, box, None, canvas.say("panel.board")))


def draw_marked(canvas: Canvas, mode: Marking, box: Box) -> None:
    puzzle, mistakes = mode.report.puzzle, mode.report.mistakes
    queens = mistakes[mode.index].answer.columns if mode.index < len(mistakes) else _missing(mode)
    canvas.notation = Notation("one", puzzle.n)  # count from 1, as the messages do
    grid = draw_grid(canvas, box, puzzle)
    on_board = [square for square in enumerate(queens, start=1) if puzzle.has(square)]
    draw_position(canvas, grid, on_board)


def finding(canvas: Canvas, mode: Marking) -> Sentence:
    say, report = canvas.say, mode.report
    if report.is_perfect:
        return Sentence("star", canvas.theme.good, say(report.summary))
    if mode.index >= len(report.mistakes):
        columns = " ".join(map(str, _missing(mode)))
        return Sentence("question", canvas.theme.ink, say("marking.missing"), columns)
    answer, cause, _ = report.mistakes[mode.index]
    main = say("marking.line", line=answer.line, text=excerpt(answer.text))
    return Sentence("cross", canvas.theme.bad, main, say(cause))


def report_buttons(canvas: Canvas, mode: Marking) -> list[Button]:
    say = canvas.say
    close = Button(say("marking.close"), act(choices.set_mode, ModeName.WATCH))
    if _count_shown(mode) <= 1:
        return [close]
    tip = say("key.mistake")
    return [
        Button(say("marking.previous"), act(editing.turn_mistake, -1), tip=tip),
        Button(say("marking.next"), act(editing.turn_mistake, 1), is_on=True, tip=tip),
        close,
    ]


def _count_shown(mode: Marking) -> int:
    return len(mode.report.mistakes) + len(mode.report.first_missing)


def report_panel(canvas: Canvas, state: State, mode: Marking, box: Box) -> None:
    say, report = canvas.say, mode.report
    shown = _count_shown(mode)
    notes = [f"{mode.index + 1} / {shown}"] if shown > 1 else []
    body = panel(canvas, state, box, None, say("marking.title", n=report.puzzle.n), notes)
    figures, body = body.cut_top(64, 10)
    for (name, count), area in zip(report.counts.items(), figures.columns(4), strict=True):
        number, label = area.cut_top(40)
        figure = canvas.fitting([f"{count:,}"], LARGE, area.width) or compact(count, say)
        canvas.text(figure, number, LARGE, align=CENTRE)
        canvas.text(say(f"marking.count_{name}"), label, BODY, canvas.theme.muted, CENTRE)
    if not canvas.is_compact:  # a small screen has these buttons by the sentence
        row, body = body.cut_top(BUTTON_HEIGHT, 14)
        controls.button_row(canvas, row, report_buttons(canvas, mode))
    for found in report.patterns:
        text = say(found.text)
        if canvas.height_of(text, LEAD, body.width) <= body.height:
            body = canvas.paragraph(text, body, LEAD).cut_top(10)[1]
    for note in map(say, report.notes):
        if canvas.height_of(note, SMALL, body.width) <= body.height:
            body = canvas.paragraph(note, body, SMALL, canvas.theme.muted).cut_top(4)[1]
