"""A class's work as one status, score and sentence for each student, and saving that table."""

import csv
import io
import os
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from functools import cache
from math import floor
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.traces import NodeList
from nqueens_viz.features.check.trace_marks import mark_trace
from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.homework.folder import Student
from nqueens_viz.features.homework.owners import NOBODY, Owners, Students, may_be_named
from nqueens_viz.features.homework.typed_answer import best_match
from nqueens_viz.features.homework.works import HandedInWork
from nqueens_viz.features.practice.attempts import MOST_STEPS_ASKED, replay
from nqueens_viz.features.practice.hand_in import Damaged, HandIn
from nqueens_viz.features.practice.task_file import Assignment
from nqueens_viz.files.saving import replacing, unused_path, unwritable
from nqueens_viz.files.tables import LARGEST_TABLE, inert_cell, table_rows
from nqueens_viz.files.text_files import excerpt, read_bytes
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.runs.cache import Problem
from nqueens_viz.runs.progress import ignore_progress
from nqueens_viz.search.events import Event, Kind
from nqueens_viz.specs.view_spec import Search

FULL_MARKS = 100


class Score(NamedTuple):
    score: int
    feedback: Message
    is_finished: bool = True
    code: HandIn | None = None


def score_code(code: HandIn, search: Search) -> Score:
    done = replay(search, code.answers)
    if not done.asked or len(code.answers) > done.asked:
        raise BadInput("work.other_task")
    said = [message("feedback.right", right=done.right, asked=done.asked)]
    if done.helped:
        said.append(message("feedback.helped", count=done.helped))
    if done.answered < done.asked:
        said.append(message("feedback.unanswered", count=done.asked - done.answered))
    if done.first_mistake:
        said.append(
            message("feedback.slip", number=done.first_mistake[0], why=done.first_mistake[1])
        )
    score = FULL_MARKS * done.right // done.asked
    return Score(score, in_turn(*said), done.answered == done.asked, code)


def score_typed(text: str, search: Search, sheet: Sheet | None) -> Score:
    """Score a typed copy of a sheet. Any other text raises BadInput, and never scores 0."""
    if not text.strip():
        raise BadInput("work.empty")
    problem = Problem(search.algorithm, search.puzzle)
    events = _task_events(problem, search.first_only)
    match = best_match(tidied(text), search.puzzle, events, sheet)
    if match.share == 1:
        said = [message("feedback.trace_right", total=match.wanted)]
        return Score(FULL_MARKS, in_turn(*said, *[message("feedback.goes_on")] * match.goes_on))
    trace = NodeList(match.nodes, search.puzzle.n)
    report = mark_trace(trace, problem, search.first_only, MOST_STEPS_ASKED, ignore_progress).report
    said = [message("feedback.trace_shared", right=match.shared, total=match.wanted)]
    if extra := max(len(match.nodes) - match.wanted, 0):
        said.append(message("feedback.trace_longer", count=extra))
    said += [message("feedback.trace_differs", number=report.valid + 1), report.mistakes[0].cause]
    is_finished = len(match.nodes[-1].columns) == search.puzzle.n or match.goes_on
    return Score(floor(FULL_MARKS * match.share), in_turn(*said), is_finished)


def in_turn(first: Message, *rest: Message) -> Message:
    return message("feedback.both", first=first, second=in_turn(*rest)) if rest else first


def _task_events(problem: Problem, first_only: bool) -> list[Event]:
    events: list[Event] = []
    for event in problem.search.search(problem.puzzle):
        events.append(event)
        if first_only and event.kind is Kind.SOLUTION:
            break
        if len(events) > MOST_STEPS_ASKED:
            raise BadInput("work.other_task")
    return events


class Standing(StrEnum):
    """The strings are the gradebook's `status`: never change one."""

    MARKED = "marked"
    MISSING = "missing"
    UNREADABLE = "unreadable"
    CONFLICT = "conflict"


class Grade(NamedTuple):
    status: Standing
    feedback: Message
    score: int | None = None


class GradedWork(NamedTuple):
    """One student's piece of work, with its score or the reason why it has none."""

    work: HandedInWork
    result: Score | Message


