"""A student's program or printed trace, in the window and in the commands."""

import json
import shlex
import shutil
import subprocess

import pytest

from nqueens_viz import Puzzle, bfs, dfs, lifo
from nqueens_viz.drawing.shapes import Text
from nqueens_viz.features.export.command import VIEWS
from nqueens_viz.features.student_program import launching
from nqueens_viz.features.student_program.launching import ProgramDialog
from nqueens_viz.frontends.desktop.effects import notice_saves
from nqueens_viz.specs.fields import command_line
from nqueens_viz.specs.names import Panel
from nqueens_viz.state import display, jobs, opening
from tests.driver import App, text_faults
from tests.oracle import DATA

PROGRAMS = DATA / "programs"


def program(name, flags=""):
    return f"--program {shlex.quote(str(PROGRAMS / name))} {flags}"


def printed(solver, puzzle, first=1):
    nodes = (event.queens for event in solver(puzzle) if event.kind == "place")
    return "".join(" ".join(str(each - 1 + first) for each in node) + "\n" for node in nodes)


def records(out):
    return [json.loads(line) for line in out.splitlines()]


def test_a_dropped_program_runs_only_after_a_yes(tmp_path):
    path, sign = tmp_path / "queens.py", tmp_path / "it ran"
    path.write_text((PROGRAMS / "one-diagonal.py").read_text() + "open('it ran', 'w').close()\n")
    app = App("-n 8").do(opening.drop, str(path))
    assert "Run queens.py?" in app.words and not jobs.all_jobs(app.state)
    assert not app.keys("space enter escape").state.external and not sign.exists()
    app.do(opening.drop, str(path)).click("Run it")
    assert sign.exists() and app.state.puzzle.n == 4
    assert "10 mistakes in 32 placements." in app.words and "Read from line 13" in app.words
    assert "Wrong. 5 of its 7 boards for N = 4 are illegal." in app.words
    assert "row + column is not tested" in app.words


def test_nothing_else_runs_one(run, tmp_path):
    path, sign = tmp_path / "queens.py", tmp_path / "it ran"
    path.write_text(f"open({str(sign)!r}, 'w').close()\n")
    run("check 4", path)
    run("trace --replay", path)
    App().do(opening.drop, "", path.read_text())
    lesson = f'[[stop]]\nn = 4\nalgorithm = "own"\ncaption = "-"\nprogram = {json.dumps(str(path))}'
    assert '"program" is not a known key' in App().do(opening.drop, "", lesson).words
    assert not sign.exists()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_next_mistake_visits_each_with_its_line_lit(language):
    app, seen = App(program("one-diagonal.py", f"--lang {language}"), (1024, 688)), []
    while not app.keys("x").state.screen.notice:
        seen.append(app.state.snapshot.queens)
        assert app.state.run.line_at(app.step) == 13
        assert text_faults(app.canvas, app.box) == []
    assert (len(seen), seen[0]) == (10, (1, 3, 2))
    assert app.keys("shift+x").state.snapshot.queens == seen[-2]


def test_what_it_printed_is_marked():
    app = App(program("one-diagonal.py")).click("Output")
    assert app.state.external.verdict.wrong_lines == {2, 4, 5, 6, 7} and "[1, 3, 0, 2]" in app.words


def test_a_crash_is_shown_at_its_step_and_line(run):
    app = App(program("off-the-end.py")).click("Next mistake")
    assert "stopped after 5 placements" in app.words and "line 9 with IndexError" in app.words
    code, out, error = run("trace --format jsonl --program", PROGRAMS / "off-the-end.py")
    assert code == 2 and "line 9" in error.splitlines()[-1]
    assert [each["kind"] for each in records(out)].count("place") == 5


def test_the_window_asks_for_input_and_then_does_what_the_flags_said():
    app = App(program("grid-by-columns.py", "--step end"))
    assert app.state.screen.dialog is ProgramDialog.INPUT and "Size:" in app.words
    app.keys("l b").do(display.type_text, "68").keys("backspace enter")
    assert app.state.puzzle.n == 6 and "turned" in app.words
    assert "ended with 1 solution" in app.words
    again = App(shlex.join(command_line(app.state.spec)))
    assert again.state.snapshot == app.state.snapshot
    assert app.click("Change the input").click("5").click("Enter").state.puzzle.n == 5


