"""A student's source with its line lit, or what it printed; and what we found in it."""

from collections.abc import Sequence
from typing import NamedTuple

from nqueens_viz.answers.own import Own
from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, CODE, SMALL, Font
from nqueens_viz.drawing.shapes import Color
from nqueens_viz.drawing.text import printable
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import message
from nqueens_viz.moments.names import Panel, Switch
from nqueens_viz.runs.run import Run, mistake_at
from nqueens_viz.state import display, opening, own, playback
from nqueens_viz.state.actions import act
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.kit import controls
from nqueens_viz.views.kit.canvas import RIGHT, Canvas
from nqueens_viz.views.kit.code_lines import WHEEL_LINES, indent_of, light_row
from nqueens_viz.views.kit.controls import Button
from nqueens_viz.views.kit.panel import empty, has_chrome, panel, scroll_by_wheel

LONGEST_LINE = 300  # characters that are measured
LEAST_LINES = 5
STEPS_LOOKED_BACK = 200  # for one that has a line
HANGING = 22  # the further indent of a folded line


def draw(canvas: Canvas, state: State, box: Box) -> None:
    if not (shown := state.own):
        return
    say, program = canvas.say, shown.program
    is_output = state.shows(Switch.PRINTED) and not program.is_replay
    tabs = [
        Button(say(key), act(_show_tab, switch), is_output == bool(switch))
        for key, switch in (("own.source", None), ("own.printed", Switch.PRINTED))
    ]
    has_file = shown.stamp and has_chrome(canvas, state) and not state.screen.page
    notes = [say("own.runs_again"), say("own.runs_again_short")] if has_file else []
    title = canvas.shortened(program.name, BOLD, box.width - 240)
    body = panel(canvas, state, box, Panel.CODE, title, notes, [] if program.is_replay else tabs)
    findings = _of_output(canvas, shown) if is_output else _of_search(canvas, shown)
    links = [] if is_output else _links(canvas, state, shown)
    body = _draw_findings(canvas, findings, links, body)
    if is_output:
        _output(canvas, state, shown, body)
    else:
        _source(canvas, state, shown.run, body)


def _show_tab(state: State, switch: Switch | None) -> State:
    return playback.follow(display.choose_switch(state, switch, (Switch.PRINTED,)))


class Finding(NamedTuple):
    text: str
    font: Font
    color: Color


def _of_search(canvas: Canvas, shown: Own) -> list[Finding]:
    say, theme, run = canvas.say, canvas.theme, shown.run
    color = theme.bad if shown.question is None else theme.ink
    findings = [Finding(say(run.failure.cause), BOLD, color)] if run.failure else []
    if mistakes := len(run.mistakes):
        tally = say("own.mistakes", count=mistakes, placed=run.final.placed)
        findings.append(Finding(tally, BOLD, theme.bad))
    elif run.final.placed and not run.failure:
        findings.append(Finding(say("own.no_mistakes", placed=run.final.placed), BOLD, theme.good))
    facts = [*(each.text for each in shown.causes[:1]), shown.skipped]
    findings += [Finding(say(each), SMALL, theme.ink) for each in facts if each]
    return [*findings, Finding(say(shown.how), SMALL, theme.muted)] if shown.how else findings


def _of_output(canvas: Canvas, shown: Own) -> list[Finding]:
    say, theme, marks = canvas.say, canvas.theme, shown.marks
    if not marks:
        return [Finding(say("own.unmarked"), SMALL, theme.muted)] if shown.output else []
    verdict = Finding(say(marks.summary), BOLD, theme.good if marks.is_perfect else theme.bad)
    first = [
        message("check.mistake", line=answer.line, text=excerpt(answer.text), cause=cause)
        for answer, cause, _ in marks.mistakes[:1]
    ]
    details = [*first, *(each.text for each in marks.patterns[:1])]
    return [verdict, *(Finding(say(each), SMALL, theme.ink) for each in details)]


def _links(canvas: Canvas, state: State, shown: Own) -> list[Button]:
    offered = {
        "own.answer_it": (shown.question is not None, act(display.open_dialog, Dialog.INPUT)),
        "own.other_line": (set(shown.lines) - {shown.line}, act(display.open_dialog, Dialog.LINES)),
        "own.other_input": (shown.program.was_given_input, act(own.ask_again)),
        "own.mark_it": (shown.program.is_replay, act(opening.mark_replay)),
    }
    buttons = [Button(canvas.say(key), action) for key, (does, action) in offered.items() if does]
    return buttons[:2] if has_chrome(canvas, state) else []


