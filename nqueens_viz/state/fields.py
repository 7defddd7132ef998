"""Typing into a dialog's field."""

from nqueens_viz.language.catalogue import words
from nqueens_viz.state.actions import Action, act, ask
from nqueens_viz.state.effects import AskText
from nqueens_viz.state.hooks import all_dialogs, takes_text
from nqueens_viz.state.state import State

LONGEST_TEXT = 200


def is_typing(state: State) -> bool:
    return takes_text(state.screen.dialog)


def type_text(state: State, text: str) -> State:
    dialog = all_dialogs().get(state.screen.dialog)
    return dialog.type_text(compose(state, ""), text) if dialog and dialog.type_text else state


def append_text(state: State, text: str) -> State:
    """Type into a field of one line."""
    typed = state.screen.typed + "".join(filter(str.isprintable, text))
    return state.with_screen(typed=typed[:LONGEST_TEXT])


def compose(state: State, text: str) -> State:
    return state.with_screen(composing=text if is_typing(state) else "")


def rub_out(state: State) -> State:
    return state.with_screen(typed=state.screen.typed[:-1])


def keyboard(state: State) -> Action | None:
    """Return the action for a tap on the field, which asks for text on a touch screen, or None."""
    prompt = words(state.settings.language)(f"dialog.{state.screen.dialog}")
    return act(ask, AskText(prompt)) if state.screen.by_touch and is_typing(state) else None
