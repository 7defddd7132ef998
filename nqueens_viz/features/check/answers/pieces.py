"""Splitting a file into pieces, comparing their layouts, and refusing source code.

A *piece* is a line, or a part of one: a prompt, or one of several lists.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import half_width
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.progress import Progress, ignore_progress

LONGEST_PIECE = 200_000  # characters; the rest of a longer one is not looked at
_SPREAD_LIST = re.compile(r"[\[(](?=[-0-9., \t]{0,400}\n)[-0-9.,\s]{1,400}[\])]")
OPENING = 500  # a prompt is looked for in this many first characters
LONGEST_ITEM, LONGEST_NUMBERING = 16, 12  # characters of a cell or a pair; and of "12)"
REPORT_EVERY = 50_000  # characters
# Typed input is not echoed, so the first output shares a line with the prompt.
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
    """Yield each line as one piece, except that a prompt is split from the rest of its line."""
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


_SHORT_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,2}(?![0-9])")
_CHESS_FILE = re.compile(r"[a-p](?=[0-9])")
_LABEL = re.compile(r"[0-9]+(?=[:.)] )")
FRAME = " \t,;|[](){}\"'"
_NO_FRAME = str.maketrans("", "", FRAME)


@lru_cache(512)  # the same lines are compared again for each size of board
def layout(text: str) -> str:
    """Return a line's characters in sorted order, with each column or counter as 0.

    >>> layout(". Q . .") == layout("Q . . ."), layout("(1, 2)") == layout("(2, 4)")
    (True, True)
    """
    text = _SHORT_NUMBER.sub("0", _LABEL.sub("0", _CHESS_FILE.sub("a", text)))
    return "".join(sorted(text.translate(_NO_FRAME)))


SOURCE_ENDINGS = (".py", ".ipynb", ".c", ".cc", ".cpp", ".h", ".java", ".js")
LONGEST_PROGRAM = 200_000  # characters
_STATEMENTS = (ast.FunctionDef, ast.ClassDef, ast.For, ast.While, ast.Import, ast.ImportFrom)


def refuse_source_code(text: str) -> None:
    """Raise BadInput if the text is source code, unless output is pasted beneath the code."""
    opening = text[:LONGEST_PROGRAM].strip()
    is_notebook = opening.startswith("{") and '"cell_type"' in opening
    if is_notebook or (len(text) < LONGEST_PROGRAM and (_has_braces(opening) or _is_python(text))):
        raise BadInput("answers.source_code")


def _has_braces(text: str) -> bool:
    has_block = re.search(r"\)\s{0,40}\{\s", text)
    return bool(has_block) and text.count(";") > 1 and text.endswith(("}", ";", "*/"))


def _is_python(text: str) -> bool:
    if not re.search(r"^[a-z]+ .*(?::|import )|^import ", text, re.M):  # output can be long
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    lone_values = [each.value for each in body if isinstance(each, ast.Expr)]
    has_output = any(isinstance(each, ast.List | ast.Tuple) for each in lone_values)
    return any(isinstance(each, _STATEMENTS) for each in body) and not has_output
