"""A class list as a platform or Excel saved it: who is in it, and by which ID."""

import re
import unicodedata
from typing import NamedTuple

from nqueens_viz.coursework.roster_headings import Layout, find_layout, heading
from nqueens_viz.coursework.task_file import plain_id
from nqueens_viz.drawing.glyphs import is_unseen
from nqueens_viz.files.tables import LARGEST_TABLE, Rows, cell_text, table_sheets
from nqueens_viz.files.text_files import excerpt, read_bytes
from nqueens_viz.language.catalogue import BadInput, about

LONGEST_ID, LONGEST_NAME = 64, 200
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_AS_FORMULA = re.compile(r'="([^"]*)"')  # how some platforms keep leading zeros
_AS_NUMBER = re.compile(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.00?)?")  # by Excel's formats, or pandas
_CHINESE = re.compile("[\u3400-\u9fff]+")
_CANVAS_ROWS = {"pointspossible", "studenttest", "teststudent", "测试学生", "学生测试"}
_BLACKBOARD_PREVIEW = "_previewuser"


class Person(NamedTuple):
    id: str
    name: str


class Roster(NamedTuple):
    people: list[Person]
    id_column: str
    left_out: list[str]  # the start of each row beneath the headings that is nobody


def read_roster(path: str, id_column: str | None = None) -> Roster:
    with about(path):
        data = read_bytes(path, LARGEST_TABLE)
    sheets = [[list(map(_tidy, row)) for row in rows] for rows in table_sheets(data, path)]
    with about(path):
        lists = [_list(rows, layout) for rows in sheets if (layout := find_layout(rows, id_column))]
        if not lists:
            widest = max((row for rows in sheets for row in rows[:20]), key=_filled, default=[])
            seen = excerpt(", ".join(filter(None, widest)), 120)
            if not seen:
                raise BadInput("index.empty")
            if id_column is None:
                raise BadInput("roster.no_heading", seen=seen)
            raise BadInput("roster.no_such_column", column=excerpt(id_column), seen=seen)
        return _joined(lists)


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _tidy(cell: str) -> str:
    return " ".join("".join(each for each in cell if not is_unseen(each)).split())


def _list(rows: Rows, layout: Layout) -> Roster:
    roster = Roster([], rows[layout.row][layout.id], [])
    lines: dict[str, int] = {}
    for line, row in enumerate(rows[layout.row + 1 :], start=layout.row + 2):
        cells = row + [""] * (len(rows[layout.row]) - len(row))
        is_rule = not any(map(str.isalnum, "".join(row)))
        if is_rule or cells[layout.id] == roster.id_column:  # headings repeat in print
            continue
        person = Person(_id(cells[layout.id]), _name([cells[each] for each in layout.names]))
        if _is_nobody(person, cells, layout):
            roster.left_out.append(excerpt(next(filter(None, cells))))
            continue
        _check(person, line, roster.id_column)
        if (first := lines.setdefault(plain_id(person.id), line)) != line:
            raise BadInput("roster.repeated", id=person.id, first=first, line=line)
        roster.people.append(person)
    return roster


def _id(cell: str) -> str:
    formula = _AS_FORMULA.fullmatch(cell)
    text = (formula[1] if formula else cell_text(cell)).strip()
    number = _AS_NUMBER.fullmatch(text)
    return number[1].replace(",", "") if number else text


def _name(parts: list[str]) -> str:
    """From the whole name, or the given name and the family's."""
    if all(map(_CHINESE.fullmatch, parts)):
        return "".join(reversed(parts))
    return " ".join(filter(None, parts))


def _is_nobody(person: Person, cells: list[str], layout: Layout) -> bool:
    """A platform's own rows, and notes such as a total beneath the list."""
    if layout.is_canvas and heading(person.name) in _CANVAS_ROWS:
        return True
    if any(each.endswith(_BLACKBOARD_PREVIEW) for each in cells):
        return True
    if not layout.names:
        return False
    if _filled(cells) == 1 and re.search(r"[:：]|(?<!\w)[^\W\d]{5,} \d|[共计]", person.id):
        return True
    return not (person.id or person.name) and not any("@" in each for each in cells)


def _check(person: Person, line: int, column: str) -> None:
    if not person.id:
        raise BadInput("roster.no_id", line=line, name=excerpt(person.name) or "-", column=column)
    if _ROUNDED.fullmatch(unicodedata.normalize("NFKC", person.id)):
        raise BadInput("roster.rounded", line=line, id=excerpt(person.id))
    if len(person.id) > LONGEST_ID or len(person.name) > LONGEST_NAME:
        raise BadInput("roster.too_long", line=line, id=LONGEST_ID, name=LONGEST_NAME)


def _joined(lists: list[Roster]) -> Roster:
    """A workbook may have a sheet for each class, or list the same people again with marks."""
    people: dict[str, Person] = {}
    for each in lists:
        for person in each.people:
            known = people.setdefault(plain_id(person.id), person)
            if known.name and person.name and known.name != person.name:
                raise BadInput("roster.two_names", id=person.id, one=known.name, other=person.name)
    if not people:
        raise BadInput("index.empty")
    if len(columns := dict.fromkeys(each.id_column for each in lists if each.people)) > 1:
        raise BadInput("roster.several", columns=", ".join(columns))
    left_out = [row for each in lists for row in each.left_out]
    return Roster(list(people.values()), next(iter(columns)), left_out)
