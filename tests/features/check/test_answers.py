import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nqueens_viz import Puzzle
from nqueens_viz.features.check.answers.marking import mark
from nqueens_viz.features.check.answers.pieces import tidied
from nqueens_viz.features.check.answers.reading import Reading
from nqueens_viz.files.text_files import LARGEST_OPENED_FILE, decode
from nqueens_viz.language.catalogue import BadInput, words
from nqueens_viz.runs.solutions import all_solutions
from tests.driver import read_dropped
from tests.oracle import DATA, brute_force

SAMPLES = [e.split("\t") for e in (DATA / "answers" / "expected.tsv").read_text().splitlines()[1:]]
FULL_WIDTH = str.maketrans("0123456789,() ", "０１２３４５６７８９，（）　")


def each_line(write):
    return lambda boards: "".join(write(board) + "\n" for board in boards)


def rows(board, cells=".Q"):
    return [
        "".join(cells[column == queen] for column in range(1, len(board) + 1)) for queen in board
    ]


FORMS = {
    "spaces": each_line(lambda board: " ".join(map(str, board))),
    "padded": each_line(lambda board: "".join(f"{column:5}" for column in board)),
    "commas": each_line(lambda board: ",".join(map(str, board))),
    "tuples": each_line(str),
    "full width": each_line(lambda board: str(board).translate(FULL_WIDTH)),
    "run together": each_line(lambda board: "".join(map(str, board))),
    "from 0": each_line(lambda board: str([column - 1 for column in board])),
    "labelled": lambda boards: "".join(
        f"Solution {k}: {each}\n" for k, each in enumerate(boards, 1)
    ),
    "numbered": lambda boards: "".join(
        f"{k}. {' '.join(map(str, each))}\n" for k, each in enumerate(boards, 1)
    ),
    "floats": each_line(lambda board: str([float(column) for column in board])),
    "printed by NumPy": each_line(lambda board: str(np.array(board, float))),
    "saved by NumPy": each_line(lambda board: " ".join(f"{column:.18e}" for column in board)),
    "json": json.dumps,
    "json, indented": lambda boards: json.dumps(boards, indent=2),
    "json, named": lambda boards: json.dumps({"solutions": boards}, indent=1),
    "python": str,
    "boards": each_line(lambda board: "\n".join(rows(board)) + "\n"),
    "boards, no gaps": each_line(lambda board: "\n".join(rows(board))),
    "boards, spaced": each_line(lambda board: "\n".join(map(" ".join, rows(board, ".q"))) + "\n"),
    "boards, headed": each_line(lambda board: "\n".join([f"解 {board[0]}：", *rows(board)])),
    "boards of bits": each_line(lambda board: "\n".join(map(" ".join, rows(board, "01"))) + "\n"),
    "boards as strings": lambda boards: json.dumps(list(map(rows, boards))),
}
DRESSINGS = {
    "clean": lambda text: text.encode(),
    "Notepad": lambda text: text.replace("\n", " \r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: text.replace("\n", "\r\n\r\n").encode("utf-16"),
    "titled": lambda text: f"五皇后的解\n{text}\n共 10 个\n".encode("gb18030"),
    "size and total": lambda text: f"5\n{text}\n10\n".encode(),
}


def marked(text, n=4, **variants):
    return mark(Puzzle(n, **variants), Reading(tidied(text), n))


def counts(report):
    return report.valid, report.invalid, report.duplicate, report.missing


def said(messages):
    return " ".join(map(words("en"), messages))


@pytest.mark.parametrize("dressing", DRESSINGS)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_marks(form, dressing):
    right = brute_force(Puzzle(5))
    listed = [*right[2:], right[3], (1, 2, 3, 4, 5)]
    report = marked(decode(DRESSINGS[dressing](FORMS[form](listed))), 5)
    assert counts(report) == (8, 1, 1, 2)
    assert report.first_missing == tuple(right[:2])
    assert ("0-based" in said(report.notes)) == (form == "from 0")


def test_one_note_says_how_it_was_read_and_one_what_was_skipped():
    how, skipped = map(words("en"), marked("My run\n1302\nSegmentation fault\n2031\n2").notes)
    assert "run together, with 0-based columns" in how
    assert "Skipped 3 lines" in skipped and "line 1 (My run)" in skipped


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case[0])
def test_the_samples(run, case):
    name, n, flags, expected = case
    code, out, error = run("check", n, DATA / "answers" / name, flags, "--format json")
    allowed = expected.split(", or ")
    if code == 2:
        assert "refuse" in allowed and not out and "no mark" in error
        assert name.endswith(".py") or allowed[0] != "refuse" or "This would work" in error
        return
    *numbers, verdict = next((each for each in allowed if each != "refuse"), "refuse").split()
    assert code == ["pass", "fail"].index(verdict)
    marks = [json.loads(out)[key] for key in ("valid", "invalid", "duplicate", "missing")]
    assert marks[: len(numbers)] == [*map(int, numbers)]


