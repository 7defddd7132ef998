"""The first screen: the puzzle, one queen to move, and the buttons to start."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BODY, LARGE
from nqueens_viz.moments.names import ModeName
from nqueens_viz.state import choices
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import State
from nqueens_viz.views.welcome import draw_attacks, ways_in
from nqueens_viz.views.widgets.blocks import (
    APART,
    StyledText,
    button_row,
    height_of,
    passage,
    stack,
)
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button

MOST_WORDS = 190


def draw_welcome(canvas: Canvas, state: State, box: Box, beside: Box | None) -> None:
    """Draw the welcome screen. The board goes in `beside` if that is given."""
    say, body = canvas.say, box.inset(12, 10)
    canvas.card(box)
    watch, *others = ways_in(canvas)
    compare = Button(say("mode.compare"), act(choices.set_mode, ModeName.COMPARE))
    rows = [[watch, compare], others] if beside else [[watch], others, [compare]]
    buttons = [button_row(canvas, row) for row in rows if row]
    foot, body = body.cut_bottom(height_of(buttons), APART)
    stack(buttons, foot)
    parts = [
        StyledText(say("welcome.title", n=state.puzzle.n), LARGE),
        StyledText(say("compact.rules"), BODY, canvas.theme.muted),
    ]
    words = passage(canvas, parts, body.width, min(body.height, MOST_WORDS))
    area, board = body.cut_top(words.height, APART)
    words.draw(area)
    if beside:
        canvas.card(beside)
    draw_attacks(canvas, state, (beside or board).inset(APART).moved(-4, -4))
