"""The interface to the browser, and the effects that a state asks of it."""

import json
from dataclasses import replace
from typing import Any, Protocol

from nqueens_viz.files.settings import format_settings
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.state import display
from nqueens_viz.state.effects import (
    AskText,
    ChooseFile,
    Copy,
    Download,
    Effect,
    FeatureEffect,
    Host,
    Paste,
    Remember,
)
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State


class Browser(Protocol):
    def measure(self, text: str, face: str, size: float) -> float: ...

    def paint(self, frame: str) -> None: ...

    def show(self, title: str, language: str, sentence: str, notice: str, is_busy: bool) -> None:
        """Update the tab's title and the screen reader's text. The reader waits while `is_busy`."""

    def follow_dialog(self, is_open: bool) -> None:
        """Tell the browser whether its Back button should close a dialog."""

    def fill(self, is_fullscreen: bool) -> None: ...

    def copy(self, text: str, html: str) -> None: ...

    def paste(self) -> None: ...

    def choose(self) -> None: ...

    def remember(self, settings: str) -> None: ...

    def attempts(self) -> str:
        """Return JSON that maps the name of each attempt stored by any tab to its text."""

    def keep(self, name: str, attempt: str) -> None: ...

    def keep_place(self, place: str) -> None:
        """Store the open exercise or slide for this tab alone, to hand back after a reload."""

    def ask(self, prompt: str, typed: str) -> str: ...

    def save(self, name: str, data: bytes) -> None: ...

    def photograph(self, name: str, frame: str) -> None:
        """Save a picture as a PNG."""

    def duplicate(self, name: str, lessons: str) -> None:
        """Save the page itself, with other lessons inside."""

    def start(self, worker: int, job: bytes, needs_files: bool) -> None: ...

    def stop(self, worker: int) -> None: ...


def run_effects(state: State, browser: Browser, chosen: dict[str, Any]) -> State:
    """Carry out the state's effects. `chosen` holds the settings that the browser stores."""

    def save(name: str, data: bytes) -> str:
        browser.save(name, data)
        return name

    for effect in state.effects:
        if isinstance(effect, FeatureEffect):
            state = effect.perform(state, Host(save, browser))
        elif isinstance(effect, AskText):
            text = browser.ask(effect.prompt, state.screen.typed)
            if text:
                state = display.type_text(state.with_screen(typed=""), text)
        _run(effect, browser, chosen)
    return replace(state, effects=()) if state.effects else state


def _run(effect: Effect, browser: Browser, chosen: dict[str, Any]) -> None:
    match effect:
        case Copy(text, html):
            browser.copy(text, html)
        case Paste():
            browser.paste()
        case ChooseFile():
            browser.choose()
        case Remember(name, value):
            chosen[name] = value
            browser.remember(format_settings(chosen))
        case Download(name, data, ""):
            browser.save(name, data)
        case Download(name, _, frame):
            browser.photograph(name, frame)


def place_of(state: State) -> str:
    """Return JSON for `returned_to`, or nothing if no feature has a place to keep."""
    place = next(
        filter(None, (each.place_to_keep(state) for each in reversed(window_hooks()))), None
    )
    return json.dumps(place) if place else ""


def returned_to(state: State, place: str) -> State:
    """Return to a place. One that this page cannot open, since it was replaced, is ignored."""
    begun, kept = state.with_screen(welcome=None), json.loads(place or "null")
    try:
        return next(filter(None, (each.returned_to(begun, kept) for each in window_hooks())), state)
    except BadInput:
        return state
