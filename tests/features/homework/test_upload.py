"""Copies of the platforms' exports. Their layouts follow the importers that the manual names."""

import io

import pytest
from openpyxl import load_workbook

from tests.features.homework.handed_in import NAMES, SEARCHES, Homework, as_xlsx

# 007 scores 62 and 7 scores 100. The other two hand in nothing. {a} and {b} are their cells.
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Week2 (10),Week3 (11),Total\r\n"
    ",,,,,Manual Posting,Manual Posting,\r\n"
    "    Points Possible,,,,,5.00,7.50,(read only)\r\n"
    '"Family, Given",7,007,gf,A,"4.00",{a},80\r\n'
    "张三,901,7,zs,A,EX,{b},\r\n"
    '"Person, Other",902,ab12,o_person,A,,3.00,\r\n'
    '"Comer, New",903,999,nc,A,,1,\r\n'
    '"Student, Test",904,,5f3a,A,,,\r\n'
)
MOODLE = (
    '"First name","Last name","ID number","Email address","Assignment: Week3 (Real)",'
    '"Last downloaded from this course"\n'
    "Given,Family,007,g@example.org,{a},1767225600\n三,张,7,z@example.org,{b},1767225600\n"
    "Other,Person,ab12,op@example.org,-,1767225600"
)
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Week3 [Total Pts: 20 Score] |4711"\n'
    '"Family"\t"Given"\t"gf"\t"007"\t"{a}"\n"张"\t"三"\t"zs"\t"7"\t"{b}"\n'
)
WORKSHEET = (
    'Identifier,"Full name",Status,Grade,"Maximum Grade","Online text","Feedback comments"\n'
    '"Participant 5","Given Family",Submitted,{a},10.00,"<p>a, ""b""\nc</p>",{said}\n'
    '"Participant 6","三 张",Submitted,{b},10.00,,"See me"\n'
    '"Participant 7","Other Person",,4.00,10.00,,\n'
)


@pytest.fixture
def upload(mark, homework, tmp_path):
    def upload(export, flags="--column Week3", name="upload.csv"):
        work = {"work/007.txt": homework.trace("007", 5), "work/b.txt": homework.code("7")}
        mark({**work, "export": export}, f"work --into export {flags} -o {name}")
        upload.code, upload.err = mark.code, mark.err
        return (tmp_path / name).read_bytes() if (tmp_path / name).exists() else None

    return upload


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize(
    ("layout", "old", "a", "b"),
    [
        (CANVAS, "", "4.65", "7.5"),
        (CANVAS.replace(",", ";").replace("7.50", "7,50"), "", "4,65", "7,5"),
        (CANVAS.replace("7.50", '"1,000.00"'), "", "620", "1000"),
        (MOODLE, "-", "62", "100"),
        (BLACKBOARD, "", "12.4", "20"),
    ],
)
def test_only_the_cells_of_students_with_a_score_change(upload, layout, old, a, b, encoding):
    copy = upload(layout.format(a=old, b=old).encode(encoding))
    assert copy == layout.format(a=a, b=b).encode(encoding), upload.err


def test_students_in_only_one_file_and_replaced_grades_are_listed(upload):
    upload(CANVAS.format(a="4.65", b="3"))
    lines = upload.err.splitlines()
    assert lines[-5].endswith("gets 2 scores, out of the 7.5 points that the export states.")
    assert lines[-4].endswith("export: =Formula Name (2023003)")
    assert lines[-3].endswith("were: Comer, New (903)") and lines[-2].endswith("replaces: 7 (3)")


def test_points_count_only_where_the_export_states_no_maximum(upload):
    flags = "--column week3 --points 2.5"
    assert upload(MOODLE.format(a="", b=""), flags) == MOODLE.format(a="1.55", b="2.5").encode()
    assert b",4.65," in upload(CANVAS.format(a="", b=""), flags, "other.csv")


def test_moodles_worksheet_takes_the_feedback_and_keeps_the_lecturers_own(upload):
    copy = upload(WORKSHEET.format(a="", b="", said=""), "--column Grade").decode()
    said = copy.split('</p>",')[1].partition("\n")[0]
    assert said.startswith("\"5 of the search's 8 nodes") and "which is kept: 7" in upload.err
    assert copy == WORKSHEET.format(a="6.2", b="10", said=said)


