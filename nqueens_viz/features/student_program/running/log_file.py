"""Reading the log, a piece at a time."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from nqueens_viz.features.student_program.running.records import (
    DROPPED,
    DROPPED_TAG,
    FACT,
    LAST_ROW,
    SERIES,
    SERIES_TAG,
    START,
    START_TAG,
    Fact,
    Hints,
    Origin,
)

SAMPLE = 800  # the facts of each series by which lines are compared
PIECE = 1024  # records, where each is handled in Python
LARGE_PIECE = 4096
RECORD = np.dtype([("tag", "<u2"), ("row", "u1"), ("rest", f"V{FACT.size - 3}")])

Tick = Callable[[], object]  # called between small pieces of work


@dataclass(eq=False)
class WrittenLog:
    """What one series wrote."""

    number: int
    origin: Origin
    sample: list[Fact] = field(default_factory=list)
    count: int = 0
    is_whole: bool = True  # False if it was let go, since a better line tells the search
    least_row: int = LAST_ROW
    most_row: int = 0
    starts: dict[int, Hints] = field(default_factory=dict)  # by their positions in the log


class LogFile:
    def __init__(self, file: BinaryIO, tick: Tick) -> None:
        self.file, self.tick = file, tick

    def survey(self) -> list[WrittenLog]:
        """Return the series that may be a search."""
        series: dict[int, WrittenLog] = {}
        for start, records in self._pieces(LARGE_PIECE):
            tags = records["tag"]
            for at in np.flatnonzero(tags >= SERIES_TAG).tolist():
                _take_note(series, start + at, int(tags[at]), records[at].tobytes())
            for number in set(tags.tolist()) & series.keys():
                written, places = series[number], np.flatnonzero(tags == number)
                rows = records["row"][places]
                written.count += len(places)
                written.least_row = min(written.least_row, int(rows.min()))
                written.most_row = max(written.most_row, int(rows.max()))
                written.sample += _facts(start, records, places[: SAMPLE - len(written.sample)])
        return [written for written in series.values() if written.sample]

    def facts(self, numbers: Collection[int]) -> Iterator[Fact]:
        for start, records in self._pieces(PIECE):
            is_wanted = np.isin(records["tag"], list(numbers))
            yield from _facts(start, records, np.flatnonzero(is_wanted))

    def _pieces(self, size: int) -> Iterator[tuple[int, NDArray[np.void]]]:
        self.file.seek(0)
        start = 0
        while data := self.file.read(size * FACT.size):
            self.tick()
            records = np.frombuffer(data, RECORD, len(data) // FACT.size)
            yield start, records
            if not records["tag"].all():
                return
            start += size


def _facts(start: int, records: NDArray[np.void], places: NDArray[np.intp]) -> list[Fact]:
    unpacked = FACT.iter_unpack(records[places].tobytes())
    return [Fact(start + at, *each) for at, each in zip(places.tolist(), unpacked, strict=True)]


def _take_note(series: dict[int, WrittenLog], position: int, tag: int, record: bytes) -> None:
    if tag == SERIES_TAG:
        _, number, *origin = SERIES.unpack(record)
        series[number] = WrittenLog(number, Origin(*origin))
    elif tag == START_TAG:
        _, number, *hints = START.unpack(record)
        if number in series:
            series[number].starts[position] = Hints(*hints)
    elif tag == DROPPED_TAG:
        _, number, was_search = DROPPED.unpack(record)
        if was_search and number in series:
            series[number].is_whole = False
        else:
            series.pop(number, None)
