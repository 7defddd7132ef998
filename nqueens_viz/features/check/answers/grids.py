"""Reading answers as grids of two symbols, and grouping a grid's or a list's rows into boards."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer, commonest
from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.features.check.answers.remarks import is_aside
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message


class BoardRow(NamedTuple):
    line: int
    text: str
    values: tuple[int, ...]  # the columns of its queens, or a pair's two numbers
    is_uniform: bool = False  # all cells alike, so it may be a separator line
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
    short: list[BoardRow] = []  # A stray line may have split a board in two.
    was_cut = False

    def is_board(some: list[BoardRow]) -> bool:
        return len(some) == n and not any(row.is_uniform for row in some)

    def whole_boards(least_left: int) -> Iterator[Answer]:
        nonlocal was_cut
        while len(rows) >= least_left:
            if rows[0].is_uniform and is_board(rows[1 : n + 1]):  # A separator is above it.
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

    held: list[Piece] = []  # These wait, so that they are yielded after the board they follow.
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


BLANK = "␣"
OURS = frozenset(".Qq*xX")  # the symbols that we print, including those for blocked squares
FAINT = 50  # this many doubtful rows count as one vote
LONGEST_CACHED = 400  # characters of a line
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


class Shape(NamedTuple):
    """One way to read a line as a row of a grid."""

    style: Style
    cells: Sequence[str]
    label: str = ""


def _tokens(text: str) -> list[str]:
    if text.count("0.") > 1:  # NumPy's zeros
        text = _WHOLE_FLOAT.sub("", text)
    text = _QUOTED.sub(lambda found: found[0] if found[2].strip() else f" {BLANK} ", text)
    text = _NUMBERED_QUEEN.sub("Q", text)
    return [each for each in _FRAME.split(_BLANK_CELL.sub(BLANK, text)) if each]


def _symbols(cells: Sequence[str]) -> frozenset[str] | None:
    """Return the symbols of cells that look like a row of a grid, or else None.

    Digits must look more like such a row than like a vector.
    """
    symbols = frozenset(cells)
    if symbols <= OURS and "." in symbols and (len(symbols) == 1 or symbols & set("Qq")):
        return frozenset(".Q")
    if symbols == {"0"} and len(cells) > 2:
        return frozenset("01")
    has_one_queen = 1 in (cells.count(each) for each in symbols)
    are_numbers = all(each.lstrip("-").isdecimal() for each in symbols)
    if len(symbols) != 2 or (are_numbers and len(cells) < 3):
        return None
    return symbols if has_one_queen or not are_numbers or symbols == set("01") else None


def _between_labels(tokens: list[str], left: int, right: int) -> tuple[list[str], list[str]]:
    """Return the cells, and the labels: `left` tokens before the cells and `right` after them."""
    end = len(tokens) - right
    return tokens[left:end], tokens[:left] + tokens[end:]


def _shapes(text: str, n: int) -> Iterator[Shape]:
    for tokens in map(_tokens, dict.fromkeys((text, _PROMPT.sub("", text)))):
        for left, right in ((0, 0), (1, 0), (0, 1), (1, 1)):
            cells, labels = _between_labels(tokens, left, right)
            if not (cells and all(map(_NUMBER.fullmatch, labels))):
                continue
            if len(cells) == n and (symbols := _symbols(cells)):
                yield Shape(Style(symbols, labels=(left, right)), cells, "".join(labels))
            elif all(len(each) == n for each in cells):
                for each in cells:
                    if symbols := _symbols(each):
                        yield Shape(Style(symbols, is_packed=True), each)
                return


class Grids:
    def __init__(self, sample: Sequence[Piece], n: int) -> None:
        self.n, self.sample = n, sample
        self.gap = 0
        shapes_of = lru_cache(None)(lambda text: list(_shapes(text, n)))
        shapes = [shape for piece in sample for shape in shapes_of(piece.text)]
        self.style = commonest((shape.style for shape in shapes), Style(frozenset(".Q")))
        rows = [shape for shape in shapes if shape.style == self.style]
        counts = Counter(cell for row in rows for cell in row.cells)
        self.queen, self.free = sorted(
            self.style.symbols, key=lambda symbol: (symbol not in "Qq", counts[symbol], symbol)
        )
        self.is_ours = self.style.symbols == set(".Q")
        self.symbols = OURS if self.is_ours else self.style.symbols
        self._has_queens = len(counts) > 1
        self.votes = self._votes(rows)
        self._cached_rows = lru_cache(4096)(self._find_rows)

    def _votes(self, rows: list[Shape]) -> float:
        n = self.n
        # A wider grid of digits can look like a numbered one, but real row numbers differ.
        is_numbered = not any(self.style.labels) or len({row.label for row in rows}) >= min(n, 3)
        votes: float = len(rows) if len(rows) >= n and is_numbered else 0
        if self.is_ours and 1 < len(rows) < n:  # a short board, which nothing else looks like
            votes = len(rows) / n / FAINT
        if not self._has_queens:  # The rows may only be separators, or vectors of zeros.
            votes = 0 if len(rows) % n else votes / FAINT
        return votes

    def settle(self) -> Message:
        items = list(self._items(self.sample))
        rows = [each for each in items if isinstance(each, BoardRow)]
        misshapen = [each for each in rows if each.is_misshapen]
        if 2 * len(misshapen) > len(rows):
            first = misshapen[0]
            raise BadInput("answers.no_grid", line=first.line, text=excerpt(first.text), n=self.n)
        self.gap = usual_gap(items)
        return message("read.grids", queen=excerpt(self.queen), free=excerpt(self.free))

    def read(self, pieces: Iterable[Piece]) -> Iterator[Answer | Piece]:
        return boards(self._items(pieces), self.n, self.gap, self._answer)

    def _items(self, pieces: Iterable[Piece]) -> Iterator[BoardRow | Piece]:
        for piece in pieces:
            is_short = len(piece.text) < LONGEST_CACHED
            rows = self._cached_rows(piece.text) if is_short else self._find_rows(piece.text)
            for row in rows:
                yield BoardRow(piece.line, *row)
            if not rows:
                yield piece

    def _find_rows(self, text: str) -> list[tuple[str, tuple[int, ...], bool, bool]]:
        """Return the rows in a text. Each has the fields of a BoardRow, except its line."""
        plain = text
        for sign in ":?":
            if sign not in self.symbols:
                plain = plain.replace(sign, " ")
        tokens = _tokens(plain)
        if self.style.is_packed:
            found = self._packed_rows(text, tokens)
        else:
            found = self._spaced_rows(tokens)
        queens = "Qq" if self.is_ours else [self.queen]
        rows = []
        for cells in found:
            separator = "" if max(map(len, cells)) == 1 else " "
            columns = tuple(column for column, cell in enumerate(cells, start=1) if cell in queens)
            is_uniform = len(set(cells)) == 1
            is_misshapen = len(cells) != self.n or not self.symbols.issuperset(cells)
            rows.append((separator.join(cells), columns, is_uniform, is_misshapen))
        return rows

    def _spaced_rows(self, tokens: list[str]) -> list[Sequence[str]]:
        n = self.n
        cells, labels = _between_labels(tokens, *self.style.labels)
        if len(tokens) > 2 and all(map(_NUMBER.fullmatch, labels)):
            is_header = all(map(str.isdecimal, tokens)) and len(set(tokens)) == len(tokens)
            tokens = [] if is_header else cells
        runs = (list(run) for is_cell, run in groupby(tokens, self.symbols.__contains__) if is_cell)
        run = max(runs, key=len, default=[])
        is_whole_line = len(run) == len(tokens) == n
        if run and len(run) % n == 0 and (len(set(run)) > 1 or is_whole_line):
            return [run[start : start + n] for start in range(0, len(run), n)]
        return [tokens] if self._is_spoilt(tokens) else []

    def _packed_rows(self, text: str, tokens: list[str]) -> list[Sequence[str]]:
        if not tokens:
            return []
        in_symbols = [token for token in tokens if self.symbols.issuperset(token)]
        rows = [token for token in in_symbols if len(token) == self.n]
        if rows and len(in_symbols) == len(tokens):
            return [token for token in tokens if len(token) == self.n or self._is_spoilt(token)]
        last = tokens[-1]
        if not rows and self._is_prompt_and_row(last):
            rows = [last[-self.n :]]
        if rows:  # The rows stand among words.
            return [] if is_aside(text) else [row for row in rows if len(set(row)) > 1]
        is_alone = len(tokens) == 1 or (len(tokens) == 2 and _NUMBER.fullmatch(tokens[0]))
        return [last] if is_alone and self._is_spoilt(last) else []

    def _is_prompt_and_row(self, token: str) -> bool:
        """Return whether a token is a prompt and a row with no space between, as in `N=.Q..`."""
        prompt, row = token[: -self.n], token[-self.n :]
        if len(prompt) < 2 or not self.symbols.issuperset(row):
            return False
        joint = prompt[-1]
        return not joint.isdecimal() and joint not in self.symbols

    def _is_spoilt(self, cells: Sequence[str]) -> bool:
        """Return whether the cells are a row with one cell too many, too few or mistyped."""
        foreign = sum(each not in self.symbols for each in cells)
        if foreign:
            return foreign == 1 and len(cells) == self.n and self.n > 3
        is_near = abs(len(cells) - self.n) == 1 or not self.free.isdecimal()
        return len(cells) > 2 and len(set(cells)) > 1 and is_near

    def _answer(self, rows: Sequence[BoardRow]) -> Answer:
        line = rows[0].line
        text = " / ".join([row.text for row in rows])
        if len(rows) == self.n and not any(row.values for row in rows):
            return Answer(line, text, (), message("fault.no_queens"), frozenset())
        filled = sum(len(row.values) for row in rows)
        is_tidy = not any(row.is_misshapen or len(row.values) > 1 for row in rows)
        if is_tidy and filled < len(rows) <= self.n:
            fault = message("fault.short", count=filled, n=self.n)
            placed = [(at, each) for at, row in enumerate(rows, start=1) for each in row.values]
            return Answer(line, text, (), fault, frozenset(placed) if len(rows) == self.n else None)
        for row in rows:
            if row.is_misshapen or len(row.values) != 1:
                fault = message("fault.row", line=row.line, n=self.n, queen=excerpt(self.queen))
                return Answer(line, text, (), fault)
        return Answer(line, text, tuple([row.values[0] for row in rows]))
