"""Text as people really save it: any common encoding, line ending and width of character."""

import logging
import re
import sys
from pathlib import Path

from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.language.numbers import byte_size

STANDARD_INPUT = "-"
_ENCODINGS = ["utf-8", "gb18030", "cp1252"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ZEROS_IN_ONE_PLACE = re.compile(rb"[^\0]*+\0++[^\0]*+")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\xa0、。·【】“”‘’×♛♕", "  ,..[]\"\"''xQQ", "\ufeff\u200b\x1a"
)


def read_text(path: str, limit: int) -> str:
    """The file's text, with plain line feeds. `-` is standard input."""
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
    """It changes whenever the file is saved."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns + status.st_size


def decode(data: bytes) -> str:
    if not data:
        return ""  # UnicodeDammit would give "b''"
    from bs4 import UnicodeDammit  # slow to import, and most commands read no file

    # The manual promises UTF-16 with no mark, which no library tells from its zero bytes.
    # Each of its line ends has one, so zeros in only one place of several lines are damage.
    even_zeros, odd_zeros = data[::2].count(0), data[1::2].count(0)
    has_several_lines = data.count(b"\n") > 2  # some Chinese characters hold that byte too
    is_wide = 0 in data and not (has_several_lines and _ZEROS_IN_ONE_PLACE.fullmatch(data))
    unmarked = "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"
    logging.getLogger("bs4").setLevel(logging.ERROR)  # we say it ourselves, if it is not text
    decoded = UnicodeDammit(data, user_encodings=[unmarked] if is_wide else _ENCODINGS)
    text = decoded.unicode_markup
    if text is None or decoded.contains_replacement_characters:
        raise BadInput("file.not_text")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadInput("file.control", line=line, code=ord(control[0]))
    return text


def half_width(text: str) -> str:
    """Full-width digits and punctuation as ASCII, without a terminal's colour codes."""
    text = _COLOR_CODE.sub("", text)
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def excerpt(text: str, most: int = 40) -> str:
    """Enough of a line to know it by."""
    text = "".join(each if each.isprintable() else " " for each in text.strip()[: most + 1])
    return text if len(text) <= most else text[: most - 3] + "..."
