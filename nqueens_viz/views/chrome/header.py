"""The top row: N, the algorithm, the mode and the menus. A narrow window gets a leaner one."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, HEADING
from nqueens_viz.language.catalogue import words
from nqueens_viz.moments.names import MODES
from nqueens_viz.runs.algorithms import ALGORITHMS, OWN, USUAL_PAIR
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
    Style("name", (Dialog.PANELS, Dialog.LESSONS, Dialog.EXPORT)),
    Style("short", (Dialog.PANELS, Dialog.LESSONS, Dialog.EXPORT)),
    Style("short", (Dialog.PANELS, Dialog.LESSONS)),
    Style("short", (Dialog.LESSONS,)),
    Style("short", ()),
)


def window_title(state: State) -> str:
    """For the task bar and for screen readers. It holds still during play."""
    say, is_compare = words(state.settings.language), isinstance(state.mode, Compare)
    parts = [
        say("app.name"),
        f"N = {state.puzzle.n}",
        say("mode.compare" if is_compare else state.algorithm.word("name")),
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
        room, box = box.cut_left(row_width(canvas, algorithms, 0), GAP)
        controls.button_row(canvas, room, algorithms[-1:], at_right=True)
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
    """The usual two, a student's own, and one menu for the other searches and the options."""
    say, chosen = canvas.say, state.search.algorithm
    buttons = [
        Button(
            say(ALGORITHMS[name].word(style.algorithm_words)),
            act(choices.set_algorithm, name),
            chosen == name,
            say(ALGORITHMS[name].word("title")),
            like=act(choices.next_algorithm),
        )
        for name in USUAL_PAIR
    ]
    if own := state.search.own:
        name = canvas.shortened(own.program.name, BOLD, 150 if style.menus else 80)
        buttons.append(Button(name, act(choices.set_algorithm, OWN), chosen == OWN))
    is_other = chosen not in (*USUAL_PAIR, OWN) and not isinstance(state.mode, Compare)
    name = say(state.algorithm.word("short")) + " …" if is_other else say("dialog.more_searches")
    tip = " · ".join(variant_names(canvas, state)) or say("dialog.search")
    return [*buttons, Button(name, act(display.toggle_dialog, Dialog.SEARCH), is_other, tip)]


def _menus(canvas: Canvas, state: State, style: Style) -> list[Button]:
    def opener(dialog: Dialog, icon: str = "") -> Button:
        name = canvas.say(f"dialog.{dialog}")
        return Button("" if icon else name, act(display.toggle_dialog, dialog), False, name, icon)

    return [
        *map(opener, style.menus),
        opener(Dialog.DISPLAY, "menu"),
        opener(Dialog.HELP, "question"),
    ]
