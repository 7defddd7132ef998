"""Answers as squares: (row, column) pairs, assignments such as x[1] = 2, or chess's a2."""

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from nqueens_viz.features.check.answers.form import Answer, commonest, counted_from, first_index
from nqueens_viz.features.check.answers.grids import BoardRow, boards, usual_gap
from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.features.check.answers.remarks import is_aside, without_measures, wording
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.search.events import Square

_CHESS = re.compile(r"(?<![A-Za-z0-9])Q?([a-pA-P])([0-9]{1,2})(?![0-9A-Za-z]| *[=:])")
_JOINED_PROMPT = re.compile(r"(?<=[A-Za-z])(?=[a-p][0-9]{1,2}[ ,]+[a-p][0-9])")
_NUMBER = re.compile(r"((?:(?<![\w)\]>-])-)?[0-9]{1,9})")


class PairsLine(NamedTuple):
    piece: Piece
    squares: list[Square]


def _chess_squares(text: str, n: int) -> list[Square]:
    found = _CHESS.findall(text)
    if len(found) == n - 1 > 2:
        found = _CHESS.findall(_JOINED_PROMPT.sub(" ", text, count=1))
    return [(n + 1 - int(rank), ord(file.lower()) - ord("a") + 1) for file, rank in found]


def _number_pairs(text: str) -> list[Square]:
    """Return the longest run of number pairs, in which two kinds of separator alternate."""
    parts = _NUMBER.split(without_measures(text))
    numbers = parts[1::2]
    joints = ["".join(between.split()) for between in parts[2:-1:2]]
    first, last = _alternating(joints)
    if len(numbers) > 3 and last - first < 3:  # fewer than two pairs
        return []
    if len(numbers) == 3 and joints[0] == joints[1]:
        return []
    stretch = [*map(int, numbers[first : last + 1])]
    if len(stretch) % 2:  # The extra number is a label.
        del stretch[0]
    return list(zip(stretch[::2], stretch[1::2], strict=True))


def _alternating(joints: list[str]) -> tuple[int, int]:
    """Return the start and end of the stretch that joins the most pairs. A tie goes to the last."""
    best = 0, 0
    start = most_pairs = 0
    for end in range(1, len(joints) + 1):
        if end - start > 1 and joints[end - 1] == joints[end - 2]:
            start = end - 1
        elif end - start > 2 and joints[end - 1] != joints[end - 3]:
            start = end - 2
        pairs = (end - start + 1) // 2
        if pairs >= most_pairs:
            best = start, end
            most_pairs = pairs
    return best


class Pairs:
    def __init__(self, sample: Sequence[Piece], n: int) -> None:
        self.n, self.sample = n, sample
        self.gap = 0
        self.first_row = self.first_column = 1
        options: list[tuple[float, list[PairsLine], bool]] = []
        for is_chess in (False, True):
            self.is_chess = is_chess
            lines = [PairsLine(piece, self._squares(piece.text)) for piece in sample]
            whole = [line for line in lines if len(line.squares) == n]
            singles = self._singles([line for line in lines if len(line.squares) == 1])
            options.append((len(whole), whole, is_chess))
            options.append((len(singles) / n, singles, is_chess))
        self.votes, self.examples, self.is_chess = max(options, key=itemgetter(0))
        self.wording = commonest((self._wording(line.piece.text) for line in self.examples), "")
        self.is_by_line = bool(self.examples) and len(self.examples[0].squares) == 1

    def _squares(self, text: str) -> list[Square]:
        return _chess_squares(text, self.n) if self.is_chess else _number_pairs(text)

    def _wording(self, text: str) -> str:
        return wording(_CHESS.sub("", text) if self.is_chess else text)

    def _singles(self, lines: list[PairsLine]) -> list[PairsLine]:
        """Return the lines if they give one queen each, or else an empty list.

        Headings can have two numbers too, but only queens' squares cover every row of the board.
        """
        usual = commonest((self._wording(line.piece.text) for line in lines), "")
        lines = [line for line in lines if self._wording(line.piece.text) == usual]
        squares = [line.squares[0] for line in lines]
        rows = {row for row, _ in squares}
        columns = {column for _, column in squares}
        are_on_board = sum(max(square) <= self.n for square in squares) > len(squares) / 2
        are_varied = self.n > 2 and len(rows) >= self.n and len(columns) > 1
        return lines if are_on_board and are_varied and not is_aside(lines[0].piece.text) else []

    def settle(self) -> Message:
        if self.is_chess:
            how = message("read.chess")
        else:
            self.first_row, self.first_column = self._first(0), self._first(1)
            how = counted_from(self.first_column, message("read.pairs"))
        self.gap = usual_gap(self._items(self.sample)) if self.is_by_line else 0
        return how

    def _first(self, at: int) -> int:
        lists = [(piece.line, [each[at] for each in squares]) for piece, squares in self.examples]
        return first_index(lists, self.n)

    def read(self, pieces: Iterable[Piece]) -> Iterator[Answer | Piece]:
        if self.is_by_line:
            yield from boards(self._items(pieces), self.n, self.gap, self._gathered)
            return
        for piece in pieces:
            squares = self._squares(piece.text)
            is_answer = len(squares) > max(self.n // 2, 1) or len(squares) == self.n
            yield self._answer(*piece, squares) if is_answer else piece

    def _items(self, pieces: Iterable[Piece]) -> Iterator[BoardRow | Piece]:
        for piece in pieces:
            squares, words = self._squares(piece.text), self._wording(piece.text)
            yield (
                BoardRow(*piece, squares[0])
                if len(squares) == 1 and words == self.wording
                else piece
            )

    def _gathered(self, rows: Sequence[BoardRow]) -> Answer:
        squares = [(row.values[0], row.values[1]) for row in rows]
        return self._answer(rows[0].line, " ".join(row.text for row in rows), squares)

    def _answer(self, line: int, text: str, squares: list[Square]) -> Answer:
        down, across = 1 - self.first_row, 1 - self.first_column
        columns = {row + down: column + across for row, column in squares}
        if len(squares) != self.n:
            fault = message("fault.length", count=len(squares), n=self.n)
            is_unfinished = len(columns) == len(squares) < self.n
            placed = frozenset(columns.items()) if is_unfinished else None
            return Answer(line, text, (), fault, placed)
        if empty := [row for row in range(1, self.n + 1) if row not in columns]:
            return Answer(line, text, (), message("fault.empty_row", row=empty[0]))
        return Answer(line, text, tuple(columns[row] for row in sorted(columns)))
