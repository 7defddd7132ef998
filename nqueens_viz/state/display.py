"""What is shown and how: panels, settings, dialogs and presenting."""

import shlex
from dataclasses import replace
from typing import Any

from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.settings import TEXT_SIZES, THEME_NAMES
from nqueens_viz.language.catalogue import message
from nqueens_viz.lessons.moment import Solution
from nqueens_viz.state import playback
from nqueens_viz.state.actions import ask, notify
from nqueens_viz.state.effects import Copy, Remember
from nqueens_viz.state.state import Dialog, State

GO_TO_DIALOGS = ("go_to_step", "go_to_solution")
LONGEST_TYPED = 12


def show_panel(state: State, name: str) -> State:
    newest = (name, *(each for each in state.newest_panels if each != name))
    return replace(state, shown=state.shown | {name}, newest_panels=newest, enlarged=None)


def hide(state: State, name: str) -> State:
    enlarged = None if state.enlarged == name else state.enlarged
    return replace(state, shown=state.shown - {name}, enlarged=enlarged)


def toggle(state: State, name: str) -> State:
    return replace(state, shown=state.shown ^ {name})


def switch_panel(state: State, name: str, is_visible: bool) -> State:
    """One that is on, but had no room, comes to the front."""
    return hide(state, name) if is_visible else show_panel(state, name)


def toggle_panel(state: State, name: str) -> State:
    return switch_panel(state, name, name in state.shown)


def choose_switch(state: State, name: str | None, among: tuple[str, ...]) -> State:
    return replace(state, shown=state.shown - set(among) | ({name} if name else set()))


def enlarge(state: State, name: str) -> State:
    return replace(state, enlarged=None if state.enlarged == name else name)


def scroll_to(state: State, panel: str, offset: int) -> State:
    return replace(state, scroll={**state.scroll, panel: offset})


def set_square_test(state: State, name: str) -> State:
    return replace(state, square_test=name)


def grow_further(state: State) -> State:
    return replace(state, largest_growth=MAX_N)


def set_setting(state: State, name: str, value: Any) -> State:
    return ask(
        replace(state, settings=replace(state.settings, **{name: value})), Remember(name, value)
    )


def next_theme(state: State) -> State:
    return set_setting(
        state, "theme", THEME_NAMES[THEME_NAMES.index(state.settings.theme) - len(THEME_NAMES) + 1]
    )


def change_text_size(state: State, by: int) -> State:
    index = min(max(TEXT_SIZES.index(state.settings.text_size) + by, 0), len(TEXT_SIZES) - 1)
    return set_setting(state, "text_size", TEXT_SIZES[index])


def open_dialog(state: State, name: str) -> State:
    typed = state.dialog.typed if state.dialog and name in GO_TO_DIALOGS else ""
    return replace(playback.pause(state), dialog=Dialog(name, typed))


def close_dialog(state: State) -> State:
    return replace(state, dialog=None)


def toggle_dialog(state: State, name: str) -> State:
    is_open = state.dialog and state.dialog.name == name
    return close_dialog(state) if is_open else open_dialog(state, name)


def type_digit(state: State, digit: str) -> State:
    """An empty digit rubs the last one out."""
    if not state.dialog:
        return state
    typed = state.dialog.typed
    typed = str(int(typed + digit))[:LONGEST_TYPED] if digit else typed[:-1]
    return replace(state, dialog=state.dialog._replace(typed=typed))


def go_to_typed(state: State) -> State:
    """A number that is out of range stays in the field, to be mended."""
    if not (state.dialog and state.dialog.typed):
        return close_dialog(state)
    number = int(state.dialog.typed)
    moved = playback.go_to(state, number if state.dialog.name == "go_to_step" else Solution(number))
    return moved if moved.notice != state.notice else close_dialog(moved)


def present(state: State) -> State:
    if state.presenting:
        return replace(state, dialog=None)
    return replace(
        state, presenting=True, dialog=None, fullscreen=True, was_fullscreen=state.fullscreen
    )


def escape(state: State) -> State:
    """One thing at a time, and never the program: clickers send this key."""
    if state.dialog:
        return close_dialog(state)
    if state.presenting:
        return replace(state, presenting=False, fullscreen=state.was_fullscreen)
    return replace(state, enlarged=None)


def toggle_fullscreen(state: State) -> State:
    return replace(state, fullscreen=not state.fullscreen)


def toggle_blank(state: State) -> State:
    return replace(state, blank=not state.blank)


def copy_moment(state: State) -> State:
    command = shlex.join(["nqueens-viz", *state.moment.command_line()])
    return notify(
        ask(close_dialog(state), Copy(command)), message("notice.copied", command=command)
    )
