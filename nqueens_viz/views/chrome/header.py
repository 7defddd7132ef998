"""The top row: N, the algorithm, the mode and the menus. A narrow window gets a leaner one."""

from typing import NamedTuple

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import HEADING
from nqueens_viz.language.catalogue import words
from nqueens_viz.lessons.names import MODES
from nqueens_viz.runs.algorithms import ALGORITHMS
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import act
from nqueens_viz.state.modes import Compare
from nqueens_viz.state.state import Dialog, State
from nqueens_viz.views.kit import controls
from nqueens_viz.views.kit.canvas import CENTRE, Canvas
from nqueens_viz.views.kit.controls import BUTTON_HEIGHT, GAP, Button, row_width

N_WIDTH = 74


class Style(NamedTuple):
    brand: bool
    algorithm_words: str
    menus: tuple[str, ...]


STYLES = (
    Style(True, "name", ("lessons", "export", "display", "help")),
    Style(False, "name", ("lessons", "export", "display", "help")),
    Style(False, "short", ("lessons", "export", "display", "help")),
    Style(False, "short", ("lessons", "menu", "help")),
    Style(False, "short", ("menu", "help")),
)


def window_title(state: State) -> str:
    """For the task bar and for screen readers. It holds still during play."""
    say, is_compare = words(state.settings.language), isinstance(state.mode, Compare)
    parts = [
        say("app.name"),
        f"N = {state.puzzle.n}",
        say("mode.compare" if is_compare else f"{state.search.algorithm}.name"),
    ]
    if not state.playback.direction:
        parts.append(say("transport.test" if is_compare else "transport.step", at=state.position))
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
    brand = canvas.measure(say("app.name"), HEADING) + 58
    fixed = 2 * BUTTON_HEIGHT + N_WIDTH + row_width(canvas, modes, 0) + 3 * GAP
    for style in STYLES:
        algorithms, menus = _algorithms(canvas, state, style), _menus(canvas, style)
        if (
            fixed
            + brand * style.brand
            + row_width(canvas, algorithms, 0)
            + row_width(canvas, menus)
            <= box.width
        ):
            break
    if style.brand:
        area, box = box.cut_left(brand)
        canvas.icon("queen", (area.x + 19, area.centre[1]), 34, canvas.theme.ink)
        canvas.text(say("app.name"), area.cut_left(44)[1], HEADING)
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
            like=act(choices.next_algorithm),
        )
        for name in ALGORITHMS
    ]


def _menus(canvas: Canvas, style: Style) -> list[Button]:
    def menu(name: str) -> Button:
        if name == "menu":
            return Button(
                "",
                act(display.open_dialog, Dialog.DISPLAY),
                tip=canvas.say("tip.menu"),
                icon="menu",
            )
        action, text = act(display.toggle_dialog, Dialog(name)), canvas.say(f"dialog.{name}")
        return (
            Button("", action, tip=text, icon="question")
            if name == "help"
            else Button(text, action, tip=text)
        )

    return [menu(name) for name in style.menus]
