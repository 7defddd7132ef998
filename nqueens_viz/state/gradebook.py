"""A class's work, gathered by student into one status, score and sentence for each."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from nqueens_viz.coursework.class_index import Student
from nqueens_viz.coursework.hand_in import Damaged, HandIn
from nqueens_viz.coursework.task_file import Assignment
from nqueens_viz.coursework.works import Work
from nqueens_viz.files.text_files import excerpt
from nqueens_viz.language.catalogue import BadInput, Message, message
from nqueens_viz.moments.moment import Search
from nqueens_viz.state.work_marks import Score, in_turn, score_code, score_typed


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


class Gradebook:
    def __init__(self, searches: Mapping[Student, Search], task: Assignment | None) -> None:
        self._searches, self._task = searches, task
        self._by_tag = {task.student_tag(each.id): each for each in searches} if task else {}
        self._scores: dict[Student, dict[int, tuple[str, Score]]] = defaultdict(dict)
        self._troubles: dict[Student, list[Message]] = defaultdict(list)
        self._with_anothers_code: set[Student] = set()
        self._score_code = cache(score_code)  # a code often comes in both a zip and a worksheet
        self.notes: list[Message] = []  # for the teacher

    def add(self, work: Work) -> None:
        owner = next(iter(work.named)) if len(work.named) == 1 else None
        for code in work.codes:
            self._add_code(code, work, owner)
        if any(isinstance(code, HandIn) for code in work.codes) or (work.codes and not owner):
            return
        if not owner:
            self._note(work, _why_nobodys(work))
        elif isinstance(text := work.text, Message):
            self._trouble(owner, work, text)
        else:
            self._try(owner, work, lambda: score_typed(text, self._searches[owner]))

    def grade(self, student: Student) -> Grade:
        scores = [*self._scores[student].values()]
        if len(scores) > 1:
            (first, one), (second, other) = scores[:2]
            both = {"first": first, "one": one.score, "second": second, "other": other.score}
            return Grade(Standing.CONFLICT, message("feedback.conflict", **both))
        if scores:
            _, (score, feedback) = scores[0]
            return Grade(Standing.MARKED, feedback, score)
        if troubles := self._troubles[student]:
            return Grade(Standing.UNREADABLE, troubles[0])
        said = [message("feedback.missing")]
        if student in self._with_anothers_code:
            said.append(message("feedback.anothers_code"))
        return Grade(Standing.MISSING, in_turn(*said))

    def _add_code(self, code: HandIn | Damaged, work: Work, owner: Student | None) -> None:
        student = self._by_tag.get(code.student)
        if isinstance(code, Damaged):
            self._trouble(owner or student, work, message("work.damaged"))
        elif not (self._task and code.task == self._task.tag):
            self._trouble(owner, work, message("work.other_task"))
        elif not student:
            self._note(work, message("stray.code"))
        else:
            search = self._task.searches[code.student]
            self._try(student, work, lambda: self._score_code(code, search))
            if owner and owner != student:
                self._with_anothers_code.add(owner)
                self._note(work, message("stray.anothers_code", id=student.id, other=owner.id))

    def _try(self, student: Student, work: Work, scoring: Callable[[], Score]) -> None:
        try:
            score = scoring()
        except BadInput as error:
            self._trouble(student, work, error.message)
        else:
            self._scores[student].setdefault(score.score, (excerpt(work.name, 60), score))

    def _trouble(self, student: Student | None, work: Work, cause: Message) -> None:
        if student:
            said = message("feedback.unreadable", name=excerpt(work.name, 60), cause=cause)
            self._troubles[student].append(said)
        else:
            self._note(work, in_turn(_why_nobodys(work._replace(text="")), cause))

    def _note(self, work: Work, cause: Message) -> None:
        self.notes.append(message("bad.at", where=work.where, cause=cause))


def _why_nobodys(work: Work) -> Message:
    if work.named:
        return message("stray.several", ids=", ".join(sorted(each.id for each in work.named)))
    nobody = message("stray.nobody")
    return in_turn(nobody, work.text) if isinstance(work.text, Message) else nobody
