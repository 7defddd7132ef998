"""The few buttons that each mode keeps in sight. The rest are in the menu."""

from functools import partial

from nqueens_viz.drawing.box import Box
from nqueens_viz.state import clicker, display, editing, lessons, playback, practice
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.modes import Editing, Practice, Tool
from nqueens_viz.state.questions import question
from nqueens_viz.state.state import Bookmark, State
from nqueens_viz.views.modes.attempt import ways_on
from nqueens_viz.views.modes.own_board import tool_groups
from nqueens_viz.views.modes.practice import answer_buttons
from nqueens_viz.views.phone.blocks import Block, button_row, button_rows, fit_in_a_row
from nqueens_viz.views.toolbars.transport import draw_rail, draw_speed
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


def practice_buttons(canvas: Canvas, state: State, mode: Practice, width: float) -> list[Block]:
    say, asked = canvas.say, question(state, mode)
    undo = Button(say("practice.undo_button"), act(practice.undo))
    if not asked:
        again = Button(say("practice.again"), act(practice.restart), icon="start", is_main=True)
        if not mode.attempt:
            return [button_row(canvas, [undo, again])]
        again = again._replace(is_main=False)
        return [
            button_row(canvas, ways_on(canvas, mode.attempt)),
            button_row(canvas, [undo, again]),
        ]
    answers = answer_buttons(canvas, state, mode, asked)
    helps = [
        Button(say("practice.hint_button"), act(practice.hint)),
        Button(say("practice.show_me_button"), act(practice.show_me)),
        undo,
    ]
    if mode.rules.asks_bounds(state.puzzle):  # the keypad takes the space of the answers
        half = len(answers) // 2
        return [button_row(canvas, row) for row in (answers[:half], answers[half:], helps)]
    if fit_in_a_row(canvas, [*answers, *helps], width):
        return [button_row(canvas, [*answers, *helps])]
    return [button_row(canvas, answers), button_row(canvas, helps)]


def tool_buttons(canvas: Canvas, state: State, mode: Editing, width: float) -> list[Block]:
    if mode.tool is Tool.COST and mode.cursor:
        keys = [Button(digit, act(editing.type_cost, digit)) for digit in "1234567890"]
        rub_out = Button("", act(editing.type_cost, ""), icon="previous")
        done = Button("", act(editing.set_tool, Tool.QUEEN), icon="check", is_main=True)
        return button_rows(canvas, [*keys, rub_out, done], width)
    groups = tool_groups(canvas, state, mode)
    tools = groups["editing.tools"]
    if not fit_in_a_row(canvas, tools, width):
        tools = [each._replace(icon="") for each in tools]
    ask = groups["editing.position"][-1]  # once answered, this button shows a completion
    return [button_row(canvas, tools), button_row(canvas, [ask, groups["editing.file"][0]])]


def lesson_buttons(canvas: Canvas, state: State, bookmark: Bookmark) -> Block:
    say, stop = canvas.say, bookmark.stop
    on = Button(say("compact.next"), act(clicker.click, 1), icon="next", width=140, is_main=True)
    if not state.slide:
        return button_row(canvas, [on._replace(text=say("compact.resume"), is_main=False)])
    if lessons.is_over(state, bookmark):
        on = on._replace(text=say("lessons.end"), action=act(lessons.close_lesson), icon="check")
    elif state.has_open_question and not lessons.has_range_left(state, stop):
        on = on._replace(text=say("compact.answer"))
    buttons = [
        Button("", act(clicker.click, -1), tip=say("transport.back"), icon="previous"),
        Button(
            f"{bookmark.number + 1} / {len(bookmark.lesson.stops)}",
            act(lessons.list_stops),
            width=76,
        ),
        on._replace(is_main=not isinstance(state.mode, Practice)),
    ]
    return button_row(canvas, buttons)