class Gradebook:
    def __init__(
        self, searches: Mapping[Student, Search], task: Assignment | None, owners: Owners
    ) -> None:
        self._searches, self._task, self._owners = searches, task, owners
        self._by_tag = {task.student_tag(each.id): each for each in searches} if task else {}
        self._marked: dict[Student, list[GradedWork]] = defaultdict(list)
        self._disputed: set[Student] = set()  # they handed in work that names somebody else
        self._score_code = cache(score_code)  # a code often comes in both a zip and a worksheet
        self._notes: list[Message] = []

    def add(self, work: HandedInWork) -> None:
        if len(work.codes) > 1 and not (work.claims.senders or work.claims.stranger):
            for code in work.codes:  # somebody has collected the class's codes in one file
                self.add(work._replace(text="", codes=(code,)))
        elif owner := self._owner(work):
            results = self._results(work, owner)
            self._marked[owner] += [GradedWork(work, each) for each in results]

    def grade(self, student: Student) -> Grade:
        if student in self._disputed:
            return Grade(Standing.CONFLICT, message("feedback.disputed"))
        marked = self._marked[student]
        scores = _without_earlier_codes(
            [(e.work, e.result) for e in marked if isinstance(e.result, Score)]
        )
        troubles = [(e.work, e.result) for e in marked if isinstance(e.result, Message)]
        if not scores and not troubles:
            return Grade(Standing.MISSING, message("feedback.missing"))
        if not scores:
            return Grade(Standing.UNREADABLE, self._unread(student, *troubles[0]))
        (first, one), *others = scores
        for second, other in others:
            is_part = any(each.code and not each.is_finished for each in (one, other))
            if other.score != one.score or (is_part and other.code != one.code):
                names = {"first": self._name(first, student), "second": self._name(second, student)}
                both = message("feedback.conflict", one=one.score, other=other.score, **names)
                return Grade(Standing.CONFLICT, both)
        if troubles and not one.is_finished:  # what we cannot read may be the rest of it
            part = message("feedback.part", name=self._name(first, student), score=one.score)
            return Grade(Standing.CONFLICT, in_turn(part, self._unread(student, *troubles[0])))
        return Grade(Standing.MARKED, one.feedback, one.score)

    def notes(self) -> list[Message]:
        """Return a line, for the lecturer, about each piece of work that has no score."""
        unread = (
            _at(each.work, message("stray.unread", id=student.id, cause=each.result))
            for student, marked in self._marked.items()
            for each in marked
            if isinstance(each.result, Message)
        )
        return [*dict.fromkeys((*self._notes, *unread))]

    def _owner(self, work: HandedInWork) -> Student | None:
        """Return the one student on whom all sources agree, or else add a note and return None."""
        senders, hints, stranger = work.claims
        whole = [code for code in work.codes if isinstance(code, HandIn)]
        # A damaged code's tag may be damaged too, so it counts only when nothing else is known.
        makers = [*filter(None, map(self._maker, whole if whole or senders else work.codes))]
        if not (senders or makers):
            self._notes.append(_at(work, self._why_nobodys(work)))
            return None
        agreed = NOBODY.union(*senders, *makers).intersection(*senders, *makers, *hints)
        if len(agreed) == 1:
            (owner,) = agreed
            if may_be_named(owner, stranger):
                return owner
            self._notes.append(_at(work, message("stray.stranger", name=stranger, id=owner.id)))
            return None
        if not agreed and senders and len(senders[0]) == 1 and not stranger:
            self._disputed |= senders[0]
        ids = sorted(each.id for each in NOBODY.union(*senders, *makers, *hints))
        self._notes.append(_at(work, message("stray.several", ids=", ".join(ids))))
        return None

    def _maker(self, code: HandIn | Damaged) -> Students:
        student = self._by_tag.get(code.student)
        return frozenset([student]) if student else NOBODY

    def _why_nobodys(self, work: HandedInWork) -> Message:
        nobody = message("stray.nobody")
        if isinstance(work.text, Message):
            return in_turn(nobody, work.text)
        return in_turn(nobody, self._why_unfit(work.codes[0])) if work.codes else nobody

    def _why_unfit(self, code: HandIn | Damaged) -> Message:
        if isinstance(code, Damaged):
            return message("work.damaged")
        is_this_task = self._task and code.task == self._task.tag
        return message("work.unknown_code" if is_this_task else "work.other_task")

    def _results(self, work: HandedInWork, owner: Student) -> list[Score | Message]:
        """Return a score, or the reason for none, for each code and typed answer in the work.

        If any code is a finished attempt, the typed text is ignored.
        """
        if isinstance(work.text, Message):
            return [work.text]
        results = [self._of_code(code) for code in work.codes]
        if any(isinstance(each, Score) and each.is_finished for each in results):
            return results
        try:
            return [*results, score_typed(work.text, self._searches[owner], owner.sheet)]
        except BadInput as error:
            is_only_a_remark = results and error.message.key != "work.odd_line"
            return results if is_only_a_remark else [*results, error.message]

    def _of_code(self, code: HandIn | Damaged) -> Score | Message:
        task = self._task
        if isinstance(code, HandIn) and task and code.task == task.tag and self._maker(code):
            with suppress(BadInput):
                return self._score_code(code, task.searches[code.student])
            return message("work.other_task")
        return self._why_unfit(code)

    def _name(self, work: HandedInWork, student: Student) -> str | Message:
        """Return what to call the work's file in the student's feedback.

        Its real name is used only if the student handed it in and it names no classmate.
        """
        is_theirs = work.claims.senders and not self._owners.names_another(work.name, student)
        return excerpt(work.name, 60) if is_theirs else message("feedback.a_file")

    def _unread(self, student: Student, work: HandedInWork, cause: Message) -> Message:
        return message("feedback.unreadable", name=self._name(work, student), cause=cause)


