"""Reading CSV, TSV and XLSX as rows of text, and writing rows for Excel and the clipboard."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from nqueens_viz.files.text_files import decode
from nqueens_viz.language.catalogue import BadInput, about
from nqueens_viz.language.notation import byte_size

Rows = list[list[str]]

LARGEST_TABLE, LARGEST_UNPACKED, MOST_CELLS = 20_000_000, 50_000_000, 2_000_000
_EXACT_BELOW = 10**15  # Excel keeps 15 digits of a number
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_SIGNED_NUMBER = re.compile(r"[+-][0-9]+")
_NUMBER_OR_DATE = re.compile(r"(?=.*\d)[\d\s.,:/eE%()+-]+|(?i:true|false|[a-z]{3}[ -]?\d{1,2})")
_SHOWN_AS_IT_IS = re.compile(r"0|[1-9][0-9]{0,10}|[eE]\d+")


def table_rows(data: bytes, name: str) -> Rows:
    """Return the rows of every sheet, one sheet after another.

    `name` is used only in messages. The format is detected from the bytes.
    """
    return [row for sheet in table_sheets(data, name) for row in sheet]


def table_sheets(data: bytes, name: str) -> list[Rows]:
    """Return each sheet's rows. Empty rows are kept, so that row numbers match Excel's."""
    with about(name):
        if len(data) > LARGEST_TABLE:
            raise BadInput("file.too_large", limit=byte_size(LARGEST_TABLE))
        if data.startswith(_OLD_EXCEL):
            raise BadInput("table.old_excel")
        return _workbook(data) if is_workbook(data) else [_separated(decode(data))]


def inert_cell(text: str) -> str:
    """Put an apostrophe before a text that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def text_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run, or turn into a number or date."""
    is_changed = _NUMBER_OR_DATE.fullmatch(text) and not _SHOWN_AS_IT_IS.fullmatch(text)
    return f"'{text}" if is_changed or _FORMULA.match(text) or text.startswith("'") else text


def cell_text(cell: str) -> str:
    """Undo `text_cell`."""
    return cell.removeprefix("'")


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP)


def separator_of(lines: list[str]) -> str:
    """Return the separator that gives the most rows of equal width.

    csv.Sniffer is not used, because title lines mislead it.
    """

    def rows_alike(separator: str) -> int:
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    csv.field_size_limit(LARGEST_TABLE)
    return max("\t;,", key=rows_alike)


def _separated(text: str) -> Rows:
    lines = io.StringIO(text).readlines()
    separator = separator_of(lines)
    reader, rows, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), [], 0
    for row in reader:
        if reader.line_num > start + 1:
            _check_quotes(lines[start : reader.line_num], separator, start + 1)
        rows.append(row)
        start = reader.line_num
    return rows


def _check_quotes(lines: list[str], separator: str, first_line: int) -> None:
    """Raise BadInput for an unclosed quotation mark, which would swallow the rows below it."""
    try:
        next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise BadInput("table.open_quote", line=first_line) from None


def _workbook(data: bytes) -> list[Rows]:
    from openpyxl import load_workbook  # slow to import

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
                raise BadInput("file.too_large", limit=byte_size(LARGEST_UNPACKED))
        # It warns about styles, which we do not read.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return _sheets(each for each in book.worksheets if each.sheet_state == "visible")
    except BadInput:
        raise
    except Exception:  # a damaged file fails in any of openpyxl's parsers, each in its own way
        raise BadInput("table.damaged") from None


def _sheets(worksheets: Iterable[Any]) -> list[Rows]:
    sheets: list[Rows] = []
    cells = 0
    for worksheet in worksheets:
        worksheet.reset_dimensions()  # some platforms claim that a sheet has one cell
        sheets.append([])
        for row in worksheet.iter_rows():
            cells += len(row) + 1
            if cells > MOST_CELLS:
                raise BadInput("table.too_many_cells", most=MOST_CELLS)
            sheets[-1].append([_shown(cell.value, cell.number_format or "") for cell in row])
    return sheets


def _shown(value: object, number_format: str) -> str:
    """Return a cell's value as text.

    A whole number keeps the leading zeros that its format adds. One too long for Excel to store
    exactly is written in scientific notation, so that no made-up digit is shown.
    """
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    if abs(value) >= _EXACT_BELOW:
        return f"{value:.5E}"
    if value != int(value):
        return str(value)
    digits = str(int(value))
    return digits.zfill(len(number_format)) if set(number_format) == {"0"} else digits


PastedRows = Sequence[Sequence[str | int | None]]  # the headings come first
CELL = 'align="right" style="font-size: 8pt"'  # at the usual size, ten columns overrun a page


def _text(cell: str | int | None) -> str:
    return "" if cell is None else str(cell)


def as_tabbed_text(rows: PastedRows) -> str:
    return "".join("\t".join(map(_text, row)) + "\n" for row in rows)


def as_html(rows: PastedRows) -> str:
    """Return an HTML table in pure ASCII, since programs disagree on the clipboard's encoding."""
    lines = ['<table border="1" cellpadding="3" style="border-collapse: collapse">']
    for index, row in enumerate(rows):
        tag = "td" if index else "th"
        cells = (f"<{tag} {CELL}>{escape(_text(cell))}</{tag}>" for cell in row)
        lines.append(f"<tr>{''.join(cells)}</tr>")
    return "\n".join([*lines, "</table>"]).encode("ascii", "xmlcharrefreplace").decode()
