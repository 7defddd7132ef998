"""Recording a search's events onto a tape. The search may be random, wrong or endless."""

import heapq
import inspect
import threading
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from types import CodeType, GeneratorType, NoneType
from typing import Any

from nqueens_viz.language.catalogue import Message, message
from nqueens_viz.runs.algorithms import Algorithm
from nqueens_viz.runs.progress import Progress, ignore_progress
from nqueens_viz.runs.recorded.run import Recorded
from nqueens_viz.runs.recorded.tape import Tape
from nqueens_viz.runs.run import Failure, Listing
from nqueens_viz.search.best import Best
from nqueens_viz.search.best_first import best_first, least_cost, order
from nqueens_viz.search.bfs import bfs, branch_and_bound
from nqueens_viz.search.events import Event, Kind, Queens
from nqueens_viz.search.puzzle import Puzzle

LARGEST_HEAP = 30_000  # entries; beyond this they are sorted and packed into one batch of bytes
PRIORITY_BYTES = 4
_OFFSET = 1 << 30  # makes every priority positive


class PackedQueue:
    def __init__(self) -> None:
        self._data, self._length = bytearray(1), 1  # the root, which has no queens

    def __len__(self) -> int:
        return self._length

    def append(self, queens: Queens, /) -> None:
        self._data.append(len(queens))
        self._data += bytes(queens)
        self._length += 1

    def popleft(self) -> Queens:
        end = self._data[0] + 1
        queens = tuple(self._data[1:end])
        del self._data[:end]
        self._length -= 1
        return queens


