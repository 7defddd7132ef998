"""Finding where each slide lies in a lesson's text."""

import re
import tomllib

_HEADER = re.compile(r"""\s*\[\[\s*["']?stop["']?\s*\]\]""")


def split_slides(text: str) -> tuple[str, list[str]]:
    """Split valid TOML into the top of the file, and each slide with the comment just above it."""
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
    """Return whether the lines are valid TOML, and so do not end inside a multi-line string."""
    try:
        tomllib.loads("".join(lines))
    except ValueError:
        return False
    return True


def line_of(text: str, number: int, keys: list[str]) -> int | None:
    """Return the line of slide `number` that has one of these keys, or else its header's line.
    Slides and lines both count from 1.
    """
    top, stops = split_slides(text)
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
