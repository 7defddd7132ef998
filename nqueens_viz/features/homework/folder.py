"""A homework folder: its index.csv, the names of its files, and saving them all or none."""

import csv
import errno
import hashlib
import io
import os
import re
import shutil
import uuid
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from nqueens_viz.features.export.request import Sheet
from nqueens_viz.features.practice.task_file import load_task, plain_id
from nqueens_viz.files.saving import unwritable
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


TASK_NAME, PAGE_NAME, SHEETS_FOLDER = "task.toml", "task.html", "sheets"
CLASS_PDFS = ("sheets.pdf", "keys.pdf")
UNSEALED = "nqueens-viz " + "0" * 16  # a PDF's creator field, until `sealed` puts the digest in
LARGEST_PDF = 200_000_000
_OUR_FONT = re.compile(rb"/MPDFAA\+NotoSans")
_SEAL = re.compile(rb"nqueens-viz [0-9a-f]{16}")
# Characters that a file name cannot hold, a dot that would hide it, and Windows's device names.
_UNSAFE = re.compile(r"[^\w .@+-]|^\.|^(?=(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)).", re.I)


def sheet_name(student_id: str) -> str:
    """Return the path of a student's sheet, escaped as in a URL so that IDs never share a file."""
    return f"{SHEETS_FOLDER}/{_UNSAFE.sub(_escaped, student_id)}.pdf"


def _escaped(sign: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in sign[0].encode())


def sealed(name: str, pdf: bytes) -> bytes:
    """Return the PDF with a digest of its name and content, to detect a renamed or edited copy."""
    digest = hashlib.sha256(plain_id(name).encode(errors="replace") + pdf).hexdigest()
    return pdf.replace(UNSEALED.encode(), f"nqueens-viz {digest[:16]}".encode())


def earlier_files(folder: Path, coming: Collection[str]) -> list[str]:
    """Return the files of an earlier roster.

    Raise BadInput if a coming file would overwrite one that we did not write.
    """
    sheets = [f"{SHEETS_FOLDER}/{each.name}" for each in (folder / SHEETS_FOLDER).glob("*.pdf")]
    for name in coming:
        if (folder / name).is_file() and not _is_ours(folder, name):
            raise BadInput("homework.in_the_way", path=str(folder / name))
    return [name for name in [TASK_NAME, *sheets] if _is_ours(folder, name)]


def _is_ours(folder: Path, name: str) -> bool:
    path = str(folder / name)
    try:
        if name == TASK_NAME:
            return bool(load_task(path))
        if name == INDEX_NAME:
            return bool(index_fields(folder))
        pdf = read_bytes(path, LARGEST_PDF)
    except BadInput:
        return False
    if name in CLASS_PDFS and 0 < index_fields(folder) < len(FIELDS):  # an older version, unsealed
        return bool(_OUR_FONT.search(pdf)) and pdf.count(b"%%EOF") == 1
    return bool(_SEAL.search(pdf)) and sealed(name, _SEAL.sub(UNSEALED.encode(), pdf)) == pdf


def save_together(folder: Path, contents: Mapping[str, bytes], stale: Collection[str] = ()) -> None:
    """Write `contents` into the folder, and delete the `stale` files.

    On any failure the old files are restored, so the folder never holds a mix of old and new.
    """
    path = folder
    try:
        with ExitStack() as undo:
            for name in contents:
                _make_folder((folder / name).parent, undo)
            # Not mkdtemp: on Windows, a file moved out of such a folder stays private to its owner.
            drafts = folder / f".{uuid.uuid4().hex}.part"
            drafts.mkdir()
            # Not rmtree: an old file that cannot be restored must survive here.
            undo.callback(drafts.rmdir)
            for number, (name, content) in enumerate(contents.items()):
                path, draft = folder / name, drafts / str(number)
                undo.callback(draft.unlink, missing_ok=True)
                draft.write_bytes(content)
            for number, name in enumerate([*stale, *contents]):
                path = folder / name
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
                if os.path.lexists(path):
                    set_aside = path.replace(drafts / f"{number}-{path.name}")
                    undo.callback(set_aside.replace, path)
            for number, name in enumerate(contents):
                path, draft = folder / name, drafts / str(number)
                draft.replace(path)
                undo.callback(path.unlink)
            undo.pop_all()
    except OSError as error:
        raise unwritable(path, error) from None
    shutil.rmtree(drafts, ignore_errors=True)
    for each in {(folder / name).parent for name in stale}:
        with suppress(OSError):  # only an empty folder is removed
            each.rmdir()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in reversed([folder, *folder.parents]):
        if not each.exists():
            each.mkdir()
            undo.callback(each.rmdir)
