"""Real processes, in the surroundings that people run them in."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.real_window import PROGRAM, ROOT

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and pipes")
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def launch(*command, cwd=ROOT, **variables):
    kept = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and "SDL" not in name
    }
    return subprocess.run(command, env=kept | variables, cwd=cwd, capture_output=True, timeout=120)


def test_the_module_is_the_same_program():
    assert launch(sys.executable, "-m", "nqueens_viz", "count", "8").stdout.strip() == b"92"


@posix_only
def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*PROGRAM, "trace", "12"], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
def test_ctrl_c_during_a_count_ends_quietly():
    def as_at_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        [*PROGRAM, "count", "4", "16"], preexec_fn=as_at_a_terminal, **PIPES
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (*process.communicate(), process.returncode) == (b"", b"", 130)


@posix_only
def test_a_terminal_gets_a_progress_bar():
    ours, theirs = os.openpty()
    variables = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*PROGRAM, "count", "13"], stdout=subprocess.PIPE, stderr=theirs, env=variables
    ) as process:
        assert process.stdout.read() == b"73712\n"
        assert b"Counting 13 queens" in os.read(ours, 65536)
    for end in (ours, theirs):
        os.close(end)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_the_commands():
    result = launch(*PROGRAM, XDG_RUNTIME_DIR="/nowhere")
    assert result.returncode == 2
    assert b"no display" in result.stderr and b"trace" in result.stderr


@pytest.mark.parametrize(
    ("stand_in", "mend"),
    [
        ("raise ModuleNotFoundError(name='pygame')", b"-m pip install"),
        ("", b"pip uninstall -y pygame pygame-ce"),
        ("raise ImportError('two packages, half each')", b"pip uninstall -y pygame pygame-ce"),
    ],
)
def test_a_missing_or_wrong_pygame_gets_its_repair(tmp_path, stand_in, mend):
    (tmp_path / "pygame.py").write_text(stand_in)
    result = launch(*PROGRAM, PYTHONPATH=str(tmp_path))
    assert result.returncode == 2
    assert mend in result.stderr and b"Traceback" not in result.stderr
    assert launch(*PROGRAM, "count", "6", PYTHONPATH=str(tmp_path)).stdout.strip() == b"4"


@pytest.mark.parametrize(
    ("encoding", "heading"), [("ascii", "Tested"), ("cp1252", "Tested"), ("gbk", "检测")]
)
def test_a_terminal_that_is_not_utf_8(encoding, heading):
    for command in ("trace", "stats"):
        result = launch(*PROGRAM, command, "4", LANGUAGE="zh_CN", PYTHONIOENCODING=encoding)
        assert heading in result.stdout.decode(encoding)


def test_a_folder_that_is_not_ascii(tmp_path):
    folder = tmp_path / "算法 课程 é"
    folder.mkdir()
    (folder / "棋盘.txt").write_text(".Q..\n" + "....\n" * 3)
    result = launch(
        *PROGRAM,
        "export",
        "--board",
        "棋盘.txt",
        "-o",
        "图.png",
        cwd=folder,
        PYTHONIOENCODING="ascii",
    )
    assert result.returncode == 0
    assert sorted(each.name for each in folder.iterdir()) == ["图.png", "棋盘.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*PROGRAM, "solve", "8"], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (
        2,
        b"Could not write stdout (No space left on device).\n",
    )