def _without_earlier_codes(
    scores: list[tuple[HandedInWork, Score]],
) -> list[tuple[HandedInWork, Score]]:
    """Drop each code that is only the start of another, since it is the same attempt."""
    codes = [score.code.answers for _, score in scores if score.code]

    def is_earlier(code: HandIn | None) -> bool:
        answers = code.answers if code else None
        return answers is not None and any(e != answers == e[: len(answers)] for e in codes)

    return [(work, score) for work, score in scores if not is_earlier(score.code)]


def _at(work: HandedInWork, cause: Message) -> Message:
    return message("bad.at", where=work.where, cause=cause)


COLUMNS = ("id", "name", "score", "status", "feedback")
ENDINGS = (".csv", ".xlsx")
WIDTHS = (16, 24, 8, 12, 100)  # of the columns in a workbook
GradeRow = tuple[str, str, int | None, str, str]


def csv_text(rows: list[GradeRow]) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(COLUMNS)
    for row in rows:
        writer.writerow([inert_cell(each) if isinstance(each, str) else each for each in row])
    return table.getvalue()


def is_gradebook(path: Path) -> bool:
    """Return whether the file is a gradebook, even one edited or saved from Excel."""
    try:
        rows = table_rows(read_bytes(str(path), LARGEST_TABLE), str(path))
    except BadInput:
        return False
    return bool(rows) and set(COLUMNS) <= set(rows[0])


def check_output(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise BadInput("mark.not_csv", path=str(path))
    if os.path.lexists(path) and not is_gradebook(path):
        raise BadInput("mark.in_the_way", path=str(path))


def save_gradebook(path: Path, rows: list[GradeRow]) -> Path | None:
    """Save the rows. If an earlier gradebook differs, keep it, and return its new name."""
    check_output(path)
    is_workbook = path.suffix.lower() == ".xlsx"
    data = _workbook(rows) if is_workbook else csv_text(rows).encode("utf-8-sig")
    kept = None
    if path.exists():
        earlier = read_bytes(str(path), LARGEST_TABLE)
        if table_rows(earlier, path.name) == table_rows(data, path.name):
            return None  # it stays as it is, with any colours and comments
        kept = unused_path(path)
    with replacing(path) as file:
        file.write(data)
        if kept:
            try:
                path.rename(kept)
            except OSError as error:
                raise unwritable(path, error) from None
    return kept


def _workbook(rows: list[GradeRow]) -> bytes:
    from openpyxl import Workbook  # slow to import

    book, data = Workbook(), io.BytesIO()
    sheet = book.active
    for row in (COLUMNS, *rows):
        sheet.append(row)
    for cells, width in zip(sheet.columns, WIDTHS, strict=True):
        sheet.column_dimensions[cells[0].column_letter].width = width
        for cell in cells:
            if isinstance(cell.value, str):  # it is then never a formula, even after an edit
                cell.data_type, cell.number_format = "s", "@"
    sheet.freeze_panes = "A2"
    book.save(data)
    return data.getvalue()
