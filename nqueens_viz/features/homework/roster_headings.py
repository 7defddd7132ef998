"""Finding a class list's row of headings, and in it the columns of the ID and the name."""

import re
from collections.abc import Collection
from typing import NamedTuple

from nqueens_viz.features.practice.task_file import plain_id
from nqueens_viz.files.tables import Rows
from nqueens_viz.language.catalogue import BadInput

MOST_TITLE_ROWS = 30
# Headings of ID columns, ordered by how surely a student knows that ID: the university's number, a
# plain ID, a login, an email address.
_IDS = (
    "studentid student# studentidnumber studentnumber studentno idnumber idno sisuserid "
    "orgdefinedid sid matriculationnumber matricno registrationnumber rollno rollnumber "
    "学号 學號 学号工号 工号学号 学工号 学生学号 学生编号 学生id 学籍号 id号",
    "id userid",
    "username sisloginid loginid login netid 用户名 账号 帐号",
    "email emailaddress 邮箱 电子邮件 电子邮箱 电子邮件地址",
)
_WHOLE = "name fullname student studentname 姓名 学生姓名 真实姓名 全名 学生 名字"
_GIVEN = "firstname givenname givennames forename first 名 名字 name"
_FAMILY = "lastname surname familyname last 姓 姓氏"
_CANVAS = "student 学生 section sisuserid sisloginid"  # Canvas has these headings beside "ID"
_CHINESE = re.compile("[\u3400-\u9fff]+")


class RosterLayout(NamedTuple):
    row: int
    id: int
    names: list[int]  # the column of the whole name, or those of the given and family names
    other_ids: list[int]
    is_canvas: bool


def heading(text: str) -> str:
    """Return a heading without its case, spaces, punctuation, or a remark in brackets."""
    return re.sub(r"(?<=.)\(.*\)|[^\w#]|_", "", plain_id(text))


def find_layout(rows: Rows, id_column: str | None) -> RosterLayout | None:
    """Return where the headings, the ID and the name are, or None if there is no ID column.

    A title may look like a heading, so rows that also have a name heading are tried first.
    """
    numbers = range(min(len(rows), MOST_TITLE_ROWS))
    for number in sorted(numbers, key=lambda each: not name_columns(rows[each])):
        row = rows[number]
        if columns := _id_columns(row, rows[number + 1 :], id_column):
            if len(columns) > 1:
                raise BadInput("roster.several", columns=", ".join(row[each] for each in columns))
            is_canvas = bool(_among(row, ["id"]) and _among(row, _CANVAS.split()))
            others = [each for each in identifier_columns(row) if each != columns[0]]
            return RosterLayout(number, columns[0], name_columns(row), others, is_canvas)
    return None


def side_by_side(rows: Rows) -> list[Rows]:
    """Split a sheet whose headings repeat across the page into one list for each repeat."""
    for row in rows[:MOST_TITLE_ROWS]:
        ids = identifier_columns(row)
        repeats = [each for each in ids if heading(row[each]) == heading(row[ids[0]])]
        if len(repeats) > 1 and len(_among(row, [*_WHOLE.split(), *_FAMILY.split()])) > 1:
            starts = [each - repeats[0] for each in repeats]
            ends = [*starts[1:], None]
            return [[each[a:b] for each in rows] for a, b in zip(starts, ends, strict=True)]
    return [rows]


def kind_of_id(title: str) -> int | str:
    """Return one value for all the headings that name one kind of ID."""
    return next(
        (at for at, kind in enumerate(_IDS) if heading(title) in kind.split()), heading(title)
    )


def identifier_columns(row: list[str]) -> list[int]:
    return _among(row, " ".join(_IDS).split())


def full_name(parts: list[str]) -> str:
    """Join the cells under `name_columns`. In Chinese the family name comes first."""
    if all(map(_CHINESE.fullmatch, parts)):
        return "".join(reversed(parts))
    return " ".join(filter(None, parts))


def _among(row: list[str], headings: Collection[str]) -> list[int]:
    return [column for column, cell in enumerate(row) if cell and heading(cell) in headings]


def _id_columns(row: list[str], beneath: Rows, id_column: str | None) -> list[int]:
    if id_column is not None:
        exact = [column for column, cell in enumerate(row) if cell == id_column]
        return exact or _among(row, [heading(id_column)])
    ranks = [_among(row, rank.split()) for rank in _IDS]
    # Platforms export every such column, whether or not the university fills it.
    used = [[column for column in rank if _is_filled(column, beneath)] for rank in ranks]
    return next(filter(None, used + ranks), [])


def _is_filled(column: int, rows: Rows) -> bool:
    return any(cells[column] for cells in rows if column < len(cells))


def name_columns(row: list[str]) -> list[int]:
    """Return the column of the whole name, or those of the given name and the family's."""
    whole, given, family = (_among(row, each.split())[:1] for each in (_WHOLE, _GIVEN, _FAMILY))
    if given and family and whole in ([], given):
        return given + family
    return whole or given or family