@pytest.mark.parametrize(
    "reading",
    [
        "import sys; N = int(sys.argv[1])",
        "import argparse; p = argparse.ArgumentParser(); p.add_argument('n', type=int); "
        "N = p.parse_args().n",
        "from sys import argv; N = int(argv[1]) if argv[1:] else exit('Give N')",
    ],
)
def test_a_program_that_reads_its_command_line_is_given_one(run, tmp_path, reading):
    path = tmp_path / "queens.py"
    path.write_text((PROGRAMS / "one-diagonal.py").read_text().replace("N = 4", reading))
    flags = f"--program {shlex.quote(str(path))}"
    code, _, error = run("stats --program", path)
    assert code == 2 and "--args" in error
    assert json.loads(run("stats --args 5 --format jsonl --program", path)[1])["n"] == 5

    app = App(flags)
    assert app.state.screen.dialog is ProgramDialog.INPUT and "python queens.py" in app.words
    assert text_faults(app.canvas, app.box) == []
    assert app.click("5").click("Enter").state.puzzle.n == 5
    assert App(shlex.join(command_line(app.state.spec))).state.puzzle.n == 5
    assert app.click("Change the input").click("6").click("Enter").state.puzzle.n == 6


def test_a_command_line_that_may_be_empty_is_not_asked_for(tmp_path):
    path = tmp_path / "queens.py"
    reading = "import sys; N = int(sys.argv[1]) if sys.argv[1:] else 5"
    path.write_text((PROGRAMS / "one-diagonal.py").read_text().replace("N = 4", reading))
    state = App(f"--program {shlex.quote(str(path))}").state
    assert (state.screen.dialog, state.puzzle.n) == (None, 5)


def test_it_runs_again_when_it_is_saved_and_keeps_its_place(tmp_path):
    path, source = tmp_path / "queens.py", (PROGRAMS / "one-diagonal.py").read_text()
    path.write_text(source)
    app = App(f"--program {shlex.quote(str(path))} --step 5")
    assert notice_saves(app.state) is app.state
    path.write_text(source.replace("x[r] - col == r - row", "abs(x[r] - col) == row - r"))
    assert "Right. It printed every solution" in app.do(notice_saves).words and app.step == 5
    path.write_text("def (")
    assert "Python cannot read the program at line 1" in app.do(notice_saves).words
    path.write_text(source.replace("N = 4", "N = 5"))
    assert app.do(notice_saves).state.puzzle.n == 5


def test_another_line_can_be_chosen():
    app = App(program("one-diagonal.py")).click("Choose another line")
    other = next(line for line in app.state.external.lines if line != 13)
    assert f"Read from line {other}" in app.do(launching.choose_line, other).words


def test_it_is_left_and_found_again():
    app = App(program("queue-of-nodes.py"))
    assert "N comes from queue-of-nodes.py" in app.keys("up").words
    assert app.keys("a up").state.puzzle.n == 7 and app.keys("c").state.search.pair == (
        "dfs",
        "bfs",
    )
    app.keys("w").do(lambda state: opening.choices.set_algorithm(state, "own"))
    assert app.state.puzzle.n == 6 and app.state.external
    assert not app.keys("p").state.external


def test_compare_goes_by_placements_when_the_program_shows_no_rejects():
    words = App(program("queue-of-nodes.py", "--mode compare --step end")).words
    assert "Both made 152 placements and found 4 solutions." in words
    words = App(program("writes-then-tests.py", "--mode compare --step end")).words
    assert "Both made the same 894 tests" in words


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("solver", "order"), [(dfs, "middle"), (bfs, "left"), (lifo, "right")])
def test_a_replay_is_the_search_that_printed_it(run, solver, order, first):
    puzzle = Puzzle(6, order=order)
    text = printed(solver, puzzle, first).encode()
    code, out, _ = run("trace --replay - --format jsonl", stdin=text)
    assert code == 0
    assert [(each["kind"], tuple(each["queens"])) for each in records(out)] == [
        event[:2] for event in solver(puzzle) if event.kind != "reject"
    ]
    assert {each["mistake"] for each in records(out) if each["kind"] == "place"} == {None}


def test_mistakes_are_named_and_a_solution_counts_once(run):
    text = ("1\n1 2\n" + printed(dfs, 4)[2:] + "2\n2 4\n2 4 1\n2 4 1 3\n").encode()
    steps = records(run("trace 4 --replay - --format jsonl", stdin=text)[1])
    mistakes = [each["mistake"] for each in steps if each.get("mistake")]
    assert mistakes == ["attacked", *["repeated"] * 4]
    (stats,) = records(run("stats --replay - --format jsonl", stdin=text)[1])
    assert (stats["algorithm"], stats["mistakes"], stats["solutions"]) == ("own", 5, 2)


def test_half_of_the_first_row_is_a_fact_and_no_mistake(run):
    half = Puzzle(6, blocked=[(1, 4), (1, 5), (1, 6)])
    code, out, error = run("stats --replay - --format jsonl", stdin=printed(dfs, half).encode())
    assert (code, json.loads(out)["mistakes"]) == (0, 0)
    said = "It never tried 3 safe squares, the first at (4). 2 solutions lie beneath them in all."
    assert said in error


