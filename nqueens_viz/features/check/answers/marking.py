"""Marking a student's answers. Only right answers and the mistakes to show are kept in memory."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from operator import add, sub
from typing import NamedTuple
from weakref import WeakKeyDictionary

from nqueens_viz.features.check.answers import patterns
from nqueens_viz.features.check.answers.form import Answer
from nqueens_viz.features.check.answers.patterns import Evidence, Pattern, clashes, pattern
from nqueens_viz.features.check.answers.reading import Reading
from nqueens_viz.features.check.answers.remarks import Figure
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.solutions import all_solutions, count_solutions
from nqueens_viz.search.events import Queens
from nqueens_viz.search.puzzle import Puzzle

MISSING_SHOWN, KEPT_OF_A_KIND = 20, 200
_totals: WeakKeyDictionary[Puzzle, int] = WeakKeyDictionary()


class Expected(StrEnum):
    ALL = "all"
    ONE = "one"
    COUNT = "count"
    TRACE = "trace"


class Mistake(NamedTuple):
    answer: Answer
    cause: Message
    kind: str = "invalid"  # or "duplicate", "total" or "trace"


@dataclass(frozen=True)
class Report:
    puzzle: Puzzle
    expected: Expected
    valid: int = 0
    invalid: int = 0
    duplicate: int = 0
    missing: int = 0
    first_missing: tuple[Queens, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # the first few of each cause
    causes: tuple[tuple[str, int], ...] = ()  # the number of mistakes of each cause
    patterns: tuple[Pattern, ...] = ()
    notes: tuple[Message, ...] = ()
    unmarked: tuple[Message, ...] = ()  # notes on parts of the file that were not marked

    @property
    def counts(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in ("valid", "invalid", "duplicate", "missing")}

    @property
    def is_perfect(self) -> bool:
        return not self.mistakes and not self.missing

    @property
    def summary(self) -> Message:
        verdict = self._verdict
        for each in self.unmarked:
            verdict = message("check.and", verdict=verdict, more=each)
        return verdict

    @property
    def _verdict(self) -> Message:
        if self.expected is Expected.COUNT:
            return message("check.right_count" if self.is_perfect else "check.wrong_count")
        if self.expected is Expected.TRACE:
            key = "check.right_trace" if self.is_perfect else "check.wrong_trace"
            return message(key, valid=self.valid)
        if self.is_perfect and self.expected is Expected.ONE and self.valid:
            return message("check.right_one")
        if not self.is_perfect and self.expected is Expected.ONE and not self.valid:
            return message("check.wrong_one")
        if self.mistakes and not (self.invalid or self.duplicate or self.missing):
            return message("check.wrong_total", valid=self.valid)
        return message("check.perfect" if self.is_perfect else "check.summary", **self.counts)


def true_total(puzzle: Puzzle, progress: Progress) -> int:
    """Return the number of solutions, cached so that a class's files share one count."""
    if puzzle not in _totals:
        _totals[puzzle] = count_solutions(puzzle, progress)
    return _totals[puzzle]


def mark(
    puzzle: Puzzle,
    reading: Reading,
    expected: Expected = Expected.ALL,
    progress: Progress = ignore_progress,
) -> Report:
    found: dict[bytes, int] = {}
    evidence = Evidence(puzzle.n)
    causes = Counter[str]()
    kept: list[Mistake] = []
    first = None
    count = 0
    are_alike = True
    for answer in reading.answers(progress):
        first = first or answer
        count += 1
        are_alike = are_alike and (answer.columns or answer.text) == (first.columns or first.text)
        if mistake := _judged(puzzle, answer, found):
            causes[mistake.cause.key] += 1
            if causes[mistake.cause.key] <= KEPT_OF_A_KIND:
                kept.append(mistake)
            if mistake.cause.key in ("fault.column", "fault.diagonal"):
                evidence.see(answer.columns)
    if expected is Expected.ONE:
        total = len(found) or len(list(islice(all_solutions(puzzle, progress), 1)))
    else:
        total = true_total(puzzle, progress)
    claims, doubt, unmarked = reading.claims.weigh(total, expected is Expected.COUNT)
    wrong = _wrong_totals(puzzle, reading, claims, expected, total, count)
    if expected is Expected.COUNT:
        note = message("read.count", total=claims[0].number, **_where(claims[0]))
        return Report(puzzle, expected, mistakes=wrong, notes=(note,))
    if first and found and causes.total() == 1 and kept[0].answer is first and _is_heading(first):
        raise BadInput("answers.may_be_heading", line=first.line, text=excerpt(first.text))
    if expected is Expected.ONE:
        doubt = unmarked = None
    if doubt and not causes and len(found) == total:
        raise BadInput("answers.odd_total", **_where(doubt))
    number = doubt or unmarked
    left_out = [message("check.unmarked_number", **_where(number))] if number else []
    if reading.other_sizes:
        sizes = ", ".join(map(str, reading.other_sizes))
        left_out.append(message("check.unmarked_sizes", sizes=sizes))

    def absent() -> Iterator[Queens]:
        return (each for each in all_solutions(puzzle, progress) if bytes(each) not in found)

    missing = total - len(found)
    duplicate = causes["fault.repeat"] + causes["fault.repeat_here"]
    seen = evidence.patterns(is_only_answer=count == 1)
    if count > 1 and are_alike:
        seen = [pattern("all_alike")]
    elif not count and missing:
        seen = [pattern("nothing")]
    elif found and missing and not causes:
        seen = patterns.of_missing(found, absent(), puzzle.n)
    elif duplicate >= len(found) > 1:
        seen.append(pattern("repeats"))
    if expected is Expected.ONE and (kept or wrong):  # No particular solution was required.
        missing = 0
    missing_shown = 0 if expected is Expected.ONE else min(missing, MISSING_SHOWN)
    return Report(
        puzzle,
        expected,
        valid=len(found),
        invalid=causes.total() - duplicate,
        duplicate=duplicate,
        missing=missing,
        first_missing=tuple(islice(absent(), missing_shown)),
        mistakes=(*kept, *wrong),
        causes=tuple(causes.items()),
        patterns=tuple(seen),
        notes=reading.notes,
        unmarked=tuple(left_out),
    )