def test_a_namesake_gets_nothing_when_the_files_share_ids(upload):
    export = "学号,姓名,Week3\n007,Given Family,{}\n8,张三,\n"
    assert upload(export.format("")) == export.format("62").encode()
    assert "张三 (8)" in upload.err and "张三 (7)" in upload.err


def test_a_short_row_grows_and_a_title_stays(upload):
    assert (
        upload("Marks\n\nStudent ID,Note,Week3\n7\n") == b"Marks\n\nStudent ID,Note,Week3\n7,,100\n"
    )


def test_a_workbook_stays_a_workbook(upload):
    export = as_xlsx([["学号", "Week3", "Sum"], ["007", None, "=B2"], ["ab12", 5, "=B3"]])
    assert upload(export) is None and "XLSX" in upload.err
    rows = [*load_workbook(io.BytesIO(upload(export, name="upload.xlsx"))).active.values]
    assert rows[1:] == [("007", 62, "=B2"), ("ab12", 5, "=B3")]


@pytest.mark.parametrize(
    ("export", "flags", "said"),
    [
        (CANVAS, "--column Week4", '"Week2 (10)", "Week3 (11)"'),
        (CANVAS, "", "--column"),
        (CANVAS, "--column Total", "does not take grades"),
        (CANVAS, "--column ID", "does not take grades"),
        (CANVAS.replace("Week2", "Week3"), "--column Week3", "More than one"),
        (CANVAS.replace("7.50", "0.00"), "--column Week3", "worth 0 points"),
        (MOODLE.replace("Real", "Percentage"), "--column Week3", "show it as points"),
        (BLACKBOARD.replace("Score", "Letter"), "--column Week3", "show it as points"),
        (MOODLE, "--column Week3 --points 0", "above 0"),
        ("Student ID,Week3\n555,\n", "--column Week3", "None of its students"),
        ("Student ID,Name,Week3\n7,Given Family,\n", "--column Week3", "007 is written as 7"),
        ("a,b\n1,2\n", "--column b", "no column with a heading"),
    ],
)
def test_what_is_refused(upload, export, flags, said):
    assert upload(export.format(a="", b=""), flags) is None
    assert upload.code == 2 and said in upload.err


def test_no_file_is_lost(upload, tmp_path):
    export = CANVAS.format(a="", b="")
    assert upload(export, name="export") == export.encode() and upload.code == 2
    (tmp_path / "notes.csv").write_text("mine")
    assert upload(export, name="notes.csv") == b"mine" and upload.code == 2
    first = upload(export)
    assert upload(export.replace("7.50", "10")) != first == (tmp_path / "upload-2.csv").read_bytes()


def test_numbered_sheets_are_never_matched_with_a_platforms_numbers(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Homework(tmp_path / "hw", dict.fromkeys("1234", ""), SEARCHES[: len(NAMES)])
    (tmp_path / "export").write_text("Student,ID,Section,A\nSomebody,1,x,\n")
    code, _, err = run("mark hw export --into export --column A -o upload.csv")
    assert code == 2 and "no class list" in err


def test_an_excused_student_stays_excused(upload):
    assert upload(CANVAS.format(a="", b="EX")) == CANVAS.format(a="4.65", b="EX").encode()
    assert "stay so: 7" in upload.err


@pytest.mark.parametrize("heading", ["作业3（满分20）", "作业3(20分)", "作业3 (out of 20)"])
def test_a_maximum_in_a_heading(upload, heading):
    export = f"学号,{heading}\n7,"
    assert upload(export, "--column 作业3") == f"{export}20".encode()


def test_names_alone_match_only_where_no_id_could(upload):
    assert upload("Full name,Email,Week3\n张三,z@example.org,").endswith(b",100")
    assert "matched by name" in upload.err
    assert upload("Full name,ID number,Week3\n张三,8,", name="a.csv") is None
    logins = "Full name,Email,Week3\nOther Person,ab12@example.org,\n张三,z@example.org,"
    assert upload(logins, name="b.csv") == logins.encode()
