"""A class list as a platform or Excel saved it: who is in it, and by which ID."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from nqueens_viz.drawing.fonts import is_unseen
from nqueens_viz.features.practice.task_file import plain_id
from nqueens_viz.files.tables import LARGEST_TABLE, Rows, cell_text, table_rows, table_sheets
from nqueens_viz.files.text_files import excerpt, read_bytes
from nqueens_viz.language.catalogue import BadInput, about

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
            is_canvas = is_canvas_heading(row)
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


LONGEST_ID, LONGEST_NAME = 64, 200
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_AS_FORMULA = re.compile(r'="([^"]*)"')  # how some platforms keep leading zeros
_AS_NUMBER = re.compile(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.00?)?")  # by Excel's formats, or pandas
_CANVAS_ROWS = {"pointspossible", "studenttest", "teststudent", "测试学生", "学生测试"}
_LETTER = r"[^\W\d_]"
_BLACKBOARD_PREVIEW = "_previewuser"


class Person(NamedTuple):
    id: str
    name: str
    other_ids: tuple[str, ...] = ()  # such as a username and an address


class Roster(NamedTuple):
    people: list[Person]
    id_column: str
    left_out: list[str]  # the first filled cell of each row that is not a student


def read_roster(path: str, id_column: str | None = None) -> Roster:
    with about(path):
        data = read_bytes(path, LARGEST_TABLE)
    written = [part for rows in table_sheets(data, path) for part in side_by_side(rows)]
    sheets = [[list(map(tidy_cell, row)) for row in rows] for rows in written]
    with about(path):
        layouts = [find_layout(rows, id_column) for rows in sheets]
        lists = [_list(rows, e) for rows, e in zip(sheets, layouts, strict=True) if e]
        if not lists:
            widest = max((row for rows in sheets for row in rows[:20]), key=_filled, default=[])
            seen = excerpt(", ".join(filter(None, widest)), 120)
            if not seen:
                raise BadInput("index.empty")
            if id_column is None:
                raise BadInput("roster.no_heading", seen=seen)
            raise BadInput("roster.no_such_column", column=excerpt(id_column), seen=seen)
        roster = _joined(lists)
        for rows, layout in zip(sheets, layouts, strict=True):
            if not layout:
                _check_no_students(rows, roster)
        return roster


def id_headings(path: str) -> list[str]:
    """Return the headings of the filled ID columns or, if none is known, all the headings."""
    with about(path):
        data = read_bytes(path, LARGEST_TABLE)
    rows = [[*map(tidy_cell, row)] for row in table_rows(data, path)]
    top = rows[:MOST_TITLE_ROWS]
    row = max(top, key=lambda each: (len(identifier_columns(each)), _filled(each)), default=[])
    beneath = rows[top.index(row) + 1 :] if row else []
    columns = identifier_columns(row) or range(len(row))
    return [*dict.fromkeys(row[at] for at in columns if row[at] and _is_filled(at, beneath))]


def looks_like_class_list(text: str) -> bool:
    """Return whether a text is a table of people. A bare "ID" may head a trace's nodes."""
    try:
        rows = table_rows("\n".join(text[:20_000].split("\n")[:MOST_TITLE_ROWS]).encode(), "")
    except BadInput:
        return False
    kinds = ({kind_of_id(row[at]) for at in identifier_columns(row)} for row in rows)
    plain = {kind_of_id("id")}
    return any(e - plain or (e and name_columns(row)) for e, row in zip(kinds, rows, strict=True))


def _check_no_students(rows: Rows, roster: Roster) -> None:
    """Raise BadInput if a sheet without known headings may list a student not in the roster."""
    known = {plain_id(key) for each in roster.people for key in (each.id, *each.other_ids)}
    shapes = {shape_of(each.id) for each in roster.people}
    for row in rows:
        ids = [cell for cell in map(id_in, row) if shape_of(cell) in shapes]
        if ids and not known & {*map(plain_id, row)}:
            raise BadInput("roster.other_sheet", id=excerpt(ids[0]), column=roster.id_column)


def shape_of(text: str) -> str:
    """Return the pattern of an ID, such as a9999999."""
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d", "9", text))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def tidy_cell(cell: str) -> str:
    return " ".join("".join(each for each in cell if not is_unseen(each)).split())


