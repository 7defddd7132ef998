"""The top row: N, the algorithm, the mode and the menus. A narrow window gets a leaner one."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import HEADING
from nqueens_viz.language.catalogue import words
from nqueens_viz.moments.names import MODES
from nqueens_viz.runs.algorithms import ALGORITHMS, USUAL_PAIR
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Compare, Editing, Marking
from nqueens_viz.state.state import Dialog, State
from nqueens_viz.views.chrome.corner import variant_names
from nqueens_viz.views.kit import controls
from nqueens_viz.views.kit.canvas import CENTRE, Canvas
from nqueens_viz.views.kit.controls import BUTTON_HEIGHT, GAP, Button, row_width

N_WIDTH = 68


class Style(NamedTuple):
    algorithm_words: str
    menus: tuple[Dialog, ...]  # the others are tabs of the last button, which is the settings


STYLES = (
    Style("name", (Dialog.PANELS, Dialog.SEARCH, Dialog.LESSONS, Dialog.EXPORT)),
    Style("short", (Dialog.PANELS, Dialog.SEARCH, Dialog.LESSONS, Dialog.EXPORT)),
    Style("short", (Dialog.PANELS, Dialog.SEARCH, Dialog.LESSONS)),
    Style("short", (Dialog.PANELS, Dialog.LESSONS)),
    Style("short", ()),
)


def window_title(state: State) -> str:
    """For the task bar and for screen readers. It holds still during play."""
    say, is_compare = words(state.settings.language), isinstance(state.mode, Compare)
    parts = [
        say("app.name"),
        f"N = {state.puzzle.n}",
        say("mode.compare" if is_compare else f"{state.search.algorithm}.name"),
    ]
    if isinstance(state.mode, Editing | Marking):
        parts[-1] = say("mode.board")
    elif not state.playback.direction:
        tests = max(each.tested for each in state.timeline.snapshots(state.position))
        parts.append(
            say("transport.test", at=tests)
            if is_compare
            else say("transport.step", at=state.position)
        )
    return " · ".join(parts)


def header(canvas: Canvas, state: State, box: Box) -> None:
    say = canvas.say
    modes = [
        Button(
            say(f"mode.{name}"),
            act(choices.set_mode, name),
            state.mode.name == name,
            say(f"key.{name}"),
            like=act(choices.toggle_mode, name),
        )
        for name in MODES
    ]
    fixed = 2 * BUTTON_HEIGHT + N_WIDTH + row_width(canvas, modes, 0) + 3 * GAP
    for style in STYLES:
        algorithms, menus = _algorithms(canvas, state, style), _menus(canvas, state, style)
        if fixed + row_width(canvas, algorithms, 0) + row_width(canvas, menus) <= box.width:
            break
    box = _size_stepper(canvas, state, box)
    if isinstance(state.mode, Compare):  # both run; the room is kept so that the tabs stay put
        box = box.cut_left(row_width(canvas, algorithms, 0), GAP)[1]
    else:
        box = controls.segmented(canvas, box, algorithms, canvas.accent)
    box = controls.button_row(canvas, box, menus, at_right=True)
    controls.tabs(canvas, Box.around(box.centre, row_width(canvas, modes, 0), box.height), modes)


def _size_stepper(canvas: Canvas, state: State, box: Box) -> Box:
    fewer, box = box.cut_left(BUTTON_HEIGHT)
    size, box = box.cut_left(N_WIDTH)
    more, box = box.cut_left(BUTTON_HEIGHT, GAP)
    for area, by, icon in ((fewer, -1, "minus"), (more, 1, "plus")):
        button = Button("", act(choices.change_n, by), tip=canvas.say(f"tip.{icon}_n"), icon=icon)
        controls.draw_button(canvas, area, button)
    canvas.text(f"N = {state.puzzle.n}", size, HEADING._replace(size=19), align=CENTRE)
    return box


def _algorithms(canvas: Canvas, state: State, style: Style) -> list[Button]:
    return [
        Button(
            canvas.say(f"{name}.{style.algorithm_words}"),
            act(choices.set_algorithm, name),
            state.search.algorithm == name,
            canvas.say(f"{name}.title"),
            like=act(choices.next_algorithm) if name in USUAL_PAIR else None,
        )
        for name in ALGORITHMS
    ]


def _menus(canvas: Canvas, state: State, style: Style) -> list[Button]:
    def opener(dialog: Dialog, icon: str = "") -> Button:
        name, variants = canvas.say(f"dialog.{dialog}"), variant_names(canvas, state)
        is_on = dialog is Dialog.SEARCH and bool(variants)
        tip = " · ".join(variants) if is_on else name
        return Button("" if icon else name, act(display.toggle_dialog, dialog), is_on, tip, icon)

    return [
        *map(opener, style.menus),
        opener(Dialog.DISPLAY, "menu"),
        opener(Dialog.HELP, "question"),
    ]
