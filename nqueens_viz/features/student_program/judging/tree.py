"""The tree that we read in a student's program, held against what the program printed."""

import ast
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.student_program.judging.output import Printed
from nqueens_viz.features.student_program.running.events import Story
from nqueens_viz.features.student_program.running.found import Found
from nqueens_viz.features.student_program.running.idle import parsed
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.solutions import images
from nqueens_viz.search.events import Kind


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
    """A node is the bytes of its columns, counted from 1."""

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

        A program may print its boards turned or flipped, if it does so to them all. A tree that
        was cut short answers only for the boards that were printed before its end.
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
        """Whether it ended with nothing left to try, and not at a full board."""
        return self.found.is_over and self.story.events[-1].kind is Kind.BACKTRACK

    def searches_after(self, solution: bytes) -> bool:
        """Return whether it went beneath a new node after it had found this solution."""
        later = set(self.nodes[self.nodes.index(solution) + 1 :])
        return any(node[:-1] in later for node in later)

    @property
    def has_given_queen(self) -> bool:
        """Whether it tried one square of the top row, and every safe square beneath that.

        A missing undo can make the same placements. So the queen is not taken as given if the
        search's own line placed her, and the source marks something that it never clears.
        """
        has_one_top = self.placed.tried[b""].bit_count() == 1
        if not (has_one_top and all(len(each.queens) == 1 for each in self.story.untried)):
            return False
        lines = {each.line for each in self.found.placements}
        return not (len(lines) == 1 and _lacks_an_undo(self.source, lines.pop()))

    @property
    def may_only_test_last_row(self) -> bool:
        """Whether it skipped the last row and nothing else, as a solver that counts there does."""
        skipped = {len(each.queens) for each in self.story.untried}
        return not self.full_boards and skipped - {1} == {self.n}

    def habits(self, is_right: bool) -> Iterator[Message]:
        """Yield what a search does that may look like a mistake, as plain facts."""
        times = set(Counter(self.nodes).values())
        if len(times) == 1 and max(times) > 1:
            yield message("verdict.runs_again", count=max(times))
        elif max(times) > 1:
            yield message("verdict.places_again")
        if self.attacked_parents:
            inner = {node for node in self.nodes if len(node) < self.n}
            never_prunes = is_right and inner - self.placed.legal <= self.attacked_parents
            yield message("verdict.tests_full" if never_prunes else "verdict.keeps_attacked")
