"""Answers as squares: (row, column) pairs, assignments such as x[1] = 2, or chess's a2."""

import re
from collections.abc import Iterable, Iterator, Sequence

from nqueens_viz.answers.boards import Row, boards, usual_gap
from nqueens_viz.answers.form import Answer, commonest, counted_from, first_index
from nqueens_viz.answers.pieces import Piece
from nqueens_viz.answers.remarks import is_aside, without_measures, wording
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.search.events import Square

_CHESS = re.compile(r"(?<![A-Za-z0-9])Q?([a-pA-P])([0-9]{1,2})(?![0-9A-Za-z]| *[=:])")
_NUMBER = re.compile(r"((?:(?<![\w)\]>-])-)?[0-9]{1,9})")


def _chess_squares(text: str, n: int) -> list[Square]:
    return [(n + 1 - int(rank), ord(file.lower()) - 96) for file, rank in _CHESS.findall(text)]


def _number_pairs(text: str) -> list[Square]:
    """The longest stretch of numbers in which two kinds of joint take turns."""
    parts = _NUMBER.split(without_measures(text))
    numbers, joints = parts[1::2], ["".join(each.split()) for each in parts[2:-1:2]]
    best, start = (0, 0), 0
    for end in range(1, len(joints) + 1):  # the stretch is of joints[start:end]
        if end - start > 1 and joints[end - 1] == joints[end - 2]:
            start = end - 1
        elif end - start > 2 and joints[end - 1] != joints[end - 3]:
            start = end - 2
        if (end - start + 1) // 2 >= (best[1] - best[0] + 1) // 2:
            best = start, end
    if len(numbers) > 3 and best[1] - best[0] < 3:
        return []
    if len(numbers) == 3 and joints[0] == joints[1]:
        return []
    stretch = [*map(int, numbers[best[0] : best[1] + 1])]
    stretch = stretch[len(stretch) % 2 :]
    return list(zip(stretch[::2], stretch[1::2], strict=True))


class Pairs:
    def __init__(self, sample: Sequence[Piece], n: int) -> None:
        self.n, self.sample, self.gap, self.firsts = n, sample, 0, (1, 1)
        options = []
        for is_chess in (False, True):
            self.is_chess = is_chess
            lines = [(piece, self._squares(piece.text)) for piece in sample]
            whole = [(piece, squares) for piece, squares in lines if len(squares) == n]
            singles = self._singles([each for each in lines if len(each[1]) == 1])
            options += [
                (len(whole), whole, self.is_chess),
                (len(singles) / n, singles, self.is_chess),
            ]
        self.votes, self.examples, self.is_chess = max(options, key=lambda option: option[0])
        self.wording = commonest((self._wording(piece.text) for piece, _ in self.examples), "")
        self.is_by_line = bool(self.examples) and len(self.examples[0][1]) == 1

    def _squares(self, text: str) -> list[Square]:
        return _chess_squares(text, self.n) if self.is_chess else _number_pairs(text)

    def _wording(self, text: str) -> str:
        return wording(_CHESS.sub("", text) if self.is_chess else text)

    def _singles(self, lines: list[tuple[Piece, list[Square]]]) -> list[tuple[Piece, list[Square]]]:
        """A queen a line. Headings have two numbers too, but these go round and round the board."""
        usual = commonest((self._wording(piece.text) for piece, _ in lines), "")
        lines = [each for each in lines if self._wording(each[0].text) == usual]
        rows, columns = ([squares[0][at] for _, squares in lines] for at in (0, 1))
        is_on_board = 2 * sum(
            max(each) <= self.n for each in zip(rows, columns, strict=True)
        ) > len(lines)
        is_varied = len(set(rows)) >= self.n > 2 and len(set(columns)) > 1
        return lines if is_on_board and is_varied and not is_aside(lines[0][0].text) else []

    def settle(self) -> Message:
        if self.is_chess:
            how = message("read.chess")
        else:
            self.firsts = self._first(0), self._first(1)
            how = counted_from(self.firsts[1], message("read.pairs"))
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

    def _items(self, pieces: Iterable[Piece]) -> Iterator[Row | Piece]:
        for piece in pieces:
            squares, words = self._squares(piece.text), self._wording(piece.text)
            yield Row(*piece, squares[0]) if len(squares) == 1 and words == self.wording else piece

    def _gathered(self, rows: Sequence[Row]) -> Answer:
        squares = [(row.values[0], row.values[1]) for row in rows]
        return self._answer(rows[0].line, " ".join(row.text for row in rows), squares)

    def _answer(self, line: int, text: str, squares: list[Square]) -> Answer:
        columns = {row + 1 - self.firsts[0]: column + 1 - self.firsts[1] for row, column in squares}
        if len(squares) != self.n:
            return Answer(line, text, (), message("fault.length", count=len(squares), n=self.n))
        if empty := [row for row in range(1, self.n + 1) if row not in columns]:
            return Answer(line, text, (), message("fault.empty_row", row=empty[0]))
        return Answer(line, text, tuple(columns[row] for row in sorted(columns)))
