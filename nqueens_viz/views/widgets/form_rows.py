"""What a dialog is made of: rows of buttons, each row with a name."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.moments.names import Panel, Switch
from nqueens_viz.moments.panels import PANELS
from nqueens_viz.state import choices
from nqueens_viz.state.actions import Change, act
from nqueens_viz.state.camera import can_fit
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets.canvas import Canvas
from nqueens_viz.views.widgets.controls import Button
from nqueens_viz.views.widgets.panel import switch
from nqueens_viz.views.widgets.tree_options import LARGEST_NUMBERED, NUMBERINGS


class Row(NamedTuple):
    name: str
    buttons: list[Button]
    note: str = ""  # shown after the buttons, on the same line


class Form(NamedTuple):
    rows: list[Row]
    note: str = ""
    preview: Callable[[Box], None] | None = None  # draws what the choices lead to


class MenuTab(NamedTuple):
    """A dialog that is one of the menu's tabs. Its title is the sentence `dialog.NAME`."""

    name: str
    form: Callable[[Canvas, State], Form]
    after: str = ""  # the tab that it follows; with none, it goes last


def choice_row(
    canvas: Canvas, name: str, values: Iterable[object], now: object, change: Change, *first: str
) -> Row:
    """Return a row with a button for each value.
    Its message keys are `NAME.title`, `NAME.VALUE`.
    """
    say = canvas.say
    buttons = [
        Button(say(f"{name}.{str(value).lower()}"), act(change, *first, value), value == now)
        for value in values
    ]
    return Row(say(f"{name}.title"), buttons)


def tree_switches(canvas: Canvas, state: State, is_figure: bool = False) -> Row:
    """Return a row of the tree's switches, with only those that would change this picture."""
    is_small, is_compare = state.puzzle.n <= LARGEST_NUMBERED, isinstance(state.mode, Compare)
    is_pruned = not state.shows(Switch.UNPRUNED)
    applies = dict.fromkeys(NUMBERINGS, is_small) | {
        Switch.OVERVIEW: can_fit(state) and not is_figure,
        Switch.UNREACHED: is_pruned and not state.mode.kind.asks_questions,
        Switch.SMALL_BOARDS: is_small and (is_figure or not is_compare),
        Switch.EDGE_LABELS: is_figure,
    }
    names = [name for name in PANELS[Panel.TREE].switches if applies.get(name, True)]
    return Row(canvas.say("panel.tree"), [switch(canvas, state, name) for name in names])


def cost_buttons(canvas: Canvas, state: State) -> list[Button]:
    say, puzzle = canvas.say, state.puzzle
    buttons = [Button(say("costs.random"), act(choices.shuffle_costs))]
    if puzzle.costs:
        buttons.append(Button(say("costs.remove"), act(choices.set_costs, None)))
        buttons += [
            Button(say(key), act(choices.set_variant, "maximize", most), most == puzzle.maximize)
            for key, most in (("variant.least", False), ("variant.most", True))
        ]
    return buttons
