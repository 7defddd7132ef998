import io
import zipfile

import pytest
from openpyxl import Workbook

from nqueens_viz.features.homework.folder import IndexEntry, Student, index_bytes, read_index
from nqueens_viz.files.tables import table_rows, text_cell
from nqueens_viz.language.catalogue import BadInput


@pytest.mark.parametrize("separator", ["\t", ";", ","])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_any_separator_and_encoding_gives_the_same_cells(separator, encoding):
    text = 'Week 3\r\n\r\nid|name\r\n007|"Li, 雷"\r\n7|"two\nlines"\r\n'.replace("|", separator)
    rows = [["Week 3"], [], ["id", "name"], ["007", "Li, 雷"], ["7", "two\nlines"]]
    assert table_rows(text.encode(encoding), "a.csv") == rows


def test_a_workbook_gives_what_excel_shows():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["007", 202301010001, 7.0, 7, None, 2.5, 123456789012345678])
    book.active["D1"].number_format = "0000"
    book.create_sheet().append(["second"])
    book.save(file)
    first = ["007", "202301010001", "7", "0007", "", "2.5", "1.23457E+17"]
    assert table_rows(file.getvalue(), "a.xlsx") == [first, ["second"]]


def test_what_is_no_table_is_refused_with_its_name():
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", bytes(50_000_001))
    causes = {bomb.getvalue(): "limit", b"PK\x03\x04cut": "damaged", b"\xd0\xcf\x11\xe0": "old"}
    for data, cause in causes.items():
        with pytest.raises(BadInput, match=f"a.xlsx.*{cause}"):
            table_rows(data, "a.xlsx")


def test_only_what_excel_would_change_gets_an_apostrophe():
    for text in ("007", "202301010001", "=1+1", "-5", "1E5", "3-4", "TRUE", "mar1", "'t Hart"):
        assert text_cell(text) == f"'{text}"
    for text in ("7", "20230101", "s007", "E1234", "李雷", "O'Neil", ""):
        assert text_cell(text) == text


def test_the_index_gives_back_exactly_who_was_written(tmp_path):
    who = [("007", "=cmd()"), ("7", "'t Hart; A, B"), ("202301010001", "李雷")]
    students = [Student(k, *each, "5 --block 1,1") for k, each in enumerate(who, start=1)]
    (tmp_path / "index.csv").write_bytes(index_bytes([IndexEntry(s, 1, 2, 3, 4) for s in students]))
    assert read_index(tmp_path) == students


def test_an_index_with_no_ids_has_numbers_for_them(tmp_path):
    (tmp_path / "index.csv").write_text(
        'student,puzzle,tested,steps,sheet_page,key_page\n1,"5 --block 4,2",30,34,1,1\n'
    )
    assert read_index(tmp_path) == [Student(1, "1", "", "5 --block 4,2")]
    (tmp_path / "index.csv").write_text("a,b\n1,2\n")
    with pytest.raises(BadInput, match="Row 2"):
        read_index(tmp_path)
