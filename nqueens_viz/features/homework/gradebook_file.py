"""The gradebook as a CSV file or a workbook."""

import csv
import io
import os
from pathlib import Path

from nqueens_viz.files.saving import replacing, unused_path, unwritable
from nqueens_viz.files.tables import LARGEST_TABLE, Rows, inert_cell, table_rows
from nqueens_viz.files.text_files import read_bytes
from nqueens_viz.language.catalogue import BadInput

COLUMNS = ("id", "name", "score", "status", "feedback")
ENDINGS = (".csv", ".xlsx")
WIDTHS = (16, 24, 8, 12, 100)  # of the columns in a workbook
GradeRow = tuple[str, str, int | None, str, str]


def csv_text(rows: list[GradeRow]) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(COLUMNS)
    for row in rows:
        writer.writerow([inert_cell(each) if isinstance(each, str) else each for each in row])
    return table.getvalue()


def rows_of(path: Path) -> Rows:
    """Return the rows of a file, or none if it is not a table."""
    try:
        return table_rows(read_bytes(str(path), LARGEST_TABLE), str(path))
    except BadInput:
        return []


def is_gradebook(path: Path) -> bool:
    """Return whether the file is a gradebook, even one edited or saved from Excel."""
    return any(set(COLUMNS) <= set(row) for row in rows_of(path)[:1])


def check_output(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise BadInput("mark.not_csv", path=str(path))
    if os.path.lexists(path) and not is_gradebook(path):
        raise BadInput("mark.in_the_way", path=str(path))


def save_gradebook(path: Path, rows: list[GradeRow]) -> Path | None:
    """Save the rows. If an earlier gradebook differs, keep it, and return its new name."""
    check_output(path)
    is_workbook = path.suffix.lower() == ".xlsx"
    return save_table(path, workbook(rows) if is_workbook else csv_text(rows).encode("utf-8-sig"))


def save_table(path: Path, data: bytes) -> Path | None:
    """Save a table. If the one that is there differs, keep it, and return its new name."""
    kept = None
    if path.exists():
        if rows_of(path) == table_rows(data, path.name):
            return None  # it stays as it is, with any colours and comments
        kept = unused_path(path)
    with replacing(path) as file:
        file.write(data)
        if kept:
            try:
                path.rename(kept)
            except OSError as error:
                raise unwritable(path, error) from None
    return kept


def workbook(rows: list[GradeRow]) -> bytes:
    from openpyxl import Workbook  # slow to import

    book, data = Workbook(), io.BytesIO()
    sheet = book.active
    for row in (COLUMNS, *rows):
        sheet.append(row)
    for cells, width in zip(sheet.columns, WIDTHS, strict=True):
        sheet.column_dimensions[cells[0].column_letter].width = width
        for cell in cells:
            if isinstance(cell.value, str):  # it is then never a formula, even after an edit
                cell.data_type, cell.number_format = "s", "@"
    sheet.freeze_panes = "A2"
    book.save(data)
    return data.getvalue()
