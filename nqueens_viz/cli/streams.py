"""The standard streams, as a console, a redirection or a double-click leaves them."""

import io
import locale
import os
import sys
from contextlib import suppress
from typing import TextIO, cast

from nqueens_viz.language.catalogue import BadInput


def has_console() -> bool:
    """Return whether there is a console. Windows starts `pythonw` and a bundle without one."""
    return sys.__stderr__ is not None or sys.__stdout__ is not None


def prepare_streams() -> None:
    """Replace missing (None) standard streams, and set the output encoding.
    A missing stdin reads as empty and a missing stderr discards text. Writing to a missing stdout
    fails, so that results do not vanish silently.
    """
    sys.stdin = sys.stdin or _nothing(os.O_RDONLY, "r")
    sys.stdout = sys.stdout or _nothing(os.O_RDONLY, "w")
    sys.stderr = sys.stderr or _nothing(os.O_WRONLY, "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if not (stream.isatty() or os.environ.get("PYTHONIOENCODING")):
                _choose_encoding(stream)
            stream.reconfigure(errors="backslashreplace")


def _choose_encoding(stream: io.TextIOWrapper) -> None:
    """Use the system's encoding, which the next program in a pipe expects, if it can write Chinese.
    Otherwise use UTF-8.
    """
    is_utf_8_asked_for = os.environ.get("PYTHONUTF8") == "1" or "utf8" in sys._xoptions
    if sys.flags.utf8_mode and not is_utf_8_asked_for:  # UTF-8 mode is the default from Python 3.15
        with suppress(LookupError):
            stream.reconfigure(encoding=locale.getencoding())
    if not can_write(stream, "皇后"):
        stream.reconfigure(encoding="utf-8")


def _nothing(access: int, mode: str) -> TextIO:
    return cast(TextIO, os.fdopen(os.open(os.devnull, access), mode, encoding="utf-8"))


def can_write(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def complain(text: str) -> None:
    """Print an error on standard error and, if there is no console, show it in a message box."""
    print(text, file=sys.stderr)
    if not has_console():
        with suppress(ImportError, BadInput):
            from nqueens_viz.frontends.desktop.alert import alert

            alert(text)
