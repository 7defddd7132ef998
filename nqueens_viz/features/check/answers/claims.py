"""The stated total. A number is a claim only where it is plainly the number of solutions."""

import math
import re
from typing import NamedTuple

from nqueens_viz.features.check.answers.pieces import Piece
from nqueens_viz.features.check.answers.remarks import (
    LONGEST_REMARK,
    NOTHING,
    Sureness,
    figures,
    is_prompt,
    lone_number,
)

_SIZE_WITH_NO_SOLUTION = re.compile(
    r"(?:\bn|size|board of|for) *[=:]? *[23]\b|(?<![0-9])[23] *(?:x *[23]|-? *queens|个?皇后)", re.I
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

    def __init__(self, n: int, has_other_sizes: bool = False) -> None:
        self.n, self.has_other_sizes = n, has_other_sizes
        self.has_answers = False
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
        self.has_answers = True
        self._below = []

    @staticmethod
    def _shape(piece: Piece) -> str:
        return re.sub("[0-9]+", "0", piece.text[:LONGEST_REMARK])

    def weigh(self, total: int, is_count_asked: bool) -> Weighed:
        """Compare the surest stated numbers with the true total.

        If the answer is only a count, a less sure number is accepted.
        """
        found = self._figures()
        surest = max((each.sureness for each in found), default=Sureness.UNKNOWN)
        found = [each for each in found if each.sureness is surest]
        right = [each for each in found if each.number == total]
        near = [each for each in found if self._is_near(each.number, total)]
        if is_count_asked or not self.has_answers:
            if surest is Sureness.UNKNOWN:
                return Weighed([])
            return Weighed(right if surest is Sureness.HINTED else found)
        if self.has_other_sizes:  # a number that is not our total may be theirs
            is_doubtful = surest >= Sureness.LIKELY and not right
            return Weighed([], doubt=found[0] if is_doubtful else None)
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
        """Return whether a number looks like a miscount.

        A miscount is out by one, or is doubled or halved with the mirror images.
        """
        return number > 0 and number in (total - 1, total + 1, 2 * total, total / 2)

    def _figures(self) -> list[Figure]:
        heard = [*self._above, *self._below]
        remarks = [piece for piece in heard if self._shape(piece) not in self._between]
        closing = [each for each in remarks if each in self._below or not self.has_answers]
        worded = [
            Figure(piece, number, sureness)
            for piece in remarks
            for number, sureness in figures(piece.text, self.n)
            if sureness or (piece in closing and lone_number(piece.text) is None)
        ]
        if not self.has_answers:  # after a list, it is only what a function returned
            nothings = [piece for piece in remarks if NOTHING.fullmatch(piece.text)]
            worded += [Figure(piece, 0, Sureness.LIKELY) for piece in nothings]
        elif any(_SIZE_WITH_NO_SOLUTION.search(piece.text[:LONGEST_REMARK]) for piece in heard):
            worded = [each for each in worded if each.number]
        if any(each.sureness >= Sureness.LIKELY for each in worded):
            return worded
        return [*worded, *self._lone(closing)]

    def _lone(self, closing: list[Piece]) -> list[Figure]:
        """Return the numbers that stand alone, except the N that was typed and any ID."""
        lone = []
        for piece in closing:
            number = lone_number(piece.text)
            if number is not None:
                lone.append(Figure(piece, number, Sureness.LIKELY, is_lone=True))
        if not lone:
            return []
        first, *others = lone
        if self.has_answers:
            could_be_a_count = first.number <= max(1000, math.factorial(self.n))
            return [first] if could_be_a_count else []
        follows_prompt = is_prompt(first.piece.text) and self.n > 1
        is_typed = first.number == self.n and (others or follows_prompt)
        return others if is_typed else lone
