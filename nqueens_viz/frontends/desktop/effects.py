"""Carrying out the effects that a state asks for, on the disk, the desktop and the clipboard."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pygame

from nqueens_viz.files.saving import save_new
from nqueens_viz.files.settings import remember, saving_folder
from nqueens_viz.frontends.shared import paste
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.state.actions import notify
from nqueens_viz.state.effects import Copy, Effect, FeatureEffect, Host, OpenFolder, Paste, Remember
from nqueens_viz.state.hooks import window_hooks
from nqueens_viz.state.state import State

# Windows's "HTML Format" starts by giving the offsets of its parts.
OFFSETS = (
    "Version:0.9\r\nStartHTML:{:08}\r\nEndHTML:{:08}\r\n"
    "StartFragment:{:08}\r\nEndFragment:{:08}\r\n"
)
BEFORE, AFTER = "<html><body><!--StartFragment-->", "<!--EndFragment--></body></html>"
MOVABLE = 2  # the kind of memory that Windows's clipboard takes


def _start(*command: str | Path) -> None:
    """Start a command without waiting for it."""
    quiet = subprocess.DEVNULL
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)


def open_folder(folder: Path) -> None:
    folder = folder.resolve(strict=True)
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        _start("open" if sys.platform == "darwin" else "xdg-open", folder)


def add_html(text: str, html: str) -> None:
    """Add HTML beside the text that was just copied.
    Do nothing on Linux, where SDL holds the clipboard and supports only text.
    """
    if sys.platform == "win32":
        _add_on_windows(windows_html(html))
    elif sys.platform == "darwin":
        rich = f"«class HTML»:«data HTML{html.encode().hex()}»"
        plain = f"«class utf8»:«data utf8{text.encode().hex()}»"
        _start("osascript", "-e", f"set the clipboard to {{{rich}, {plain}}}")


def windows_html(html: str) -> bytes:
    start = len(OFFSETS.format(0, 0, 0, 0))
    fragment_start = start + len(BEFORE)
    fragment_end = fragment_start + len(html.encode())
    offsets = OFFSETS.format(start, fragment_end + len(AFTER), fragment_start, fragment_end)
    return f"{offsets}{BEFORE}{html}{AFTER}\0".encode()


if sys.platform == "win32":
    import ctypes
    import time

    def _add_on_windows(data: bytes) -> None:
        user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = ctypes.c_void_p
        for _ in range(10):  # the clipboard's history may be reading the text just now
            if user.OpenClipboard(None):
                break
            time.sleep(0.01)
        else:
            return
        memory = ctypes.c_void_p(kernel.GlobalAlloc(MOVABLE, ctypes.c_size_t(len(data))))
        ctypes.memmove(kernel.GlobalLock(memory), data, len(data))
        kernel.GlobalUnlock(memory)
        user.SetClipboardData(user.RegisterClipboardFormatW("HTML Format"), memory)
        user.CloseClipboard()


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
