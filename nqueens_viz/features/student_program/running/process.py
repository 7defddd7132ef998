"""Run a program in a separate process, or a worker in the browser, and find its search."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

from nqueens_viz.features.student_program.running.causes import (
    explained,
    line_in_stacks,
    note_of,
    stop_of,
)
from nqueens_viz.features.student_program.running.confining import KILL, windows_job
from nqueens_viz.features.student_program.running.file_kinds import method_to_call
from nqueens_viz.features.student_program.running.found import Found, Halt
from nqueens_viz.features.student_program.running.in_browser import run_in_worker
from nqueens_viz.features.student_program.running.reading import LogReading, read_log
from nqueens_viz.features.student_program.running.records import (
    CHILD_FLAG,
    FACT,
    GRACE,
    Folder,
    Order,
    ProgramEnding,
    ProgramJob,
    Remains,
)
from nqueens_viz.language.catalogue import message
from nqueens_viz.resources import IN_BROWSER
from nqueens_viz.runs.progress import Progress, ignore_progress

SECONDS = 10.0
MEMORY = 512 << 20  # bytes
MOST_OUTPUT = 4_000_000  # bytes
MOST_RECORDS = 4_000_000  # from all of the program's lines together
LEAST_RECORDS, RECORDS_A_STEP = 100_000, 100
LOOK_EVERY = 0.005  # seconds
TRIES_TO_REMOVE = 100
RUNNING_SHARE = 0.9  # of the progress

QUIET = {  # These prevent windows that wait for a click, and threads that use up the memory.
    "MPLBACKEND": "Agg",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHON_COLORS": "0",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}
# Empty stand-ins for the packages make the child import this copy, without its slow imports.
START = """\
import sys, types
for name, folder in (("nqueens_viz", ""), ("nqueens_viz.features", "/features")):
    package = sys.modules[name] = types.ModuleType(name)
    package.__path__ = [sys.argv[1] + folder]
from nqueens_viz.features.student_program.running.child import main
for name in [name for name in sys.modules if name.startswith("nqueens_viz")]:
    del sys.modules[name]
