"""The few buttons that each mode keeps in sight. The rest are in the menu."""

from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.state import display, playback
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.state import State
from nqueens_viz.views.toolbars.transport import draw_rail, draw_speed
from nqueens_viz.views.widgets.blocks import Block, button_row, fit_in_a_row
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button

SLIDERS, SPEED_WIDTH = 42, 116


def _and_close(state: State, action: Action) -> State:
    return action(display.close_dialog(state))


def closing(button: Button) -> Button:
    """Return the button changed to close the menu too, which would otherwise hide its result."""
    return button._replace(action=button.action and act(_and_close, button.action))


def opener(canvas: Canvas, dialog: str) -> Button:
    return Button(canvas.say(f"dialog.{dialog}"), act(display.open_dialog, dialog))


def playing_buttons(canvas: Canvas, state: State, width: float, jump: Button) -> list[Block]:
    sliders = Block(SLIDERS, partial(_sliders, canvas, state))
    return [sliders, _transport(canvas, state, width, jump)]


def _sliders(canvas: Canvas, state: State, box: Box) -> None:
    speed, rail = box.cut_top(SLIDERS - 6)[0].cut_right(SPEED_WIDTH)
    draw_rail(canvas, state, rail)
    draw_speed(canvas, state, speed)


def _transport(canvas: Canvas, state: State, width: float, jump: Button) -> Block:
    """Return the row of playback buttons. When space is short, drop the Start button (the timeline
    does the same job) or the buttons' text.
    """
    say, is_playing = canvas.say, state.playback.direction > 0
    start = Button("", act(playback.go_to, 0), tip=say("key.restart"), icon="start")
    back = Button(say("transport.back"), act(playback.step, -1), False, say("tip.back"), "previous")
    on = Button(say("transport.on"), act(playback.step, 1), False, say("tip.forward"), "next")
    play = Button(
        say("transport.pause" if is_playing else "transport.play"),
        act(playback.play, 1),
        icon="pause" if is_playing else "play",
        width=88,
        is_main=True,
    )
    signs = [each._replace(text="", width=0) for each in (back, play, on)]
    choices = (
        [start, back, play, on, jump],
        [back, play, on, jump],
        [start, signs[0], play, signs[2], jump],
        [start, *signs, jump],
        [*signs, jump],
    )
    fitting = (each for each in choices if fit_in_a_row(canvas, each, width))
    return button_row(canvas, next(fitting, [*signs, jump._replace(text="", icon="cross")]))
