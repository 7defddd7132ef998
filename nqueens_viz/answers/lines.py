"""What each line of a student's list of solutions looks like, before N gives it a meaning."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from nqueens_viz.files.board_file import grid_row
from nqueens_viz.files.text_files import half_width
from nqueens_viz.runs.progress import Progress, ignore_progress

_BETWEEN_NUMBERS = str.maketrans(",;|()[]{}\"'", " " * 11)
_NUMBERS = re.compile(r"(?:-?[0-9]{1,40}(?:\s+|$))+")
_WHOLE_FLOAT = re.compile(
    r"([0-9])\.([0-9])0*e\+01\b|\.0+(?:e\+00)?\b", re.I
)  # as NumPy saves them
_LABEL = re.compile(r"^[^:=]{0,60}[:=]|^#?[0-9]{1,9}[.)]\s")  # "Solution 3:", "x =", "3."
_OUTER_LIST = re.compile(r"[\[(]\s*[\[({]")
_INNER_LIST = re.compile(r"[\[(][^\[\]()]*[\])]")
_QUOTED = re.compile(r"[\"']([^\"'\n]*)[\"']")
_ONE_QUEEN_IN_BITS = re.compile("0*10*")
_DECORATION = " \t\f\v,;-=_#~+|[](){}"


class Line(NamedTuple):
    number: int
    kind: Literal["numbers", "labelled", "row", "words", "gap"]
    text: str
    cells: Sequence[str] = ()  # its numbers, or the cells of its row


def answer_lines(text: str, progress: Progress = ignore_progress) -> list[Line]:
    text = half_width(text)
    lines: list[Line] = []
    last = text.count("\n") + 1
    for done, (number, piece) in enumerate(_pieces(text)):
        if done % 1000 == 0:
            progress(number / last)
        lines += _read(number, piece)
    bits = [line for line in lines if line.kind == "numbers" and len("".join(line.cells)) > 2]
    if bits and all(_ONE_QUEEN_IN_BITS.fullmatch("".join(line.cells)) for line in bits):
        rows = {
            line.number: "".join(line.cells).replace("0", ".").replace("1", "Q") for line in bits
        }
        if len(rows) == len(bits) >= len(rows[bits[0].number]):  # enough of them to be a board
            return [
                _row(line, rows[line.number]) if line.number in rows else line for line in lines
            ]
    return lines


def _row(line: Line, cells: str) -> Line:
    return line._replace(kind="row", cells=cells)


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """The lines. In a list of lists, each inner list is a piece however it is laid out."""
    number, position = 1, 0
    if outer := _OUTER_LIST.search(text):
        for inner in _INNER_LIST.finditer(text, outer.start()):
            between = text[position : inner.start()]
            yield from enumerate(between.split("\n"), start=number)
            number += between.count("\n")
            yield number, inner[0]
            number, position = number + inner[0].count("\n"), inner.end()
    yield from enumerate(text[position:].split("\n"), start=number)


def _read(number: int, piece: str) -> list[Line]:
    text = piece.strip()
    if not text.strip(_DECORATION):
        return [Line(number, "gap", text)]
    if (
        "'" not in text and '"' not in text and (row := grid_row(text))
    ):  # most lines of a large file
        return [Line(number, "row", text, row)]
    if cells := _numbers(text):
        return [Line(number, "numbers", text, cells)]
    line = Line(number, "words", text)
    rows = [grid_row(each) for each in _QUOTED.findall(text)]  # [".Q..", "...Q", ...]
    if len(rows) > 1 and all(row and len(row) > 1 for row in rows):
        return [_row(line, row) for row in rows if row]
    if row := grid_row(text):
        return [_row(line, row)]
    if cells := _numbers(_LABEL.sub("", text, count=1)):
        return [Line(number, "labelled", text, cells)]
    return [line]


def _numbers(text: str) -> tuple[str, ...]:
    text = text.translate(_BETWEEN_NUMBERS).strip()
    if "." in text:
        text = _WHOLE_FLOAT.sub(r"\1\2", text)
        if all(word.endswith(".") for word in text.split()):  # not "3. 2 4 1 3", which has a label
            text = text.replace(".", "")
    return tuple(text.split()) if len(text) < 1000 and _NUMBERS.fullmatch(text) else ()


def tokens(line: Line) -> list[str]:
    """What stands where the numbers would."""
    return _LABEL.sub("", line.text[:1000], count=1).translate(_BETWEEN_NUMBERS).split()
