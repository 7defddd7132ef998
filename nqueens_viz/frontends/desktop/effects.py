"""Carrying out the effects that a state asks for, on the disk and the clipboard."""

from dataclasses import replace
from pathlib import Path

import pygame

from nqueens_viz.files.saving import save_new
from nqueens_viz.files.settings import remember, saving_folder
from nqueens_viz.frontends.desktop.system import add_html, open_folder
from nqueens_viz.frontends.shared import paste
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import Copy, Effect, FeatureEffect, Host, OpenFolder, Paste, Remember
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State


def run_effects(state: State) -> State:
    for effect in state.effects:
        if isinstance(effect, Paste):
            state = _paste(state)
        elif isinstance(effect, FeatureEffect):
            state = effect.perform(state, Host(_save))
        notice = _run(effect) or state.screen.notice
        state = notify(state, *notice)
    return replace(state, effects=()) if state.effects else state


def notice_saves(state: State) -> State:
    """Let the features notice what other programs have saved."""
    for hooks in window_hooks():
        state = hooks.watch_files(state)
    return state


def _paste(state: State) -> State:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        text = ""
    if not text and pygame.display.get_init() and pygame.display.get_driver() == "x11":
        return notify(state, message("notice.nothing_or_too_long"))  # SDL reports both alike
    return paste(state, text)


def _run(effect: Effect) -> list[Message]:
    """Carry out an effect, and return the messages to show the user."""
    if isinstance(effect, Copy):
        try:
            pygame.scrap.put_text(effect.text)
        except pygame.error:
            return [message("notice.not_copied", command=effect.text)]
        if effect.html:
            add_html(effect.text, effect.html)
    elif isinstance(effect, OpenFolder):
        folder = Path(effect.file).parent
        try:
            open_folder(folder)
        except OSError:
            return [message("notice.not_opened", path=str(folder))]
    elif isinstance(effect, Remember):
        try:
            remember(effect.name, effect.value)
        except BadInput as error:
            return [message("settings.not_kept", cause=error.message)]
    return []


def _save(name: str, data: bytes) -> str:
    return str(save_new(saving_folder() / name, lambda file: file.write(data)))
