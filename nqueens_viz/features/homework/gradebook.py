"""A class's work, gathered by student into one status, score and sentence for each."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from nqueens_viz.coursework.hand_in import Damaged, HandIn
from nqueens_viz.coursework.task_file import Assignment
from nqueens_viz.features.homework.class_index import Student
from nqueens_viz.features.homework.owners import NOBODY, Owners, Students, may_be_named
from nqueens_viz.features.homework.scores import Score, in_turn, score_code, score_typed
from nqueens_viz.features.homework.works import Work
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.moments.moment import Search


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


class Marked(NamedTuple):
    """One student's piece of work, with its score or the reason why it has none."""

    work: Work
    result: Score | Message


class Gradebook:
    def __init__(
        self, searches: Mapping[Student, Search], task: Assignment | None, owners: Owners
    ) -> None:
        self._searches, self._task, self._owners = searches, task, owners
        self._by_tag = {task.student_tag(each.id): each for each in searches} if task else {}
        self._marked: dict[Student, list[Marked]] = defaultdict(list)
        self._disputed: set[Student] = set()  # they handed in work that names somebody else
        self._score_code = cache(score_code)  # a code often comes in both a zip and a worksheet
        self._notes: list[Message] = []

    def add(self, work: Work) -> None:
        if len(work.codes) > 1 and not (work.claims.senders or work.claims.stranger):
            for code in work.codes:  # somebody has collected the class's codes in one file
                self.add(work._replace(text="", codes=(code,)))
        elif owner := self._owner(work):
            results = self._results(work, owner)
            self._marked[owner] += [Marked(work, each) for each in results]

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

    def _owner(self, work: Work) -> Student | None:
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

    def _why_nobodys(self, work: Work) -> Message:
        nobody = message("stray.nobody")
        if isinstance(work.text, Message):
            return in_turn(nobody, work.text)
        return in_turn(nobody, self._why_unfit(work.codes[0])) if work.codes else nobody

    def _why_unfit(self, code: HandIn | Damaged) -> Message:
        if isinstance(code, Damaged):
            return message("work.damaged")
        is_this_task = self._task and code.task == self._task.tag
        return message("work.unknown_code" if is_this_task else "work.other_task")

    def _results(self, work: Work, owner: Student) -> list[Score | Message]:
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

    def _name(self, work: Work, student: Student) -> str | Message:
        """Return what to call the work's file in the student's feedback.

        Its real name is used only if the student handed it in and it names no classmate.
        """
        is_theirs = work.claims.senders and not self._owners.names_another(work.name, student)
        return excerpt(work.name, 60) if is_theirs else message("feedback.a_file")

    def _unread(self, student: Student, work: Work, cause: Message) -> Message:
        return message("feedback.unreadable", name=self._name(work, student), cause=cause)


def _without_earlier_codes(scores: list[tuple[Work, Score]]) -> list[tuple[Work, Score]]:
    """Drop each code that is only the start of another, since it is the same attempt."""
    codes = [score.code.answers for _, score in scores if score.code]

    def is_earlier(code: HandIn | None) -> bool:
        answers = code.answers if code else None
        return answers is not None and any(e != answers == e[: len(answers)] for e in codes)

    return [(work, score) for work, score in scores if not is_earlier(score.code)]


def _at(work: Work, cause: Message) -> Message:
    return message("bad.at", where=work.where, cause=cause)
