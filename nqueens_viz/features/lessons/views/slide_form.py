"""The form for writing a slide's text."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nqueens_viz.drawing.box import Box, Point
from nqueens_viz.drawing.fonts import BODY, SMALL
from nqueens_viz.drawing.text import printable
from nqueens_viz.features.lessons import authoring, drafting
from nqueens_viz.features.lessons.draft import RANGED, Authoring, Draft, Entry, FormField, SlideKind
from nqueens_viz.features.lessons.lesson_file import LessonDialog
from nqueens_viz.specs.mode_kinds import mode_kind
from nqueens_viz.specs.view_spec import target_text
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.card import draw_frame, width_within
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas, Hotspot
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button

PADDING = (10, 5)


class TextLine(NamedTuple):
    start: int  # the line's index in the whole text
    text: str


def box_height(lines: int) -> float:
    return lines * BODY.line_height + 2 * PADDING[1]


def _lines(canvas: Canvas, text: str, width: float) -> list[TextLine]:
    lines, start = [], 0
    for paragraph in printable(text.replace("\n", "\ue000")).split("\ue000"):
        at = 0
        for piece in canvas.wrap(paragraph, BODY, width) or [""]:
            at = paragraph.index(piece, at)
            lines.append(TextLine(start + at, piece))
            at += len(piece)
        start += len(paragraph) + 1
    return lines


def text_box(
    canvas: Canvas,
    box: Box,
    entry: Entry,
    composing: str | None,
    hint: str,
    put_caret: Callable[[int], Action],
) -> None:
    """Draw a text field, scrolled to its caret. `composing` is None unless it has the caret."""
    theme, inside, has_caret = canvas.theme, box.inset(*PADDING), composing is not None
    edge = theme.accents[0] if has_caret else theme.faint
    canvas.rect(box, theme.card, 8, edge, 2 if has_caret else 1)
    shown = entry.typed(composing) if composing else entry
    lines = _lines(canvas, shown.text, inside.width - 4)
    rows = inside.rows(round(inside.height / BODY.line_height))
    current = max(
        index for index, line in enumerate(lines) if line.start <= shown.caret or not index
    )
    first = max(current + 1 - len(rows), 0) if has_caret else 0
    in_sight = list(zip(lines[first:], rows, strict=False))

    def x_of(line: TextLine, caret: int) -> float:
        before = printable(shown.text[line.start : caret])
        return min(inside.x + canvas.measure(before, BODY), inside.right)

    def caret_at(_: Point, point: Point) -> Action:
        """Return the action that puts the caret at a point, even on a line that is out of sight."""
        index = first + math.floor((point[1] - inside.y) / BODY.line_height)
        line = lines[min(max(index, 0), len(lines) - 1)]
        end = line.start + len(line.text)
        if any(each.start == end for each in lines if each is not line):
            end -= 1  # there the caret would be shown on the next line
        carets = range(line.start, end + 1)
        return put_caret(min(carets, key=lambda caret: abs(x_of(line, caret) - point[0])))

    for line, row in in_sight:
        if has_caret and entry.is_selected:
            canvas.rect(row._replace(width=canvas.measure(line.text, BODY)), theme.fills[0])
        canvas.text(line.text, row, BODY)
    if not shown.text:
        canvas.text(
            canvas.shortened(hint, BODY, inside.width - 6),
            rows[0].inset(3, 0),
            BODY,
            theme.muted.faded(0.75),
        )
    if len(lines) > first + len(rows):  # more lies beneath
        canvas.icon("down", (box.right - 8, box.bottom - 9), 9, theme.muted)
    if has_caret:
        line, row = lines[current], rows[current - first]
        x = x_of(line, shown.caret)
        canvas.caret = Box(x, row.y, 2, row.height)
        canvas.line((x, row.y + 1), (x, row.bottom - 1), theme.ink, 2)
        if composing:
            start = x_of(line, max(shown.caret - len(composing), line.start))
            canvas.line((start, row.bottom), (x, row.bottom), theme.accents[0], 2)
    at_end = put_caret(len(entry.text))
    canvas.hotspots.append(Hotspot(box, at_end, drag=caret_at, is_chosen=has_caret, is_field=True))


NAME_WIDTH, GAP, END_WIDTH, REVEAL_WIDTH = 110, 8, 130, 110
LINES = {
    FormField.CAPTION: 2,
    FormField.TEXT: 2,
    FormField.QUESTION: 1,
    FormField.ANSWER: 1,
    FormField.NOTES: 3,
}
FOOT = 2 * SMALL.line_height


def form_height() -> float:
    """Return the form's height. It always has every field, so no button moves from the pointer."""
    fields = sum(box_height(lines) + GAP for lines in LINES.values())
    return fields + 3 * (BUTTON_HEIGHT + GAP) + FOOT


