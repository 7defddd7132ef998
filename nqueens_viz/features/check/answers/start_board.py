"""The board that a program prints before it searches, which is not one of its answers."""

import re
from collections.abc import Iterable

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.search.events import Square

_START = re.compile(
    r"\b(?:start|starting (?:board|pos|state|from|with)|initial|before|given|empty)|[初起]始|开始:",
    re.I,
)


def start_board(items: Iterable[Answer | Piece], n: int) -> Answer | None:
    """Return the first board if it is empty, or is unfinished and the next board completes it.

    Raise BadInput if it may be either a start or a wrong answer.
    """
    heading = ""
    boards: list[Answer] = []
    for item in items:
        if isinstance(item, Answer):
            boards.append(item)
            if len(boards) == 2:
                break
        elif item.text and not boards:
            heading = item.text
    if len(boards) < 2:
        return None
    first, second = boards
    placed, following = _queens(first, n), _queens(second, n)
    if placed is None or following is None:
        return None
    if following and not placed:
        return first
    if len(following) != n:
        return None
    if placed < following:
        return first
    is_named = bool(_START.search(f"{heading[:200]} {first.text[:200]}"))
    # Where columns count from 0, an array's unused zeros look like queens in the first column.
    has_zeros = len(re.findall(r"(?<![0-9])0(?![0-9])", first.text)) > 1 or "00" in first.text
    is_unused = first.columns.count(1) > 1 and has_zeros and "0" in second.text
    if is_unused and is_named and {each for each in placed if each[1] != 1} < following:
        return first
    is_all_zeros = is_unused and set(first.columns) == {1}
    if (is_named or is_all_zeros) and not _is_legal(placed, n) and _is_legal(following, n):
        raise BadInput("answers.odd_start", line=first.line, text=excerpt(first.text))
    return None


def _queens(answer: Answer, n: int) -> frozenset[Square] | None:
    """Return the squares that hold queens, or None if the board cannot be read."""
    if answer.fault:
        return answer.placed
    squares = frozenset(each for each in enumerate(answer.columns, start=1) if each[1] > 0)
    return squares if len(answer.columns) <= n else None


def _is_legal(queens: frozenset[Square], n: int) -> bool:
    lines = zip(*((column, row + column, row - column) for row, column in queens), strict=True)
    return all(len(set(each)) == n for each in lines)
