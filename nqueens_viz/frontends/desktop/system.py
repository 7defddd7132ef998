"""What SDL cannot ask of the desktop: to show a folder, and to hold a table on the clipboard."""

import os
import subprocess
import sys
from pathlib import Path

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