main(sys.argv[2])
"""


def watch_program(
    source: str,
    path: str,
    typed: str = "",
    *,
    arguments: str | None = None,
    is_asking: bool = False,
    line: int | None = None,
    n: int | None = None,
    most_steps: int = 5_000_000,
    progress: Progress = ignore_progress,
) -> Found:
    """Run a program, and return the search and output found.

    `typed` is its standard input. With `is_asking`, reading past that stops it with a question.
    """
    source, path = source.removeprefix("\ufeff"), str(Path(path).absolute())
    job = ProgramJob(source, path, (arguments or "").split(), is_asking, line or 0, SECONDS, MEMORY)
    job = job._replace(method=method_to_call(source), n=n)
    if typed and not typed.endswith("\n"):
        typed += "\n"
    records = min(MOST_RECORDS, LEAST_RECORDS + RECORDS_A_STEP * most_steps)
    order = Order(job, typed.encode("utf-8", "replace"), records * FACT.size, MOST_OUTPUT)
    running = run_in_worker(order) if IN_BROWSER else _run(order, progress)
    with running as (log, output, ending):
        window_note = note_of(ending)
        ending = None if window_note else ending
        is_over = ending is None
        reading = read_log(log, is_over, line, n, most_steps, lambda: progress(RUNNING_SHARE))
    found = _found(reading, ending, job, output.decode("utf-8", "replace"), bool(typed))
    called = message("program_file.called", method=job.method, n=n) if job.method and n else None
    found = replace(
        found,
        lacks_n=bool(job.method and not n),
        ended_at_window=bool(window_note),
        notes=tuple(filter(None, (called, window_note))),
    )
    is_idle = found.line is None and not found.lines and found.question is None
    return explained(found, job, has_arguments=arguments is not None) if is_idle else found


@contextmanager
def _run(order: Order, progress: Progress) -> Iterator[Remains]:
    with _temporary_folder() as folder, ExitStack() as limits:
        limits.enter_context(windows_job(folder.windows_job, order.job.memory))
        try:
            _prepare(folder, order)
            process = _start(folder)
        except OSError as error:
            yield Remains(
                BytesIO(), b"", ProgramEnding("unstarted", None, error.strerror or str(error))
            )
            return
        with _ended_afterwards(process), limits:
            ending = _wait(process, folder, order.job, progress)
        with folder.log.open("rb") as log:
            yield Remains(log, _output(folder), ending)


@contextmanager
def _temporary_folder() -> Iterator[Folder]:
    folder = Folder(mkdtemp(prefix="nqueens-viz-"))
    try:
        yield folder
    finally:
        for _ in range(TRIES_TO_REMOVE):  # On Windows, a dying process holds its files briefly.
            rmtree(folder.path, ignore_errors=True)
            if not folder.path.exists():
                break
            time.sleep(LOOK_EVERY)


def _prepare(folder: Folder, order: Order) -> None:
    folder.write_job(order.job)
    folder.typed.write_bytes(order.typed)
    folder.stacks.touch()
    for path, size in ((folder.log, order.log_size), (folder.output, order.output_size)):
        with path.open("wb") as file:
            file.seek(size - 1)  # truncate() would write every zero on Windows
            file.write(b"\0")


def _start(folder: Folder) -> "subprocess.Popen[bytes]":
    if getattr(sys, "frozen", False):
        command = [sys.executable, CHILD_FLAG, str(folder.path)]
    else:
        package = Path(__file__).resolve().parents[3]
        command = [sys.executable, "-P", "-c", START, str(package), str(folder.path)]
    with folder.other_output.open("wb") as output:
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            env=os.environ | QUIET,
            start_new_session=sys.platform != "win32",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


@contextmanager
def _ended_afterwards(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    """End the process, and its group. On Windows, closing its job ends what it started."""
    with process:
        try:
            yield
        finally:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(process.pid, KILL)
            process.kill()


def _wait(
    process: "subprocess.Popen[bytes]", folder: Folder, job: ProgramJob, progress: Progress
) -> ProgramEnding | None:
    started = time.monotonic()
    while process.poll() is None:
        elapsed = time.monotonic() - started
        progress(RUNNING_SHARE * min(elapsed / job.seconds, 1))
        if elapsed > job.seconds + GRACE:
            return folder.read_ending() or ProgramEnding("time")
        if folder.other_output.stat().st_size > MOST_OUTPUT:
            return ProgramEnding("output")
        time.sleep(LOOK_EVERY)
    ending = folder.read_ending()
    if ending or process.returncode == 0:
        return ending
    stacks = folder.stacks.read_text("ascii", "replace")
    kind = "time" if stacks.startswith("Timeout") else "died"
    return ProgramEnding(kind, line_in_stacks(stacks, job.path), str(process.returncode))


def _output(folder: Folder) -> bytes:
    data = folder.output.read_bytes().rstrip(b"\0")
    with folder.other_output.open("rb") as other:
        data += other.read(MOST_OUTPUT - len(data))
    return data


def _found(
    reading: LogReading, ending: ProgramEnding | None, job: ProgramJob, output: str, had_input: bool
) -> Found:
    n, placements, line, how, lines, stop, is_cut, sizes = reading
    no_tree = stop.cause if stop and n is None else None
    halt = question = None
    if ending and ending.kind == "question":
        printed = [each for each in output[ending.number :].splitlines() if each.strip()]
        question = printed[-1] if printed else ""
        halt, stop = Halt(ending.kind, message("student.waiting"), ending.line, ""), None
    elif ending:
        stop = stop_of(ending, job, len(placements), had_input)
        halt = Halt(ending.kind, *stop, ending.detail.partition(":")[0])
    if is_cut:
        stop = stop_of(
            ProgramEnding("steps", placements[-1].line if placements else line),
            job,
            len(placements),
        )
    found = Found(n, placements, line, how, lines, output, stop, not (ending or is_cut), question)
    return replace(found, halt=halt, no_tree=no_tree, is_cut=is_cut, sizes=sizes)
