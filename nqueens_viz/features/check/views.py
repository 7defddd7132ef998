"""The marking mode and its view, which shows each mistake on the board beside the totals."""

from dataclasses import dataclass, replace
from typing import ClassVar

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, LARGE, LEAD, SMALL
from nqueens_viz.features.board_editor.editing import Editing
from nqueens_viz.features.check import views
from nqueens_viz.features.check.answers.marking import Report
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.notation import Notation, compact
from nqueens_viz.search.events import Queens
from nqueens_viz.specs.names import ModeName, Panel
from nqueens_viz.specs.view_spec import ViewSpec
from nqueens_viz.state import choices
from nqueens_viz.state.actions import act, in_mode
from nqueens_viz.state.mode import Mode, Watch
from nqueens_viz.state.state import State
from nqueens_viz.views.mode_views.base import ModeView
from nqueens_viz.views.phone.picture import cut_extra
from nqueens_viz.views.wide import board_width
from nqueens_viz.views.widgets import blocks, controls
from nqueens_viz.views.widgets.blocks import Block
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, GAP, Button
from nqueens_viz.views.widgets.grid import draw_grid, draw_position
from nqueens_viz.views.widgets.narration import Sentence
from nqueens_viz.views.widgets.panel import panel


@dataclass(frozen=True)
class Marking(Mode):
    """The mode that shows a dropped list of answers, one mistake at a time."""

    name: ClassVar[str] = "marking"
    report: Report
    index: int = 0

    def spec(self, state: State) -> ViewSpec:
        """Return the spec of the board alone, since a link cannot hold the marked file."""
        return replace(super().spec(state), mode=Editing.name)

    def restarted(self, state: State) -> Mode:
        return Watch()


@in_mode(Marking)
def turn_mistake(state: State, mode: Marking, by: int) -> State:
    """Move to the next or previous mistake. The first missing solutions follow the mistakes."""
    last = len(mode.report.mistakes) + len(mode.report.first_missing) - 1
    return replace(state, mode=replace(mode, index=max(min(mode.index + by, last), 0)))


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
        Button(say("marking.previous"), act(turn_mistake, -1), tip=tip),
        Button(say("marking.next"), act(turn_mistake, 1), is_on=True, tip=tip),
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


REPORT_SHARE = 0.42  # of a small screen


class MarkingView(ModeView[Marking]):
    mode_type = Marking

    def sentence(self) -> Sentence:
        return views.finding(self.canvas, self.mode)

    def draw(self, box: Box) -> None:
        board, report = box.cut_left(board_width(box), GAP)
        views.marked_board(self.canvas, self.state, self.mode, board)
        views.report_panel(self.canvas, self.state, self.mode, report)

    def has_controls(self) -> bool:
        return False

    def draw_small(self, box: Box, has_counters: bool) -> None:
        report, board = cut_extra(box, REPORT_SHARE)
        self.canvas.card(board)
        views.draw_marked(self.canvas, self.mode, board.inset(blocks.APART))
        views.report_panel(self.canvas, self.state, self.mode, report)

    def small_buttons(self, width: float) -> list[Block]:
        return blocks.button_rows(self.canvas, views.report_buttons(self.canvas, self.mode), width)

    def draw_figure(self, panel: Panel, box: Box) -> None:
        draw_marked(self.canvas, self.mode, box)
