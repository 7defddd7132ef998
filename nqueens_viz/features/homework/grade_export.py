"""A platform's export of its grades: its columns, their maximums, and a copy with cells changed."""

import io
import re
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from nqueens_viz.features.homework.roster import (
    MOST_TITLE_ROWS,
    heading,
    identifier_columns,
    name_columns,
    tidy_cell,
)
from nqueens_viz.files.tables import LARGEST_TABLE, Rows, is_workbook, separator_of, table_sheets
from nqueens_viz.files.text_files import decode, excerpt, half_width, read_bytes
from nqueens_viz.language.catalogue import BadInput, about

# What a platform adds to an assignment's name: "Week 3 (4711)" on Canvas, "Assignment: Week 3
# (Real)" on Moodle, and "Week 3 [Total Pts: 10 Score] |4711" on Blackboard.
_ADDED_TO_NAME = re.compile(r"\s*(\([^()]*\)|\[[^\[]*\]\s*\|\d+|Points Grade <.*>)$")
_MAXIMUM_IN_HEADING = re.compile(
    r"\[(?:Total Pts|总分数?|總分): *([^\]]*)\](?: *\|\d+)?$"
    r"|(?:MaxPoints:|满分:? *|[Oo]ut of |\((?=[\d.]+分\)))([\d.]+)"
)
_NUMBER = re.compile(r"([0-9]{1,9}(?:,[0-9]{3})*)(?:([.,])([0-9]{1,9}))?")
_PLAIN_SCORE = ("", "score", "分数", "得分", "分數")  # Blackboard's way of showing a column
_NOT_POINTS = re.compile(r"\((percentage|letter|百分比|字母|分数段)\)$", re.I)  # Moodle's
_MAXIMUM_COLUMN = re.compile("maximumgrade|最高成绩|最高分|满分")
_FEEDBACK_COLUMN = re.compile("feedbackcomments|反馈.*|.*评语")
# Columns of the platforms that describe a student or their work, and never take a grade.
_NOT_GRADES = re.compile(
    "identifier|section|integrationid|rootaccount|lastaccess|availability|institution|department"
    "|status|group|marker|scale|gradecanbechanged|onlinetext|lastmodified.*|lastdownloaded.*"
    "|coursetotal|categorytotal|课程总分"
)
Changes = Mapping[tuple[int, int], Decimal | str]  # by row and column, counted from 0


class Maximum(NamedTuple):
    points: Decimal
    decimal_sign: str = "."


def parse_number(text: str) -> Maximum | None:
    found = _NUMBER.fullmatch(half_width(text).strip())
    if not found:
        return None
    return Maximum(Decimal(f"{found[1].replace(',', '')}.{found[3] or 0}"), found[2] or ".")


def parse_points(text: str) -> Decimal:
    if not ((number := parse_number(text)) and number.points):
        raise BadInput("upload.bad_points", text=excerpt(text))
    return number.points


class GradeExport(NamedTuple):
    path: str
    data: bytes
    sheet: int  # among the visible sheets
    rows: Rows  # of that sheet, all of one width
    top: int  # the row of headings

    @property
    def is_workbook(self) -> bool:
        return is_workbook(self.data)

    @property
    def headings(self) -> list[str]:
        return self.rows[self.top]

    def columns_named(self, pattern: re.Pattern[str]) -> list[int]:
        return [at for at, each in enumerate(self.headings) if pattern.fullmatch(heading(each))]

    def grade_columns(self) -> list[int]:
        """Return the columns that could take a grade. Canvas marks its totals as read-only."""
        others = {*identifier_columns(self.headings), *name_columns(self.headings)}
        for pattern in (_NOT_GRADES, _MAXIMUM_COLUMN, _FEEDBACK_COLUMN):
            others.update(self.columns_named(pattern))
        others.update(at for at, each in enumerate(self.points_row) if "read only" in each)
        return [at for at, each in enumerate(self.headings) if each and at not in others]

    @property
    def points_row(self) -> list[str]:
        """Canvas's row of maximums, or nothing."""
        beneath = self.rows[self.top + 1 :][:3]
        return next((row for row in beneath if "Points Possible" in row[0]), [])

    def column(self, name: str | None) -> "GradeColumn":
        """Return the one column with this heading, or with this name in its heading."""
        headings, offered = self.headings, self.grade_columns()
        seen = ", ".join(f'"{each}"' for each in headings if each)
        if name is None:
            raise BadInput("upload.needs_column", seen=seen)
        wanted = tidy_cell(name).casefold()
        found = [at for at, each in enumerate(headings) if each and each.casefold() == wanted]
        found = found or [at for at in offered if half_width(wanted) in _short_names(headings[at])]
        with about(self.path):
            if not found:
                raise BadInput("roster.no_such_column", column=excerpt(name, 80), seen=seen)
            if len(found) > 1:
                columns = ", ".join(f'"{headings[at]}"' for at in found)
                raise BadInput("upload.several_columns", columns=columns)
            if found[0] not in offered:
                raise BadInput("upload.not_for_grades", column=headings[found[0]])
        return GradeColumn(self, found[0])

    def with_changes(self, changes: Changes, decimal_sign: str) -> bytes:
        """Return the file with these cells changed, and all else as it was."""
        if self.is_workbook:
            return _changed_workbook(self.data, self.sheet, changes)
        texts = {
            place: each if isinstance(each, str) else plain_number(each).replace(".", decimal_sign)
            for place, each in changes.items()
        }
        with about(self.path):
            return _changed_text(self.data, texts)


