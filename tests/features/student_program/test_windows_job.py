"""The calls that we make of Windows, against a mock of it."""

import ctypes
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from nqueens_viz.features.student_program.running import confining, process
from nqueens_viz.features.student_program.running.records import Folder

WINDOWS = SimpleNamespace(platform="win32")


@pytest.fixture
def kernel(monkeypatch):
    kernel = Mock()
    kernel.CreateJobObjectW.return_value = kernel.OpenJobObjectW.return_value = 7
    kernel.GetCurrentProcess.return_value = 9
    monkeypatch.setattr(confining, "sys", WINDOWS)
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    return kernel


def calls(kernel):
    return [name for name, _, _ in kernel.mock_calls]


def test_the_job_has_its_limits_before_the_process_starts(kernel, monkeypatch, tmp_path):
    start = process._start
    monkeypatch.setattr(process, "_start", lambda folder: kernel.start(folder) and start(folder))
    process.watch_program("", str(tmp_path / "queens.py"))
    assert calls(kernel) == ["CreateJobObjectW", "SetInformationJobObject", "start", "CloseHandle"]
    assert kernel.CreateJobObjectW.call_args.args[1] == kernel.start.call_args.args[0].windows_job
    limits = kernel.SetInformationJobObject.call_args.args[2]._obj
    assert limits.process_memory == process.MEMORY and limits.flags & confining.KILL_ON_JOB_CLOSE


def test_the_real_python_joins_the_job_and_keeps_no_handle(kernel, monkeypatch, tmp_path):
    monkeypatch.setattr(confining, "sys", WINDOWS)
    monkeypatch.setattr(confining, "os", Mock())
    folder = Folder(str(tmp_path))
    folder.typed.touch()
    confining.confine_self(folder, process.MEMORY)
    assert kernel.OpenJobObjectW.call_args.args[2] == folder.windows_job
    assert [each.value for each in kernel.AssignProcessToJobObject.call_args.args] == [7, 9]
    assert calls(kernel)[-2:] == ["AssignProcessToJobObject", "CloseHandle"]
