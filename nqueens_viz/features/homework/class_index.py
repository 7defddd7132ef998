"""index.csv: who has which puzzle. `homework` writes it, and `mark` reads it."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.features.export.sheets import Sheet
from nqueens_viz.files.tables import LARGEST_TABLE, cell_text, table_rows, text_cell
from nqueens_viz.files.text_files import read_bytes
from nqueens_viz.language.catalogue import BadInput, about

INDEX_NAME = "index.csv"
FIELDS: tuple[str, ...] = (
    "student",
    "puzzle",
    "tested",
    "steps",
    "sheet_page",
    "key_page",
    "id",
    "name",
)
FIELDS += ("other_ids", "sheet", "request")
FIELD_COUNTS = (6, 8, len(FIELDS))  # the number of columns in each version of the file
BETWEEN_IDS = " | "


class Student(NamedTuple):
    number: int
    id: str  # with no roster, the number
    name: str
    flags: str  # the command-line flags that open the student's puzzle
    other_ids: tuple[str, ...] = ()
    sheet: Sheet | None = None
    request: str = ""  # the flags and the seed that the class's puzzles came from


class IndexEntry(NamedTuple):
    student: Student
    tested: int
    steps: int
    sheet_page: int
    key_page: int


def index_bytes(entries: Sequence[IndexEntry]) -> bytes:
    index = io.StringIO()
    writer = csv.writer(index, lineterminator="\n")
    writer.writerow(FIELDS)
    for student, *counts in entries:
        who = text_cell(student.id), text_cell(student.name)
        others = text_cell(BETWEEN_IDS.join(student.other_ids))
        how = student.sheet, text_cell(student.request)
        writer.writerow([student.number, student.flags, *counts, *who, others, *how])
    # Excel needs a byte order mark for non-ASCII names, but scripts written before the index had
    # names expect none.
    text = index.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def index_fields(folder: Path) -> int:
    """Return how many fields the index has, or 0 unless its headings are just as we write them."""
    try:
        rows = table_rows(read_bytes(str(folder / INDEX_NAME), LARGEST_TABLE), INDEX_NAME)
    except BadInput:
        return 0
    count = max(map(len, rows), default=0)
    return count if count in FIELD_COUNTS and tuple(rows[0]) == FIELDS[:count] else 0


def read_index(folder: Path) -> list[Student]:
    """Return the students of the folder's index, in the roster's order."""
    path = str(folder / INDEX_NAME)
    with about(path):
        data = read_bytes(path, LARGEST_TABLE)
    headings, *rows = table_rows(data, path) or [[]]
    with about(path):
        students = [
            _student(dict(zip(headings, row, strict=False)), line)
            for line, row in enumerate(rows, start=2)
            if any(row)
        ]
        if not students:
            raise BadInput("index.empty")
    return students


def _student(cells: dict[str, str], line: int) -> Student:
    number, flags = cells.get("student", ""), cells.get("puzzle", "")
    identity = cell_text(cells.get("id", number))
    if not (number.isdecimal() and len(number) < 10 and flags and identity):
        raise BadInput("index.bad_row", line=line)
    name, others, request = (cell_text(cells.get(e, "")) for e in ("name", "other_ids", "request"))
    sheet = next((each for each in Sheet if each == cells.get("sheet")), None)
    other_ids = tuple(filter(None, others.split(BETWEEN_IDS)))
    return Student(int(number), identity, name, flags, other_ids, sheet, request)