@pytest.mark.parametrize(
    "text",
    [
        "Enter N: 2 4 1 3\n3 1 4 2\nTotal solutions: 2\nTotal time: 15 ms\nNodes visited: 17",
        "2024-12-25 10:30:00\n2 4 1 3\n3 1 4 2\nFound 2 solutions in 0.01 s",
        "Solutions for N = 4:\nSolution 1 of 2: 2 4 1 3 (3 ms)\nSolution 2 of 2: 3 1 4 2 (5 ms)",
        "count = 1\n2 4 1 3\ncount = 2\n3 1 4 2",
        "2 4 1 3\n1\n3 1 4 2\n2\n\nProcess finished with exit code 0",
        "4皇后问题共有2种解法\n第1种：2 4 1 3\n第2种：3 1 4 2\n请按任意键继续. . .",
        "Student 1234\n2413\n3142\nTime: 3412",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]\n[2 0 3 1]",
        "2 4 1 3; 3 1 4 2",
        "2E+00,4E+00,1E+00,3E+00\n3e0,1e0,4e0,2e0",
        "请输入皇后的个数：4\n2 4 1 3\n3 1 4 2\n共有2个解",
        "Queen count: 4\n2 4 1 3\n3 1 4 2\nnum = 2",
        "Start:\n" + "....\n" * 4 + "\n.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..",
        "2-4-1-3\n3-1-4-2",
        "0,1,2,3\n2,4,1,3\n3,1,4,2",
        "{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3: 1}",
        "x[0]=2, x[1]=4, x[2]=1, x[3]=3\nx[0]=3, x[1]=1, x[2]=4, x[3]=2",
        "".join(f"第{r}行第{c}列\n" for e in ("2413", "3142") for r, c in enumerate(e, 1)),
        "[2, 4, 1, 3]\n.Q..\n...Q\nQ...\n..Q.\n[3, 1, 4, 2]\n..Q.\nQ...\n...Q\n.Q..",
        "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
        "Row 1: . Q . .\nRow 2: . . . Q\nRow 3: Q . . .\nRow 4: . . Q .\n\n"
        "Row 1: . . Q .\nRow 2: Q . . .\nRow 3: . . . Q\nRow 4: . Q . .",
        str(np.eye(4)[[[1, 3, 0, 2], [2, 0, 3, 1]]]),
        str(np.eye(4, dtype=bool)[[[1, 3, 0, 2], [2, 0, 3, 1]]].tolist()),
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n\n"
        "[ ][ ][Q][ ]\n[Q][ ][ ][ ]\n[ ][ ][ ][Q]\n[ ][Q][ ][ ]",
    ],
)
def test_other_ways_to_be_right(text):
    report = marked(text)
    assert counts(report) == (2, 0, 0, 0) and report.is_perfect


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5", "has 5 numbers, and N is 4"),
        ("1 0 0 0 0\n0 0 1 0 0\n0 0 0 0 1\n0 1 0 0 0\n0 0 0 1 0\n" * 3, "no mark"),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n\n" * 4, "no mark"),
        (".Q..\n...Q\nQ...\n" + ".Q..\n...Q\nQ...\n..Q.\n" * 2, "do not divide into boards"),
        ("2413\n3142\nGroup 1234", "Line 3 .* may be an answer or a remark"),
        ("2 4 1 3\n3 1 4 2\n" * 3 + "BFS:\n" + "Q...\n" * 4, "Line 8 .* unlike the others"),
        ("2\n4\n1\n3", "no mark"),
        ("2 4 1 3\n3 1 4 2\ncnt: 3", "Line 3|line 3"),
        ("There are 2 solutions.", "--expect count"),
    ],
)
def test_what_cannot_be_told_gets_no_mark(text, cause):
    with pytest.raises(BadInput, match=cause):
        marked(text)