def _list(rows: Rows, layout: RosterLayout) -> Roster:
    id_column = rows[layout.row][layout.id]
    people: dict[int, Person] = {}  # by line
    left_out: dict[int, str] = {}
    for line, row in enumerate(rows[layout.row + 1 :], start=layout.row + 2):
        cells = row + [""] * (len(rows[layout.row]) - len(row))
        is_rule = not any(map(str.isalnum, "".join(row)))
        if is_rule or cells[layout.id] == id_column:  # headings repeat in print
            continue
        name = full_name([cells[each] for each in layout.names])
        others = filter(None, (id_in(cells[each]) for each in layout.other_ids))
        person = Person(id_in(cells[layout.id]), name, tuple(others))
        left_out[line] = excerpt(next(filter(None, cells)))
        if not _is_nobody(person, cells, layout):
            people[line] = person
    _drop_footer(people)
    lines: dict[str, int] = {}
    for line, person in people.items():
        _check(person, line, id_column)
        if (first := lines.setdefault(plain_id(person.id), line)) != line:
            raise BadInput("roster.repeated", id=person.id, first=first, line=line)
    return Roster(
        [*people.values()], id_column, [e for at, e in left_out.items() if at not in people]
    )


def _drop_footer(people: dict[int, Person]) -> None:
    """Remove the last rows if they are unlike the students above them, such as a total.

    Such a row that has a name may still be a student, so it is refused.
    """
    everybody = [*people.values()]
    usual = everybody[: (len(everybody) + 1) // 2] if len(everybody) > 4 else everybody[:1]
    shapes = {shape_of(each.id) for each in usual}

    def all_have(pattern: str, texts: Iterable[str]) -> bool:
        return all(re.search(pattern, each) for each in texts)

    for line, last in reversed([*people.items()]):
        has_name = all_have(_LETTER, [last.name])
        lacks_name = all_have(_LETTER, (each.name for each in usual)) and not has_name
        is_no_id = any(
            all_have(pattern, (each.id for each in usual)) and not all_have(pattern, [last.id])
            for pattern in (r"\d", r"^[^\s:：]+$", r"^[ -~]+$")
        )
        if not last.id and (not has_name or re.search("[:：]", last.name)):
            del people[line]
            continue
        if not last.id or shape_of(last.id) in shapes or not (is_no_id or lacks_name):
            return
        if has_name or not is_no_id:
            raise BadInput("roster.doubtful", line=line, text=excerpt(f"{last.id} {last.name}"))
        del people[line]


def id_in(cell: str) -> str:
    formula = _AS_FORMULA.fullmatch(cell)
    text = (formula[1] if formula else cell_text(cell)).strip()
    number = _AS_NUMBER.fullmatch(text)
    return number[1].replace(",", "") if number else text


def is_platforms_row(name: str, cells: list[str], is_canvas: bool) -> bool:
    """Return whether a row is Canvas's row of points, or a platform's test student."""
    is_preview_user = any(each.endswith(_BLACKBOARD_PREVIEW) for each in cells)
    return is_preview_user or (is_canvas and heading(name) in _CANVAS_ROWS)


def is_canvas_heading(row: list[str]) -> bool:
    return bool(_among(row, ["id"]) and _among(row, _CANVAS.split()))


def _is_nobody(person: Person, cells: list[str], layout: RosterLayout) -> bool:
    """Return whether a row is not a student: the platform added it, or it has no ID or name."""
    if is_platforms_row(person.name, cells, layout.is_canvas):
        return True
    if not layout.names:
        return False
    return not (person.id or person.name) and not any("@" in each for each in cells)


def _check(person: Person, line: int, column: str) -> None:
    if not person.id:
        raise BadInput("roster.no_id", line=line, name=excerpt(person.name) or "-", column=column)
    if _ROUNDED.fullmatch(unicodedata.normalize("NFKC", person.id)):
        raise BadInput("roster.rounded", line=line, id=excerpt(person.id))
    if re.search(r"\d{3}[,;]|[,;].*\d{3}", person.name):  # two stray quotes have joined rows
        raise BadInput("table.open_quote", line=line)
    if len(person.id) > LONGEST_ID or len(person.name) > LONGEST_NAME:
        raise BadInput("roster.too_long", line=line, id=LONGEST_ID, name=LONGEST_NAME)


def _joined(lists: list[Roster]) -> Roster:
    """Merge the lists of a workbook's sheets into one roster.

    A workbook may have a sheet for each class, or list the same people again with marks.
    """
    people: dict[str, Person] = {}
    for each in lists:
        for person in each.people:
            known = people.setdefault(plain_id(person.id), person)
            if known.name and person.name and known.name != person.name:
                raise BadInput("roster.two_names", id=person.id, one=known.name, other=person.name)
    if not people:
        raise BadInput("index.empty")
    columns = dict.fromkeys(each.id_column for each in lists if each.people)
    if len({*map(kind_of_id, columns)}) > 1:
        raise BadInput("roster.two_columns", columns=", ".join(columns))
    left_out = [row for each in lists for row in each.left_out]
    return Roster(list(people.values()), next(iter(columns)), left_out)