def plain_number(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _short_names(title: str) -> tuple[str, str]:
    name = _ADDED_TO_NAME.sub("", half_width(title)).casefold()
    return name, re.sub("^[^:]*: ?", "", name)


class GradeColumn(NamedTuple):
    export: GradeExport
    at: int

    @property
    def heading(self) -> str:
        return self.export.headings[self.at]

    @property
    def feedback_column(self) -> int | None:
        """The column of comments in Moodle's grading worksheet."""
        is_worksheet = self.export.columns_named(_MAXIMUM_COLUMN)
        found = self.export.columns_named(_FEEDBACK_COLUMN) if is_worksheet else []
        return found[0] if found else None

    def states_maximum(self) -> bool:
        with suppress(BadInput):
            stated = self.maximum(self.export.rows[-1])
            return bool(stated and stated.points)
        return True

    def maximum(self, row: list[str]) -> Maximum | None:
        """Return the maximum that the export states for a row's grade, if it states one.

        Raise BadInput if the column does not hold points, since a number would then be misread.
        """
        export, stated, kind = self.export, "", ""
        if in_heading := _MAXIMUM_IN_HEADING.search(half_width(self.heading)):
            stated, _, kind = (in_heading[1] or in_heading[2] or "").partition(" ")
        elif export.points_row:
            stated = export.points_row[self.at]
        elif columns := export.columns_named(_MAXIMUM_COLUMN):
            stated = row[columns[0]]
        has_scale = export.columns_named(re.compile("scale|量表"))
        is_points = kind.lower() in _PLAIN_SCORE and not _NOT_POINTS.search(self.heading)
        if has_scale or not is_points or (stated and not parse_number(stated)):
            raise BadInput("upload.not_points", column=self.heading)
        return parse_number(stated)


def read_export(path: str) -> GradeExport:
    """Read the one sheet that lists students under a heading for their ID or name."""
    with about(path):
        data = read_bytes(path, LARGEST_TABLE)
    found = []
    for sheet, written in enumerate(table_sheets(data, path)):
        width = max(map(len, written), default=0)
        rows = [[*map(tidy_cell, row), *[""] * (width - len(row))] for row in written]
        counts = [len(identifier_columns(e) + name_columns(e)) for e in rows[:MOST_TITLE_ROWS]]
        if any(counts):
            found.append(GradeExport(path, data, sheet, rows, counts.index(max(counts))))
    with about(path):
        if len(found) != 1:
            raise BadInput("upload.several_sheets" if found else "upload.no_students")
    return found[0]


def _changed_workbook(data: bytes, sheet: int, changes: Changes) -> bytes:
    from openpyxl import load_workbook  # slow to import

    book, saved = load_workbook(io.BytesIO(data)), io.BytesIO()
    worksheet = [each for each in book.worksheets if each.sheet_state == "visible"][sheet]
    for (row, column), value in changes.items():
        worksheet.cell(row + 1, column + 1, value)
    book.save(saved)
    return saved.getvalue()


def _changed_text(data: bytes, changes: Mapping[tuple[int, int], str]) -> bytes:
    """Replace cells in the text itself, so that its quotes, line ends and encoding are kept."""
    plain = decode(data)
    encoding = _encoding_of(data, plain)
    text, separator = data.decode(encoding), separator_of(io.StringIO(plain).readlines())
    cell = re.compile(
        rf'(\ufeff? *(?:"(?:[^"]|"")*")?[^{separator}\r\n]*)({separator}|\r\n?|\n|\Z)'
    )
    lines, cells = [], []
    for old, ending in cell.findall(text):
        cells.append(old)
        if ending != separator:
            lines.append((cells, ending))
            cells = []
    for (row, column), value in changes.items():
        cells = lines[row][0]
        cells += [""] * (column + 1 - len(cells))
        needs_quotes = cells[column].startswith('"') or {separator, '"'} & set(value)
        cells[column] = '"{}"'.format(value.replace('"', '""')) if needs_quotes else value
    changed = "".join(separator.join(cells) + ending for cells, ending in lines)
    return changed.encode(encoding, "xmlcharrefreplace")  # Moodle's feedback is HTML


def _encoding_of(data: bytes, text: str) -> str:
    """Return the encoding in which `decode` read this text. A byte order mark stays in the text."""
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "gb18030", "cp1252"):
        with suppress(UnicodeError, BadInput):
            if decode(data.decode(encoding).encode()) == text:
                return encoding
    raise BadInput("file.not_text")
