"""Marking a class's work, as both the `mark` command and the window do it."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.drawing.text import printable
from nqueens_viz.features.homework.decisions import DECISIONS_NAME, read_decisions
from nqueens_viz.features.homework.folder import (
    CLASS_PDFS,
    INDEX_NAME,
    PAGE_NAME,
    SHEETS_FOLDER,
    TASK_NAME,
    Student,
)
from nqueens_viz.features.homework.gradebook import Grade, Gradebook, Standing
from nqueens_viz.features.homework.gradebook_file import GradeRow
from nqueens_viz.features.homework.issued import read_issued
from nqueens_viz.features.homework.mistakes import ClassMistake, ranked
from nqueens_viz.features.homework.owners import Owners
from nqueens_viz.features.homework.works import works_in
from nqueens_viz.language.catalogue import BadInput, Message, Words, message
from nqueens_viz.runs.progress import Progress

OUR_FILES = (INDEX_NAME, TASK_NAME, PAGE_NAME, DECISIONS_NAME, *CLASS_PDFS, SHEETS_FOLDER)


class MarkedClass(NamedTuple):
    book: Gradebook
    grades: dict[Student, Grade]  # in the roster's order
    changes: dict[Student, list[Message]]  # see Gradebook.changes
    notes: list[Message]
    mistakes: list[ClassMistake]

    @property
    def counts(self) -> Message:
        counts = Counter(grade.status for grade in self.grades.values())
        return message("mark.counts", **{each.value: counts[each] for each in Standing})

    def rows(self, say: Words) -> list[GradeRow]:
        return [
            (student.id, student.name, each.score, each.status.value, printable(say(each.feedback)))
            for student, each in self.grades.items()
        ]


def is_homework(folder: Path) -> bool:
    return os.path.isfile(folder / INDEX_NAME)  # noqa: PTH113  (Path's raises for a long name)


def check_is_homework(folder: Path) -> None:
    if not is_homework(folder):
        raise BadInput("mark.no_homework", path=str(folder))


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


def mark_class(
    folder: Path,
    paths: Sequence[Path],
    say: Words,
    progress: Progress,
    is_output: Callable[[Path], bool] = lambda path: False,
) -> MarkedClass:
    """Mark the work at these paths. In a folder, our own files and outputs are passed over."""
    check_is_homework(folder)
    issued = read_issued(folder, say)
    owners = Owners(list(issued.searches))
    book = Gradebook(issued, owners, read_decisions(folder))
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110  (Path's raises for a long name)
            raise BadInput("bad.at", where=str(path), cause=message("file.missing"))
    ours = {real_path(folder / name) for name in OUR_FILES}

    def is_work(path: Path) -> bool:
        return real_path(path) not in ours and not is_output(path)

    works = works_in(paths, owners, is_work, progress)
    for done, work in enumerate(works):
        progress(done / len(works))
        book.add(work)
    grades = {student: book.grade(student) for student in issued.searches}
    changes = {student: book.changes(student) for student in grades}
    mistakes = ranked(grade.mistakes for grade in grades.values())
    return MarkedClass(book, grades, changes, book.notes(), mistakes)
