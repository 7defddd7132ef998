"""The form for writing a slide's text."""

from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, SMALL
from nqueens_viz.moments.mode_kinds import mode_kind
from nqueens_viz.moments.target import target_text
from nqueens_viz.state import authoring, drafting
from nqueens_viz.state.actions import act
from nqueens_viz.state.draft import RANGED, Draft, Part, SlideKind
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, Button
from nqueens_viz.views.widgets.text_box import box_height, text_box

NAME_WIDTH, GAP, END_WIDTH = 110, 8, 130
LINES = {Part.CAPTION: 2, Part.TEXT: 2, Part.QUESTION: 1, Part.ANSWER: 1, Part.NOTES: 3}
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
        label, room = row.cut_left(NAME_WIDTH)
        canvas.text(name, label.cut_top(BUTTON_HEIGHT)[0], BODY, canvas.theme.muted)
        return room

    foot, box = box.cut_bottom(FOOT)
    for part, most in LINES.items():
        lines = min(most, 1 + (part is Part.TEXT)) if is_low else most
        _field(canvas, state, draft, part, named_row(say(f"part.{part}"), box_height(lines)))
    _kinds(canvas, state, draft, named_row(say("slide_kind.title")))
    if draft.kind in RANGED:
        unit = drafting.unit_of(state, draft)
        _range(canvas, state, draft, named_row(say(f"part.to_{unit}")))
    else:
        about, row = say(f"slide_kind.about_{draft.kind}"), named_row("")
        canvas.text(canvas.fitting([about], SMALL, row.width), row, SMALL, canvas.theme.muted)
    _field(canvas, state, draft, Part.TITLE, named_row(say("part.title")))
    _foot(canvas, draft, foot)


def _field(canvas: Canvas, state: State, draft: Draft, part: Part, box: Box) -> None:
    composing = state.screen.composing if part is draft.part else None
    is_alone = draft.kind is SlideKind.WORDS and part in (Part.CAPTION, Part.TEXT)
    hint = canvas.say(f"part.hint_{part}_alone" if is_alone else f"part.hint_{part}")
    put_caret = partial(act, drafting.focus, part)
    text_box(canvas, box, draft.entries[part], composing, hint, put_caret)


def _kinds(canvas: Canvas, state: State, draft: Draft, box: Box) -> None:
    say, can_play = canvas.say, mode_kind(drafting.moment_of(state, draft).mode).plays
    kinds = [
        Button(say(f"slide_kind.{kind}"), act(drafting.set_kind, kind), kind is draft.kind)
        for kind in SlideKind
        if can_play or kind not in RANGED
    ]
    box = controls.button_row(canvas, box, kinds)
    if draft.stop and draft.stop.has_picture and draft.kind is not SlideKind.WORDS:
        toggle = act(drafting.toggle_picture)
        retake = Button(
            say("author.retake"), toggle, draft.takes_picture, say("author.about_retake")
        )
        controls.chips(canvas, box, [retake], at_right=True, framed=True)


def _range(canvas: Canvas, state: State, draft: Draft, box: Box) -> None:
    say, moment = canvas.say, drafting.moment_of(state, draft)
    field, box = box.cut_left(END_WIDTH, GAP)
    _field(canvas, state, draft, Part.TO, field)
    ends = [
        Button(say("author.to_end"), act(drafting.set_end, "end"), draft.text(Part.TO) == "end")
    ]
    if moment == state.moment and (solution := state.track.next_solution(state.position)):
        ends.insert(0, Button(say("key.next_solution"), act(drafting.set_end, str(solution))))
    box = controls.button_row(canvas, box, ends)
    start = say(f"author.from_{drafting.unit_of(state, draft)}", step=target_text(moment.target))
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
