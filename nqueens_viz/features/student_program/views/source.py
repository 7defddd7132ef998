"""The panel of a student's program: its source or its output, and what we found in it."""

from collections.abc import Sequence
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, CODE, SMALL, SMALL_BOLD, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.drawing.text import printable
from nqueens_viz.features.student_program import launching
from nqueens_viz.features.student_program.launching import ProgramDialog, shown_program
from nqueens_viz.features.student_program.program import StudentSearch
from nqueens_viz.features.student_program.views.story import color_of
from nqueens_viz.runs.run import mistake_at
from nqueens_viz.specs.names import Panel, Switch
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.listing import WHEEL_LINES, indent_of, light_row
from nqueens_viz.views.widgets.panel import empty, has_toolbars, panel, scroll_by_wheel

LONGEST_LINE = 300  # characters; the rest of a line is dropped
LEAST_LINES, LEAST_ON_A_PHONE = 5, 3
STEPS_LOOKED_BACK = 200  # how far back to look for a step that has a source line
HANGING = 22  # the extra indent of a wrapped line


def draw(canvas: Canvas, state: State, box: Box) -> None:
    """Draw the source or the output, with a tab for each."""
    if not (shown := shown_program(state)):
        return
    is_output = state.shows(Switch.PRINTED) and not shown.program.is_replay
    tabs = [
        Button(canvas.say(key), act(_show_tab, switch), is_output == bool(switch))
        for key, switch in (("student.source", None), ("student.printed", Switch.PRINTED))
    ]
    body = _card(canvas, state, shown, box, [] if shown.program.is_replay else tabs)
    if is_output:
        body = _draw_findings(canvas, _of_result(canvas, shown), [], body)
        _output(canvas, state, shown, body, Panel.CODE)
    else:
        _source_with_findings(canvas, state, shown, body)


def draw_without_tree(canvas: Canvas, state: State, box: Box) -> None:
    """Draw the source beside the output, or in turn with it on a small screen."""
    if canvas.is_compact or not (shown := shown_program(state)):
        draw(canvas, state, box)
        return
    source, output = box.columns(2, controls.GAP)
    _source_with_findings(canvas, state, shown, _card(canvas, state, shown, source, []))
    body = panel(canvas, state, output, None, canvas.say("student.printed"))
    _output(canvas, state, shown, body, Panel.LOG)  # borrows the Log's unused scroll position


def _card(canvas: Canvas, state: State, shown: StudentSearch, box: Box, tabs: list[Button]) -> Box:
    has_file = shown.stamp and has_toolbars(canvas, state) and not state.screen.page
    notes = (
        [canvas.say("student.runs_again"), canvas.say("student.runs_again_short")]
        if has_file
        else []
    )
    title = canvas.shortened(shown.program.name, BOLD, box.width - 240)
    return panel(canvas, state, box, None if shown.no_tree else Panel.CODE, title, notes, tabs)


def _source_with_findings(canvas: Canvas, state: State, shown: StudentSearch, box: Box) -> None:
    findings = [*_of_result(canvas, shown), *_of_search(canvas, shown)]
    box = _draw_findings(canvas, findings, _links(canvas, state, shown), box)
    _source(canvas, state, shown, box)


def _show_tab(state: State, switch: Switch | None) -> State:
    return playback.follow(display.choose_switch(state, switch, (Switch.PRINTED,)))


class Finding(NamedTuple):
    text: str
    font: Font
    color: Color


def _of_result(canvas: Canvas, shown: StudentSearch) -> list[Finding]:
    """Return the findings that explain the verdict, or how a printed trace ended."""
    say, run, color = canvas.say, shown.run, color_of(canvas, shown)
    if verdict := shown.verdict:
        findings = [Finding(say(each), SMALL, canvas.theme.ink) for each in verdict.notes]
        if findings and verdict.is_faulty:
            findings[0] = findings[0]._replace(font=SMALL_BOLD, color=color)
        return findings
    if run.failure:
        return [Finding(say(run.failure.cause), BOLD, color)]
    if len(run.mistakes):
        return []
    return [Finding(say("student.no_mistakes", placed=run.final.placed), BOLD, canvas.theme.ink)]


def _of_search(canvas: Canvas, shown: StudentSearch) -> list[Finding]:
    say, theme, run = canvas.say, canvas.theme, shown.run
    findings = []
    if mistakes := len(run.mistakes):
        tally = say("student.mistakes", count=mistakes, placed=run.final.placed)
        findings.append(Finding(tally, SMALL, theme.bad))
    facts = [(shown.skipped, theme.ink), *((e, theme.muted) for e in (*shown.notes, shown.how))]
    return findings + [Finding(say(text), SMALL, color) for text, color in facts if text]


def _links(canvas: Canvas, state: State, shown: StudentSearch) -> list[Button]:
    offered = {
        "student.answer_it": (
            shown.question is not None,
            act(display.open_dialog, ProgramDialog.INPUT),
        ),
        "student.other_line": (
            set(shown.lines) - {shown.line},
            act(display.open_dialog, ProgramDialog.LINES),
        ),
        "student.other_input": (shown.program.was_given_input, act(launching.ask_again)),
        "student.mark_it": (shown.program.is_replay, act(launching.mark_replay)),
    }
    buttons = [Button(canvas.say(key), action) for key, (does, action) in offered.items() if does]
    return buttons[:2] if has_toolbars(canvas, state) else []


