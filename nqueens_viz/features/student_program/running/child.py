"""The child process, which runs a student's program as `__main__` and records how it ends."""

import ast
import builtins
import faulthandler
import os
import site
import sys
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from mmap import mmap
from pathlib import Path
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn

from nqueens_viz.features.student_program.running.confining import confine_self
from nqueens_viz.features.student_program.running.file_kinds import (
    display_last_values,
    has_solution_class,
    is_notebook,
    jupyter_names,
    preimported_names,
)
from nqueens_viz.features.student_program.running.instrument import HOOKS, Instrumenter
from nqueens_viz.features.student_program.running.log import Log, written_hints
from nqueens_viz.features.student_program.running.records import Folder, ProgramEnding, ProgramJob
from nqueens_viz.features.student_program.running.stand_ins import (
    Buffer,
    Input,
    Output,
    WindowWatch,
)

HEADROOM = 25  # extra stack frames for our code below the program, and the probes above it
RESERVE = 8 << 20  # bytes that are freed to report a MemoryError
LONGEST_DETAIL = 200
SHOWN_FRAMES = 50

leave_now = os._exit


class ChildProcess(ABC):
    def __init__(self, job: ProgramJob, typed: bytes, log: Buffer, output: Buffer) -> None:
        self.job = job
        self.log = Log(job.path, log.write, lambda: self.stop("steps"))
        self.log.chosen_line = self.job.line
        self.has_ending = self.has_read_past_the_end = False
        self.reserve = bytes(RESERVE)

        self.first_main = sys.modules["__main__"]  # Our code runs in it, so it must stay alive.
        self.own_path = list(sys.path)
        self._replace_streams(typed, output)
        self.errors = sys.stderr

    @abstractmethod
    def guard(self) -> None:
        """Start the time limit, and catch the endings that raise no exception."""

    @abstractmethod
    def write_ending(self, ending: ProgramEnding) -> None: ...

    @abstractmethod
    def leave(self) -> NoReturn: ...

    def run(self) -> None:
        self.guard()
        supplied = self._supplied_names()  # before the program's files can shadow a module
        windows = WindowWatch(self.log, self.stop)
        windows.install()
        program = self._become_program()
        try:
            code = self._compile()
            for name, value in supplied.items():  # Added earlier, they would go unwatched.
                vars(builtins).setdefault(name, value)
            exec(code, vars(program))
            if self.job.method:
                self._call_solution(program)
        except SystemExit as leaving:
            self._exited(leaving)
        except BaseException as error:
            self._raised(error)
            self.leave()
        if windows.has_shown_figure:
            self._note(ProgramEnding("figure"))

    def _supplied_names(self) -> dict[str, object]:
        """Return the names that LeetCode or Jupyter would give the program without an import."""
        names = preimported_names() if has_solution_class(self.job.source) else {}
        return names | jupyter_names() if is_notebook(self.job.path) else names

    def _call_solution(self, program: ModuleType) -> None:
        if not self.job.n:
            self._ask(self.log.printed)
        elif (result := getattr(program.Solution(), self.job.method)(self.job.n)) is not None:
            print(result)

    def _compile(self) -> CodeType:
        source, path = self.job.source, self.job.path
        tree = ast.parse(source, path)
        try:
            self.log.written = written_hints(tree)
            instrumenter = Instrumenter(tree, self.log)
            setattr(builtins, HOOKS, instrumenter.hooks)
            tree = instrumenter.rewrite(tree)
            if is_notebook(path):
                display_last_values(tree, source)
            return compile(tree, path, "exec", dont_inherit=True)
        except RecursionError:  # an expression too long for us may not be so for Python
            return compile(source, path, "exec", dont_inherit=True)

    def _replace_streams(self, text_typed: bytes, space: Buffer) -> None:
        out = Output(1, space, self.log, lambda: self.stop("output"))
        errors = Output(2, space, self.log, lambda: self.stop("output"))
        typed = Input(text_typed, self.log, self._ask)
        for name, stream in (("stdin", typed), ("stdout", out), ("stderr", errors)):
            text = stream.as_text()
            setattr(sys, name, text)
            setattr(sys, f"__{name}__", text)

    def _become_program(self) -> ModuleType:
        path = self.job.path
        program = ModuleType("__main__")
        vars(program).update(__file__=path, __builtins__=builtins)
        # Python itself gives a program each of these names only before the version beside it.
        for version, name, value in ((3, 14), "__annotations__", {}), ((3, 15), "__cached__", None):
            if sys.version_info < version:
                vars(program)[name] = value
        sys.modules["__main__"] = program
        sys.argv = [path, *self.job.arguments]
        sys.path.insert(0, str(Path(path).parent))
        sys.dont_write_bytecode = True
        with suppress(OSError):
            os.chdir(Path(path).parent)
        if not hasattr(builtins, "exit"):  # a bundle starts without them
            site.setquit()
        _keep_headroom()
        return program

    def _ask(self, prompt_start: int) -> None:
        self.has_read_past_the_end = True
        if self.job.is_asking:
            self.stop("question", prompt_start)

    def stop(self, kind: str, number: int = 0) -> NoReturn:
        """End the program at once, in a way that no `except` can catch."""
        try:
            frames = self.log.frames()
            self._note(ProgramEnding(kind, frames[0].f_lineno if frames else None, "", number))
        finally:
            self.leave()

    def _note(self, ending: ProgramEnding) -> None:
        if not self.has_ending:
            self.has_ending = True
            self.write_ending(ending)

    def _exited(self, leaving: SystemExit) -> None:
        code: Any = leaving.code
        if code is None or code == 0:
            return
        line = self._last_line(leaving.__traceback__)
        self._note(ProgramEnding("exited", line, str(int(code)) if isinstance(code, int) else "1"))
        if not isinstance(code, int):
            with suppress(Exception):
                print(code, file=self.errors)

    def _raised(self, error: BaseException) -> None:
        self.reserve = b""
        line = self._last_line(error.__traceback__)
        if isinstance(error, MemoryError):
            self._note(ProgramEnding("memory", line))
            return
        kind, text = "raised", ""
        with suppress(Exception):
            text = str(error)
        if isinstance(error, SyntaxError) and line is None:
            kind, line, text = "syntax", error.lineno, error.msg
        elif isinstance(error, RecursionError):
            kind = "recursion"
        elif isinstance(error, EOFError) and self.has_read_past_the_end:
            kind = "input"
        text = " ".join(text[:LONGEST_DETAIL].split()).encode("utf-8", "replace").decode()
        self._note(ProgramEnding(kind, line, type(error).__name__ + (f": {text}" if text else "")))
        with suppress(Exception):
            sys.stdout.flush()
        with suppress(Exception):
            self._print_traceback(error)

    def _last_line(self, entry: TracebackType | None) -> int | None:
        line = None
        while entry:
            if entry.tb_frame.f_code.co_filename == self.job.path:
                line = entry.tb_lineno
            entry = entry.tb_next
        return line

    def _print_traceback(self, error: BaseException) -> None:
        """Print the traceback as Python would, without our own frames."""
        program_path = list(sys.path)
        sys.path[:] = self.own_path  # the program's files may shadow these
        import linecache
        import traceback

        sys.path[:] = program_path
        path, source = self.job.path, self.job.source
        lines = [f"{line}\n" for line in source.split("\n")]
        linecache.cache[path] = (len(source), None, lines, path)
        report = traceback.TracebackException.from_exception(error, limit=-SHOWN_FRAMES)
        ours = Path(_mapped.__code__.co_filename).parent
        frames = [frame for frame in report.stack if Path(frame.filename).parent != ours]
        report.stack[:] = frames if any(frame.filename == path for frame in frames) else []
        self.errors.write("".join(report.format()))