def test_one_line_in_the_other_base_changes_no_other():
    assert counts(marked("1 3 5 2 4\n1 4 2 5 3\n1 3 0 2 4", 5)) == (2, 1, 0, 8)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("2 4 1 3\n\n2 4 1", 3, "3 queens, not 4"),
        ("2 4 1 3\n2 4 1 9", 2, "row 4 is off the board"),
        ("2 4 1 3\n0 0 1 2", 2, "row 1 is off the board"),
        ("2 4 2 3", 1, "row 1, column 2 and row 3, column 2 attack along a column"),
        ("2 4 l 3\n3 1 4 2", 1, "cannot be read"),
        ('{"queens": [2, null, 1, 3]}\n{"queens": [3, 1, 4, 2]}', 1, "cannot be read"),
        ("3 1 4 2\n2,4,1.5,3", 2, "cannot be read"),
        ("2 4 1 3\n3 1 4 2\nTotal: 3", 3, "as 3, but the true number is 2"),
        ("0 0 0 0\n" * 4, 1, "has no queens"),
        ("[[2, 4, 1, 3], [2, 4, 1, 3]]", 1, "an earlier answer on that line"),
        ("2413\n3142\n3", 3, "as 3, but the true number is 2"),
        ("(1,2) (2,4) (3,1) (4,3)\n(1,3) (1,1) (3,4) (4,2)", 2, "Row 2 has no queen"),
        (".Q..\n.o.Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", 1, "Line 2 must have 4 cells"),
        ("2413\n241\n3142", 2, "3 queens"),
        ("[\n[2,4,1,3],\n[1,\n2,3,4]]", 3, "attack"),
        (".Q..\n...Q\nQ..Q\n..Q.", 1, "Line 3 must have 4 cells with exactly one Q"),
        (".Q..\n...Q\n\n..Q.\nQ...\n...Q\n.Q..", 1, "2 queens, not 4"),
    ],
)
def test_a_wrong_line_is_named_with_its_cause(text, line, cause):
    (mistake,) = marked(text).mistakes
    assert mistake.answer.line == line
    assert cause in said([mistake.cause])


@pytest.mark.parametrize("flags", ["--block 1,1 --block 2,2 --block 2,3", "--pin 2,3"])
def test_our_own_boards_with_blocks_are_read_back(run, flags):
    assert (
        run(f"check 7 - {flags}", stdin=run(f"solve 7 --format board {flags}")[1].encode())[0] == 0
    )


def test_blocks_and_pins_count():
    assert counts(marked("2413\n3142", blocked=[(1, 2)])) == (1, 1, 0, 0)
    assert counts(marked("2413\n3142", pins=[(1, 2)])) == (1, 1, 0, 0)


@pytest.mark.parametrize("text", ["", "0\n", "no solution\n", "N = 3, 0 solutions\n", "[]"])
def test_nothing_is_the_right_answer_for_three(text):
    assert marked(text, 3).is_perfect


def test_ambiguous_lists_are_refused():
    with pytest.raises(BadInput, match="Line 2 counts columns from 0, and line 1 from 1"):
        marked("2 4 1 3\n2 0 3 1")
    with pytest.raises(BadInput, match=r"Line 1 .* several ways"):
        marked("13681059247", 10)


def test_a_file_past_the_limit_is_refused_unread(run, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(LARGEST_OPENED_FILE + 1)
    code, _, error = run("check 13", tmp_path / "huge.txt")
    assert code == 2 and "200 MB" in error


@pytest.mark.slow
@pytest.mark.parametrize("form", sorted(FORMS.keys() - {"run together"}))
def test_all_of_thirteen_passes(run, form):
    text = FORMS[form](list(all_solutions(Puzzle(13))))
    assert run("check 13 -", stdin=DRESSINGS["PowerShell"](text))[0] == 0


@settings(max_examples=300)
@given(
    st.text('01234 ,.Qq[]()\n\n-:"a２', max_size=60).map(str.encode) | st.binary(),
    st.integers(1, 5),
)
def test_any_bytes_give_marks_or_a_message(tmp_path_factory, data, n):
    with suppress(BadInput):
        report = marked(decode(data), n)
        assert report.valid + report.missing == len(brute_force(Puzzle(n)))
    path = tmp_path_factory.getbasetemp() / "dropped.txt"
    path.write_bytes(data)
    with suppress(BadInput):
        assert read_dropped(str(path), n=n)


@pytest.mark.parametrize(
    "text", ["2413\n3 1 4 2", "2 4 1 3\n3142", "1302\n2 0 3 1\n2", "2413\n3142"]
)
def test_answers_may_be_spaced_in_two_ways(run, text):
    assert run("check 4 -", stdin=text.encode())[0] == 0


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1,2,3,4\n2,4,1,3\n3,1,4,2", 2),
        ("0,1,2,3\n1,3,0,2\n2,0,3,1", 2),
        ("1,2,3,4\n2,4,1,3\n1,1,1,1", 1),
        ("1,2,3,4", 1),
        ("[1, 2, 3, 4]\n[2, 4, 1, 3]\n[3, 1, 4, 2]", 1),
    ],
)
def test_a_first_line_that_may_be_headings_decides_no_mark(run, text, code):
    assert run("check 4 -", stdin=text.encode())[0] == code
