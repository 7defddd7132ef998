"""A file as pieces: its lines, with a prompt, and each list of a list of lists, on its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import half_width
from nqueens_viz.runs.progress import Progress, ignore_progress

LONGEST_PIECE = 200_000  # characters; the rest of a longer one is not looked at
_SPREAD_LIST = re.compile(r"[\[(](?=[-0-9., \t]{0,400}\n)[-0-9.,\s]{1,400}[\])]")
OPENING = 500  # characters, in which a prompt may stand
LONGEST_ITEM, LONGEST_NUMBERING = 16, 12  # characters of a cell or a pair; and of "12)"
REPORT_EVERY = 50_000  # characters
# With no echo of what was typed, the first output follows it on its line.
_PROMPT = re.compile(
    r"[^\n:?]{0,60}(?:enter|input|输入)[^\n:?]{0,60}[:?](?=[^\n]*\S)(?! *[0-9]+\s*$)", re.I
)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_LIST_ENDS = re.compile(r"(?<=[\])}])[ \t,;]{0,9}(?=[\[({])")
_NUMBERING = re.compile(r" *[0-9]{1,9}\)")
_CELL_OR_PAIR = re.compile(r"[\[({] *(?:\S?|-?[0-9]+[, ]+-?[0-9]+) *[\])}]$")


class Piece(NamedTuple):
    line: int
    text: str  # empty for a blank line


def tidied(text: str) -> str:
    """Return the text in half-width characters, with each list of numbers on one line."""

    def joined(found: re.Match[str]) -> str:
        if not 0 < found[0].count(",") <= MAX_N + 1:  # a matrix keeps its rows
            return found[0]
        return found[0].replace("\n", " ") + "\n" * found[0].count("\n")

    return _SPREAD_LIST.sub(joined, half_width(text))


def lines(text: str, progress: Progress = ignore_progress) -> Iterator[Piece]:
    """Whole, except that a prompt is on its own."""
    for number, found in enumerate(_LINE.finditer(text), start=1):
        start, end = found.span()
        if start < OPENING and (prompt := _PROMPT.match(text, start, end)):
            yield Piece(number, prompt[0].strip())
            start = prompt.end()
        yield Piece(number, text[start:end].strip())
        if not number % 2000:
            progress(end / len(text))


def pieces(text: str, progress: Progress = ignore_progress) -> Iterator[Piece]:
    """Yield the pieces of a tidied text one at a time, so that a large file is never held twice."""
    done = 0
    for number, found in enumerate(_LINE.finditer(text), start=1):
        start, end = found.span()
        if start < OPENING and (prompt := _PROMPT.match(text, start, end)):
            yield Piece(number, prompt[0].strip())
            start = prompt.end()
        for gap in _LIST_ENDS.finditer(text, start, end):
            closed_at = gap.start()
            if _CELL_OR_PAIR.search(text, max(start, closed_at - LONGEST_ITEM), closed_at):
                continue
            if closed_at - start <= LONGEST_NUMBERING and _NUMBERING.match(text, start):
                continue
            yield Piece(number, text[start:closed_at].strip()[:LONGEST_PIECE])
            start = gap.end()
            if start - done > REPORT_EVERY:
                done = start
                progress(done / len(text))
        yield Piece(number, text[start:end].strip()[:LONGEST_PIECE])
        if end - done > REPORT_EVERY:
            done = end
            progress(done / len(text))
