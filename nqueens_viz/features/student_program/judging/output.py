"""The boards and numbers that a program printed, and whether its tree agrees with them."""

import ast
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.pieces import Piece, lines, tidied
from nqueens_viz.features.check.answers.reading import Reading, is_solution, likely_n
from nqueens_viz.features.check.answers.remarks import (
    LONGEST_REMARK,
    NOTHING,
    Figure,
    Sureness,
    figures,
    lone_number,
    without_measures,
    wording,
)
from nqueens_viz.features.student_program.running.causes import parsed
from nqueens_viz.features.student_program.running.events import Story
from nqueens_viz.features.student_program.running.found import Found
from nqueens_viz.files.puzzles import MAX_N
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.progress import Progress
from nqueens_viz.runs.solutions import images
from nqueens_viz.search.events import Kind

TRACEBACK = "Traceback (most recent call last):"
_EMPTY_LIST = re.compile(r"\[ ?\]|\(\)|\{\}")
_WHOLE_LIST = re.compile(r"^ *[\[(][0-9]{1,2}(?:, ?[0-9]{1,2}){3,}[\])] *$", re.M)
_ASKS = re.compile(r"enter|input|输入", re.I)
_WORD = re.compile(r"([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|[\u4e00-\u9fff]{2}", re.I)


@dataclass
class Printed:
    """A program's output, read for one size of board."""

    n: int
    boards: list[Answer] = field(default_factory=list)  # all of the next four kinds, in order
    legal: list[Answer] = field(default_factory=list)
    attacked: list[Answer] = field(default_factory=list)  # a queen in each row, and two attack
    unfinished: list[Answer] = field(default_factory=list)  # with too few queens, or none
    misshapen: list[Answer] = field(default_factory=list)  # wrong, or else misread by us
    headings: list[str] = field(default_factory=list)  # the words that lead up to each board
    remarks: list[Piece] = field(default_factory=list)  # every piece that is not a board
    is_refused: bool = False  # the output is ambiguous, so no board was read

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
        """The numbers that may be the number of solutions. "No solution" counts as 0.

        A wording that appears with several numbers is a counter or a table, so it is only a hint.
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
        if NOTHING.fullmatch(text):  # After a board, "None" or "False" is only a return value.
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
    """Read the output for a size at which it has a legal board, or else for the first of `sizes`.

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


def turned_copies(solutions: Sequence[bytes]) -> Iterator[list[bytes]]:
    """Yield the same solutions under each rotation and reflection. There must be at least one."""
    for boards in images(np.array([list(each) for each in solutions], np.uint8)):
        yield [each.tobytes() for each in boards]


def _lacks_an_undo(source: str, line: int) -> bool:
    """Return whether the innermost loop around a line marks a set or list and never clears it."""
    loops = [each for each in ast.walk(parsed(source)) if isinstance(each, ast.For)]
    around = [each for each in loops if each.lineno <= line <= (each.end_lineno or 0)]
    marks, undone = Counter[str](), set[str]()
    for node in ast.walk(around[-1]) if around else ():
        match node:
            case ast.Attribute(value=owner, attr="add"):
                marks[ast.unparse(owner)] += 1
            case ast.Attribute(value=owner, attr="remove" | "discard" | "pop"):
                undone.add(ast.unparse(owner))
            case ast.Assign(targets=targets, value=ast.Constant()):
                marks.update(ast.unparse(t.value) for t in targets if isinstance(t, ast.Subscript))
            case ast.Assign(targets=[target]) | ast.AugAssign(target=target):
                undone.add(ast.unparse(target))  # it may be a copy, which needs no undo
    return any(count == 1 and name not in undone for name, count in marks.items())


class StudentTree:
    """The search tree of a student's program. A node is the bytes of its columns, from 1."""

    def __init__(self, found: Found, story: Story, source: str) -> None:
        self.source = source
        self.found, self.story, self.placed = found, story, story.placed
        self.n, self.nodes = story.placed.n, story.placed.placements.nodes
        self.full_boards = [node for node in dict.fromkeys(self.nodes) if len(node) == self.n]
        self.solutions = [node for node in self.full_boards if node in self.placed.legal]

    @cached_property
    def _line_ends(self) -> list[int]:
        output = self.found.output
        return [*(each.end() for each in re.finditer("\n", output)), len(output)]

    def placements_before(self, board: Answer) -> int:
        """Return how many queens had been placed when a board was printed."""
        line_end = self._line_ends[min(board.line, len(self._line_ends)) - 1]
        return bisect_left(self.placed.placements.printed, line_end)

    def holds(self, printed: Printed) -> bool:
        """Return whether every legal board that was printed is a solution in this tree.

        A program may rotate or reflect its boards, if it does so to them all. If the tree was cut
        short, only the boards printed before the cut are compared.
        """
        if printed.n != self.n:
            return False
        legal = printed.legal
        if self.found.is_cut:
            legal = [each for each in legal if self.placements_before(each) < len(self.nodes)]
        boards, ours = [*{bytes(each.columns) for each in legal}], set(self.solutions)
        return not boards or any(map(ours.issuperset, turned_copies(boards)))

    def is_in_mid_search(self, board: Answer) -> bool:
        """Return whether a board was printed while the search had rows left to fill."""
        before = self.placements_before(board)
        return 0 < before < len(self.nodes) and len(self.nodes[before - 1]) < self.n

    @cached_property
    def attacked_parents(self) -> set[bytes]:
        return self.placed.tried.keys() - self.placed.legal

    @property
    def went_through(self) -> bool:
        """Whether the search ended with nothing left to try, and not at a full board."""
        return self.found.is_over and self.story.events[-1].kind is Kind.BACKTRACK

    def searches_after(self, solution: bytes) -> bool:
        """Return whether the search expanded a new node after it found this solution."""
        later = set(self.nodes[self.nodes.index(solution) + 1 :])
        return any(node[:-1] in later for node in later)

    @property
    def has_given_queen(self) -> bool:
        """Whether the search tried only one square of the top row, and every safe square below.

        A missing undo can make the same placements. So the queen does not count as given if one
        line placed every queen, and the source marks something that it never clears.
        """
        has_one_top = self.placed.tried[b""].bit_count() == 1
        if not (has_one_top and all(len(each.queens) == 1 for each in self.story.untried)):
            return False
        lines = {each.line for each in self.found.placements}
        return not (len(lines) == 1 and _lacks_an_undo(self.source, lines.pop()))

    @property
    def may_only_test_last_row(self) -> bool:
        """Whether only the last row was skipped, as by a solver that counts its safe squares."""
        skipped = {len(each.queens) for each in self.story.untried}
        return not self.full_boards and skipped - {1} == {self.n}

    def habits(self, is_right: bool) -> Iterator[Message]:
        """Yield notes on behaviour of the search that may look like a mistake."""
        times = set(Counter(self.nodes).values())
        if len(times) == 1 and max(times) > 1:
            yield message("verdict.runs_again", count=max(times))
        elif max(times) > 1:
            yield message("verdict.places_again")
        if self.attacked_parents:
            inner = {node for node in self.nodes if len(node) < self.n}
            never_prunes = is_right and inner - self.placed.legal <= self.attacked_parents
            yield message("verdict.tests_full" if never_prunes else "verdict.keeps_attacked")
