"""What `check` tells a student about their bug, and a teacher about a class."""

import csv
import io
import json

import pytest

from tests.data import buggy_solvers

RIGHT, WRONG = "2 4 1 3\n3 1 4 2\n", "2 4 1 3\n1 2 3 4\n"


def printed(bug, n):
    return "".join(f"{list(each)}\n" for each in getattr(buggy_solvers, bug)(n)).encode()


@pytest.mark.parametrize(
    ("bug", "n", "pattern", "cause"),
    [
        ("forgets_the_sum", 8, "rising_diagonal", "row + column is not tested"),
        ("forgets_the_difference", 8, "falling_diagonal", "row − column is not tested"),
        ("forgets_both_diagonals", 6, "diagonals", "the diagonals are not tested"),
        ("forgets_the_column", 6, "columns_repeat", "the column test is missing"),
        ("looks_one_row_up", 6, "never_neighbours", "only the row just above"),
        ("skips_the_first_queen", 6, "first_row", "starts one too late"),
        ("skips_the_nearest_queen", 6, "only_neighbours", "stops one too soon"),
        ("reports_before_testing", 6, "last_row", "before its last queen is tested"),
        ("stores_no_copy", 8, "all_alike", "not a copy"),
        ("returns_at_the_first", 8, "only_first", "returns as soon as it has one"),
        ("leaves_out_the_last_column", 8, "nothing", "--expect trace"),
        ("first_row_stops_short", 8, "last_column", "last column in row 1"),
        ("first_row_starts_late", 8, "first_column", "first column in row 1"),
        ("forgets_the_mirror_images", 8, "stopped_early", "to column 4 of the first row"),
        ("fills_rows_in_any_order", 4, "repeats", "filled in every order"),
    ],
)
def test_the_report_points_at_the_bug(run, bug, n, pattern, cause):
    code, out, _ = run(f"check {n} -", stdin=printed(bug, n))
    assert code == 1 and cause in out and out.count("\n") < 35
    report = json.loads(run(f"check {n} - --format json", stdin=printed(bug, n))[1])
    assert [each["name"] for each in report["patterns"]] == [pattern]
    assert len(report["mistakes"]) == report["invalid"] + report["duplicate"]


def test_many_of_one_mistake_are_counted_and_not_listed(run):
    out = run("check 8 -", stdin=printed("forgets_the_sum", 8))[1]
    assert out.count("attack along a diagonal") == 3
    assert "and 2,018 more" in out and "92 valid, 2,021 invalid" in out


def test_mistakes_with_nothing_in_common_get_no_guess(run):
    text = b"1 3 5 2 4\n1 1 4 2 5\n2 4 1 5 3\n5 3 1 2 4\n"
    assert json.loads(run("check 5 - --format json", stdin=text)[1])["patterns"] == []


@pytest.mark.parametrize(
    ("flags", "text", "code"),
    [
        ("8 --expect one", "Found 1 solution: 1 5 8 6 3 7 2 4", 0),
        ("8 --expect one", "1 5 8 6 3 7 4 2", 1),
        ("8 --expect one", "Solution does not exist", 1),
        ("8 --expect one", "", 1),
        ("3 --expect one", "Solution does not exist", 0),
        ("4 --expect one --block 1,2", "2 4 1 3", 1),
        ("8 --expect count", "Enter N: 8\n92", 0),
        ("8 --expect count", "8皇后问题共有92个解，用时3毫秒", 0),
        ("12 --expect count", "There are 14,200 solutions for N = 12.", 0),
        ("6 --expect count", "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4", 0),
        ("8 --expect count", "Input: n = 8\nOutput: 92", 0),
        ("8 --expect count", "请输入皇后个数:8\n92", 0),
        ("8 --expect count", "Enter N: 8", 2),
        ("3 --expect count", "0", 0),
        ("8 --expect count", "The number of solutions is 12", 1),
        ("8 --expect count", "92\n91", 2),
        ("8 --expect count", "", 2),
        ("8 --expect count", "Segmentation fault", 2),
        ("3", "3 queens has 5 solutions", 1),
        ("3", "Segmentation fault", 2),
        ("4", "no solution", 1),
    ],
)
def test_each_task(run, flags, text, code):
    assert run("check - ".replace("-", flags + " -"), stdin=text.encode())[0] == code


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"=1+1.txt": RIGHT, "007": WRONG, "class/张三/out.txt": RIGHT, "class/.DS_Store": "\0"}
    files |= {"class/a.txt": "=cmd()", "class/b.docx": "PK\3\4\0\0\1\0", "class/c.txt": WRONG}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")


def test_a_folder_gives_a_row_each_and_goes_on_past_the_unreadable(run, folder):
    code, out, _ = run("check 4 class --format csv")
    rows = [(e["result"], e["valid"], e["invalid"]) for e in csv.DictReader(io.StringIO(out))]
    assert code == 2
    assert rows == [("unreadable", "", "")] * 2 + [("wrong", "1", "1"), ("right", "2", "0")]
    records = [json.loads(line) for line in run("check 4 class --format json")[1].splitlines()]
    assert [each["result"] for each in records] == [row[0] for row in rows]
    assert "not plain text" in records[1]["error"] and "valid" not in records[1]
    assert run("check 4 class")[1].endswith("1 right, 1 wrong, 2 with no mark.\n")


def test_names_stay_text_in_a_spreadsheet(run, folder):
    code, out, _ = run("check 4 =1+1.txt 007 --format csv")
    assert code == 1 and [row[0] for row in csv.reader(io.StringIO(out))] == [
        "file",
        "'=1+1.txt",
        "'007",
    ]


def test_a_board_file_gives_n_for_several_files(run, folder, tmp_path):
    (tmp_path / "board.txt").write_text("....\n" * 4)
    assert run("check --board board.txt =1+1.txt 007")[1].endswith(
        "1 right, 1 wrong, 0 with no mark.\n"
    )
    (tmp_path / "none").mkdir()
    assert "no files in this folder" in run("check 4 none")[2]
