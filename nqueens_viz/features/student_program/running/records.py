"""The data shared with a watched program's process: its job, its folder and its log records.

A *series* is one way to read one place in the source, and a *fact* is a square that it wrote.
Rows and columns are numbered as the program numbers them, so they may count from 0 or from 1.
"""

import marshal
from enum import IntEnum
from pathlib import Path
from struct import Struct
from typing import BinaryIO, NamedTuple

CHILD_FLAG = "--watched-program"  # app.py knows it too


class ProgramJob(NamedTuple):
    source: str
    path: str
    arguments: list[str]
    is_asking: bool
    line: int  # the line that the user chose, or 0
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
    """The log, output and ending of a program that has run."""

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
        self.other_output = self.path / "other-output"  # output that bypasses sys.stdout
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


GRACE = 5.0  # extra seconds for Python to start, before we end the process from outside


LARGEST_N = 16
LAST_ROW = LARGEST_N + 1  # enough to see that a board is too large
LAST_COLUMN = 99
NO_COLUMN = 255  # stands for a row that has no queen
MOST_HELD = 500_000  # placements
MOST_FACTS = MOST_HELD * 5 // 4  # of one series, with room for squares off the board
LARGEST_HINT = 31  # numbers are noted as bits of one word

# A fact's tag is the number of its series, from 1. The unused end of the log has the tag 0.
SERIES_TAG, START_TAG, DROPPED_TAG = 0xFFFD, 0xFFFE, 0xFFFF
FACT = Struct("<HBBBI19p")  # tag, row, column, size, printed, above
SERIES = Struct("<HHIIIIBB???3x")  # tag, number, and then the fields of Origin
START = Struct("<HHII16x")  # tag, number, and then the fields of Hints
DROPPED = Struct("<HH?23x")  # tag, number, and whether it was a search so far


class ProbeRole(IntEnum):
    """What a line does with a queen. If lines show the same search, the lowest role is read."""

    STORES = 0
    EXTENDS = 1
    MARKS = 2
    PASSES = 3


class ValueForm(IntEnum):
    LIST = 0
    GRID = 1
    PAIR = 2
    USED = 3


class Site(NamedTuple):
    line: int
    first_line: int  # of its statement
    last_line: int
    family: int  # the same for all stores to one name; 0 for other sites
    is_in_loop: bool
    is_recursive: bool  # its function calls itself


class Origin(NamedTuple):
    """Where a series comes from."""

    line: int
    first_line: int
    last_line: int
    family: int
    role: int
    form: int
    is_turned: bool
    is_in_loop: bool
    is_recursive: bool

    def has_line(self, line: int) -> bool:
        return self.first_line <= line <= self.last_line


class Fact(NamedTuple):
    position: int  # in the log
    series: int
    row: int
    column: int
    size: int  # of the list or grid that was written; 0 if it grows with the queens
    printed: int
    above: bytes  # the columns of rows 0 to row - 1; empty if the line does not show them


class Hints(NamedTuple):
    """Numbers that may be N, as sets of bits."""

    near: int  # in variables that the searching functions use
    far: int  # in any variable, or written in the source