class InProcess(ChildProcess):
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        job = folder.read_job()
        confine_self(folder, job.memory)
        self.stacks = folder.stacks.open("wb")
        super().__init__(
            job, folder.typed.read_bytes(), _mapped(folder.log), _mapped(folder.output)
        )

    def guard(self) -> None:
        def leave(status: int) -> NoReturn:
            self.stop("left")

        def thread_raised(failure: threading.ExceptHookArgs) -> None:
            if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
                self._raised(failure.exc_value)

        def unwatch() -> None:
            """Stop watching in a process that the program forks, since it tells us nothing."""
            self.has_ending = True
            self.log.write = lambda record: None
            os._exit = leave_now

        os._exit = leave
        threading.excepthook = thread_raised
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=unwatch)
        # faulthandler's timer runs outside Python, so it can end a hang inside C code too.
        faulthandler.enable(self.stacks)
        faulthandler.dump_traceback_later(self.job.seconds, exit=True, file=self.stacks)

    def write_ending(self, ending: ProgramEnding) -> None:
        self.folder.write_ending(ending)

    def leave(self) -> NoReturn:
        leave_now(0)


def _mapped(path: Path) -> mmap:
    with path.open("r+b") as file:
        return mmap(file.fileno(), 0)


def _keep_headroom() -> None:
    """Raise the recursion limit to allow for our frames, and hide that from the program."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + HEADROOM)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - HEADROOM,
        setrecursionlimit=lambda limit: set_limit(min(limit + HEADROOM, 2**31 - 1)),
    )


def main(folder: str) -> None:
    InProcess(Folder(folder)).run()
