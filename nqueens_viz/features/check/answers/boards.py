"""Gathering rows into boards, for the forms that give a row or a queen a line."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer, commonest
from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.language.catalogue import BadInput


class BoardRow(NamedTuple):
    line: int
    text: str
    values: tuple[int, ...]  # the columns of its queens, or a pair's two numbers
    is_uniform: bool = False  # so it may be a rule between boards
    is_misshapen: bool = False


def usual_gap(items: Iterable[BoardRow | Piece]) -> int:
    """Return how many lines lie between two rows of a board, such as rules or double spacing."""
    gaps: list[int] = []
    gap = None
    for item in items:
        if isinstance(item, BoardRow):
            if gap is not None:
                gaps.append(gap)
            gap = 0
        elif gap is not None:
            gap += 1
    return commonest(sorted(gaps), 0)


def boards(
    items: Iterable[BoardRow | Piece],
    n: int,
    usual: int,
    answer: Callable[[Sequence[BoardRow]], Answer],
) -> Iterator[Answer | Piece]:
    """Group rows into boards.

    A longer gap than the usual one ends a board. Rows with no such gap are taken N at a time.
    """
    rows: list[BoardRow] = []
    short: list[BoardRow] = []  # a stray line may have split a board in two
    was_cut = False

    def is_board(some: list[BoardRow]) -> bool:
        return len(some) == n and not any(row.is_uniform for row in some)

    def whole_boards(least_left: int) -> Iterator[Answer]:
        nonlocal was_cut
        while len(rows) >= least_left:
            if rows[0].is_uniform and is_board(rows[1 : n + 1]):  # a rule above it
                del rows[0]
                continue
            was_cut = True
            yield answer(rows[:n])
            del rows[:n]

    def end() -> Iterator[Answer]:
        nonlocal short, was_cut
        if len(rows) > n and len(rows) % n and rows[-1].is_uniform:
            rows.pop()
        if short and len(short) + len(rows) == n and not any(row.is_uniform for row in rows):
            rows[:0] = short
        elif short:
            yield answer(short)
        short = []
        if n < len(rows) < 2 * n and not (was_cut or rows[0].is_uniform):
            yield answer(rows)
            rows.clear()
        yield from whole_boards(n)
        is_only_a_rule = n > 1 and len(rows) == 1 and rows[0].is_uniform
        if rows and not is_only_a_rule:
            if was_cut:
                raise BadInput("answers.no_gaps", line=rows[-1].line, n=n)
            short = rows.copy()
        rows.clear()
        was_cut = False

    held: list[Piece] = []  # so that what follows a board is heard after it
    gap = 0
    for item in items:
        if isinstance(item, BoardRow):
            yield from held
            held.clear()
            rows.append(item)
            gap = 0
            yield from whole_boards(3 * n)
            continue
        gap += 1
        if item.text:
            held.append(item)
        if gap > usual:
            if rows:
                yield from end()
            yield from held
            held.clear()
    yield from end()
    if short:
        yield answer(short)
    yield from held
