"""Carrying out the effects that a state asks of the browser."""

import json
from dataclasses import replace
from typing import Any

from nqueens_viz.coursework.record import Attempt, format_attempt
from nqueens_viz.files.settings import format_settings
from nqueens_viz.frontends.shared import save_board
from nqueens_viz.frontends.web.browser import Browser
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.state import coursework, fields, record_sync
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import (
    AskText,
    ChooseFile,
    Copy,
    Download,
    Effect,
    KeepAttempt,
    Paste,
    ReadRecord,
    Remember,
    SaveBoard,
    SavePage,
    SaveText,
)
from nqueens_viz.state.state import State

COPY_NAME = "n-queens-lesson.html"


def run_effects(state: State, browser: Browser, chosen: dict[str, Any]) -> State:
    """Carry out the state's effects. `chosen` holds the settings that the browser stores."""

    def keep(attempt: Attempt) -> None:
        browser.keep(attempt.key, format_attempt(attempt))

    for effect in state.effects:
        if isinstance(effect, ReadRecord):
            state = coursework.with_record(state, json.loads(browser.attempts()))
        elif isinstance(effect, KeepAttempt):
            stored = json.loads(browser.attempts())
            state = record_sync.store(state, effect.attempt, stored, keep)
        elif isinstance(effect, AskText):
            text = browser.ask(effect.prompt, state.screen.typed)
            if text:
                state = fields.type_text(state.with_screen(typed=""), text)
        notice = _run(effect, browser, chosen) or state.screen.notice
        state = notify(state, *notice)
    return replace(state, effects=()) if state.effects else state


def _run(effect: Effect, browser: Browser, chosen: dict[str, Any]) -> list[Message]:
    """Carry out an effect, and return the messages to show the user."""

    def save(name: str, data: bytes) -> str:
        browser.save(name, data)
        return name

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
        case SaveText(name, text):
            return [message("notice.saved", path=save(name, text.encode()))]
        case SaveBoard():
            return save_board(effect, save)
        case SavePage(lesson):
            browser.duplicate(COPY_NAME, json.dumps([lesson]))
            return [message("notice.saved", path=COPY_NAME)]
    return []
