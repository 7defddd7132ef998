"""A Windows job object: it limits memory, and ends its processes when we close it or die."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p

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
