"""The records that describe a student's program, its verdict and its search."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from pathlib import PurePath
from typing import NamedTuple

from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.language.notation import Notation
from nqueens_viz.runs.algorithms import EXTERNAL
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.run import Run
from nqueens_viz.search.events import Queens


class Program(NamedTuple):
    """A Python program to run, or the nodes that any program printed."""

    path: str  # empty for a pasted text
    is_replay: bool = False
    typed: str = ""  # its standard input
    line: int | None = None  # the line that places the queens, if the user chose one
    line_text: str = ""  # to find that line again after an edit
    n: int | None = None  # if the user gave it
    text: str | None = None  # the text of a replay that has no file
    args: str | None = None  # its command line, if the user gave one

    @property
    def arguments(self) -> list[str]:
        arguments = ["--replay" if self.is_replay else "--program", self.path]
        if self.args is not None:
            arguments.append(f"--args={self.args}")
        if self.typed:
            arguments.append("--input=" + self.typed.removesuffix("\n").replace("\n", r"\n"))
        return [*arguments, "--line", str(self.line)] if self.line else arguments

    @property
    def was_given_input(self) -> bool:
        return bool(self.typed) or self.args is not None

    @property
    def name(self) -> str:
        return excerpt(PurePath(self.path).name, 24) or "trace"


class Result(StrEnum):
    RIGHT = "right"
    INCOMPLETE = "incomplete"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


class Verdict(NamedTuple):
    result: Result
    reason: Message
    details: tuple[Message, ...] = ()
    cause: str | None = None  # the name of a bug that was reproduced
    wrong_lines: frozenset[int] = frozenset()  # of the output
    n: int | None = None

    @property
    def is_faulty(self) -> bool:
        return self.result in (Result.WRONG, Result.INCOMPLETE)

    @property
    def headline(self) -> Message:
        result = message(f"result.{self.result}")
        return message("verdict.headline", result=result, reason=self.reason)

    @property
    def notes(self) -> tuple[Message, ...]:
        """The likely cause, and then the details."""
        return (message(f"bug.{self.cause}"), *self.details) if self.cause else self.details


class Skip(NamedTuple):
    """A safe square that the program passed over, and never tried."""

    step: int
    queens: Queens
    solutions: int | None  # beneath it; None where counting them all would take too long


@dataclass(frozen=True, eq=False)
class StudentSearch:
    program: Program
    run: Run
    shows_tests: bool  # False if the program shows only its placements
    how: Message | None  # how the search was read
    skips: Sequence[Skip]
    verdict: Verdict | None = None  # a printed trace has none
    no_tree: Message | None = None  # why its run has no steps
    line: int | None = None  # the source line that was read
    lines: tuple[int, ...] = ()  # the source lines that could be read
    output: Sequence[str] = ()
    lines_printed: Sequence[int] = ()  # how many lines were printed by each step, from 1
    question: str | None = None  # the prompt at which it waits
    lacks_arguments: bool = False  # then the answer to the question is its command line
    stamp: int | None = None  # the file's timestamp when it was read
    lacks_n: bool = False  # then the answer to the question is the N for its LeetCode class
    notes: tuple[Message, ...] = ()  # on how it was run

    @property
    def problem(self) -> Problem:
        return Problem(EXTERNAL, self.run.puzzle, self.run)

    @cached_property
    def shown_skips(self) -> list[Skip]:
        """The first skip of a faulty program, and each later one that loses a solution."""
        skips = self.skips if self.verdict and self.verdict.is_faulty else ()
        return [each for at, each in enumerate(skips) if each.solutions or not at]

    def skip_at(self, step: int) -> Skip | None:
        skips = self.shown_skips
        at = bisect_left(skips, step, key=attrgetter("step"))
        return skips[at] if at < len(skips) and skips[at].step == step else None

    @property
    def skipped(self) -> Message | None:
        """The sentence about the untried squares, or None if there are none."""
        if not self.skips:
            return None
        counts = [each.solutions for each in self.skips]
        first = Notation("one", self.run.puzzle.n).node(self.skips[0].queens)
        if None in counts:
            return message("student.skipped_uncounted", count=len(counts), node=first)
        lost = sum(filter(None, counts))
        return message("student.skipped", count=len(counts), node=first, solutions=lost)

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def arguments(self) -> list[str]:
        return self.program.arguments

    @property
    def why_n_is_fixed(self) -> Message:
        if self.program.is_replay:
            return message("student.n_is_read", name=self.name)
        key = "student.n_is_typed" if self.program.was_given_input else "student.n_is_fixed"
        return message(key, name=self.name)
