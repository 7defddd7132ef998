"""All that the wide header and the wide controls offer, behind one button."""

from nqueens_viz.moments.names import TABS, Panel
from nqueens_viz.runs.algorithms import OWN
from nqueens_viz.state import camera, choices, display, practice
from nqueens_viz.state.actions import Action, act
from nqueens_viz.state.keys import choose_mode
from nqueens_viz.state.modes import Compare, Editing, Practice, Watch
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.chrome.dialogs import MENUS, helps
from nqueens_viz.views.chrome.form_rows import Form, Row
from nqueens_viz.views.chrome.forms import algorithm_buttons, local_searches
from nqueens_viz.views.chrome.transport import step_sizes
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import Button
from nqueens_viz.views.modes.attempt import hand_in_button
from nqueens_viz.views.modes.own_board import tool_groups
from nqueens_viz.views.modes.practice import practice_options
from nqueens_viz.views.repair.controls import start_buttons


def _and_close(state: State, action: Action) -> State:
    return action(display.close_dialog(state))


def _closing(button: Button) -> Button:
    """For a choice whose result the menu would hide."""
    return button._replace(action=button.action and act(_and_close, button.action))


def _opener(canvas: Canvas, dialog: Dialog) -> Button:
    return Button(canvas.say(f"dialog.{dialog}"), act(display.open_dialog, dialog))


def menu_form(canvas: Canvas, state: State) -> Form:
    say = canvas.say
    modes = [
        _closing(Button(say(f"mode.{name}"), choose_mode(name), state.mode.name == name))
        for name in TABS
    ]
    searches = algorithm_buttons(canvas, state)
    if own := state.search.own:
        searches.append(Button(own.program.name, act(choices.set_algorithm, OWN), bool(state.own)))
    if isinstance(state.mode, Compare):
        searches = [_opener(canvas, Dialog.SIDES)]
    others = [_opener(canvas, each) for each in (*MENUS, *helps(state))]
    if state.screen.presenting:
        others.append(_closing(Button(say("tip.leave"), act(display.escape))))
    return Form(
        [
            Row(say("compact.mode"), modes),
            Row(say("dialog.searches"), searches),
            local_searches(canvas, state),
            Row(say("compact.more"), others),
            *_of_the_mode(canvas, state),
        ]
    )


def _of_the_mode(canvas: Canvas, state: State) -> list[Row]:
    say, mode, rows = canvas.say, state.mode, []
    go_to = _opener(canvas, Dialog.GO_TO_STEP)
    if isinstance(mode, Editing):
        groups = tool_groups(canvas, state, mode)
        keys = ("editing.costs", "editing.search", "editing.file")
        rows = [Row(say(key), [*map(_closing, groups[key])]) for key in keys]
    elif isinstance(mode, Practice):
        again = _closing(Button(say("practice.again"), act(practice.restart)))
        buttons = [*practice_options(canvas, state, mode), again]
        if (attempt := state.attempt) and attempt.student:
            buttons.append(hand_in_button(canvas))
        rows = [Row(say("mode.practice"), buttons)]
    elif state.is_repair:
        buttons = [*map(_closing, start_buttons(canvas, state)), go_to]
        rows = [Row(say("mode.repair"), buttons)]
    elif isinstance(mode, Watch):
        rows = [Row(say("step_size.title"), [*step_sizes(canvas, state), go_to])]
    elif isinstance(mode, Compare):
        alone = [
            Button(say(f"chip.{each}"), act(display.enlarge, each), each is state.view.enlarged)
            for each in (Panel.CHART, Panel.GROWTH)
        ]
        rows = [Row(say("mode.compare"), [*map(_closing, alone), go_to])]
    if Panel.TREE in display.visible_panels(state):
        zooms = [
            Button(
                say("tip.minus_zoom"), act(camera.zoom, -1) if camera.can_zoom_out(state) else None
            ),
            Button(say("tip.plus_zoom"), act(camera.zoom, 1)),
        ]
        rows.append(Row(say("panel.tree"), [*map(_closing, zooms)]))
    return rows
