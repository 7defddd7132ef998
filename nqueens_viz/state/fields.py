"""Typing into a dialog's field."""

from nqueens_viz.language.catalogue import words
from nqueens_viz.state import drafting
from nqueens_viz.state.actions import Action, act, ask
from nqueens_viz.state.effects import AskText
from nqueens_viz.state.entry import Entry
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State

TEXT_DIALOGS = (Dialog.INPUT, Dialog.STUDENT, Dialog.SLIDE)
LONGEST_TEXT = 200


def is_typing(state: State) -> bool:
    return state.screen.dialog in TEXT_DIALOGS


def type_text(state: State, text: str) -> State:
    if not is_typing(state):
        return state
    state = compose(state, "")
    if state.screen.dialog is Dialog.SLIDE:
        return drafting.edit(state, Entry.typed, text)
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