class PackedHeap:
    """A priority queue whose entries are bytes that sort in the same order as `Heap`'s.

    When the heap grows large, its entries are packed into a sorted batch. Only each batch's first
    entry stays on the heap.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._length = puzzle, 0
        self._columns = bytes([0, *puzzle.column_order]).ljust(256)  # maps a turn to its column
        self._heap: list[bytes] = []
        self._rests: dict[bytes, bytearray] = {}  # the rest of each batch, by its first entry
        self.priorities = array("i")  # the priority of every node pushed, in order

    def __len__(self) -> int:
        return self._length

    def head(self) -> Queens:
        return self._node(self._heap[0])

    def _node(self, entry: bytes) -> Queens:
        return tuple(entry[PRIORITY_BYTES + 1 :].translate(self._columns))

    def pop(self) -> Queens:
        entry = heapq.heappop(self._heap)
        if rest := self._rests.pop(entry, None):
            self._start(rest)
        self._length -= 1
        return self._node(entry)

    def push(self, queens: Queens) -> None:
        priority, minus_depth, turns = order(self._puzzle, queens)
        self.priorities.append(priority)
        rank = (priority + _OFFSET) * 256 + 255 + minus_depth
        heapq.heappush(self._heap, rank.to_bytes(PRIORITY_BYTES + 1) + bytes(turns))
        self._length += 1
        if len(self._heap) > LARGEST_HEAP + len(self._rests):
            batch = sorted(each for each in self._heap if each not in self._rests)
            self._heap = sorted(self._rests)
            self._start(bytearray().join(batch))

    def _start(self, batch: bytearray) -> None:
        end = PRIORITY_BYTES + 1 + 255 - batch[PRIORITY_BYTES]
        first = bytes(batch[:end])
        del batch[:end]
        heapq.heappush(self._heap, first)
        self._rests[first] = batch


def lean_events(algorithm: Algorithm, puzzle: Puzzle) -> tuple[Iterator[Event], Sequence[int]]:
    """Return the search's events, using a packed queue if there is one for it, and priorities.

    For best-first search, the second value fills with each queued node's priority as the search
    runs. For other searches it is empty.
    """
    if algorithm.search is bfs:
        return branch_and_bound(puzzle, Best(puzzle), PackedQueue()), ()
    if algorithm.search is best_first:
        heap = PackedHeap(puzzle)
        return least_cost(puzzle, Best(puzzle), heap), heap.priorities
    return algorithm.search(puzzle), ()


BATCH = 512  # events; few enough that a cancelled recording soon stops
GROWTH = 16  # a full tape is copied to one up to this many times as long


class Recorder:
    """Runs a generator once, and keeps it paused until more steps are wanted."""

    def __init__(
        self, algorithm: Algorithm, puzzle: Puzzle, limit: int, keeps_rejects: bool = True
    ) -> None:
        self._algorithm, self._puzzle, self._limit = algorithm, puzzle, limit
        self._keeps_rejects = keeps_rejects
        self._tape, self._length = Tape.blank(0), 0
        self._failure: Failure | None = None
        self._code: CodeType | None = None  # the code of the function that made the first event
        self._priorities: Sequence[int] = ()
        self._events: Iterator[Event] | None = None
        self._is_over = False
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle as None, since a generator cannot be pickled. The receiver records afresh."""
        return NoneType, ()

    def run(self, steps: int, progress: Progress = ignore_progress) -> Recorded:
        """Return the run up to step `steps`. One more event is read, to see if it ends there."""
        with self._lock:
            while not self._is_over and self._length <= steps:
                progress(self._length / (steps + 1))
                self._record(min(BATCH, steps + 1 - self._length), steps + 1)
            if self._is_over or self._length > self._limit:
                self._events, self._is_over = None, True  # free the queue before building the tree
            if self._length > steps:
                tape, failure = self._tape.until(steps, self._tape.event(steps + 1)), None
            else:
                tape, failure = self._tape.until(self._length), self._failure
        return Recorded(
            self._algorithm,
            self._puzzle,
            tape,
            partial(_listing, self._code),
            failure,
            self if steps < self._limit else None,
            self._priorities,
        )

    def _record(self, count: int, wanted: int) -> None:
        batch: list[Event] = []
        lines: list[int] = []
        self._make_space(count, wanted)
        try:
            self._take(count, batch, lines)
        except MemoryError:
            self._fail(message("failure.memory"))
            raise
        except Exception as error:
            step = self._length + len(batch) + 1
            self._fail(message("failure.raised", step=step, error=repr(error)))
        written = self._write(batch)
        first = self._length + 1
        self._tape.lines[first : first + written] = lines[:written]
        self._length += written
        self._is_over |= written < count

    def _make_space(self, count: int, wanted: int) -> None:
        if self._length + count > self._tape.last:
            longer = Tape.blank(min(GROWTH * (self._length + count), wanted))
            for old, new in zip(self._tape.arrays, longer.arrays, strict=True):
                new[: self._length + 1] = old[: self._length + 1]
            self._tape = longer

    def _take(self, count: int, batch: list[Event], lines: list[int]) -> None:
        """Append up to `count` events and their lines. The lists keep them if the search raises."""
        if self._events is None:
            self._events, self._priorities = lean_events(self._algorithm, self._puzzle)
        for event in self._events:
            if self._keeps_rejects or event.kind is not Kind.REJECT:
                batch.append(event)
                lines.append(self._line())
                if len(batch) == count:
                    return

    def _line(self) -> int:
        """Return the line at which the innermost running generator is paused.

        Return 0 if that is unknown, or is outside the function that made the first event.
        """
        running: Any = self._events
        if type(running) is not GeneratorType:
            return 0
        while type(inner := running.gi_yieldfrom) is GeneratorType:
            running = inner
        if running.gi_code is not self._code:
            if self._code:
                return 0
            self._code = running.gi_code
        line: int = running.gi_frame.f_lineno
        return line

    def _write(self, batch: list[Event]) -> int:
        """Write events until one is invalid for this board, and return how many were written."""
        first, n = self._length + 1, self._puzzle.n
        with suppress(LookupError, TypeError, ValueError):
            self._tape.write(first, batch, n)
            return len(batch)
        for index, event in enumerate(batch):
            try:
                self._tape.write(first + index, [event], n)
            except (LookupError, TypeError, ValueError):
                given = repr(event.queens if isinstance(event, Event) else event)[:80]
                self._fail(message("failure.no_event", step=first + index, given=given, n=n))
                return index
        return len(batch)

    def _fail(self, cause: Message) -> None:
        self._failure, self._is_over = Failure(cause), True


def _listing(code: CodeType | None) -> Listing:
    try:
        lines, first = inspect.getsourcelines(code) if code else ([], 1)
    except OSError:  # there is no source file, as for code typed at a prompt
        return Listing()
    return Listing([line.rstrip() for line in lines], first)
