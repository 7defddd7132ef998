"""All that the wide header and the wide controls offer, behind one button."""

from nqueens_viz.moments.mode_kinds import tab_modes
from nqueens_viz.moments.names import Panel
from nqueens_viz.runs.algorithms import OWN
from nqueens_viz.state import camera, choices, display
from nqueens_viz.state.actions import act
from nqueens_viz.state.keys import choose_mode
from nqueens_viz.state.modes import Compare
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.dialogs.card import helps
from nqueens_viz.views.dialogs.forms import algorithm_buttons, menu_names, other_searches
from nqueens_viz.views.phone.buttons import closing, opener
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.form_rows import Form, Row
from nqueens_viz.views.widgets.view_lookup import view_of


def menu_form(canvas: Canvas, state: State) -> Form:
    say = canvas.say
    modes = [
        closing(Button(say(f"mode.{name}"), choose_mode(name), state.mode.name == name))
        for name in tab_modes()
    ]
    searches = algorithm_buttons(canvas, state)
    if own := state.search.own:
        searches.append(Button(own.program.name, act(choices.set_algorithm, OWN), bool(state.own)))
    if isinstance(state.mode, Compare):
        searches = [opener(canvas, Dialog.SIDES)]
    others = [opener(canvas, each) for each in (*menu_names(), *helps(state))]
    if state.screen.presenting:
        others.append(closing(Button(say("tip.leave"), act(display.escape))))
    return Form(
        [
            Row(say("compact.mode"), modes),
            Row(say("dialog.searches"), searches),
            *other_searches(canvas, state),
            Row(say("compact.more"), others),
            *view_of(canvas, state).menu_rows(),
            *_zoom_rows(canvas, state),
        ]
    )


def _zoom_rows(canvas: Canvas, state: State) -> list[Row]:
    if Panel.TREE not in display.visible_panels(state):
        return []
    say, zoom_out = canvas.say, act(camera.zoom, -1) if camera.can_zoom_out(state) else None
    zooms = (
        Button(say("tip.minus_zoom"), zoom_out),
        Button(say("tip.plus_zoom"), act(camera.zoom, 1)),
    )
    return [Row(say("panel.tree"), [*map(closing, zooms)])]
