"""The stated total. A number is a claim only where it is plainly the number of solutions."""

import math
import re
from typing import NamedTuple

from nqueens_viz.answers.pieces import Piece
from nqueens_viz.answers.remarks import (
    LONGEST_REMARK,
    NOTHING,
    Sureness,
    figures,
    is_prompt,
    lone_number,
)


class Figure(NamedTuple):
    piece: Piece
    number: int
    sureness: Sureness
    is_lone: bool = False


class Weighed(NamedTuple):
    claims: list[Figure]
    doubt: Figure | None = None  # it would make the mark wrong, and may well be the total
    unmarked: Figure | None = None  # it probably counts something else


class Claims:
    """Hears the pieces that are skipped, and keeps those above and below the answers."""

    MOST_KEPT = 50

    def __init__(self, n: int) -> None:
        self.n, self.has_answers = n, False
        self._above: list[Piece] = []
        self._below: list[Piece] = []
        self._between: set[str] = set()  # the shapes of headings and counters

    def hear(self, piece: Piece) -> None:
        heard = self._below if self.has_answers else self._above
        if len(heard) < self.MOST_KEPT:
            heard.append(piece)

    def answer(self) -> None:
        if self._below and len(self._between) < self.MOST_KEPT:
            self._between.update(map(self._shape, self._below))
        self.has_answers, self._below = True, []

    @staticmethod
    def _shape(piece: Piece) -> str:
        return re.sub("[0-9]+", "0", piece.text[:LONGEST_REMARK])

    def weigh(self, total: int, is_count_asked: bool) -> Weighed:
        """Only the surest figures count. Where a count is all there is, less will do."""
        found = self._figures()
        surest = max((each.sureness for each in found), default=Sureness.UNKNOWN)
        found = [each for each in found if each.sureness is surest]
        right = [each for each in found if each.number == total]
        near = [each for each in found if self._is_near(each.number, total)]
        if is_count_asked or not self.has_answers:
            return Weighed(found if surest >= Sureness.LIKELY else right if surest else [])
        if surest is Sureness.PLAIN:
            return Weighed(found)
        if right or not found:
            return Weighed([])
        if surest is Sureness.LIKELY:
            return Weighed(near) if near and near[0].is_lone else Weighed([], doubt=found[0])
        if near := [each for each in near if each.number != self.n]:
            return Weighed([], doubt=near[0])
        return Weighed([], unmarked=found[0] if surest else None)

    @staticmethod
    def _is_near(number: int, total: int) -> bool:
        """As a miscount would be: out by one, or doubled or halved with the mirror images."""
        return number > 0 and number in (total - 1, total + 1, 2 * total, total / 2)

    def _figures(self) -> list[Figure]:
        remarks = [e for e in (*self._above, *self._below) if self._shape(e) not in self._between]
        closing = [each for each in remarks if each in self._below or not self.has_answers]
        worded = [
            Figure(piece, number, sureness)
            for piece in remarks
            for number, sureness in figures(piece.text, self.n)
            if sureness or (piece in closing and lone_number(piece.text) is None)
        ]
        if not self.has_answers:  # after a list, it is only what a function returned
            worded += [Figure(e, 0, Sureness.LIKELY) for e in remarks if NOTHING.fullmatch(e.text)]
        if any(each.sureness >= Sureness.LIKELY for each in worded):
            return worded
        return [*worded, *self._lone(closing)]

    def _lone(self, closing: list[Piece]) -> list[Figure]:
        """Not the N that was typed, nor an ID."""
        numbers = ((each, lone_number(each.text)) for each in closing)
        lone = [
            Figure(e, number, Sureness.LIKELY, True) for e, number in numbers if number is not None
        ]
        if self.has_answers:
            return [each for each in lone[:1] if each.number <= max(1000, math.factorial(self.n))]
        is_n = bool(lone) and lone[0].number == self.n
        is_typed = is_n and (len(lone) > 1 or (is_prompt(lone[0].piece.text) and self.n > 1))
        return lone[is_typed:]