def _draw_findings(canvas: Canvas, findings: list[Finding], links: list[Button], box: Box) -> Box:
    """Draw as many findings at the foot as leave space for the source, and return that space."""
    if links:
        row, box = box.cut_bottom(24)
        controls.links(canvas, row, links)
    space = box.height - (LEAST_ON_A_PHONE if canvas.is_compact else LEAST_LINES) * CODE.line_height
    lines: list[Finding] = []
    for text, font, color in findings:
        rows = canvas.wrap(text, font, box.width)
        fitting = max(int(space / font.line_height), 0)
        if lines and len(rows) > fitting:  # only the first is worth showing in part
            break
        lines += [Finding(row, font, color) for row in rows[:fitting]]
        space -= len(rows) * font.line_height
    if not lines:
        return box
    foot, box = box.cut_bottom(sum(each.font.line_height for each in lines), 12)
    canvas.line((foot.x, foot.y - 6), (foot.right, foot.y - 6), canvas.theme.border)
    for text, font, color in lines:
        row, foot = foot.cut_top(font.line_height)
        canvas.text(text, row, font, color)
    return box


def _source(canvas: Canvas, state: State, shown: StudentSearch, box: Box) -> None:
    """Draw the source with the current line highlighted.
    An event that we inferred has no line, so the view stays at the last event that had one.
    """
    run, now = shown.run, state.snapshot
    lit = run.line_at(now.step)
    color = canvas.theme.bad if mistake_at(run, now) else canvas.fill
    if run.failure and run.failure.line and now.step == run.final.step:
        lit, color = run.failure.line, color_of(canvas, shown)
    steps_back = range(now.step, max(now.step - STEPS_LOOKED_BACK, 0), -1)
    earlier = filter(None, map(run.line_at, steps_back))
    focus = lit or next(earlier, None) or shown.line or 1
    _listing(canvas, state, run.listing.lines, {lit: color} if lit else {}, focus, box, Panel.CODE)


def _output(canvas: Canvas, state: State, shown: StudentSearch, box: Box, name: Panel) -> None:
    if not shown.output:
        empty(canvas, box, canvas.say("student.nothing_printed"))
        return
    wrong = dict.fromkeys(shown.verdict.wrong_lines if shown.verdict else (), canvas.theme.bad)
    step = state.snapshot.step
    printed = shown.lines_printed[step] if step < len(shown.lines_printed) else len(shown.output)
    focus = printed if step else min(wrong, default=1)
    _listing(canvas, state, shown.output, wrong, focus, box, name)


def _listing(
    canvas: Canvas,
    state: State,
    lines: Sequence[str],
    lit: dict[int, Color],
    focus: int,
    box: Box,
    name: Panel,
) -> None:
    """Draw numbered lines around the one in focus, unless the wheel has scrolled them."""
    theme = canvas.theme
    space = max(int(box.height / CODE.line_height), 1)
    gutter = canvas.measure(str(max(len(lines), 10)), CODE) + 1
    width = box.width - gutter - 10

    def start_before(end: int, rows: int) -> int:
        """Return the earliest index from which the lines before `end` fit in `rows` rows."""
        while end:
            rows -= len(_folded(canvas, lines[end - 1], width))
            if rows < 0:
                break
            end -= 1
        return end

    most = start_before(len(lines), space)
    above_focus = min(max(focus - 1, 0), len(lines))  # focus is 0 before anything is printed
    around_focus = start_before(above_focus, (space - 1) // 2)
    first = min(state.scroll.get(name, around_focus), most)

    scroll_by_wheel(canvas, box, name, first, most, WHEEL_LINES)
    if most:
        rail, _ = box.moved(9, 0).cut_right(4)
        height = max(rail.height * space / len(lines), 8)
        top = min(rail.height * first / len(lines), rail.height - height)
        canvas.rect(rail.moved(0, top)._replace(height=height), theme.faint, 2)
    rows = [
        (number, at, piece)
        for number, line in enumerate(lines[first : first + space], start=first + 1)
        for at, piece in enumerate(_folded(canvas, line, width))
    ]
    del rows[space:]
    pitch = min(box.height / max(len(rows), 1), CODE.line_height * 1.25)
    for number, at, (indent, text) in rows:
        row, box = box.cut_top(pitch)
        if color := lit.get(number):
            light_row(canvas, row, color, 0.16)
        figure, row = row.cut_left(gutter, 10)
        canvas.text("" if at else str(number), figure, CODE, theme.muted, RIGHT)
        canvas.text(text, row.cut_left(indent)[1], CODE)


def _folded(canvas: Canvas, line: str, width: float) -> list[tuple[float, str]]:
    """Wrap a line into at most three rows, and return (indent, text) for each."""
    line = line[:LONGEST_LINE].expandtabs(4)
    indent = min(indent_of(line, CODE), width / 2)
    if canvas.measure(printable(line.strip()), CODE) <= width - indent:
        return [(indent, line.strip())]
    space = width - indent - HANGING
    first, *rest = canvas.wrap(line.strip(), CODE, space) or [""]
    if len(rest) > 2:
        rest = [rest[0], canvas.shortened(" ".join(rest[1:]), CODE, space)]
    return [(indent, first), *((indent + HANGING, each) for each in rest)]
