"""A class's work as one status, score and sentence for each student."""

from collections import defaultdict
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from nqueens_viz.features.homework.decisions import Decisions, EnteredScore, GivenFile
from nqueens_viz.features.homework.folder import Student
from nqueens_viz.features.homework.issued import Issued
from nqueens_viz.features.homework.mistakes import Example
from nqueens_viz.features.homework.owners import NOBODY, Owners, Students, may_be_named
from nqueens_viz.features.homework.scoring import Score, in_turn, score_code, score_typed
from nqueens_viz.features.homework.works import HandedInWork, digest_of
from nqueens_viz.features.practice.hand_in import Damaged, HandIn
from nqueens_viz.features.practice.task_file import plain_id
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message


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
    mistakes: tuple[Example, ...] = ()


class Stray(NamedTuple):
    """A piece of work whose owner is not certain."""

    work: HandedInWork
    cause: Message


class GradedWork(NamedTuple):
    """One student's piece of work, with its score or the reason why it has none."""

    work: HandedInWork
    result: Score | Message


class Gradebook:
    def __init__(self, issued: Issued, owners: Owners, decisions: Decisions) -> None:
        self.searches, self._task = issued
        self._owners, task = owners, issued.task
        self._by_tag = {task.student_tag(each.id): each for each in self.searches} if task else {}
        self._by_id = {plain_id(each.id): each for each in self.searches}
        self._marked: dict[Student, list[GradedWork]] = defaultdict(list)
        self._disputed: dict[Student, list[HandedInWork]] = defaultdict(list)  # it names another
        self.decisions = decisions
        self._scores = {plain_id(each.id): each for each in decisions.scores}
        self.unmatched = [each for each in decisions.owners if plain_id(each.id) in self._by_id]
        self.strays: list[Stray] = []

    def add(self, work: HandedInWork) -> None:
        if len(work.codes) > 1 and not (work.claims.senders or work.claims.stranger):
            for code in work.codes:  # somebody has collected the class's codes in one file
                self.add(work._replace(text="", codes=(code,)))
            return
        owner, cause = self._owner(work)
        if cause:
            if not (given := self._given_owner(work)):
                self.strays.append(Stray(work, cause))
                if owner:
                    self._disputed[owner].append(work)
                return
            owner = given
        assert owner
        self._marked[owner] += [GradedWork(work, each) for each in self._results(work, owner)]

    def _given_owner(self, work: HandedInWork) -> Student | None:
        """Return the student to whom the lecturer gave this work. Each decision counts once."""
        fingerprint = work.fingerprint() if self.unmatched else ""
        for each in self.unmatched:
            if each.work == fingerprint:
                self.unmatched.remove(each)
                return self._by_id[plain_id(each.id)]
        return None

    def works_of(self, student: Student) -> list[HandedInWork]:
        works = [*(each.work for each in self._marked[student]), *self._disputed[student]]
        return [*dict.fromkeys(works)]

    def fingerprint(self, student: Student) -> str:
        """Return a digest of the student's puzzle, and of all that they handed in."""
        return digest_of(
            [student.flags, *sorted({e.fingerprint() for e in self.works_of(student)})]
        )

    def entered_score(self, student: Student) -> EnteredScore | None:
        return self._scores.get(plain_id(student.id))

    def files_given_to(self, student: Student) -> list[GivenFile]:
        return [e for e in self.decisions.owners if plain_id(e.id) == plain_id(student.id)]

    def changes(self, student: Student) -> list[Message]:
        """Return a warning for each of the lecturer's decisions whose work has changed since."""
        changes = [
            message("decision.file_changed", file=each.file, id=student.id)
            for each in self.files_given_to(student)
            if each in self.unmatched
        ]
        entered = self.entered_score(student)
        if entered and entered.work != self.fingerprint(student):
            changes.append(message("decision.work_changed", id=student.id, score=entered.score))
        return changes

    def grade(self, student: Student) -> Grade:
        if entered := self.entered_score(student):
            return Grade(Standing.MARKED, message("feedback.entered"), entered.score)
        return self.automatic_grade(student)

    def automatic_grade(self, student: Student) -> Grade:
        if self._disputed[student]:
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
        return Grade(Standing.MARKED, one.feedback, one.score, one.mistakes)

    def notes(self) -> list[Message]:
        """Return a line, for the lecturer, about each piece of work that needs a look."""
        unread = (
            _at(each.work, message("stray.unread", id=student.id, cause=each.result))
            for student, marked in self._marked.items()
            for each in marked
            if isinstance(each.result, Message) and not self.entered_score(student)
        )
        strays = (_at(work, cause) for work, cause in self.strays)
        changes = (each for student in self.searches for each in self.changes(student))
        ids = [e.id for e in self.decisions.owners] + [e.id for e in self.decisions.scores]
        unknown = (
            message("decision.unknown_id", id=e) for e in ids if plain_id(e) not in self._by_id
        )
        return [*dict.fromkeys((*strays, *unread, *changes, *unknown))]

    def _owner(self, work: HandedInWork) -> tuple[Student | None, Message | None]:
        """Return the one student on whom all sources agree, and None.

        If they do not agree, return whoever is known to have handed the work in, and the cause.
        """
        senders, hints, stranger = work.claims
        whole = [code for code in work.codes if isinstance(code, HandIn)]
        # A damaged code's tag may be damaged too, so it counts only when nothing else is known.
        makers = [*filter(None, map(self._maker, whole if whole or senders else work.codes))]
        if not (senders or makers):
            return None, self._why_nobodys(work)
        agreed = NOBODY.union(*senders, *makers).intersection(*senders, *makers, *hints)
        if len(agreed) == 1:
            (owner,) = agreed
            if may_be_named(owner, stranger):
                return owner, None
            return None, message("stray.stranger", name=stranger, id=owner.id)
        has_sender = not agreed and senders and len(senders[0]) == 1 and not stranger
        ids = sorted(each.id for each in NOBODY.union(*senders, *makers, *hints))
        return min(senders[0]) if has_sender else None, message("stray.several", ids=", ".join(ids))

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
        results = [self._of_code(code, owner) for code in work.codes]
        if any(isinstance(each, Score) and each.is_finished for each in results):
            return results
        try:
            return [*results, score_typed(work.text, self.searches[owner], owner.sheet)]
        except BadInput as error:
            is_only_a_remark = results and error.message.key != "work.odd_line"
            return results if is_only_a_remark else [*results, error.message]

    def _of_code(self, code: HandIn | Damaged, owner: Student) -> Score | Message:
        task = self._task
        if isinstance(code, HandIn) and task and code.task == task.tag and self._maker(code):
            if owner not in self._maker(code):  # the lecturer gave it to them
                return message("work.anothers_code")
            with suppress(BadInput):
                return score_code(code, task.searches[code.student])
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
