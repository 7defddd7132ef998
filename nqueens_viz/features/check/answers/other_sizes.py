"""The solutions for other sizes, in the output of a program that solves several."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby

from nqueens_viz.features.check.answers.layouts import layout
from nqueens_viz.features.check.answers.pieces import Piece, pieces
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput

LONGEST_TEXT = 5_000_000  # characters
LONGEST_LINE = 400
MOST_LAYOUTS = 60
TRIED = 4  # rows of so many boards show whether lines are of a size
_NUMBER = re.compile("[0-9]+")
Judge = Callable[[Sequence[Piece], int], list[bool]]  # whether each answer solves that size


def without_other_sizes(text: str, n: int, judge: Judge) -> tuple[str, list[int]]:
    """Return the text with blank lines in place of other sizes' solutions, and those sizes."""
    groups = _groups(text) if len(text) <= LONGEST_TEXT else []
    if len(groups) < 2 and n > 3:
        return text, []
    lines = text.split("\n")
    ours: list[int] = []
    others: list[tuple[int, list[Piece]]] = []
    for sizes, group in groups[:MOST_LAYOUTS]:
        named = _numbers_above(group[0], lines)
        in_order = sorted(
            sizes, key=lambda size: (size not in named, size not in {n, *named}, -size)
        )
        size = next((m for m in in_order if _is_most(judge(group[: TRIED * m], m))), None)
        if size and size != n:
            others.append((size, group))
        elif n in sizes and judge(group[: TRIED * n], n):
            ours += group[0].line, group[-1].line
    if not others or (n > 3 and not ours):
        return text, []
    for size, group in others:
        first, last = group[0], group[-1]
        if ours and first.line <= max(ours) and last.line >= min(ours):
            return text, []  # among the answers, it is one of the wrong length
        verdicts = judge(group, size)
        is_meant = first != last or size in _numbers_above(first, lines)
        if not (ours and is_meant and verdicts and all(verdicts)):
            where = {"line": first.line, "text": excerpt(first.text)}
            raise BadInput("answers.other_size", size=size, n=n, **where)
        lines[first.line - 1 : last.line] = [""] * (last.line - first.line + 1)
    return "\n".join(lines), sorted({size for size, _ in others})


def _numbers_above(piece: Piece, lines: list[str]) -> set[int]:
    """Return the small numbers that stand alone in the few lines above a piece, as sizes do."""
    above = lines[max(piece.line - 4, 0) : piece.line - 1]
    found = [set(_NUMBER.findall(line)) for line in above]
    return {int(e) for numbers in found for e in numbers if len(numbers) == 1 and len(e) <= 2}


def _is_most(verdicts: list[bool]) -> bool:
    return 2 * sum(verdicts) > len(verdicts)


def _groups(text: str) -> list[tuple[set[int], list[Piece]]]:
    """Return the pieces of each layout, with the sizes of board that they could be for."""
    layout_of = lru_cache(4096)(layout)
    groups = defaultdict[tuple[str, int], list[Piece]](list)
    for key, alike in groupby(pieces(text), lambda piece: layout_of(piece.text[:LONGEST_LINE])):
        if key:
            block = list(alike)
            groups[key, _height(block)] += block
    sized = [(_sizes(key, height, group[0]), group) for (key, height), group in groups.items()]
    return [(sizes, group) for sizes, group in sized if sizes]


def _height(block: list[Piece]) -> int:
    """Return the number of different rows if the lines give a queen each, and otherwise 0."""
    numbers = _NUMBER.findall(block[0].text)
    if len(numbers) > 2 or any(len(each) > 2 for each in numbers):
        return 0
    return len({each for piece in block for each in _NUMBER.findall(piece.text)[:1]})


def _sizes(key: str, height: int, piece: Piece) -> set[int]:
    numbers = _NUMBER.findall(piece.text[:LONGEST_LINE])
    count = len(numbers)
    spaced = {count, count - 1, count - 2, count // 2, count // 2 - 1}  # some may be labels
    cells = {each + 1 for each in Counter(key).values()}  # the empty squares, and a queen
    sizes = {height, *spaced, *cells, *map(len, numbers)}
    return {size for size in sizes if 4 <= size <= MAX_N}
