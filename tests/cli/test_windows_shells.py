"""What Windows's shells hand over, and what they expect back."""

import io
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from nqueens_viz.cli.streams import prepare_streams

RIGHT, WRONG = "2 4 1 3\n3 1 4 2\n", "1 2 3 4\n"


@pytest.fixture
def handed_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.txt", "a.txt", ".hidden.txt", "c.md", "class[1]/王.txt", "class1/d.txt"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(WRONG if name == "b.txt" else RIGHT)


@pytest.mark.parametrize(
    ("pattern", "names", "code"),
    [
        ("*.txt", ["a.txt", "b.txt"], 1),
        ("?.md a.txt", ["c.md", "a.txt"], 0),
        ("class[1]/*.txt", ["class[1]/王.txt"], 0),
        ("class?", ["class1/d.txt"], 0),
    ],
)
def test_check_expands_wildcards(run, handed_in, pattern, names, code):
    result = run("check 4 --format csv", pattern)
    assert [Path(row.split(",")[0]).as_posix() for row in result[1].splitlines()[1:]] == names
    assert result[0] == code


def test_a_pattern_may_be_absolute(run, handed_in, tmp_path):
    assert run("check 4", tmp_path / "*.txt") == run(
        "check 4", tmp_path / "a.txt", tmp_path / "b.txt"
    )


def test_a_pattern_that_matches_nothing_says_so(run, handed_in):
    assert run("check 4 *.out") == (2, "", "*.out: No file has a name like this.\n")


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
def test_a_file_that_is_named_like_a_pattern_is_only_itself(run, handed_in):
    Path("?.txt").write_text(RIGHT)
    assert run("check 4 ?.txt") == run("check 4 a.txt")


@pytest.mark.parametrize(
    ("system", "variable", "written"),
    [
        ("cp936", None, "gbk"),
        ("cp1252", None, "utf-8"),
        ("unheard-of", None, "utf-8"),
        ("cp936", ("PYTHONUTF8", "1"), "utf-8"),
        ("cp936", ("PYTHONIOENCODING", "utf-8"), "utf-8"),
    ],
)
def test_redirection_where_python_defaults_to_utf_8(monkeypatch, system, variable, written):
    out = io.TextIOWrapper(io.BytesIO(), "utf-8")
    python = SimpleNamespace(stdin=sys.stdin, stdout=out, stderr=io.StringIO(), _xoptions={})
    python.flags = SimpleNamespace(utf8_mode=1)
    monkeypatch.setattr("nqueens_viz.cli.streams.sys", python)
    monkeypatch.setattr("locale.getencoding", lambda: system)
    for name in ("PYTHONUTF8", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    if variable:
        monkeypatch.setenv(*variable)
    prepare_streams()
    print("皇后", end="", file=out, flush=True)
    assert out.buffer.getvalue() == "皇后".encode(written)
