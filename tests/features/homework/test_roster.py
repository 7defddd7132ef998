import pytest
from openpyxl import Workbook

from nqueens_viz.features.homework.roster import read_roster
from nqueens_viz.language.catalogue import BadInput

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (875)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Lee, Ann",41,007,alee,CS 1,9
"Student, Test",99,,5f3a9c,CS 1,
"""
ANN = [("007", "Ann Lee")]


@pytest.fixture
def read(tmp_path):
    def roster(text, id_column=None):
        (tmp_path / "class.csv").write_text(text, "utf-8")
        return read_roster(str(tmp_path / "class.csv"), id_column)

    return roster


@pytest.mark.parametrize(
    ("text", "people"),
    [
        (CANVAS, [("007", "Lee, Ann")]),
        ('"First name","Last name","ID number","Email address"\nAnn,Lee,007,a@x.edu', ANN),
        ("First name,Surname,ID number,Email address\nAnn,Lee,,a@x.edu", [("a@x.edu", "Ann Lee")]),
        ("Last Name,First Name,Username,Student ID\nLee,Ann,al,007\nP,Q,q_previewuser,", ANN),
        (
            "点名册\n课程：算法\n\n序号,学号/工号,姓 名\n1,\t007,李雷\n教师签字：,,",
            [("007", "李雷")],
        ),
        ("名,姓,学号（必填）\n雷,李,007\n名,姓,学号（必填）\n,,共 1 人", [("007", "李雷")]),
        ('sep=;\nID;CS101\nName;Surname;student_id\nAnn;Lee;="007"\n;;\n;;Total: 1', ANN),
        ("LastName,FirstName,ID,SIS User ID\n, Points Possible,,\nLee,Ann,41,007", ANN),
        ("学号,姓名\n007,李雷\n平均分,\n任课教师签字,", [("007", "李雷")]),
        ("序号,学号,姓名\n1,007,李雷\n教师签名：,,日期：", [("007", "李雷")]),
        ("ID,Name\n007,Ann Lee\nTotal,1\nPrinted on 5 January,", ANN),
        ("No.,ID,Name,No.,ID,Name\n1,007,Ann Lee,2,008,Bo", [*ANN, ("008", "Bo")]),
        ('ID,Name\n007,"Ann\nLee"', ANN),
        ("id\n'007\n7\n", [("007", ""), ("7", "")]),
        (
            'id\n2023001.0\n"2,023,002.00"\n12.345.678\n21.05',
            [("2023001", ""), ("2023002", ""), ("12.345.678", ""), ("21.05", "")],
        ),
    ],
)
def test_each_platforms_list(read, text, people):
    assert [each[:2] for each in read(text).people] == people


def test_another_column_can_be_named_and_what_is_left_out_is_told(read):
    left_out = ["Manual Posting", "Points Possible", "Student, Test"]
    assert read(CANVAS, "id") == ([("41", "Lee, Ann", ("007", "alee"))], "ID", left_out)


@pytest.mark.parametrize(
    ("text", "id_column", "cause"),
    [
        ("", None, "no students"),
        ("id,name\n", None, "no students"),
        ("code,name\n1,A", None, "--id-column.*code, name"),
        ("id,name\n1,A", "code", 'heading "code"'),
        ("Student ID,学号\n1,2", None, "Student ID, 学号"),
        ("Title\nid,name\na1,A\nＡ1,B", None, "Rows 3 and 4"),
        ("id,name\n1,A\n,B", None, r"Row 3 \(B\)"),
        ("id,name\n2.02E+11,A", None, "Excel has rounded"),
        ("id;name\n2,02E+11;A", None, "Excel has rounded"),
        ('id,name\n1,A\n2,"B\n3,C\n4,D', None, "Line 3 has a quotation"),
        ('id,name\n101,"A\n102,B\n103,"C"', None, "Line 2 has a quotation"),
        ('id,name\n101,"A\n102,B"\n103,C', None, "Line 2 has a quotation"),
        ("id,name\n101,A\n102,B\nTeacher,Dr C", None, r"Row 4 \(Teacher Dr C\)"),
        ("id,name\n101,A\n102,B\n2026-01-05,", None, "Row 4"),
        (f"id,name\n{'x' * 65},A", None, "too long"),
    ],
)
def test_a_doubt_is_refused_with_its_cause(read, text, id_column, cause):
    with pytest.raises(BadInput, match=f"class.csv.*{cause}"):
        read(text, id_column)


def test_a_workbook_with_notes_two_classes_and_marks(tmp_path):
    book = Workbook()
    book.active.append(["Notes"])
    for row in ([202301010001, "李雷"], ["007", "Ann"], ["007", "Ann", 95]):
        sheet = book.create_sheet()
        sheet.append(["学号", "姓名"])
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    people = read_roster(str(tmp_path / "a.xlsx")).people
    assert people == [("202301010001", "李雷", ()), ("007", "Ann", ())]
    sheet["B2"] = "Bo"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(BadInput, match="Ann on one sheet, and Bo"):
        read_roster(str(tmp_path / "a.xlsx"))


def test_a_second_sheet_of_students_is_read_or_refused(tmp_path):
    book = Workbook()
    for sheet, rows in (
        (book.active, [["Student ID", "Name"], [2023001, "Ann"]]),
        (book.create_sheet(), [["Student #", "Name"], [2023002, "Bo"]]),
    ):
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert len(read_roster(str(tmp_path / "a.xlsx")).people) == 2
    sheet["A1"] = "Code"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(BadInput, match="more students, such as 2023002"):
        read_roster(str(tmp_path / "a.xlsx"))
