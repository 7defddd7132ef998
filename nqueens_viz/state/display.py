"""What is shown and how: panels, settings, presenting, and dialogs with their text fields."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from nqueens_viz.files.settings import TEXT_SIZES, THEME_NAMES
from nqueens_viz.files.tables import as_html, as_tabbed_text
from nqueens_viz.language.catalogue import message, words
from nqueens_viz.launching import link_to, program_line
from nqueens_viz.search.events import Square
from nqueens_viz.specs.fields import command_line
from nqueens_viz.specs.mode_kinds import panels_of
from nqueens_viz.specs.names import PANELS, ModeName, Panel, Switch
from nqueens_viz.specs.view_spec import Solution
from nqueens_viz.state import playback
from nqueens_viz.state.actions import Action, act, ask, notify
from nqueens_viz.state.effects import AskText, Copy, Remember
from nqueens_viz.state.hooks import all_dialogs, takes_text
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State

GO_TO_DIALOGS = (Dialog.GO_TO_STEP, Dialog.GO_TO_SOLUTION)
LONGEST_TYPED = 12


def extras(state: State) -> list[Panel]:
    """Return this mode's extra panels that are switched on."""
    return [
        each for each in panels_of(state.mode.name) if PANELS[each].is_extra and state.shows(each)
    ]


def visible_panels(state: State) -> list[Panel]:
    """Return the panels to draw.
    Of the extra panels only the newest is shown, and in Compare it takes the whole screen.
    """
    among = panels_of(state.mode.name)
    if state.view.enlarged in among:
        return [state.view.enlarged]
    usual = [each for each in among if state.shows(each) and not PANELS[each].is_extra]
    rivals = extras(state) + (usual if state.mode.name is ModeName.COMPARE else [])
    front = next((each for each in (*state.view.newest, *rivals) if each in rivals), None)
    if front is None or front in usual:
        return usual
    return [front] if state.mode.name is ModeName.COMPARE else [*usual, front]


def show_panel(state: State, panel: Panel) -> State:
    newest = (panel, *(each for each in state.view.newest if each != panel))
    return state.with_view(shown=state.view.shown | {panel}, newest=newest, enlarged=None)


def hide_panel(state: State, panel: Panel) -> State:
    view = state.view
    return state.with_view(
        shown=view.shown - {panel},
        newest=tuple(each for each in view.newest if each != panel),
        enlarged=None if view.enlarged == panel else view.enlarged,
    )


def toggle(state: State, switch: str) -> State:
    return state.with_view(shown=state.view.shown ^ {switch})


def toggle_panel(state: State, panel: Panel) -> State:
    """Hide a visible panel, or show a hidden one. One that is behind another comes to the front."""
    return hide_panel(state, panel) if panel in visible_panels(state) else show_panel(state, panel)


def choose_switch(state: State, switch: Switch | None, among: tuple[Switch, ...]) -> State:
    return state.with_view(shown=state.view.shown - set(among) | ({switch} if switch else set()))


def enlarge(state: State, panel: Panel) -> State:
    return state.with_view(enlarged=None if state.view.enlarged == panel else panel)


def scroll_to(state: State, scrolled: str, offset: int) -> State:
    return replace(state, scroll={**state.scroll, scrolled: offset})


def set_square_test(state: State, name: str) -> State:
    return state.with_view(square_test=name)


def set_setting(state: State, name: str, value: Any) -> State:
    return ask(
        replace(state, settings=replace(state.settings, **{name: value})), Remember(name, value)
    )


def next_theme(state: State) -> State:
    following = (THEME_NAMES.index(state.settings.theme) + 1) % len(THEME_NAMES)
    return set_setting(state, "theme", THEME_NAMES[following])


def change_text_size(state: State, by: int) -> State:
    index = min(max(TEXT_SIZES.index(state.settings.text_size) + by, 0), len(TEXT_SIZES) - 1)
    return set_setting(state, "text_size", TEXT_SIZES[index])


def open_dialog(state: State, dialog: str) -> State:
    typed = state.screen.typed if dialog in GO_TO_DIALOGS else ""
    pages = {key: at for key, at in state.scroll.items() if key != dialog}
    state = replace(state, scroll=pages)  # so that the dialog opens at its first or chosen page
    return playback.pause(state).with_screen(dialog=dialog, typed=typed, is_unfolded=False)


def close_dialog(state: State) -> State:
    return state.with_screen(dialog=None, typed="")


def dismiss_dialog(state: State) -> State:
    """Close the dialog, or go back to the one that it was opened from."""
    dialog = all_dialogs().get(state.screen.dialog)
    return dialog.dismiss(state) if dialog and dialog.dismiss else close_dialog(state)


def toggle_dialog(state: State, dialog: str) -> State:
    return close_dialog(state) if state.screen.dialog == dialog else open_dialog(state, dialog)


