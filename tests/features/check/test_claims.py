"""A mark rests only on what was understood."""

import csv
import os
import sys

import pytest

from tests.oracle import DATA

RIGHT = "2 4 1 3\n3 1 4 2\n"
CLOSINGS = {
    0: [
        "Total attempts: 60",
        "Total placements: 16",
        "总尝试数：60",
        "Solutions: 2  Nodes: 17",
        "Nodes: 17 Solutions: 2",
        "Visited 17 nodes and found 2 solutions",
        "Solutions: 2, partial solutions: 16",
        "Total solutions: 2\ncount = 17",
        "Unique solutions: 1",
        "Board size 4, peak queue 6",
        "Invalid boards: 0",
        "None",
    ],
    1: [
        "Solutions: 3  Nodes: 17",
        "Nodes: 17 Solutions: 3",
        "3 solutions 17 nodes",
        "Solutions 3 Nodes 17",
        "Found 5 solutions in 17 steps",
        "Number of solutions for N = 4: 7",
        "Total solutions found: 5 (0.01 s)",
        "解的个数：5 结点数：17",
        "共有3钟方案",
    ],
    2: ["count = 17", "Lösungen: 3", "Partial solutions: 16", "60", "Total: 2\nTotal: 60"],
}


@pytest.mark.parametrize(("line", "code"), [(e, code) for code in CLOSINGS for e in CLOSINGS[code]])
def test_a_line_beneath_a_right_list(run, line, code):
    assert run("check 4 -", stdin=(RIGHT + line).encode())[0] == code


def test_the_verdict_names_a_number_that_was_not_marked(run):
    out = run("check 4 -", stdin=f"{RIGHT}Total attempts: 60".encode())[1]
    assert "line 3 (Total attempts: 60) was not marked" in out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (".Q..\n...Q\n....\n....", "Queens are missing: it has 2 of 4"),
        (".Q..\n...Q\nQ...", "3 queens, not 4"),
        ("[2, 4, 0, 0]", "Queens are missing: it has 2 of 4"),
        ("[-1, -1, -1, -1]", "has no queens"),
        ("1 2 3 4", "Likely cause: row − column is not tested"),
    ],
)
def test_one_wrong_board(run, text, said):
    code, out, _ = run("check 4 - --expect one", stdin=text.encode())
    assert code == 1 and said in out and "Missing" not in out and "1 missing" not in out


@pytest.mark.parametrize("task", ["all", "count", "trace"])
@pytest.mark.parametrize(
    "text",
    [
        (DATA / "answers" / "source-code.py").read_text(),
        "int main() {\n  int x[] = {2, 4, 1, 3};\n  int count = 0;\n}",
        '{"cells": [{"cell_type": "code", "source": ["x = [2, 4, 1, 3]"]}]}',
    ],
    ids=["Python", "C", "notebook"],
)
def test_source_code_is_no_answer(run, text, task):
    code, _, error = run(f"check 4 - --expect {task}", stdin=text.encode())
    assert code == 2 and "Hand in its output" in error


def test_every_student_has_a_row_in_the_saved_file(run, tmp_path):
    folder = tmp_path / "class"
    for name in ("ann", "bob"):
        (folder / name).mkdir(parents=True)
    (folder / "ann" / "out.txt").write_text(RIGHT)
    saved = folder / "marks.csv"
    for _ in range(2):  # the second time, it is in the folder
        assert run("check 4", folder, "-o", saved)[0] == 2
        assert saved.read_bytes().startswith(b"\xef\xbb\xbffile,")
        rows = list(csv.DictReader(saved.read_text("utf-8-sig").splitlines()))
        assert [each["result"] for each in rows] == ["right", "unreadable"]
    saved.write_text(RIGHT)
    assert run("check 4", folder, "-o", saved)[0] == 2 and saved.read_text() == RIGHT


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such names")
def test_names_in_gbk_stay_distinct(run, tmp_path):
    for name in ("张三", "李四"):
        (tmp_path / os.fsdecode(name.encode("gbk"))).write_text(RIGHT)
    out = run("check 4", tmp_path, "--format csv")[1]
    assert "张三" in out and "李四" in out
