"""The summary that ends a practice: the mistakes by kind, each a link back to its step."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, BOLD, SMALL
from nqueens_viz.features.practice import moves
from nqueens_viz.features.practice.mode import Practice, WrongMoveKind
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.blocks import (
    Block,
    StyledText,
    button_rows,
    height_of,
    paragraph,
    stack,
)
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.panel import panel

LINE, FURTHER_LINE, APART = 34, 22, 8
TWO_LINES = 58  # a kind's title, with its links beneath


def summary_panel(canvas: Canvas, state: State, mode: Practice, box: Box) -> None:
    say = canvas.say
    notes = [
        say("practice.tally", last=mode.steps[-1], moves=len(mode.steps) - 1, helped=mode.helped)
    ]
    body = panel(canvas, state, box, None, say("practice.summary"), notes)
    kinds = {}
    for kind in WrongMoveKind:
        indices = [at for at, wrong_move in enumerate(mode.wrong_moves) if wrong_move.kind == kind]
        if indices:
            kinds[kind] = indices
    more_lines = sum(
        len(_why(canvas, mode, at, body.width)) - 1 for at in range(len(mode.wrong_moves))
    )
    if (len(kinds) + len(mode.wrong_moves)) * LINE + more_lines * FURTHER_LINE <= body.height:
        _explained(canvas, mode, body, kinds)
        return
    is_spacious = body.height / len(kinds) >= TWO_LINES
    height = TWO_LINES if is_spacious else min(LINE, (box.height - 50) / len(kinds))
    for kind, indices in kinds.items():
        row, body = body.cut_top(height)
        title = kind_title(canvas, kind, indices)
        name, links = (
            row.cut_top(26) if is_spacious else row.cut_left(canvas.measure(title, BODY), 8)
        )
        canvas.text(title, name, BOLD if is_spacious else BODY)
        _links(canvas, mode, links, indices)


def _link(canvas: Canvas, mode: Practice, index: int) -> Button:
    wrong_move = mode.wrong_moves[index]
    text = canvas.say("transport.step", at=wrong_move.step)
    return Button(
        text, act(moves.review, index), wrong_move is mode.reviewing, canvas.say(wrong_move.why)
    )


def _explained(
    canvas: Canvas, mode: Practice, box: Box, kinds: dict[WrongMoveKind, list[int]]
) -> None:
    for kind, indices in kinds.items():
        row, box = box.cut_top(LINE)
        canvas.text(kind_title(canvas, kind, indices), row, BOLD)
        for index in indices:
            lines, link = _why(canvas, mode, index, box.width), _link(canvas, mode, index)
            row, box = box.cut_top(LINE, (len(lines) - 1) * FURTHER_LINE)
            row = controls.chips(canvas, row, [link._replace(tip="")], framed=True)
            row = row.cut_left(APART)[1]
            for at, line in enumerate(lines):
                canvas.text(line, row.moved(0, at * FURTHER_LINE), BODY, canvas.theme.muted)


def _why(canvas: Canvas, mode: Practice, index: int, width: float) -> list[str]:
    """Return a mistake's explanation, wrapped to fit beside its link."""
    link = _link(canvas, mode, index)
    return canvas.wrap(link.tip, BODY, width - controls.chips_width(canvas, [link]) - 2 * APART)


def kind_title(canvas: Canvas, kind: str, indices: list[int]) -> str:
    return canvas.say(
        "practice.kind", kind=canvas.say(f"wrong_move_kind.{kind}"), count=len(indices)
    )


def _links(canvas: Canvas, mode: Practice, box: Box, indices: list[int]) -> None:
    """Draw the links that fit. Opening the last one shown brings the next into view."""
    links = [_link(canvas, mode, index) for index in indices]
    chosen = next((at for at, each in enumerate(links) if each.is_on), 0)
    while links and controls.chips_width(canvas, links) > box.width:
        is_ahead = len(links) - 1 > chosen + 1 or chosen == 0
        if is_ahead:
            del links[-1]
        else:
            del links[0]
            chosen -= 1
    controls.chips(canvas, box, links, framed=True)


SMALL_PADDING = 9


def _blocks(canvas: Canvas, mode: Practice, width: float) -> list[Block]:
    say, buttons = canvas.say, []
    shown = next(
        (at for at, wrong_move in enumerate(mode.wrong_moves) if wrong_move is mode.reviewing), -1
    )
    for kind in WrongMoveKind:
        if indices := [
            at for at, wrong_move in enumerate(mode.wrong_moves) if wrong_move.kind == kind
        ]:
            following = next((at for at in indices if shown in indices and at > shown), indices[0])
            review = act(moves.review, following)
            buttons.append(Button(kind_title(canvas, kind, indices), review, shown in indices))
    tally = say(
        "practice.tally", last=mode.steps[-1], moves=len(mode.steps) - 1, helped=mode.helped
    )
    note = paragraph(canvas, StyledText(tally, SMALL, canvas.theme.muted), width)
    return [note, *button_rows(canvas, buttons, width)]


def cut_summary(canvas: Canvas, mode: Practice, box: Box) -> Box:
    """Draw the summary at the foot of the box, and return the space above it."""
    blocks = _blocks(canvas, mode, box.width - 2 * SMALL_PADDING)
    card, rest = box.cut_bottom(height_of(blocks) + 2 * SMALL_PADDING, APART)
    canvas.card(card)
    stack(blocks, card.inset(SMALL_PADDING))
    return rest
