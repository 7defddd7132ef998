"""Reading text files in any common encoding, line ending and character width."""

import logging
import re
import sys
from pathlib import Path

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.language.notation import byte_size

LARGEST_OPENED_FILE = 200_000_000  # bytes


STANDARD_INPUT = "-"
ENCODINGS = ("utf-8", "utf-16", "gb18030", "cp1252")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\xa0、。·【】“”‘’×♛♕", "  ,..[]\"\"''xQQ", "\ufeff\u200b\x1a"
)


def read_text(path: str, limit: int) -> str:
    """Return the file's text, with plain line feeds. The path `-` is standard input."""
    return decode(read_bytes(path, limit))


def read_bytes(path: str, limit: int) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            if Path(path).stat().st_size > limit:
                raise BadInput("file.too_large", limit=byte_size(limit))
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput("file.missing") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput("file.unreadable", cause=cause) from None
    if len(data) > limit:
        raise BadInput("file.too_large", limit=byte_size(limit))
    return data


def stamp_of(path: str) -> int | None:
    """Return a number that changes whenever the file is saved, or None if it cannot be found."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns + status.st_size


def decode(data: bytes) -> str:
    """Return the text with plain line feeds, or raise BadInput if the bytes are not text."""
    try:
        text = data.decode()  # try UTF-8 first: the detection libraries are slow to import
    except UnicodeDecodeError:
        text = _from_other_encoding(data)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadInput("file.control", line=line, code=ord(control[0]))
    return text


def _from_other_encoding(data: bytes) -> str:
    import chardet
    from bs4 import UnicodeDammit

    logging.getLogger("bs4").setLevel(logging.ERROR)  # we report undecodable files ourselves
    # Left to choose among all encodings, chardet takes short names for Korean or Greek.
    # GB2312 goes first because chardet takes its boards of ■ and □ for Windows-1252.
    likely = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data))["encoding"]
    decoded = UnicodeDammit(data, user_encodings=["gb2312", likely or "cp1252"])
    if decoded.unicode_markup is None or decoded.contains_replacement_characters:
        raise BadInput("file.not_text")
    if decoded.original_encoding == "gb2312":  # Python's table differs from Windows' at · and —
        return data.decode("gb18030")
    return decoded.unicode_markup


def half_width(text: str) -> str:
    """Convert full-width characters to ASCII, and remove terminal colour codes."""
    text = _COLOR_CODE.sub("", text)
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def excerpt(text: str, most: int = 40) -> str:
    """Return the start of a text, at most `most` characters long, for quoting in a message."""
    text = "".join(each if each.isprintable() else " " for each in text.strip()[: most + 1])
    return text if len(text) <= most else text[: most - 3] + "..."
