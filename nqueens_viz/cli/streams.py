"""The standard streams, as a console, a redirection or a double-click leaves them."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO, cast

from nqueens_viz.language.catalogue import BadInput


def has_console() -> bool:
    """Windows starts `pythonw` and a bundle without one."""
    return sys.__stderr__ is not None or sys.__stdout__ is not None


def prepare_streams() -> None:
    """A missing one is None. Its stand-in is empty, or deaf; but results must not vanish unsaid."""
    sys.stdin = sys.stdin or _nothing(os.O_RDONLY, "r")
    sys.stdout = sys.stdout or _nothing(os.O_RDONLY, "w")
    sys.stderr = sys.stderr or _nothing(os.O_WRONLY, "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ours_to_choose = not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))
            if is_ours_to_choose and not can_write(stream, "皇后"):
                stream.reconfigure(encoding="utf-8")
            stream.reconfigure(errors="backslashreplace")


def _nothing(access: int, mode: str) -> TextIO:
    return cast(TextIO, os.fdopen(os.open(os.devnull, access), mode, encoding="utf-8"))


def can_write(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def complain(text: str) -> None:
    """With no console, in a box of its own."""
    print(text, file=sys.stderr)
    if not has_console():
        with suppress(ImportError, BadInput):
            from nqueens_viz.output.window.alert import alert

            alert(text)
