"""What a program's process does to itself: it limits its memory, and ends if its parent does."""

import os
import sys
from contextlib import suppress

from nqueens_viz.features.student_program.running.folder import Folder
from nqueens_viz.features.student_program.running.windows_job import join_windows_job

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
    """Standard input is a pipe from the parent, so it ends if the parent dies.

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
