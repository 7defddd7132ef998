"""A file that is opened in the window is recognised, or refused."""

import io
import zipfile

import pytest

from nqueens_viz.features.check.answers.marking import Report
from nqueens_viz.features.student_program.program import StudentSearch
from nqueens_viz.files.board_file import BoardFile
from nqueens_viz.language.catalogue import BadInput
from nqueens_viz.state import opening
from tests.data import buggy_solvers
from tests.driver import App, read_dropped
from tests.features.check.other_files import CODE, TEXTS
from tests.oracle import DATA


def opened(text="", path="", n=4):
    return read_dropped(path, text, n)


def zipped(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, "2 4 1 3\n3 1 4 2\n")
    return data.getvalue()


@pytest.mark.parametrize("n", [4, 8])
@pytest.mark.parametrize("name", TEXTS)
def test_other_texts_are_refused(name, n):
    with pytest.raises(BadInput) as refusal:
        opened(TEXTS[name], n=n)
    assert refusal.value.root_cause.key == "file.refused"


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("code.txt", CODE.encode(), "a hand-in code"),
        ("code.txt", f"学号 2023001\n老师好：\n{CODE}\n".encode("gb18030"), "a hand-in code"),
        ("answers.txt", b"%PDF-1.4\n2 4 1 3\n3 1 4 2\n", "a PDF"),
        ("work.jar", zipped("answers.txt"), "an archive"),
        ("class.docx", zipped("[Content_Types].xml"), "a spreadsheet"),
        ("board.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "an image"),
        ("board.svg", b'<?xml version="1.0"?>\n<svg viewBox="2 4 1 3"/>', "an image"),
        ("pyproject.toml", TEXTS["project file"].encode(), "You can open lessons"),
    ],
)
def test_a_refusal_names_the_file_and_leaves_the_screen(tmp_path, name, data, said):
    (tmp_path / name).write_bytes(data)
    app = App("--step 9").do(opening.drop, str(tmp_path / name))
    assert said in app.words and (app.state.mode.name, app.step) == ("watch", 9)


def samples():
    """Return the samples that `check` must mark, each with its N and its flags."""
    rows = (DATA / "answers" / "expected.tsv").read_text("utf-8").splitlines()[1:]
    # The window takes one of these for a misshapen board. The other is right for N = 7 too.
    left_out = ("refuse", "prompt-on-first-row", "unused-slot-0")
    return [row.split("\t")[:3] for row in rows if not any(each in row for each in left_out)]


@pytest.mark.parametrize(("name", "n", "flags"), samples())
def test_what_check_marks_opens(name, n, flags):
    content = opened(path=str(DATA / "answers" / name), n=int(n))
    if "trace" in flags:
        assert isinstance(content, StudentSearch)
    else:
        assert isinstance(content, Report | BoardFile)  # a file with one grid opens as a board
        assert content.puzzle.n == int(n)


@pytest.mark.parametrize("line", ["{1}", "[{1}]", "Solution {0}: {1}", "第{0}种：{1}"])
@pytest.mark.parametrize(
    "bug",
    ["forgets_the_column", "forgets_both_diagonals", "looks_one_row_up", "stores_no_copy"],
)
@pytest.mark.thorough
def test_wrong_answers_are_still_answers(bug, line):
    boards = getattr(buggy_solvers, bug)(5)
    written = (" ".join(str(column + 1) for column in board) for board in boards)
    text = "\n".join(line.format(*each) for each in enumerate(written, start=1))
    report = opened(f"Name: Ann Lee\nEnter N: 5\n{text}\nTime: 3 ms\n", n=5)
    assert isinstance(report, Report) and report.invalid
    assert report.valid + report.invalid + report.duplicate == len(boards)


@pytest.mark.parametrize(
    "text", ["(1)\n(1,3)\n(1,4)", "1\n13\n14\n142\n2\n24", "放置 [0]\n放置 [0, 0]\n放置 [0, 1]"]
)
def test_a_short_or_faulty_trace_opens(text):
    assert isinstance(opened(text), StudentSearch)