@pytest.mark.parametrize("panel", ["code", "log", "square", "solutions"])
def test_an_order_that_fits_no_frontier_is_shown_all_the_same(tmp_path, panel):
    (tmp_path / "t.txt").write_text("1\n2\n3\n2 4\n1 3\n4\n3 1\n2 4 1\n1 4\n2 4 1 3\n")
    app = App(f"--replay {shlex.quote(str(tmp_path / 't.txt'))} --show {panel}", (1280, 720))
    for _ in range(11):
        assert "no frontier" in app.keys("right").words
        assert text_faults(app.canvas, app.box) == []
    assert "ended with 1 solution" in app.words


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.thorough
def test_every_export(run, tmp_path, view):
    text, path = printed(bfs, 4).encode(), tmp_path / "figure.pdf"
    assert run(f"export --replay - --view {view} -o", path, stdin=text)[0] == 0
    assert path.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("flags", "text", "cause"),
    [
        ("trace --replay - -a bfs", "1\n", "one search only"),
        ("trace 4 --input 4", "", "belong to --program"),
        ("export 4 --compare own,dfs -o a.png", "", "needs --program"),
        ("stats --replay - --block 1,1", "1\n", "plain board"),
        ("trace --program nowhere.py", "", "no such file"),
        ("trace --program -", "print('hello')", "No search was found"),
        ("trace --replay -", "Dear all,", "No node can be read"),
        ("trace 4 --replay -", "1\n1 3\n1 4\n1 4 2\n2\n2 4\n3 1 4\n", "Line 7 (3 1 4) is a node"),
        ("trace 4 --replay -", "1\n1 3\n1 5\n", "does not fit on a board of 4"),
    ],
)
def test_bad_input(run, flags, text, cause):
    code, _, error = run(flags, stdin=text.encode())
    assert code == 2 and cause in error.splitlines()[-1]


@pytest.mark.skipif(not shutil.which("g++"), reason="it needs a C++ compiler")
def test_the_manuals_line_of_cpp(run, tmp_path):
    manual = (DATA.parent.parent / "docs/guides/debug-your-program.md").read_text("utf-8")
    line = manual.partition("```cpp\n")[2].partition("```")[0]
    (tmp_path / "q.cpp").write_text(
        "#include <iostream>\n#include <cstdlib>\nint x[6];\nvoid go(int row) {"
        "for (int col = 0; row < 6 && col < 6; col++) { bool ok = true;"
        "for (int r = 0; r < row; r++) ok &= x[r] != col && abs(x[r] - col) != row - r;"
        f"if (!ok) continue;\n{line} go(row + 1); }} }}\nint main() {{ go(0); }}"
    )
    subprocess.run(["g++", "-o", tmp_path / "q", tmp_path / "q.cpp"], check=True)
    out = run("stats --replay - --format jsonl", stdin=subprocess.check_output(tmp_path / "q"))[1]
    assert [json.loads(out)[each] for each in ("n", "placed", "solutions")] == [6, 152, 4]


def test_a_long_line_of_source_is_folded_and_not_cut():
    app = App(f"--program {PROGRAMS.as_posix()}/one-diagonal.py", (800, 600))
    source = (PROGRAMS / "one-diagonal.py").read_text("utf-8").splitlines()
    longest = max((line for line in source[:8] if " if " in line), key=len).strip()
    assert longest not in [each.text for each in app.text_shapes()]
    assert longest in app.do(display.scroll_to, Panel.CODE, 2).words


def test_the_output_is_shown_from_its_top_before_anything_is_printed():
    app = App(program("one-diagonal.py", "--step 4 --show printed"), (1024, 768))
    assert app.state.external.lines_printed[4] == 0
    assert app.state.external.output[0].strip() in app.words


@pytest.mark.parametrize("size", [(1600, 900), (1280, 720), (1024, 768)])
def test_a_long_question_is_shown_whole(size, tmp_path):
    asked = "Please enter the number of queens that you would like to place on the board (4 to 12):"
    source = (PROGRAMS / "one-diagonal.py").read_text()
    path = tmp_path / "queens.py"
    path.write_text(source.replace("N = 4", f"print('Welcome'); N = int(input({asked!r}))"))
    app = App(f"--program {shlex.quote(str(path))}", size)
    in_dialog = app.canvas.shapes[app.canvas.layers[-1] :]
    rows = sorted((each.box.y, each.text) for each in in_dialog if isinstance(each, Text))
    assert f"Welcome {asked}" in " ".join(text for _, text in rows)
    assert text_faults(app.canvas, app.box) == []
