"""Filling the class's scores into a copy of the platform's own grade export."""

import html
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from nqueens_viz.drawing.text import printable
from nqueens_viz.features.homework.folder import Student
from nqueens_viz.features.homework.grade_export import (
    Changes,
    GradeColumn,
    GradeExport,
    Maximum,
    parse_number,
    plain_number,
)
from nqueens_viz.features.homework.gradebook import Grade
from nqueens_viz.features.homework.owners import Owners, may_be_named, refuse_lost_zeros
from nqueens_viz.features.homework.roster import (
    full_name,
    id_in,
    identifier_columns,
    is_canvas_heading,
    is_platforms_row,
    name_columns,
    shape_of,
)
from nqueens_viz.features.homework.scoring import FULL_MARKS
from nqueens_viz.features.practice.task_file import plain_id
from nqueens_viz.language.catalogue import BadInput, Message, Words, about, message

DEFAULT_POINTS = Decimal(100)
PRECISION = Decimal("0.01")  # Canvas keeps two decimal places
NO_GRADE = ("", "-", "needs grading", "in progress", "需要评分")  # from Moodle and Blackboard
EXCUSED = "ex"  # Canvas


class Listed(NamedTuple):
    """A person in the export."""

    ids: tuple[str, ...]
    name: str

    def __str__(self) -> str:
        return (
            f"{self.name} ({self.ids[0]})" if self.name and self.ids else self.name or self.ids[0]
        )


class Upload(NamedTuple):
    export: GradeExport
    changes: Changes
    decimal_sign: str
    notes: list[Message]

    def data(self) -> bytes:
        return self.export.with_changes(self.changes, self.decimal_sign)


def fill_in(
    column: GradeColumn, grades: Mapping[Student, Grade], points: Decimal | None, say: Words
) -> Upload:
    """Return the cells to fill in, and what the lecturer should know about them.

    The row of a student with no score is not touched, because a blank would erase their grade.
    """
    export, comments = column.export, column.feedback_column
    people = _people_in(export)
    with about(export.path):
        students, is_by_name = _matched(people, grades)
        maximums = {row: _maximum(column, row, points) for row in students}
    changes: dict[tuple[int, int], Decimal | str] = {}
    replaced, commented, excused = [], [], []
    for row, student in students.items():
        grade, cells, most = grades[student], export.rows[row], maximums[row].points
        if grade.score is None:
            continue
        if cells[column.at].lower() == EXCUSED:
            excused.append(student.id)
            continue
        scaled = min((most * grade.score / FULL_MARKS).quantize(PRECISION, ROUND_HALF_UP), most)
        changes[row, column.at] = scaled
        old = parse_number(cells[column.at])
        if cells[column.at].lower() not in NO_GRADE and not (old and old.points == scaled):
            replaced.append(f"{student.id} ({cells[column.at]})")
        feedback = html.escape(printable(say(grade.feedback)), quote=False)
        if comments is not None and not cells[comments]:
            changes[row, comments] = feedback
        elif comments is not None and cells[comments] != feedback:
            commented.append(student.id)
    count, matched = sum(at == column.at for _, at in changes), {*students.values()}
    first, usual = next(iter(maximums.items()))
    is_stated = column.maximum(export.rows[first]) == usual
    filled = "upload.filled" if is_stated else "upload.filled_unstated"
    notes = [
        message(filled, count=count, column=column.heading, points=plain_number(usual.points)),
        *[message("upload.with_feedback")] * any(at == comments for _, at in changes),
        *[message("upload.by_name")] * is_by_name,
        *_naming("upload.only_in_class", [_named(each) for each in grades if each not in matched]),
        *_naming("upload.only_in_export", [e for row, e in people.items() if row not in students]),
        *_naming("upload.replaced", replaced),
        *_naming("upload.excused", excused),
        *_naming("upload.comments_kept", commented),
    ]
    return Upload(export, changes, usual.decimal_sign, notes)


def _maximum(column: GradeColumn, row: int, points: Decimal | None) -> Maximum:
    stated = column.maximum(column.export.rows[row])
    if stated and not (stated.points or points):
        raise BadInput("upload.no_points", column=column.heading)
    return stated if stated and stated.points else Maximum(points or DEFAULT_POINTS)


def _named(student: Student) -> Listed:
    return Listed((student.id,), student.name)


def _naming(key: str, people: Collection[object]) -> list[Message]:
    return [message(key, people="; ".join(map(str, people)))] if people else []


def _people_in(export: GradeExport) -> dict[int, Listed]:
    """Return the people by their rows, without the rows that the platform has added."""
    headings, people = export.headings, {}
    ids, names = identifier_columns(headings), name_columns(headings)
    for row, cells in enumerate(export.rows[export.top + 1 :], start=export.top + 1):
        name = full_name([cells[at] for at in names])
        person = Listed(tuple(filter(None, (id_in(cells[at]) for at in ids))), name)
        if any(person) and not is_platforms_row(name, cells, is_canvas_heading(headings)):
            people[row] = person
    return people


def _matched(
    people: Mapping[int, Listed], students: Collection[Student]
) -> tuple[dict[int, Student], bool]:
    """Return the student of each row that fits exactly one, unless another person fits them too.

    Also return whether names alone were used, which is so only if the two files share no ID.
    """
    if all(each.id == str(each.number) and not each.name for each in students):
        raise BadInput("upload.numbered")
    by_id: dict[str, set[Student]] = defaultdict(set)
    for student in students:
        for key in (student.id, *student.other_ids):
            by_id[plain_id(key)].add(student)
    owners = Owners([*students])
    named = {row: [*owners.with_name(person.name)] for row, person in people.items()}
    fits = {row: _fitting(person, by_id, named[row]) for row, person in people.items()}
    doubted = (e for row, e in people.items() if not fits[row] or {*named[row]} - {*fits[row]})
    strangers = {key: person.name for person in doubted for key in person.ids}
    found = {student for each in fits.values() for student in each}
    refuse_lost_zeros((each for each in students if each not in found), strangers)
    if is_by_name := not any(fits.values()):
        fits = {row: _namesakes(person, named[row]) for row, person in people.items()}
    sure = {row: each[0] for row, each in fits.items() if len(each) == 1}
    claims = Counter(student for student, _ in {(e, people[row]) for row, e in sure.items()})
    matched = {row: student for row, student in sure.items() if claims[student] == 1}
    if not matched:
        raise BadInput("upload.other_class")
    return matched, is_by_name


def _namesakes(person: Listed, named: list[Student]) -> list[Student]:
    """Return the students of this name, unless an ID of the same form shows them to be others."""
    forms = {*map(_form_of, person.ids)}
    return [e for e in named if not forms & {*map(_form_of, (e.id, *e.other_ids))}]


def _form_of(key: str) -> str:
    return "@" if "@" in key else shape_of(key)


def _fitting(
    person: Listed, by_id: Mapping[str, set[Student]], named: list[Student]
) -> list[Student]:
    """Return the students who share most with a person: at least one ID, and perhaps the name.

    There may be several, since Canvas's number for one may be the university's number for another.
    """
    ids = {*map(plain_id, person.ids)}
    logins = {key.partition("@")[0] for key in ids}  # these count only beside the same name
    ids |= {key for key in logins if by_id.get(key, set()) & {*named}}
    shared = Counter(e for key in ids for e in by_id.get(key, ()) if may_be_named(e, person.name))
    shared.update(each for each in named if each in shared)
    return [student for student, count in shared.items() if count == max(shared.values())]