def _is_heading(answer: Answer) -> bool:
    """Return whether a line could be a table's numbered headings, such as 1,2,3,4."""
    is_in_order = answer.columns == tuple(range(1, len(answer.columns) + 1))
    return is_in_order and bool(re.fullmatch(r"\d+([,;\t]\d+)+", answer.text.strip()))


def every_mistake(report: Report, reading: Reading) -> Iterator[Mistake]:
    """Yield every mistake. Those that the report did not keep are found again, one at a time."""
    if all(count <= KEPT_OF_A_KIND for _, count in report.causes):
        yield from report.mistakes
        return
    found: dict[bytes, int] = {}
    yield from filter(None, (_judged(report.puzzle, each, found) for each in reading.answers()))
    yield from (each for each in report.mistakes if each.kind == "total")


def _where(figure: Figure) -> dict[str, object]:
    return {"line": figure.piece.line, "text": excerpt(figure.piece.text)}


def _wrong_totals(
    puzzle: Puzzle,
    reading: Reading,
    claims: list[Figure],
    expected: Expected,
    total: int,
    answers: int,
) -> tuple[Mistake, ...]:
    """Return the mistake in the stated total, if any. Raise BadInput if nothing can be marked."""
    stated = {each.number for each in claims}
    wrong = [each for each in claims if each.number != total]
    if expected is Expected.ONE:  # The total may count the printed solutions, or all of them.
        wrong = [each for each in wrong if bool(each.number) != bool(total)]
    if len(stated) > 1 and (expected is Expected.COUNT or (wrong and total in stated)):
        raise BadInput("answers.two_counts", one=claims[0].piece.line, other=claims[-1].piece.line)
    if expected is Expected.COUNT and not stated:
        is_understood = reading.is_blank or answers
        raise BadInput("answers.no_count") if is_understood else reading.refusal(str(total))
    if expected is not Expected.COUNT and not answers and not reading.is_blank:
        is_in_words = not any(each.is_lone for each in claims)
        least_answer = 10 ** (puzzle.n - 1) + 1000  # a larger number may be columns run together
        is_count = bool(stated) and (is_in_words or max(stated) < least_answer)
        if is_count and stated != {0} and not (wrong and is_in_words):
            raise BadInput("answers.only_count", line=claims[0].piece.line)
        if not is_count:
            example = next(all_solutions(puzzle), ())
            raise reading.refusal(" ".join(map(str, example)) or "no solution")
    if not wrong:
        return ()
    claim = wrong[0]
    key = "fault.exists" if expected is Expected.ONE and total else "fault.total"
    cause = message(key, stated=claim.number, total=total)
    return (Mistake(Answer(*claim.piece, ()), cause, "total"),)


def _judged(puzzle: Puzzle, answer: Answer, found: dict[bytes, int]) -> Mistake | None:
    """Return an answer's mistake, or None. A right answer is added to `found`, with its line."""
    if cause := answer.fault or fault_of(puzzle, answer.columns):
        return Mistake(answer, cause)
    if (key := bytes(answer.columns)) in found:
        wording = "fault.repeat_here" if found[key] == answer.line else "fault.repeat"
        return Mistake(answer, message(wording, line=found[key]), "duplicate")
    found[key] = answer.line
    return None


def fault_of(puzzle: Puzzle, queens: Queens) -> Message | None:
    n = puzzle.n
    if len(queens) != n:
        return message("fault.length", count=len(queens), n=n)
    filled = sum(column > 0 for column in queens)
    if filled < n and max(queens[filled:]) < 1:  # an array's empty rows hold 0 or -1
        return message("fault.short", count=filled, n=n) if filled else message("fault.no_queens")
    if min(queens) < 1 or max(queens) > n or puzzle.closed:
        for row, column in enumerate(queens, start=1):
            if not 1 <= column <= n:
                return message("fault.off_board", row=row)
            if (row, column) in puzzle.closed:
                key = "fault.blocked" if (row, column) in puzzle.blocked else "fault.off_pin"
                return message(key, row=row, column=column)
    rows = range(1, n + 1)
    sums, differences = set(map(add, rows, queens)), set(map(sub, rows, queens))
    if len(set(queens)) == len(sums) == len(differences) == n:
        return None
    upper, lower, slope = next(clashes(queens))
    squares = {
        "row": upper,
        "column": queens[upper - 1],
        "row2": lower,
        "column2": queens[lower - 1],
    }
    return message("fault.diagonal" if slope else "fault.column", **squares)
