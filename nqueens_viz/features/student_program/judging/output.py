"""The boards and the numbers that a student's program printed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from nqueens_viz.features.check.answers.claims import Figure
from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.pieces import Piece, lines, tidied
from nqueens_viz.features.check.answers.reading import Reading, is_solution, likely_n
from nqueens_viz.features.check.answers.remarks import (
    LONGEST_REMARK,
    NOTHING,
    Sureness,
    figures,
    lone_number,
    without_measures,
    wording,
)
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.runs.progress import Progress

TRACEBACK = "Traceback (most recent call last):"
_EMPTY_LIST = re.compile(r"\[ ?\]|\(\)|\{\}")
_WHOLE_LIST = re.compile(r"^ *[\[(][0-9]{1,2}(?:, ?[0-9]{1,2}){3,}[\])] *$", re.M)
_ASKS = re.compile(r"enter|input|输入", re.I)
_WORD = re.compile(r"([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|[\u4e00-\u9fff]{2}", re.I)


@dataclass
class Printed:
    """An output, as it reads for one size of board."""

    n: int
    boards: list[Answer] = field(default_factory=list)  # all of the next four kinds, in order
    legal: list[Answer] = field(default_factory=list)
    attacked: list[Answer] = field(default_factory=list)  # a queen in each row, and two attack
    unfinished: list[Answer] = field(default_factory=list)  # with too few queens, or none
    misshapen: list[Answer] = field(default_factory=list)  # wrong, or else misread by us
    headings: list[str] = field(default_factory=list)  # the words that lead up to each board
    remarks: list[Piece] = field(default_factory=list)  # all that is no board
    is_refused: bool = False  # it can be read in several ways

    def add(self, board: Answer, heading: str) -> None:
        n, columns = self.n, board.columns
        if board.fault:
            is_short = board.placed is not None or board.fault.key == "fault.short"
            kind = self.unfinished if is_short else self.misshapen
        elif len(columns) > n or max(columns, default=0) > n:
            kind = self.misshapen
        elif len(columns) < n or min(columns) < 1:
            kind = self.unfinished
        else:
            kind = self.legal if is_solution(columns, n) else self.attacked
        kind.append(board)
        self.boards.append(board)
        self.headings.append(heading)

    @cached_property
    def solutions(self) -> list[bytes]:
        """The different legal boards, in the order printed."""
        return list(dict.fromkeys(bytes(each.columns) for each in self.legal))

    @cached_property
    def empty_lists(self) -> int:
        return sum(len(_EMPTY_LIST.findall(each.text)) for each in self.remarks)

    @cached_property
    def may_hide_boards(self) -> bool:
        """Whether the remarks may hold a board in a form that we cannot read."""
        rows = 0
        for piece in self.remarks:
            numbers = len(numbers_in(piece.text))
            is_drawn = not _WORD.search(piece.text) and len(set(piece.text) - set("[](){}+-=, "))
            is_rule = len(set(piece.text)) == 1 and len(piece.text) > 2
            rows += self.n if numbers >= self.n else numbers > 1 or bool(is_drawn and not is_rule)
        return self.is_refused or rows >= self.n

    @cached_property
    def counts(self) -> list[Figure]:
        """The numbers that may be its number of solutions. To say that there is none is 0.

        A wording that comes with several numbers is a counter or a table, and is never sure.
        """
        by_wording = defaultdict[tuple[str, int], list[Figure]](list)
        for piece in self.remarks:
            for at, figure in enumerate(self._figures(piece)):
                by_wording[wording(piece.text), at].append(figure)
        return [
            alike[-1]._replace(sureness=min(alike[-1].sureness, Sureness.HINTED))
            if len({each.number for each in alike}) > 1
            else alike[-1]
            for alike in by_wording.values()
        ]

    def _figures(self, piece: Piece) -> list[Figure]:
        text = piece.text
        if NOTHING.fullmatch(text):  # after a board, it is only what a function returned
            return [] if self.legal else [Figure(piece, 0, Sureness.LIKELY)]
        if (number := lone_number(text)) is not None:
            is_echo = number == self.n > 1
            return [] if is_echo else [Figure(piece, number, Sureness.LIKELY, is_lone=True)]
        numbers = set(numbers_in(text))
        is_of_another_case = 0 not in numbers and bool(numbers - {self.n})  # "No solution for 3"
        most = Sureness.HINTED if _ASKS.search(text) else Sureness.PLAIN  # "Enter (1 to 8): Ways"
        return [
            Figure(piece, number, min(sureness, most) if number else sureness)
            for number, sureness in figures(text, self.n)
            if (number or not is_of_another_case) and not number == self.n > 1
        ]


def numbers_in(text: str) -> list[int]:
    """Return the whole numbers in a line, without its timings and dates."""
    text = without_measures(text[:LONGEST_REMARK])
    return [int(each) for each in re.findall(r"(?<![0-9.])[0-9]{1,18}(?![0-9]|\.[0-9])", text)]


def read_output(output: str, sizes: Sequence[int], progress: Progress) -> Printed | None:
    """Read it for a size at which it has a legal board, or else for the first of `sizes`.

    Return None if there is no such size.
    """
    text = tidied(output.partition(TRACEBACK)[0])
    readings: dict[int, Printed] = {}
    for n in sizes:
        readings[n] = _read(text, n, progress)
        if readings[n].legal:
            return readings[n]
    other = likely_n(text, 0) if text.strip() else None
    is_new = other and other > 1 and other not in readings  # any 1 would pass for a board of 1
    printed = _read(text, other, progress) if other and is_new else None
    if printed and printed.legal:
        return printed
    if one_size := _read_one_of_several_sizes(text, sizes, progress):
        return one_size
    return readings[sizes[0]] if sizes else None


def _read_one_of_several_sizes(
    text: str, sizes: Sequence[int], progress: Progress
) -> Printed | None:
    """Read an output whose lists have several lengths, if each is a solution for its own length.

    Only the lists of one length are kept: the first that is in `sizes`, or else the longest.
    """
    lists = {each: [*map(int, re.findall("[0-9]+", each))] for each in _WHOLE_LIST.findall(text)}
    lengths = {len(each) for each in lists.values()}
    if len(lengths) < 2 or max(lengths) > MAX_N:
        return None
    for each in lists.values():
        if not is_solution(tuple(column + (0 in each) for column in each), len(each)):
            return None
    n = next((size for size in sizes if size in lengths), max(lengths))
    kept = _WHOLE_LIST.sub(lambda match: match[0] if len(lists[match[0]]) == n else "", text)
    printed = _read(kept, n, progress)
    return printed if printed.legal else None


def _read(text: str, n: int, progress: Progress) -> Printed:
    printed, heading = Printed(n), ""
    try:
        reading = Reading(text, n)
        for item in reading.items(progress):
            if isinstance(item, Answer):
                printed.add(item, heading + ("" if reading.is_of_grids else wording(item.text)))
                heading = ""
            elif item.text:
                printed.remarks.append(item)
                heading = (heading + wording(item.text))[-LONGEST_REMARK:]
    except BadInput:
        return Printed(n, remarks=[each for each in lines(text) if each.text], is_refused=True)
    return printed
