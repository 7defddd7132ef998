"""Marking a list of answers against a puzzle."""

from dataclasses import dataclass
from itertools import combinations, islice
from typing import NamedTuple

from nqueens_viz.answers.listing import Answer, AnswerList
from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.solutions import all_solutions, count_solutions
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle, attacks

MISSING_SHOWN = 20


class Mistake(NamedTuple):
    answer: Answer
    cause: Message
    is_repeat: bool = False


@dataclass(frozen=True)
class Report:
    puzzle: Puzzle
    valid: int
    missing: int
    first_missing: tuple[Queens, ...]
    mistakes: tuple[Mistake, ...]
    notes: tuple[Message, ...]

    @property
    def duplicate(self) -> int:
        return sum(mistake.is_repeat for mistake in self.mistakes)

    @property
    def invalid(self) -> int:
        return len(self.mistakes) - self.duplicate

    @property
    def is_perfect(self) -> bool:
        return not self.mistakes and not self.missing

    @property
    def summary(self) -> Message:
        counts = {
            name: getattr(self, name) for name in ("valid", "invalid", "duplicate", "missing")
        }
        return message("check.perfect" if self.is_perfect else "check.summary", **counts)


def mark(puzzle: Puzzle, listed: AnswerList, progress: Progress = ignore_progress) -> Report:
    first_seen: dict[Queens, int] = {}
    mistakes = []
    for done, answer in enumerate(listed.answers):
        if done % 1000 == 0:
            progress(done / len(listed.answers))
        if answer.columns in first_seen:
            repeat = message("fault.repeat", line=first_seen[answer.columns])
            mistakes.append(Mistake(answer, repeat, is_repeat=True))
        elif cause := answer.fault or _fault(puzzle, answer.columns):
            mistakes.append(Mistake(answer, cause))
        else:
            first_seen[answer.columns] = answer.line
    missing = count_solutions(puzzle, progress) - len(first_seen)
    absent = (queens for queens in all_solutions(puzzle, progress) if queens not in first_seen)
    first_missing = tuple(islice(absent, min(missing, MISSING_SHOWN)))
    notes = tuple(listed.notes)
    return Report(puzzle, len(first_seen), missing, first_missing, tuple(mistakes), notes)


def _fault(puzzle: Puzzle, queens: Queens) -> Message | None:
    if len(queens) != puzzle.n:
        return message("fault.length", count=len(queens), n=puzzle.n)
    squares = list(enumerate(queens, start=1))
    for row, column in squares:
        if not 1 <= column <= puzzle.n:
            return message("fault.off_board", row=row)
        if (row, column) in puzzle.closed:
            key = "fault.blocked" if (row, column) in puzzle.blocked else "fault.off_pin"
            return message(key, row=row, column=column)
    for one, other in combinations(squares, 2):
        if attacks(one, other):
            key = "fault.column" if one[1] == other[1] else "fault.diagonal"
            return message(key, row=one[0], column=one[1], row2=other[0], column2=other[1])
    return None
