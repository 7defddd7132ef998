"""The summary that ends a practice. Tapping a kind of mistake shows each of that kind in turn."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL
from nqueens_viz.state import practice
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Practice, SlipKind
from nqueens_viz.views.modes.summary import kind_title
from nqueens_viz.views.phone.blocks import (
    APART,
    Block,
    Words,
    button_rows,
    height_of,
    paragraph,
    stack,
)
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button

PADDING = 9


def _blocks(canvas: Canvas, mode: Practice, width: float) -> list[Block]:
    say, buttons = canvas.say, []
    shown = next((at for at, slip in enumerate(mode.slips) if slip is mode.reviewing), -1)
    for kind in SlipKind:
        if indices := [at for at, slip in enumerate(mode.slips) if slip.kind == kind]:
            following = next((at for at in indices if shown in indices and at > shown), indices[0])
            review = act(practice.review, following)
            buttons.append(Button(kind_title(canvas, kind, indices), review, shown in indices))
    tally = say(
        "practice.tally", last=mode.steps[-1], moves=len(mode.steps) - 1, helped=mode.helped
    )
    note = paragraph(canvas, Words(tally, SMALL, canvas.theme.muted), width)
    return [note, *button_rows(canvas, buttons, width)]


def cut_summary(canvas: Canvas, mode: Practice, box: Box) -> Box:
    """Draw the summary at the foot of the box, and return the space above it."""
    blocks = _blocks(canvas, mode, box.width - 2 * PADDING)
    card, rest = box.cut_bottom(height_of(blocks) + 2 * PADDING, APART)
    canvas.card(card)
    stack(blocks, card.inset(PADDING))
    return rest
