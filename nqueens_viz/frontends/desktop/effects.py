"""Carrying out the effects that a state asks for, on the disk and the clipboard."""

from dataclasses import replace
from pathlib import Path

import pygame

from nqueens_viz.coursework.record_folder import keep_attempt, kept_texts
from nqueens_viz.files.saving import save_new
from nqueens_viz.files.settings import remember, saving_folder
from nqueens_viz.files.text_files import stamp_of
from nqueens_viz.frontends.desktop.system import add_html, open_folder
from nqueens_viz.frontends.shared import paste, save_board
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.lessons.shelf import own_lessons, save_lesson
from nqueens_viz.state import authoring, coursework, own, record_sync
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import (
    Copy,
    Effect,
    KeepAttempt,
    OpenFolder,
    Paste,
    ReadRecord,
    Remember,
    SaveBoard,
    SaveLesson,
    SaveText,
)
from nqueens_viz.state.screen import Dialog
from nqueens_viz.state.state import State


def run_effects(state: State) -> State:
    for effect in state.effects:
        if isinstance(effect, Paste):
            state = _paste(state)
        elif isinstance(effect, SaveLesson):
            state = _save_lesson(state, effect)
        elif isinstance(effect, ReadRecord):
            state = coursework.with_record(state, kept_texts())
        elif isinstance(effect, KeepAttempt):
            state = _store(state, effect)
        notice = _run(effect) or state.screen.notice
        state = notify(state, *notice)
    return replace(state, effects=()) if state.effects else state


def notice_saves(state: State) -> State:
    """Notice lessons and student's programs that another program has saved."""
    shelf = own_lessons() if state.screen.dialog is Dialog.LESSONS else state.authoring.shelf
    path = state.lesson.lesson.path if state.lesson else None
    state = authoring.with_files(state, shelf, stamp_of(path) if path else None)
    return own.run_if_saved(state, stamp_of(state.own.program.path)) if state.own else state


def _save_lesson(state: State, request: SaveLesson) -> State:
    old_text = state.lesson.lesson.text if state.lesson else ""
    try:
        lesson = save_lesson(request.lesson, old_text, state.settings.language)
    except BadInput as error:
        return authoring.not_saved(state, error.message)
    return authoring.saved(state, request, lesson)


def _store(state: State, effect: KeepAttempt) -> State:
    try:
        return record_sync.store(state, effect.attempt, kept_texts(), keep_attempt)
    except BadInput as error:
        return notify(state, message("record.not_kept", cause=error.message))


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
    elif isinstance(effect, SaveBoard):
        return save_board(effect, _save)
    elif isinstance(effect, SaveText):
        try:
            return [message("notice.saved", path=_save(effect.name, effect.text.encode()))]
        except BadInput as error:
            return [error.message]
    return []


def _save(name: str, data: bytes) -> str:
    return str(save_new(saving_folder() / name, lambda file: file.write(data)))
