"""Writing the log of possible placements, from inside the program's process."""

import ast
import sys
from collections.abc import Callable, Iterable
from itertools import count
from types import FrameType

from nqueens_viz.features.student_program.running.records import (
    DROPPED,
    DROPPED_TAG,
    FACT,
    LARGEST_HINT,
    LAST_COLUMN,
    LAST_ROW,
    MOST_FACTS,
    SERIES,
    SERIES_TAG,
    START,
    START_TAG,
    Fact,
    Hints,
    Origin,
    ProbeRole,
)
from nqueens_viz.features.student_program.running.values import fields_of
from nqueens_viz.features.student_program.running.walk import (
    FactTree,
    is_search,
    is_worth_following,
    rows_of,
)

MOST_FRAMES = 40


def written_hints(tree: ast.Module) -> Hints:
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return Hints(0, _bits(constants))


def hints_at(frames: list[FrameType], written: Hints) -> Hints:
    """Return the numbers that may be N, from the source and the frames (innermost first)."""
    if not frames:
        return written
    everywhere = dict(frames[0].f_globals)
    functions = [each for each in frames[:MOST_FRAMES] if each.f_code.co_name != "<module>"]
    near: list[object] = []
    for frame in functions or frames:
        near += [everywhere[name] for name in everywhere.keys() & frame.f_code.co_names]
        near += frame.f_locals.values()
    near += [field for value in near for field in fields_of(value).values()]
    far = _bits(near) | _bits(everywhere.values()) | written.far
    return Hints(_bits(near), far)


def _bits(values: Iterable[object]) -> int:
    numbers = {value for value in values if type(value) is int}
    return sum(1 << number for number in numbers if 0 < number <= LARGEST_HINT)


TRIAL = 300  # after this many facts, a series that is not a search is dropped to save time
MOST_STARTS = 32


class Log:
    def __init__(self, path: str, write: Callable[[bytes], object], when_full: Callable[[], None]):
        self.path = path  # of the program
        self.write = write  # raises ValueError when there is no more room, as an mmap does
        self.when_full = when_full
        self.printed = 0
        self.written = Hints(0, 0)
        self.numbers = count(1)
        self.chosen_line = 0  # the user's choice, which is never dropped as needless
        self.followed: list[Series] = []  # those that passed their trial
        self.best_role: int = ProbeRole.PASSES  # among searches that have reached the last row

    def drop_the_needless(self) -> None:
        """Stop logging lines that only mark or pass a queen, once a better line is known."""
        for series in self.followed:
            origin = series.origin
            is_chosen = origin.has_line(self.chosen_line)
            is_needless = origin.role > max(self.best_role, ProbeRole.EXTENDS) and not is_chosen
            if series.is_live and is_needless:
                series.drop(was_search=True)

    def add(self, record: bytes) -> None:
        try:
            self.write(record)
        except ValueError:
            self.when_full()

    def frames(self) -> list[FrameType]:
        """Return the program's own frames in this thread, the innermost first."""
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename == self.path:
                frames.append(frame)
            frame = frame.f_back
        return frames


class Series:
    def __init__(self, log: Log, origin: Origin) -> None:
        self.log, self.origin = log, origin
        self.number = next(log.numbers)
        self.is_live = self.number < SERIES_TAG
        self.trial: list[Fact] | None = []
        self.top_row: int | None = None
        self.top_columns: set[int] = set()
        self.last_row: int | None = None  # of its board, once it is known to be a search
        self.count = self.starts = 0
        self.is_search = False  # as far as its trial shows
        self.is_busy = False  # it has noted a fact since its probe last looked

    def note(self, row: int, column: int, above: bytes = b"", size: int = 0) -> None:
        if not (self.is_live and 0 <= row <= LAST_ROW and 0 <= column <= LAST_COLUMN):
            return
        log = self.log
        self.is_busy = True
        self.count += 1
        if self.top_row is None:
            self.top_row = row
            log.add(SERIES.pack(SERIES_TAG, self.number, *self.origin))
        if row == self.top_row and self.starts < MOST_STARTS:
            self._note_any_start(column)
        log.add(FACT.pack(self.number, row, column, size, log.printed, above))
        if (trial := self.trial) is not None:
            trial.append(Fact(len(trial), self.number, row, column, size, 0, above))
            if len(trial) >= TRIAL:
                self._end_trial(trial)
        elif self.count > MOST_FACTS and self.origin.role <= ProbeRole.EXTENDS and self.is_search:
            log.when_full()
        elif row == self.last_row:
            self.last_row = None
            log.best_role = min(log.best_role, self.origin.role)
            log.drop_the_needless()

    def _note_any_start(self, column: int) -> None:
        """Record a new start, perhaps with another N, if a square of the top row comes again."""
        if not self.top_columns or column in self.top_columns:
            self.top_columns.clear()
            self.starts += 1
            hints = hints_at(self.log.frames(), self.log.written)
            self.log.add(START.pack(START_TAG, self.number, *hints))
        self.top_columns.add(column)

    def _end_trial(self, trial: list[Fact]) -> None:
        self.trial = None
        tree = FactTree(trial[:TRIAL], rows_of(trial[:TRIAL]))
        if not is_worth_following(tree, self.origin):
            self.drop(was_search=False)
            return
        is_flawless = not (tree.repeats or tree.orphans) and tree.rows.top <= 1
        self.is_search = is_search(tree, self.origin, is_cut_short=True)
        if is_flawless and self.is_search:
            self.last_row = tree.rows.top + tree.width - 1
        self.log.followed.append(self)
        self.log.drop_the_needless()

    def drop(self, was_search: bool) -> None:
        self.is_live = False
        self.log.add(DROPPED.pack(DROPPED_TAG, self.number, was_search))
