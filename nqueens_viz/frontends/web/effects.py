"""Carrying out the effects that a state asks of the browser."""

from dataclasses import replace
from typing import Any

from nqueens_viz.files.settings import format_settings
from nqueens_viz.frontends.web.browser import Browser
from nqueens_viz.state import fields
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
from nqueens_viz.state.state import State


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
                state = fields.type_text(state.with_screen(typed=""), text)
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
