"""Where each stop lies in a lesson's text."""

import re
import tomllib

_HEADER = re.compile(r"""\s*\[\[\s*["']?stop["']?\s*\]\]""")


def split_stops(text: str) -> tuple[str, list[str]]:
    """The top of the file, and each stop with the comment just above it. `text` is valid TOML."""
    pieces: list[list[str]] = [[]]
    for line in re.findall(r".*\n|.+", text):
        earlier = pieces[-1]
        if _HEADER.match(line) and _is_whole(earlier):
            comment: list[str] = []
            while earlier and earlier[-1].lstrip().startswith("#") and _is_whole(earlier[:-1]):
                comment.insert(0, earlier.pop())
            pieces.append(comment)
        pieces[-1].append(line)
    top, *stops = ("".join(lines) for lines in pieces)
    return top, stops


def _is_whole(lines: list[str]) -> bool:
    """It is not, if it ends inside a text of several lines."""
    try:
        tomllib.loads("".join(lines))
    except ValueError:
        return False
    return True


def line_of(text: str, number: int, keys: list[str]) -> int | None:
    """The line of a stop that has one of these keys, or else its first. Both count from 1."""
    top, stops = split_stops(text)
    if not 0 <= number <= len(stops):
        return None
    pieces = [top, *stops]  # so number 0 is the top of the file
    before = sum(each.count("\n") for each in pieces[:number])
    lines = pieces[number].split("\n")
    assignments = [re.compile(rf"\s*([\w.]*\.)?{re.escape(key)}\s*[=.]") for key in keys]
    for pattern in (*assignments, _HEADER):
        for index, line in enumerate(lines, start=1):
            if pattern.match(line):
                return before + index
    return None
