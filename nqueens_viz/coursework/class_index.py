"""index.csv: who has which puzzle. `homework` writes it, and `mark` reads it."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.files.tables import LARGEST_TABLE, cell_text, table_rows, text_cell
from nqueens_viz.files.text_files import read_bytes
from nqueens_viz.language.catalogue import BadInput, about

INDEX_NAME = "index.csv"
FIELDS = ("student", "puzzle", "tested", "steps", "sheet_page", "key_page", "id", "name")


class Student(NamedTuple):
    number: int
    id: str  # with no roster, the number
    name: str
    flags: str  # which open their puzzle


class Entry(NamedTuple):
    student: Student
    tested: int
    steps: int
    sheet_page: int
    key_page: int


def index_bytes(entries: Sequence[Entry]) -> bytes:
    index = io.StringIO()
    writer = csv.writer(index, lineterminator="\n")
    writer.writerow(FIELDS)
    for student, *counts in entries:
        who = text_cell(student.id), text_cell(student.name)
        writer.writerow([student.number, student.flags, *counts, *who])
    # Excel needs the mark for names beyond ASCII, and a script that predates names expects none.
    text = index.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def read_index(folder: Path) -> list[Student]:
    """In the roster's order."""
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
    return Student(int(number), identity, cell_text(cells.get("name", "")), flags)
