"""Answers as grids: N rows of N cells in two symbols, of which the rarer is the queen."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from nqueens_viz.answers.boards import Row, boards, usual_gap
from nqueens_viz.answers.form import Answer, commonest
from nqueens_viz.answers.pieces import Piece
from nqueens_viz.answers.remarks import is_aside
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message

BLANK = "␣"
OURS = frozenset(".Qq*xX")  # in our own boards, a blocked square is a third symbol
EMPTY = message("fault.no_queens")
_BLANK_CELL = re.compile(r"(?<=[|│┃║\[])\s{1,9}(?=[|│┃║\]])")
_QUOTED = re.compile(r"""(['"])([^'"]{1,40})\1""")
_NUMBERED_QUEEN = re.compile(r"(?<!\w)Q[0-9]{1,2}(?!\w)")
_FRAME = re.compile(r"[\s,;/|\"'\[\](){}\u2500-\u257f\ufe0f]+")
_WHOLE_FLOAT = re.compile(r"(?<=[0-9])\.0{0,20}(?:e\+00)?(?![0-9])")
_PROMPT = re.compile(r"^.{0,80}[^\W_].{0,3}?[:?](?=.)")
_NUMBER = re.compile(r"[0-9]{1,2}[.:]?|[a-pA-P]")


class Style(NamedTuple):
    symbols: frozenset[str]
    is_packed: bool = False  # with nothing between cells
    labels: tuple[int, int] = (0, 0)  # row numbers, to the left and to the right


def _tokens(text: str) -> list[str]:
    if text.count("0.") > 1:  # NumPy's zeros
        text = _WHOLE_FLOAT.sub("", text)
    text = _QUOTED.sub(lambda found: found[0] if found[2].strip() else f" {BLANK} ", text)
    text = _NUMBERED_QUEEN.sub("Q", text)
    return [each for each in _FRAME.split(_BLANK_CELL.sub(BLANK, text)) if each]


def _symbols(cells: Sequence[str]) -> frozenset[str] | None:
    """Those of what looks like a row. Digits must look more like one than like a vector."""
    symbols = frozenset(cells)
    if symbols <= OURS and "." in symbols and (len(symbols) == 1 or symbols & set("Qq")):
        return frozenset(".Q")
    if symbols == {"0"} and len(cells) > 2:
        return frozenset("01")
    has_one_queen = 1 in (cells.count(each) for each in symbols)
    are_numbers = all(each.lstrip("-").isdecimal() for each in symbols)
    is_row = len(symbols) == 2 and (has_one_queen or not are_numbers or symbols == set("01"))
    return symbols if is_row and not (are_numbers and len(cells) < 3) else None


def _shapes(text: str, n: int) -> Iterator[tuple[Style, Sequence[str], str]]:
    """Each way in which a line is a row: the style, its cells and its label."""
    for tokens in map(_tokens, dict.fromkeys((text, _PROMPT.sub("", text)))):
        for left, right in ((0, 0), (1, 0), (0, 1), (1, 1)):
            cells = tokens[left : len(tokens) - right]
            labels = tokens[:left] + tokens[len(tokens) - right :]
            if not (cells and all(map(_NUMBER.fullmatch, labels))):
                continue
            if len(cells) == n and (symbols := _symbols(cells)):
                yield Style(symbols, False, (left, right)), cells, "".join(labels)
            elif all(len(each) == n for each in cells):
                for each in cells:
                    if symbols := _symbols(each):
                        yield Style(symbols, True), each, ""
                return


class Grids:
    def __init__(self, sample: Sequence[Piece], n: int) -> None:
        self.n, self.sample, self.gap = n, sample, 0
        shapes_of = lru_cache(None)(lambda text: list(_shapes(text, n)))
        shapes = [shape for piece in sample for shape in shapes_of(piece.text)]
        self.style = commonest((style for style, _, _ in shapes), Style(frozenset(".Q")))
        rows = [(cells, label) for style, cells, label in shapes if style == self.style]
        counts = Counter(cell for cells, _ in rows for cell in cells)
        symbols = sorted(self.style.symbols, key=lambda e: (e not in "Qq", counts[e], e))
        self.queen, self.free = symbols
        self.is_ours = self.style.symbols == set(".Q")
        self.symbols = OURS if self.is_ours else self.style.symbols
        # A wider grid of digits would pass for one with row numbers, but those differ.
        is_numbered = not any(self.style.labels) or len({label for _, label in rows}) >= min(n, 3)
        self.votes: float = len(rows) if len(rows) >= n and is_numbered else 0
        if self.is_ours and 1 < len(rows) < n:  # a short board, which nothing else looks like
            self.votes = len(rows) / n / 50
        self._has_queens = len(counts) > 1
        if not self._has_queens:  # they may be no more than rules, or vectors of zeros
            self.votes = 0 if len(rows) % n else self.votes / 50
        self._rows_in = lru_cache(4096)(self._find_rows)

    def settle(self) -> Message:
        items = list(self._items(self.sample))
        rows = [each for each in items if isinstance(each, Row)]
        misshapen = [each for each in rows if each.is_misshapen]
        if 2 * len(misshapen) > len(rows):
            line, text = misshapen[0][:2]
            raise BadInput("answers.no_grid", line=line, text=excerpt(text), n=self.n)
        self.gap = usual_gap(items)
        return message("read.grids", queen=excerpt(self.queen), free=excerpt(self.free))

    def read(self, pieces: Iterable[Piece]) -> Iterator[Answer | Piece]:
        is_first = True
        for each in boards(self._items(pieces), self.n, self.gap, self._answer):
            is_start = (
                is_first and self._has_queens and isinstance(each, Answer) and each.fault == EMPTY
            )
            yield Piece(each.line, each.text) if is_start else each  # the board before the search
            is_first = is_first and isinstance(each, Piece)

    def _items(self, pieces: Iterable[Piece]) -> Iterator[Row | Piece]:
        for piece in pieces:
            rows = (
                self._rows_in(piece.text) if len(piece.text) < 400 else self._find_rows(piece.text)
            )
            for row in rows:
                yield Row(piece.line, *row)
            if not rows:
                yield piece

    def _find_rows(self, text: str) -> list[tuple[str, tuple[int, ...], bool, bool]]:
        plain = "".join(" " if each in ":?" and each not in self.symbols else each for each in text)
        tokens = _tokens(plain)
        found = (
            self._packed_rows(text, tokens) if self.style.is_packed else self._spaced_rows(tokens)
        )
        queens = "Qq" if self.is_ours else [self.queen]
        return [
            (
                ("" if max(map(len, cells)) == 1 else " ").join(cells),
                tuple(column for column, cell in enumerate(cells, start=1) if cell in queens),
                len(set(cells)) == 1,
                len(cells) != self.n or not self.symbols.issuperset(cells),
            )
            for cells in found
        ]

    def _spaced_rows(self, tokens: list[str]) -> list[Sequence[str]]:
        n, (left, right) = self.n, self.style.labels
        if len(tokens) > 2 and all(
            map(_NUMBER.fullmatch, tokens[:left] + tokens[len(tokens) - right :])
        ):
            is_header = all(e.isdecimal() for e in tokens) and len(set(tokens)) == len(tokens)
            tokens = [] if is_header else tokens[left : len(tokens) - right]
        runs = (list(run) for is_cell, run in groupby(tokens, self.symbols.__contains__) if is_cell)
        run = max(runs, key=len, default=[])
        if run and len(run) % n == 0 and (len(set(run)) > 1 or run == tokens[-n:] == tokens):
            return [run[start : start + n] for start in range(0, len(run), n)]
        return [tokens] if self._is_spoilt(tokens) else []

    def _packed_rows(self, text: str, tokens: list[str]) -> list[Sequence[str]]:
        cells = [each for each in tokens if self.symbols.issuperset(each)]
        rows: list[Sequence[str]] = [each for each in cells if len(each) == self.n]
        if len(cells) == len(tokens) and rows:
            spoilt = [each for each in cells if len(each) == self.n or self._is_spoilt(each)]
            return [*spoilt]
        if (
            tokens and not rows and not tokens[-1][: -self.n][-1:].isdecimal()
        ):  # a prompt, with no space
            prompt, end = tokens[-1][: -self.n], tokens[-1][-self.n :]
            if prompt and prompt[-1] not in self.symbols and self.symbols.issuperset(end):
                rows = [end] if len(prompt) > 1 else []
        if rows:  # among words
            return [] if is_aside(text) else [each for each in rows if len(set(each)) > 1]
        is_alone = len(tokens) == 1 or (len(tokens) == 2 and _NUMBER.fullmatch(tokens[0]))
        return [tokens[-1]] if is_alone and self._is_spoilt(tokens[-1]) else []

    def _is_spoilt(self, cells: Sequence[str]) -> bool:
        """Whether it is meant as a row, but has a cell too many, too few, or mistyped."""
        foreign = sum(each not in self.symbols for each in cells)
        if foreign:
            return foreign == 1 and len(cells) == self.n > 3
        is_near = abs(len(cells) - self.n) == 1 or not self.free.isdecimal()
        return len(cells) > 2 and len(set(cells)) > 1 and is_near

    def _answer(self, rows: Sequence[Row]) -> Answer:
        line, text = rows[0].line, " / ".join([row.text for row in rows])
        if len(rows) == self.n and not any(row.values for row in rows):
            return Answer(line, text, (), EMPTY)
        filled = sum(len(row.values) for row in rows)
        is_tidy = not any(row.is_misshapen or len(row.values) > 1 for row in rows)
        if is_tidy and filled < len(rows) <= self.n:
            return Answer(line, text, (), message("fault.short", count=filled, n=self.n))
        for row in rows:
            if row.is_misshapen or len(row.values) != 1:
                fault = message("fault.row", line=row.line, n=self.n, queen=excerpt(self.queen))
                return Answer(line, text, (), fault)
        return Answer(line, text, tuple([row.values[0] for row in rows]))
