"""The row above the panels: which of them are on, and which variants."""

from collections.abc import Collection, Sequence

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import SMALL_BOLD
from nqueens_viz.lessons.names import Panel
from nqueens_viz.state import display
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import Dialog, State
from nqueens_viz.views.kit.canvas import Canvas
from nqueens_viz.views.kit.controls import Button, chips


def switch_row(
    canvas: Canvas, state: State, box: Box, panels: Sequence[Panel], visible: Collection[Panel]
) -> None:
    switches = [_panel_switch(canvas, name, name in visible) for name in panels]
    _variants(canvas, state, chips(canvas, box, switches, at_right=True))


def _panel_switch(canvas: Canvas, name: Panel, is_visible: bool) -> Button:
    action = act(display.toggle_panel, name, is_visible)
    return Button(
        canvas.say(f"chip.{name}"),
        action,
        is_visible,
        canvas.say(f"about.{name}"),
        like=act(display.toggle_panel, name),
    )


def _variants(canvas: Canvas, state: State, box: Box) -> None:
    """Says which conventions are on, since they change every number, and opens their menu."""
    say, puzzle = canvas.say, state.puzzle
    chosen = {
        "permutation": puzzle.tree == "permutation",
        "generate": puzzle.goal_test == "generate",
        "first": state.timeline.first_only,
    }
    names = [say(f"variant.{name}") for name, is_on in chosen.items() if is_on]
    texts = [" · ".join(names) or say("variant.menu"), say("variant.menu")]
    if text := canvas.fitting(texts, SMALL_BOLD, box.width - 24):
        action = act(display.toggle_dialog, Dialog.SEARCH)
        chips(canvas, box, [Button(text, action, bool(names), say("key.variants"))])
