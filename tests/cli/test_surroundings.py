"""Real processes, in the surroundings that people run them in."""

import io
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from nqueens_viz.cli.main import main
from nqueens_viz.launching import program_line, shell_line
from nqueens_viz.specs.mode_kinds import offered_modes
from tests.real_window import PROGRAM, ROOT, wait_for

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and pipes")
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def launch(*command, cwd=ROOT, **variables):
    kept = {
        name: value
        for name, value in os.environ.items()
        if not any(word in name for word in ("DISPLAY", "SDL", "PYGAME"))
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
@pytest.mark.thorough
def test_a_missing_or_wrong_pygame_gets_its_repair(tmp_path, stand_in, mend):
    (tmp_path / "pygame.py").write_text(stand_in)
    for arguments in (), ("export", "4", "-o", tmp_path / "a.png"):
        result = launch(*PROGRAM, *arguments, PYTHONPATH=str(tmp_path))
        assert result.returncode == 2
        assert mend in result.stderr and b"Traceback" not in result.stderr
    assert launch(*PROGRAM, "count", "6", PYTHONPATH=str(tmp_path)).stdout.strip() == b"4"


@pytest.mark.parametrize(
    ("encoding", "heading"), [("ascii", "Tested"), ("cp1252", "Tested"), ("gbk", "检测")]
)
@pytest.mark.thorough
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
    assert (result.returncode, result.stdout) == (0, b"")  # not even pygame's greeting
    assert sorted(each.name for each in folder.iterdir()) == ["图.png", "棋盘.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*PROGRAM, "solve", "8"], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (
        2,
        b"Could not write stdout (No space left on device).\n",
    )


def with_no_streams(*arguments):
    """As `pythonw` and a bundle start it."""
    start = (
        "import sys; sys.stdin = sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = None"
    )
    spy = (
        "import pygame; pygame.display.message_box = lambda *said: open('box', 'w').write(said[1])"
    )
    code = f"{start}; {spy}; from nqueens_viz.cli.main import main; sys.exit(main())"
    return launch(sys.executable, "-c", code, *arguments, cwd=Path.cwd(), PYTHONPATH=str(ROOT))


@pytest.mark.thorough
def test_with_no_console_it_works_and_complains_in_a_box(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert with_no_streams("export", "4", "-o", "a.png").returncode == 0
    assert (tmp_path / "a.png").exists() and not (tmp_path / "box").exists()
    assert with_no_streams("--lesson", "nothing.toml").returncode == 2
    assert "no such file" in (tmp_path / "box").read_text()


@posix_only
@pytest.mark.parametrize(
    ("line", "code", "error"),
    [
        ("count 4 >&-", 2, b"Could not write stdout"),
        ("count <&-", 0, b""),
        ("count 99 2>&-", 2, b""),
        ("stats 4 5 | true; exit ${PIPESTATUS[0]}", 0, b""),
    ],
)
def test_closed_streams(line, code, error):
    result = launch("bash", "-c", f"{shlex.join(PROGRAM)} {line}")
    assert result.returncode == code and result.stderr[: len(error) or None] == error


def test_redirected_chinese_is_utf_8_where_the_code_page_has_none(monkeypatch):
    out, error = io.TextIOWrapper(io.BytesIO(), "cp1252"), io.TextIOWrapper(io.BytesIO(), "utf-8")
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stderr", error)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    assert main(["--lang", "zh", "trace", "4"]) == 0
    assert "检测" in out.buffer.getvalue().decode()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
def test_count_reads_what_powershell_pipes(run, encoding):
    assert run("count", stdin="\ufeff1\r\n8\r\n10\r\n0\r\n".encode(encoding))[:2] == (
        0,
        "1\n92\n724\n",
    )


def test_a_workbook_without_its_library_gets_the_repair(run, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    roster = tmp_path / "class.xlsx"
    roster.write_bytes(b"PK\x03\x04")
    code, _, said = run("homework 6 --seed 1 -o out --roster", roster)
    assert code == 2 and "pip install openpyxl" in said


def test_flags_may_come_before_the_command(run):
    assert run("-a bfs --lang zh trace 4") == run("trace 4 --lang zh -a bfs")
    assert "no such file" in run("--lesson trace")[2]
    assert "no such file" in run("--task mark")[2]


@pytest.mark.parametrize("mode", offered_modes())
def test_every_mode_opens_the_window_though_it_be_named_like_a_command(run, monkeypatch, mode):
    opened = []
    monkeypatch.setattr(
        "nqueens_viz.cli.window.run", lambda options, _: opened.append(options) or 0
    )
    assert run(f"-n 5 --mode {mode}")[0] == run(f"--mode {mode}")[0] == 0
    assert [each.mode for each in opened] == [mode, mode]


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_stopped_during_an_export_leaves_no_file(tmp_path, name):
    def as_at_a_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    (folder := tmp_path / "out").mkdir()
    command = [*PROGRAM, "export", "6", "-o", folder / "a.gif"]
    with subprocess.Popen(command, preexec_fn=as_at_a_terminal, **PIPES) as process:
        wait_for(lambda: list(folder.iterdir()))
        process.send_signal(getattr(signal, name))
        assert process.communicate() == (b"", b"") and not list(folder.iterdir())


@posix_only
@pytest.mark.parametrize("ending", ["png", "svg", "pdf", "gif"])
@pytest.mark.thorough
def test_an_export_with_no_room_gets_one_line(tmp_path, ending):
    path = tmp_path / f"a.{ending}"
    result = launch(
        "bash", "-c", f"ulimit -f 4; {shlex.join([*PROGRAM, 'export', '4', '-o', str(path)])}"
    )
    assert result.returncode == 2 and result.stderr.count(b"\n") == 1 and not path.exists()


def test_a_copied_moment_starts_the_program_when_it_is_not_on_the_path(monkeypatch, tmp_path):
    monkeypatch.setattr("nqueens_viz.launching.which", lambda name: None)
    result = subprocess.run(
        program_line("count", "6"), shell=True, cwd=tmp_path, capture_output=True
    )
    assert result.stdout.strip() == b"4"


def test_on_windows_no_command_starts_with_a_quotation_mark(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_line(r"C:\课程\python.exe", "-m", "pip") == r"C:\课程\python.exe -m pip"
    assert shell_line(r"C:\A B\python.exe", "a b") == r'cmd /c call "C:\A B\python.exe" "a b"'