def _draw_findings(canvas: Canvas, findings: list[Finding], links: list[Button], box: Box) -> Box:
    """At the foot, as many lines of them as leave the source some room. Returns that room."""
    if links:
        row, box = box.cut_bottom(24)
        controls.links(canvas, row, links)
    room = box.height - LEAST_LINES * CODE.line_height
    lines = []
    for text, font, color in findings:
        for line in canvas.wrap(text, font, box.width):
            room -= font.line_height
            if room >= 0:
                lines.append(Finding(line, font, color))
    if not lines:
        return box
    foot, box = box.cut_bottom(sum(each.font.line_height for each in lines), 12)
    canvas.line((foot.x, foot.y - 6), (foot.right, foot.y - 6), canvas.theme.border)
    for text, font, color in lines:
        row, foot = foot.cut_top(font.line_height)
        canvas.text(text, row, font, color)
    return box


def _source(canvas: Canvas, state: State, run: Run, box: Box) -> None:
    """An event that we worked out has no line, so the view stays at the last one that had."""
    now, theme = state.snapshot, canvas.theme
    lit = run.line_at(now.step)
    color = theme.bad if mistake_at(run, now) else canvas.fill
    if run.failure and run.failure.line and now.step == run.final.step:
        lit, color = run.failure.line, theme.bad
    steps_back = range(now.step, max(now.step - STEPS_LOOKED_BACK, 0), -1)
    earlier = filter(None, map(run.line_at, steps_back))
    focus = lit or next(earlier, None) or (state.own and state.own.line) or 1
    _listing(canvas, state, run.listing.lines, {lit: color} if lit else {}, focus, box)


def _output(canvas: Canvas, state: State, shown: Own, box: Box) -> None:
    if not shown.output:
        empty(canvas, box, canvas.say("own.nothing_printed"))
        return
    mistakes = shown.marks.mistakes if shown.marks else ()
    wrong = {each.answer.line: canvas.theme.bad for each in mistakes}
    step = state.snapshot.step
    printed = shown.lines_printed[step] if step < len(shown.lines_printed) else len(shown.output)
    _listing(canvas, state, shown.output, wrong, printed if step else min(wrong, default=1), box)


def _listing(
    canvas: Canvas, state: State, lines: Sequence[str], lit: dict[int, Color], focus: int, box: Box
) -> None:
    """Numbered lines round the one in focus, unless the wheel has moved them."""
    theme = canvas.theme
    room = max(int(box.height / CODE.line_height), 1)
    gutter = canvas.measure(str(max(len(lines), 10)), CODE) + 1
    width = box.width - gutter - 10

    def start_before(end: int, rows: int) -> int:
        """The first of the lines before this index that fit so many rows."""
        while end:
            rows -= len(_folded(canvas, lines[end - 1], width))
            if rows < 0:
                break
            end -= 1
        return end

    most = start_before(len(lines), room)
    above_focus = min(max(focus - 1, 0), len(lines))  # it is 0 before anything is printed
    around_focus = start_before(above_focus, (room - 1) // 2)
    first = min(state.scroll.get(Panel.CODE, around_focus), most)

    scroll_by_wheel(canvas, box, Panel.CODE, first, most, WHEEL_LINES)
    if most:
        rail, _ = box.moved(9, 0).cut_right(4)
        height = max(rail.height * room / len(lines), 8)
        top = min(rail.height * first / len(lines), rail.height - height)
        canvas.rect(rail.moved(0, top)._replace(height=height), theme.faint, 2)
    rows = [
        (number, at, piece)
        for number, line in enumerate(lines[first : first + room], start=first + 1)
        for at, piece in enumerate(_folded(canvas, line, width))
    ]
    del rows[room:]
    pitch = min(box.height / max(len(rows), 1), CODE.line_height * 1.25)
    for number, at, (indent, text) in rows:
        row, box = box.cut_top(pitch)
        if color := lit.get(number):
            light_row(canvas, row, color, 0.16)
        figure, row = row.cut_left(gutter, 10)
        canvas.text("" if at else str(number), figure, CODE, theme.muted, RIGHT)
        canvas.text(text, row.cut_left(indent)[1], CODE)


def _folded(canvas: Canvas, line: str, width: float) -> list[tuple[float, str]]:
    """Its rows, each with its indent."""
    line = line[:LONGEST_LINE].expandtabs(4)
    indent = min(indent_of(line, CODE), width / 2)
    if canvas.measure(printable(line.strip()), CODE) <= width - indent:
        return [(indent, line.strip())]
    room = width - indent - HANGING
    first, *rest = canvas.wrap(line.strip(), CODE, room) or [""]
    if len(rest) > 2:
        rest = [rest[0], canvas.shortened(" ".join(rest[1:]), CODE, room)]
    return [(indent, first), *((indent + HANGING, each) for each in rest)]
