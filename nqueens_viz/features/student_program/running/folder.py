"""The temporary folder through which we and a watched program's process talk."""

import marshal
from pathlib import Path
from typing import BinaryIO, NamedTuple

CHILD_FLAG = "--watched-program"  # app.py knows it too


class ProgramJob(NamedTuple):
    source: str
    path: str
    arguments: list[str]
    is_asking: bool
    line: int  # that the person chose, or 0
    seconds: float
    memory: int  # bytes
    method: str = ""  # of a LeetCode class, which we call with N
    n: int | None = None


class ProgramEnding(NamedTuple):
    """Why a program did not simply run to its end."""

    kind: str
    line: int | None = None
    detail: str = ""
    number: int = 0


class Order(NamedTuple):
    job: ProgramJob
    typed: bytes
    log_size: int  # the most bytes
    output_size: int


class Remains(NamedTuple):
    """What a program left behind."""

    log: BinaryIO
    output: bytes
    ending: ProgramEnding | None


class Folder:
    def __init__(self, path: str) -> None:
        self.path = Path(path)
        self.windows_job = self.path.name  # a name that no other run has
        self.job = self.path / "job"
        self.typed = self.path / "typed"
        self.log = self.path / "log"
        self.output = self.path / "output"
        self.other_output = self.path / "other-output"  # whatever goes round sys.stdout
        self.ending = self.path / "ending"
        self.stacks = self.path / "stacks"  # from faulthandler, at the time limit or a crash

    def write_job(self, job: ProgramJob) -> None:
        self.job.write_bytes(marshal.dumps(tuple(job)))

    def read_job(self) -> ProgramJob:
        return ProgramJob(*marshal.loads(self.job.read_bytes()))

    def write_ending(self, ending: ProgramEnding) -> None:
        self.ending.write_bytes(marshal.dumps(tuple(ending)))

    def read_ending(self) -> ProgramEnding | None:
        try:
            return ProgramEnding(*marshal.loads(self.ending.read_bytes()))
        except (OSError, EOFError, ValueError):
            return None


GRACE = 5.0  # seconds more, for Python to start, before we end it from outside