def draw_slide_form(canvas: Canvas, state: State, draft: Draft, box: Box) -> None:
    say, is_low = canvas.say, form_height() > box.height + 1

    def named_row(name: str, height: float = BUTTON_HEIGHT) -> Box:
        nonlocal box
        row, box = box.cut_top(height, GAP / 2 if is_low else GAP)
        label, space = row.cut_left(NAME_WIDTH)
        canvas.text(name, label.cut_top(BUTTON_HEIGHT)[0], BODY, canvas.theme.muted)
        return space

    foot, box = box.cut_bottom(FOOT)
    for part, most in LINES.items():
        lines = min(most, 1 + (part is FormField.TEXT)) if is_low else most
        row = named_row(say(f"part.{part}"), box_height(lines))
        if part is FormField.ANSWER and drafting.can_advance(state, draft):
            _answer(canvas, state, draft, row)
        else:
            _field(canvas, state, draft, part, row)
    _kinds(canvas, state, draft, named_row(say("slide_kind.title")))
    if draft.kind in RANGED:
        unit = drafting.unit_of(state, draft)
        _range(canvas, state, draft, named_row(say(f"part.to_{unit}")))
    else:
        about, row = say(f"slide_kind.about_{draft.kind}"), named_row("")
        canvas.text(canvas.fitting([about], SMALL, row.width), row, SMALL, canvas.theme.muted)
    _field(canvas, state, draft, FormField.TITLE, named_row(say("part.title")))
    _foot(canvas, draft, foot)


def _field(canvas: Canvas, state: State, draft: Draft, part: FormField, box: Box) -> None:
    composing = state.screen.composing if part is draft.part else None
    is_alone = draft.kind is SlideKind.WORDS and part in (FormField.CAPTION, FormField.TEXT)
    name = part.name.lower()
    hint = canvas.say(f"part.hint_{name}_alone" if is_alone else f"part.hint_{name}")
    put_caret = partial(act, drafting.focus, part)
    text_box(canvas, box, draft.entries[part], composing, hint, put_caret)


def _answer(canvas: Canvas, state: State, draft: Draft, box: Box) -> None:
    """Draw the answer's field, and beside it the step that the answer plays on to."""
    label = canvas.say(f"part.reveal_{drafting.unit_of(state, draft)}")
    end, box = box.cut_right(REVEAL_WIDTH, GAP)
    name, box = box.cut_right(canvas.measure(label, SMALL), GAP)
    _field(canvas, state, draft, FormField.ANSWER, box)
    canvas.text(label, name, SMALL, canvas.theme.muted)
    _field(canvas, state, draft, FormField.REVEAL_TO, end)


def _kinds(canvas: Canvas, state: State, draft: Draft, box: Box) -> None:
    say, can_play = canvas.say, mode_kind(drafting.spec_of(state, draft).mode).plays
    kinds = [
        Button(say(f"slide_kind.{kind}"), act(drafting.set_kind, kind), kind is draft.kind)
        for kind in SlideKind
        if can_play or kind not in RANGED
    ]
    box = controls.button_row(canvas, box, kinds)
    if draft.slide and draft.slide.has_picture and draft.kind is not SlideKind.WORDS:
        toggle = act(drafting.toggle_picture)
        retake = Button(
            say("author.retake"), toggle, draft.takes_picture, say("author.about_retake")
        )
        controls.chips(canvas, box, [retake], at_right=True, framed=True)


def _range(canvas: Canvas, state: State, draft: Draft, box: Box) -> None:
    say, spec = canvas.say, drafting.spec_of(state, draft)
    field, box = box.cut_left(END_WIDTH, GAP)
    _field(canvas, state, draft, FormField.TO, field)
    ends = [
        Button(
            say("author.to_end"), act(drafting.set_end, "end"), draft.text(FormField.TO) == "end"
        )
    ]
    if spec == state.spec and (solution := state.track.next_solution(state.position)):
        ends.insert(0, Button(say("key.next_solution"), act(drafting.set_end, str(solution))))
    box = controls.button_row(canvas, box, ends)
    start = say(f"author.from_{drafting.unit_of(state, draft)}", step=target_text(spec.target))
    canvas.text(canvas.fitting([start], SMALL, box.width), box, SMALL, canvas.theme.muted)


def _foot(canvas: Canvas, draft: Draft, box: Box) -> None:
    say = canvas.say
    buttons = [
        Button(say("author.save"), act(authoring.save_slide), is_main=True, width=90),
        Button(say("notice.cancel"), act(drafting.cancel)),
    ]
    rest = controls.button_row(canvas, box.cut_bottom(BUTTON_HEIGHT)[0], buttons, at_right=True)
    if trouble := draft.trouble or (draft.is_lost and "author.slide_lost"):
        lines = canvas.wrap(say(trouble), SMALL, rest.width)
        # A long path is in the middle, and the cause at the end.
        rest_of_it = canvas.shortened(" ".join(lines[1:]), SMALL, rest.width, keep_end=True)
        for line, row in zip(
            (lines[0], rest_of_it), box._replace(width=rest.width).rows(2), strict=True
        ):
            canvas.text(line, row, SMALL, canvas.theme.bad)


def draw_form_dialog(canvas: Canvas, state: State, whole: Box) -> None:
    if draft := state.get(Authoring).draft:
        canvas.hotspots[:] = []  # a stray click must not close it
        width, name = width_within(whole, 780), LessonDialog.SLIDE
        body = draw_frame(canvas, name, whole, (name,), width, form_height())
        draw_slide_form(canvas, state, draft, body)
