"""The top row: N, the algorithm, the mode and the menus. A narrow window gets a leaner one."""

from nqueens_viz.drawing.box import Box
from nqueens_viz.drawing.fonts import BOLD, HEADING
from nqueens_viz.language.catalogue import words
from nqueens_viz.runs.algorithms import ALGORITHMS, EXTERNAL, USUAL_PAIR
from nqueens_viz.specs.mode_kinds import tab_modes
from nqueens_viz.state import choices, display
from nqueens_viz.state.actions import act
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.mode import Compare
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State
from nqueens_viz.views.widgets import controls
from nqueens_viz.views.widgets.canvas import CENTRE, Canvas, Hotspot, view_of
from nqueens_viz.views.widgets.controls import BUTTON_HEIGHT, GAP, Button, row_width

SPACIOUS = 900  # wide enough for the buttons that features add


def window_title(state: State) -> str:
    """Return the title for the task bar and screen readers. It does not change during play."""
    say, is_compare = words(state.settings.language, state.wording), isinstance(state.mode, Compare)
    parts = [
        say("app.name"),
        f"N = {state.n}",
        say("mode.compare") if is_compare else state.mode.search_name(state, say),
    ]
    if not state.mode.kind.shows_search:
        parts[-1] = say("mode.board")
    elif is_compare and not state.playback.direction:
        tests = max(each.tested for each in state.timeline.snapshots(state.position))
        parts.append(say("transport.test", at=tests))
    elif not state.playback.direction:
        parts.append(say("transport.step", at=state.position))
    return " · ".join(parts)


def header(canvas: Canvas, state: State, box: Box) -> None:
    say = canvas.say
    modes = [
        Button(
            say(f"mode.{name}"),
            act(choices.choose_mode, name),
            state.mode.name == name,
            say(f"key.{name}"),
            like=act(choices.toggle_mode, name),
        )
        for name in tab_modes()
    ]
    has_space = box.width >= SPACIOUS
    box = controls.button_row(
        canvas, _size_stepper(canvas, state, box), _menus(canvas, has_space), True
    )
    tabs, box = box.cut_right(
        row_width(canvas, modes, 0) + (box.width * 0.04 if has_space else 0), 4
    )
    controls.tabs(canvas, tabs, modes)
    if isinstance(state.mode, Compare):
        options = Button(say("dialog.search"), act(display.toggle_dialog, Dialog.SEARCH))
        controls.button_row(canvas, box, [options._replace(tip=_more(canvas, state).tip)])
        return
    if searches := view_of(canvas, state).search_buttons(box.width):
        controls.segmented(canvas, box, searches, canvas.accent)
        return
    for wording in ("choice", "method", "short"):
        buttons = _algorithms(canvas, state, wording, box.width)
        if row_width(canvas, buttons, 0) <= box.width:
            break
    if row_width(canvas, buttons, 0) > box.width:
        buttons.pop()  # the menu has the other searches too
    controls.segmented(canvas, box, buttons, canvas.accent)


def _size_stepper(canvas: Canvas, state: State, box: Box) -> Box:
    view = view_of(canvas, state)
    fewer, box = box.cut_left(BUTTON_HEIGHT)
    size, box = box.cut_left(view.n_width)
    more, box = box.cut_left(BUTTON_HEIGHT, GAP)
    for area, by, icon in ((fewer, -1, "minus"), (more, 1, "plus")):
        action = view.size_action(by)
        button = Button("", action, tip=canvas.say(f"tip.{icon}_n"), icon=icon)
        controls.draw_button(canvas, area, button)
    number = canvas.text(f"N = {state.n:,}", size, HEADING._replace(size=19), align=CENTRE)
    canvas.rect(number.moved(0, 4).cut_bottom(1)[0], canvas.theme.faint)  # as under a field
    typing = act(display.toggle_dialog, Dialog.SIZE)
    canvas.hotspots.insert(-1, Hotspot(size, typing, canvas.say("key.size")))
    return box


def _algorithms(canvas: Canvas, state: State, wording: str, space: float) -> list[Button]:
    """Return buttons for the usual two searches, a student's program, and the other searches."""
    say, chosen = canvas.say, state.search.algorithm
    buttons = [
        Button(
            say(ALGORITHMS[name].word(wording)),
            act(choices.set_algorithm, name),
            chosen == name,
            say(ALGORITHMS[name].word("title")),
            like=act(choices.next_algorithm),
        )
        for name in USUAL_PAIR
    ]
    if external := state.search.external:
        spare = space - row_width(canvas, [*buttons, _more(canvas, state)], 0) - 17
        name = canvas.shortened(external.name, BOLD, max(spare, 20 if wording == "short" else 90))
        buttons.append(Button(name, act(choices.set_algorithm, EXTERNAL), chosen == EXTERNAL))
    return [*buttons, _more(canvas, state)]


def _more(canvas: Canvas, state: State) -> Button:
    """Return the button for other searches and options, named after such a search if chosen."""
    say, chosen = canvas.say, state.search.algorithm
    is_other = chosen not in (*USUAL_PAIR, EXTERNAL) and not isinstance(state.mode, Compare)
    name = say(state.algorithm.word("short")) + " …" if is_other else say("dialog.more_searches")
    tip = " · ".join(view_of(canvas, state).variant_names()) or say("key.variants")
    return Button(name, act(display.toggle_dialog, Dialog.SEARCH), is_other, tip)


def _menus(canvas: Canvas, has_space: bool) -> list[Button]:
    """Return the features' buttons, if they fit, and those for the menu and help."""
    say = canvas.say
    return [
        *(button for each in window_hooks() if has_space for button in each.header_buttons(canvas)),
        Button("", act(display.toggle_dialog, Dialog.PANELS), tip=say("tip.menu"), icon="menu"),
        Button("", act(display.toggle_dialog, Dialog.HELP), tip=say("key.help"), icon="question"),
    ]
