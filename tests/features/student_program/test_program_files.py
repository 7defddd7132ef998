"""LeetCode files and notebooks run as they are."""

import json
import shlex

import pytest

from nqueens_viz.features.student_program import launching
from nqueens_viz.features.student_program.launching import ProgramDialog
from nqueens_viz.features.student_program.program_file import notebook_source
from nqueens_viz.features.student_program.running.file_kinds import method_to_call
from nqueens_viz.features.student_program.running.process import watch_program
from nqueens_viz.frontends.desktop.effects import notice_saves
from nqueens_viz.language.catalogue import BadInput, words
from nqueens_viz.state import display
from tests.driver import App, text_faults

say = words("en")
LEETCODE = """\
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        done, waiting = [], deque([[]])
        while waiting:
            path = waiting.popleft()
            if len(path) == n:
                done.append(["." * c + "Q" + "." * (n - 1 - c) for c in copy.copy(path)])
            for c in range(n):
                if all(abs(c - d) not in (0, len(path) - r) for r, d in enumerate(path)):
                    waiting.append(path + [c])
        return done
"""
BOARDS = "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]\n"


def notebook(*cells, **metadata):
    code = [{"cell_type": "code", "source": each.splitlines(keepends=True)} for each in cells]
    words = {"cell_type": "markdown", "source": "Not Python"}
    return json.dumps({"cells": [words, *code], "metadata": metadata})


@pytest.fixture
def leetcode(tmp_path):
    path = tmp_path / "51.py"
    path.write_text(LEETCODE)
    return path


def test_a_leetcode_class_is_called_and_what_it_returns_is_printed(leetcode):
    found = watch_program(LEETCODE, str(leetcode), n=4)
    assert (len(found.placements), found.line, found.output) == (16, 10, BOARDS)
    assert "Solution().solveNQueens(4)" in say(found.notes[0])


def test_a_file_that_calls_its_class_only_gets_the_names(leetcode):
    found = watch_program(LEETCODE + "print(Solution().solveNQueens(4))", str(leetcode), n=4)
    assert (found.output, found.notes) == (BOARDS, ())


def test_a_crash_in_the_class_names_the_students_line(leetcode):
    found = watch_program(LEETCODE.replace("return done", "return dine"), str(leetcode), n=4)
    assert found.stop.line == 11 and found.output.count('File "') == 1


@pytest.mark.parametrize(
    ("methods", "called"),
    [
        (["show(self, board): pass", "totalNQueens(self, n): pass"], "totalNQueens"),
        (["nQueen(self, n): self.go(0)", "go(self, r): pass", "_draw(self, b): pass"], "nQueen"),
        (["solve(self, n, row=0): self.solve(n, 1)", "ok(self, r, c): pass"], "solve"),
        (["first(self, n): pass", "second(self, n): pass"], ""),
        (["solveNQueens(self, n) pass"], ""),
    ],
)
def test_which_method_is_called(methods, called):
    source = "class Solution:\n" + "".join(f"    def {each}\n" for each in methods)
    assert method_to_call(source) == called


def test_the_commands_take_n_either_way(run, leetcode):
    for flag in ("-n 4", "--input 4"):
        out = run(f"stats {flag} --format jsonl --program", leetcode)[1]
        assert json.loads(out)["placed"] == 16
    code, _, error = run("stats --program", leetcode)
    assert code == 2 and "-n N or --input N" in error


def test_the_window_asks_for_n_until_it_has_one(leetcode):
    app = App(f"--program {shlex.quote(str(leetcode))}")
    assert "Which N" in app.words and text_faults(app.canvas, app.box) == []
    assert app.do(display.type_text, "x").keys("enter").state.screen.dialog is ProgramDialog.INPUT
    assert app.click("5").click("Enter").state.puzzle.n == 5
    assert "solveNQueens(5)" in app.words


def test_n_lasts_through_a_save_and_can_be_changed(leetcode):
    app = App(f"-n 5 --program {shlex.quote(str(leetcode))}")
    leetcode.write_text(LEETCODE + "\n")
    assert (app.do(notice_saves).state.screen.dialog, app.state.puzzle.n) == (None, 5)
    assert app.do(launching.ask_again).click("4").click("Enter").state.puzzle.n == 4


@pytest.mark.parametrize(
    ("cell", "python"),
    [
        ("%matplotlib inline\n!echo it's\nlen?", "# %matplotlib inline\n# !echo it's\n# len?"),
        ("files = !ls\npip install x", "# files = !ls\n# pip install x"),
        ("if x:\n    !ls", "if x:\n    pass  # !ls"),
        ("%%time\ngo(8)", "# %%time\ngo(8)"),
        ("%time x = go(8)\n%timeit -n 1 -r1 go(8)", "x = go(8)\ngo(8)"),
        ("%%bash\nls -l", "# %%bash\n# ls -l"),
        ("x = (9\n% 2\n!= 1)\ny = '''\n!Q\n'''", "x = (9\n% 2\n!= 1)\ny = '''\n!Q\n'''"),
        ("def (", "def ("),
    ],
)
def test_magics_are_left_out(cell, python):
    assert notebook_source(notebook(cell)) == f"# In [1]:\n{python}\n"


def test_a_cells_last_value_is_displayed(tmp_path):
    cells = ("1\n'后'  # shown", "'后';", "print(3)", "display(4)\nx = 5", "display = 0\n[x,\n 6]")
    found = watch_program(notebook_source(notebook(*cells)), str(tmp_path / "a.ipynb"))
    assert found.output == "'后'\n3\n4\n[5, 6]\n"


def test_a_notebook_shows_its_cells_as_the_source(tmp_path):
    path = tmp_path / "lab.IPYNB"
    path.write_text(notebook("%load_ext x", LEETCODE, "Solution().solveNQueens(4)"))
    shown = App(f"--program {shlex.quote(str(path))}").state.external
    assert shown.run.listing.lines[shown.line - 1].strip() == "waiting.append(path + [c])"
    assert list(shown.output) == [BOARDS.strip()]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"cells": [', "JSON cannot be read at line 2"),
        ("[]", "not a notebook"),
        ('{"cells": [{"cell_type": "code", "source": 1}]}', "not a notebook"),
        (notebook("x <- 1", kernelspec={"language": "R"}), "written in R"),
        (notebook("int x;", language_info={"name": "c++"}), "written in c"),
        (notebook(" "), "no code cells"),
    ],
)
def test_a_notebook_that_cannot_be_run_says_why(text, cause):
    with pytest.raises(BadInput, match=cause):
        notebook_source(text)