def type_digit(state: State, digit: str) -> State:
    """Add a digit to the dialog's field, or delete the last one if `digit` is empty."""
    typed = state.screen.typed
    if not digit:
        return state.with_screen(typed=typed[:-1])
    without_zeros = str(int(typed + digit))
    return state.with_screen(typed=without_zeros[:LONGEST_TYPED])


def last_to_go_to(state: State) -> int:
    """Return the last position that has a number. In Compare, a queue may drain beyond it."""
    if state.mode.name is not ModeName.COMPARE or not state.track.is_complete:
        return state.track.last
    return min(state.track.last, max(side.final.tested for side in state.timeline.sides))


def go_to_typed(state: State) -> State:
    """Go to the typed step or solution.
    A number out of range stays in the field, to be corrected.
    """
    if not state.screen.typed:
        return close_dialog(state)
    number, is_step = int(state.screen.typed), state.screen.dialog is Dialog.GO_TO_STEP
    last = last_to_go_to(state)
    if (
        is_step
        and state.mode.name is ModeName.COMPARE
        and state.track.is_complete
        and last < number
    ):
        return notify(state, message("bad.step", step=number, least=0, last=last))
    moved = playback.go_to(state, number if is_step else Solution(number))
    return moved if moved.screen.notice != state.screen.notice else close_dialog(moved)


def present(state: State) -> State:
    state, screen = close_dialog(state), state.screen
    if screen.presenting:
        return state
    return state.with_screen(presenting=True, fullscreen=True, was_fullscreen=screen.fullscreen)


def end_presenting(state: State) -> State:
    fullscreen = state.screen.was_fullscreen
    return state.with_screen(presenting=False, fullscreen=fullscreen, wants_notes=None)


def show_notes(state: State, is_wanted: bool) -> State:
    return close_dialog(state).with_screen(wants_notes=is_wanted)


def toggle_notes(state: State) -> State:
    return state if state.screen.page else show_notes(state, not state.screen.shows_notes)


def swap_displays(state: State) -> State:
    return state.with_screen(is_swapped=not state.screen.is_swapped)


def unfold(state: State) -> State:
    return state.with_screen(is_unfolded=True)


def escape(state: State) -> State:
    """Close the dialog, or else stop presenting, or else restore an enlarged panel.
    Never quit, because presentation clickers send this key.
    """
    if state.screen.dialog:
        return dismiss_dialog(state)
    if state.screen.presenting:
        return end_presenting(state)
    return state.with_view(enlarged=None)


def toggle_fullscreen(state: State) -> State:
    return state.with_screen(fullscreen=not state.screen.fullscreen)


def toggle_blank(state: State) -> State:
    return state.with_screen(blank=not state.screen.blank)


def copy_command(state: State) -> State:
    arguments, page = command_line(state.spec), state.screen.page
    if page and state.external:
        return notify(close_dialog(state), message("page.no_link"))
    if page:
        of_slide = state.guide.link_arguments(page) if state.guide and state.slide else []
        command = link_to(page.address, of_slide or arguments)
    else:
        command = program_line(*arguments)
    return notify(
        ask(close_dialog(state), Copy(command)), message("notice.copied", command=command)
    )


def move_welcome_queen(state: State, square: Square) -> State:
    return state.with_screen(welcome_queen=square)


def copy_table(state: State, *rows: Sequence[str | int | None]) -> State:
    copy = Copy(as_tabbed_text(rows), as_html(rows))
    return notify(ask(close_dialog(state), copy), message("growth.copied"))


LONGEST_TEXT = 200


def is_typing(state: State) -> bool:
    return takes_text(state.screen.dialog)


def type_text(state: State, text: str) -> State:
    dialog = all_dialogs().get(state.screen.dialog)
    return dialog.type_text(compose(state, ""), text) if dialog and dialog.type_text else state


def replace_typed(state: State, text: str) -> State:
    """Put a text in place of the field's. A field for a number takes only its digits."""
    state = state.with_screen(typed="")
    if is_typing(state):
        return type_text(state, text)
    return reduce(type_digit, filter(str.isdecimal, text), state)


def append_text(state: State, text: str) -> State:
    """Type into a field of one line."""
    typed = state.screen.typed + "".join(filter(str.isprintable, text))
    return state.with_screen(typed=typed[:LONGEST_TEXT])


def compose(state: State, text: str) -> State:
    return state.with_screen(composing=text if is_typing(state) else "")


def backspace(state: State) -> State:
    return state.with_screen(typed=state.screen.typed[:-1])


def keyboard(state: State) -> Action | None:
    """Return the action for a tap on the field, which asks for text on a touch screen, or None."""
    prompt = words(state.settings.language)(f"dialog.{state.screen.dialog}")
    return act(ask, AskText(prompt)) if state.screen.by_touch and is_typing(state) else None
