"""The top right corner of the tree's card: which search this is, and the tree's controls."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, SMALL
from nqueens_viz.specs.names import ModeName, Panel
from nqueens_viz.state import camera
from nqueens_viz.state.actions import act
from nqueens_viz.state.state import Camera, State
from nqueens_viz.views.widgets.canvas import RIGHT, Canvas
from nqueens_viz.views.widgets.controls import Button, chips, chips_width
from nqueens_viz.views.widgets.panel import has_toolbars, size_button

ROOT_MARGIN = 16  # how much of the space kept beside the root a button may take


def tree_variants(canvas: Canvas, state: State) -> list[str]:
    """Name the search variants that are on. They change every number, so are always shown."""
    puzzle = state.puzzle if state.mode.name is ModeName.COMPARE else state.run.puzzle
    chosen = {
        "permutation": puzzle.tree == "permutation",
        "generate": puzzle.goal_test == "generate",
        "none": puzzle.prune == "none",
        "forward": puzzle.prune == "forward",
        "right": puzzle.order == "right",
        "middle": puzzle.order == "middle",
        "least": bool(puzzle.costs) and not puzzle.maximize,
        "most": puzzle.maximize,
        "first": state.timeline.first_only,
    }
    return [canvas.say(f"variant.{name}") for name, is_on in chosen.items() if is_on]


def corner(canvas: Canvas, state: State, box: Box, has_tree: bool) -> None:
    say, names, buttons = canvas.say, tree_variants(canvas, state), []
    if has_tree and state.camera != Camera() and not canvas.for_export:
        buttons.append(Button(say("tree.follow"), act(camera.recentre), True, say("key.follow")))
    if has_toolbars(canvas, state):
        if has_tree:
            buttons += [
                Button("", action, tip=say(f"tip.{icon}_zoom"), icon=icon)
                for action, icon in (
                    (act(camera.zoom, -1) if camera.can_zoom_out(state) else None, "minus"),
                    (act(camera.zoom, 1), "plus"),
                )
            ]
        if has_tree or state.view.enlarged:
            buttons.append(size_button(canvas, state, Panel.TREE if has_tree else Panel.BOARD))
    else:  # with no header, this must say which search it is
        name = canvas.fitting(
            [say(state.algorithm.word("name"))], BOLD, box.width - chips_width(canvas, buttons)
        )
        box = box.cut_right(canvas.text(name, box, BOLD, canvas.accent, RIGHT).width, 10)[1]
    while len(buttons) > 1 and chips_width(canvas, buttons) > box.width + ROOT_MARGIN:
        buttons.pop()  # or they would cover the root
    box = chips(canvas, box, buttons, at_right=True).inset(4, 0)
    canvas.text(
        canvas.fitting([" · ".join(names)], SMALL, box.width), box, SMALL, canvas.theme.muted, RIGHT
    )
