"""The verdict, the tree, the cause and the skipped square, in `check` and in the window."""

import csv
import json
import shlex
import shutil

import pytest

from nqueens_viz.drawing.shapes import Text
from nqueens_viz.features.student_program.opening import open_program
from nqueens_viz.features.student_program.program import Program
from nqueens_viz.runs.progress import ignore_progress
from tests.driver import App, text_faults
from tests.features.student_program.shapes import PROGRAMS, program, shapes_in

ROWS = [*csv.DictReader((PROGRAMS / "expected.tsv").read_text().splitlines(), delimiter="\t")]
CAUSES = {
    "skips-a-corner.py": "first_corner",
    "one-diagonal.py": "rising_untested",
    "missing-undo.py": "missing_undo",
    "abs-diagonal-index.py": "abs_index",
    "last-row-untested.py": "last_row_untested",
    "never-lifts-queen.py": "missing_undo",
    "shared-rows.py": "shared_rows",
    "saves-no-copy.py": "no_copy",
}
SOLVE = """\
def solve(queens):
    if len(queens) == N: return [queens]
    return [each for c in range(N) if ok(queens, c) for each in solve(queens + [c])]
"""
BUGGY = """\
def go(q):
    r = len(q)
    if r == N: return print(q)
    for c in {columns}:
        if {test}:
            go(q + [c])
go([])
"""
OUTPUTS = shapes_in("verdicts.txt")


def opened(source, limit=10**6):
    return open_program(Program("queens.py", text=source), limit, ignore_progress)


def window(name, flags="", size=(1280, 720)):
    path = shlex.quote(str(PROGRAMS / name))
    return App(f"--program {path} {flags}", size, by_touch=size[0] < 500)


@pytest.mark.thorough
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_the_examples(run, row):
    code, out, _ = run(f"check --format json {row['flags']} --program", PROGRAMS / row["file"])
    record = json.loads(out)
    assert list(record) == ["file", "result", "n", "placed", "cause", "message"]
    assert record["result"] in row["result"].split("|")
    assert row["placed"] == "any" or str(record["placed"]).lower() in row["placed"].split("|")
    assert record["cause"] == CAUSES.get(row["file"])
    assert code == {"right": 0, "unreadable": 2}.get(record["result"], 1)


@pytest.mark.thorough
@pytest.mark.parametrize("name", OUTPUTS)
def test_what_programs_print(name):
    student = opened(program(SOLVE + OUTPUTS[name]))
    found = f"{student.verdict.result} {'none' if student.no_tree else 'tree'}"
    assert (found, student.verdict.cause) == (name.partition(":")[0], None)


@pytest.mark.parametrize(
    ("columns", "test", "cause"),
    [
        ("range(N)", "all(abs(c - d) != r - i for i, d in enumerate(q))", "column_untested"),
        ("range(N)", "all(c - d not in (0, r - i) for i, d in enumerate(q))", "rising_untested"),
        ("range(N)", "all(d - c not in (0, r - i) for i, d in enumerate(q))", "falling_untested"),
        ("range(N)", "c not in q", "diagonals_untested"),
        ("range(N)", "ok(q[1:], c)", "first_queen_untested"),
        ("range(N - 1)", "ok(q, c)", "last_column"),
        ("range(1, N)", "ok(q, c)", "first_column"),
        ("range(N - (r == 0))", "ok(q, c)", "last_corner"),
        ("range(N)", "ok(q, c) or q == [0, 2] and c == 1", None),
        ("range(N)", "ok(q, c) and (r, c) != (2, 4)", None),
    ],
)
def test_a_cause_is_named_only_when_it_is_reproduced(columns, test, cause):
    verdict = opened(program(BUGGY.format(columns=columns, test=test), n=5)).verdict
    assert verdict.cause == cause
    assert verdict.is_faulty or not cause


def test_a_tree_that_is_cut_short_leaves_the_verdict_alone():
    student = opened(program(BUGGY.format(columns="range(N)", test="ok(q, c)")), limit=40)
    assert (student.verdict.result, student.no_tree) == ("right", None)


@pytest.mark.parametrize(
    ("name", "flags", "fact"),
    [
        ("self-test-first.py", "", "It runs the same search 2 times."),
        ("tests-only-full-boards.py", "--input 4", "It tests only full boards"),
    ],
)
def test_a_right_program_has_no_red_marks(name, flags, fact):
    app = window(name, f"{flags} --step 2")
    assert "Right. It printed" in app.words and fact in app.words
    assert not len(app.state.run.mistakes) and "Next mistake" not in app.words
    assert app.canvas.theme.bad not in [e.color for e in app.canvas.shapes if isinstance(e, Text)]


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)])
def test_next_mistake_goes_to_the_skipped_square(size):
    app = window("skips-a-corner.py", size=size)
    assert "Incomplete. It printed 8 of the 10" in app.words
    assert "Row 1, column 1 is safe, but" in app.keys("x").words
    assert app.words.count("2 solutions lost") == 2  # on the board, and in the tree
    assert text_faults(app.canvas, app.box) == []


def test_with_no_tree_the_source_and_the_output_are_shown():
    app = window("shuffle-until-legal.py")
    assert "Right." in app.words and "There is no tree to show." in app.words
    assert app.state.external.output[0] in app.words and "import random" in app.words
    assert not app.trees


def test_a_whole_lab(run, tmp_path):
    lab = tmp_path / "lab"
    (lab / "ann").mkdir(parents=True)
    (lab / "report.txt").write_text("2 4 1 3")
    shutil.copy(PROGRAMS / "notebook.ipynb", lab / "ann")
    shutil.copy(PROGRAMS / "one-diagonal.py", lab)
    code, out, _ = run("check --program", lab)
    assert (code, out.splitlines()[-1]) == (1, "1 right, 0 incomplete, 1 wrong, 0 with no verdict.")
    assert run("check --program", lab, tmp_path / "gone.py", "-o", tmp_path / "marks.csv")[0] == 2
    rows = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [(row["result"], row["placed"], row["cause"]) for row in rows] == [
        ("right", "16", ""),
        ("wrong", "32", "rising_untested"),
        ("unreadable", "", ""),
    ]


@pytest.mark.parametrize("flags", ["--program a.py --pin 1,1", "4 a.txt --input 4"])
def test_flags_that_do_not_go_together(run, flags):
    code, _, error = run(f"check {flags}")
    assert code == 2 and "--program" in error


NO_POP = """\
def go(q):
    if len(q) == 5: return found.append(q[:])
    for c in range(5):
        if all(c != d and abs(c - d) != len(q) - r for r, d in enumerate(q)):
            q.append(c)
            go(q)
found = []
go([])
print(*found)
print(len(found), "solutions")
"""


def test_a_total_of_one_from_a_search_that_never_turned_back_is_not_called_right():
    assert opened(NO_POP).verdict.result == "unreadable"
