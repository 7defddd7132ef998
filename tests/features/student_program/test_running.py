import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil
import pytest

from nqueens_viz.features.student_program.running import process
from nqueens_viz.features.student_program.running.process import watch_program
from nqueens_viz.language.catalogue import words
from tests.features.student_program.shapes import PROGRAMS, program, shapes_in

say = words("en")
ROOT = PROGRAMS.parents[2]
SEARCH = program(shapes_in("depth-first.txt")["append and pop"], n=4)
AFTER = SEARCH.count("\n") + 1  # the line of whatever follows it


@pytest.fixture
def watch(tmp_path):
    return lambda *given, **options: watch_program(
        given[0], str(tmp_path / "八皇后.py"), *given[1:], **options
    )


def test_the_program_behaves_as_it_does_alone(tmp_path):
    folder = tmp_path.resolve() / "作业 1"
    folder.mkdir()
    source, path = (PROGRAMS / "unaltered.py").read_text("utf-8"), folder / "queens.py"
    path.write_text(source, "utf-8")
    (folder / "beside.py").write_text("GREETING = 'hello'")
    alone = subprocess.check_output(
        [sys.executable, "-B", "-X", "utf8", path], cwd=folder, encoding="utf-8"
    )
    assert watch_program(source, str(path)).output == alone
    assert sorted(each.name for each in folder.iterdir()) == ["beside.py", "queens.py"]


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ("while True: pass", "after 0.5 seconds"),
        ("import time; time.sleep(99)", "after 0.5 seconds"),
        ("sum(range(10**15))", "after 0.5 seconds"),
        ("(f := lambda: f())()", "recursion went too deep"),
        ("while True: print('x' * 999)", "printed too much"),
        ("exec('while 1:\\n try: print(9**999)\\n except: pass')", "printed too much"),
        ("import os; os._exit(3)", "os._exit"),
        ("exit(3)", "with code 3"),
        ("input()", "--input"),
        ("[][0]", "IndexError: list index out of range"),
        ("import threading; threading.Thread(target=lambda: 1 / 0).start()", "ZeroDivisionError"),
        pytest.param(
            "hog = [bytes(10**8) for _ in range(30)]",
            "ran out of memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="it may have no limit"),
        ),
    ],
)
def test_each_ending_keeps_the_placings_and_names_its_line(watch, monkeypatch, ending, said):
    if "seconds" in said:
        monkeypatch.setattr(process, "SECONDS", 0.5)
    found = watch(SEARCH + ending)
    assert (found.n, len(found.placements), found.is_over) == (4, 16, False)
    assert found.stop.line == AFTER
    assert said in say(found.stop.cause)
    assert f"line {AFTER}" in say(found.stop.cause)
    assert len(found.output) <= process.MOST_OUTPUT


def test_the_limit_of_steps(watch, monkeypatch):
    monkeypatch.setattr(process, "LEAST_RECORDS", 0)
    found = watch(SEARCH + "while True: go([])", most_steps=40)
    assert (len(found.placements), found.is_over, found.stop.line) == (40, False, found.line)
    assert "after 40 placements" in say(found.stop.cause)


def test_exit_0_is_an_end(watch):
    found = watch(SEARCH + "raise SystemExit(0)")
    assert (found.is_over, found.stop) == (True, None)


def test_a_syntax_error(watch):
    found = watch("x = 1\nif x\n")
    assert found.stop.line == 2
    assert say(found.stop.cause).endswith("at line 2: SyntaxError: expected ':'.")


def test_a_traceback_shows_only_the_program(watch):
    output = watch("x = []\nx[3] = 1\n").output
    assert output.count('File "') == 1
    assert "x[3] = 1" in output


def test_placings_know_how_much_was_printed(watch):
    found = watch(SEARCH.replace("path.pop()", "path.pop(), print('后')"))
    assert [placement.printed for placement in found.placements[:4]] == [0, 0, 2, 2]


@pytest.mark.parametrize(
    ("reading", "typed", "question", "output"),
    [
        ("input('N? ')", "", "N? ", "N? "),
        ("input('N? '), input('Sure? ')", "四", "Sure? ", "N? Sure? "),
        ("input('N? '), input()", "4\n", "", "N? "),
        ("print('Size'), input()", "", "Size", "Size\n"),
        ("input()", "四", None, "四\n"),
        ("sys.stdin.read()", "", "", ""),
        ("sys.stdin.read().split()", "4\n5", None, "['4', '5']\n"),
        ("list(sys.stdin)", "", "", ""),
        ("sys.stdin.readlines()", "4", None, "['4\\n']\n"),
        ("sys.stdin.buffer.readline(), list(sys.stdin.buffer)", "4", None, "b'4\\n' []\n"),
    ],
)
def test_asking_for_input(watch, reading, typed, question, output):
    found = watch(f"import sys\nprint({reading})", typed, is_asking=True)
    assert (found.question, found.output) == (question, output)
    assert (found.stop is None) == (question is not None)


STARTS_ANOTHER = """\
import os, subprocess, sys
other = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
with open("new", "w") as file:
    print(os.getpid(), other.pid, file=file)
os.rename("new", "ids")
sum(range(10**15))
"""


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def have_ended(ids):
    for each in ids.read_text().split():
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(int(each)).status() != psutil.STATUS_ZOMBIE:
                return False
    return True


def test_cancelling_leaves_nothing(watch, tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))

    def cancel(fraction):
        if (tmp_path / "ids").exists():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        watch(STARTS_ANOTHER, progress=cancel)
    assert eventually(lambda: have_ended(tmp_path / "ids"))
    assert list((tmp_path / "temp").iterdir()) == []


def test_the_program_does_not_outlive_us(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", os.fspath(tmp_path))
    code = "import sys, nqueens_viz.features.student_program.running.process as p; p.SECONDS = 99; "
    code += "p.watch_program(*sys.argv[1:])"
    command = [sys.executable, "-c", code, STARTS_ANOTHER, tmp_path / "queens.py"]
    with subprocess.Popen(command, cwd=ROOT) as parent:
        assert eventually((tmp_path / "ids").exists)
        parent.kill()
    assert eventually(lambda: have_ended(tmp_path / "ids"))


def test_the_way_in_that_a_bundle_uses(watch, monkeypatch):
    start = subprocess.Popen

    def through_app(command, **options):
        return start([command[0], ROOT / "app.py", *command[1:]], **options)

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(subprocess, "Popen", through_app)
    found = watch(SEARCH + "import sys; print('numpy' in sys.modules)")
    assert (len(found.placements), found.output) == (16, "False\n")
