"""Limiting a program's memory, and ending its process when ours ends."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p

from nqueens_viz.features.student_program.running.records import Folder

EXTENDED_LIMITS = 9
LIMIT_PROCESS_MEMORY, DIE_ON_UNHANDLED_EXCEPTION, KILL_ON_JOB_CLOSE = 0x100, 0x400, 0x2000
ASSIGN_PROCESS = 0x1


class JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

    _fields_ = (
        ("time_limits", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("active_processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
        ("io_counters", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("other_memory", c_size_t * 3),
    )


@contextmanager
def windows_job(name: str, memory: int) -> Iterator[None]:
    """Keep a job open for the program's process to join.

    If Windows refuses any of this, the program still runs, under its other limits.
    """
    if sys.platform != "win32":
        yield
    else:
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = c_void_p
        job = c_void_p(kernel.CreateJobObjectW(None, name))
        flags = LIMIT_PROCESS_MEMORY | DIE_ON_UNHANDLED_EXCEPTION | KILL_ON_JOB_CLOSE
        limits = JobLimits(flags=flags, process_memory=memory)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, ctypes.byref(limits), size)
        try:
            yield
        finally:
            kernel.CloseHandle(job)


def join_windows_job(name: str) -> None:
    """Put this process in the job, before it runs any of the student's code.

    The parent cannot do this: in a venv, the process that it starts is only a launcher, which
    may already have started the real Python.
    """
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenJobObjectW.restype = kernel.GetCurrentProcess.restype = c_void_p
        job = c_void_p(kernel.OpenJobObjectW(ASSIGN_PROCESS, False, name))
        kernel.AssignProcessToJobObject(job, c_void_p(kernel.GetCurrentProcess()))
        kernel.CloseHandle(job)  # the job ends its processes only when its last handle is closed


KILL = 9  # SIGKILL, which Windows does not name


def confine_self(folder: Folder, memory: int) -> None:
    if sys.platform == "win32":
        join_windows_job(folder.windows_job)
    else:
        import resource

        if os.fork() == 0:
            _guard(folder)
        for limit, most in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # macOS may refuse
                resource.setrlimit(limit, (most, most))
    with folder.typed.open("rb") as typed, suppress(OSError):
        os.dup2(typed.fileno(), 0)


def _guard(folder: Folder) -> None:
    """Wait for the parent to die, then remove the folder and kill this process group.

    Standard input is a pipe from the parent, so the read returns when the parent dies.
    The guard is a process, since a thread could not run while the program hangs in C code.
    """
    if sys.platform != "win32":
        try:
            os.read(0, 1)
            for path in folder.path.iterdir():
                path.unlink()
            folder.path.rmdir()
        finally:
            os.killpg(0, KILL)
